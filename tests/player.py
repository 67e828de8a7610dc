"""Plays the real table scene off screen, through the events that a person's hands would make."""

import time

import pygame
from pygame.event import Event

from game.app.offscreen import Offscreen
from game.rulesets.codes import parse_code
from game.scenes.profiles import PROFILES
from game.scenes.table import Table
from game.storage.folder import Folder
from game.storage.settings import Preferences, Settings
from game.system.device import Device

MODIFIERS = {"Ctrl": pygame.KMOD_LCTRL, "Shift": pygame.KMOD_LSHIFT, "Alt": pygame.KMOD_LALT}
KEY_NAMES = {"Enter": "return", "Esc": "escape"}


class Player:
    def __init__(
        self,
        solver,
        path,
        what=None,
        size=(1000, 700),
        table="modern",
        device=None,
        scale=1,
        **settings,
    ):
        self.folder = Folder(path)
        preferences = Preferences(self.folder, Settings)
        preferences.change(**{"deals": "random", "sound": False, "animation": "off", **settings})
        self.desk = PROFILES[table].desk(self.folder, solver, preferences)
        self.desk.open(parse_code(what) if isinstance(what, str) else what)
        self.host = Offscreen(size, scale)
        self.table = Table(self.host, self.desk, PROFILES[table], device or Device())
        self.chrome, self.stage = self.table.chrome, self.table.stage
        self.look()

    @property
    def game(self):
        return self.desk.game

    @property
    def actions(self):
        return [str(action) for action in self.game.actions]

    def close(self):
        self.desk.close()
        self.folder.writer.flush()

    # Time.

    def look(self):
        self.host.draw(self.table)
        return self.host.surface

    def wait(self, seconds):
        for _ in range(round(seconds * 80)):
            self.table.step()
        self.look()

    def settle(self):
        while self.stage.moving:
            self.table.step()
        self.look()

    def until(self, condition, patience=120):
        """Wait for the worker. The limit only keeps a fault from hanging the run."""
        deadline = time.monotonic() + patience
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.005)
            self.table.step()
            self.look()

    # Hands.

    def send(self, kind, **details):
        self.table.handle(Event(kind, details))

    def key(self, name, release=True):
        *held, last = name.replace("++", "+=").split("+")
        details = {
            "key": pygame.key.key_code(KEY_NAMES.get(last, last.lower())),
            "mod": sum(MODIFIERS[modifier] for modifier in held),
            "unicode": last if len(last) == 1 else "",
        }
        self.send(pygame.KEYDOWN, **details)
        if release:
            self.send(pygame.KEYUP, **details)

    def down(self, point, button=1, touch=False):
        self.send(pygame.MOUSEBUTTONDOWN, pos=tuple(point), button=button, touch=touch)

    def move(self, point, touch=False):
        self.send(pygame.MOUSEMOTION, pos=tuple(point), touch=touch)

    def up(self, point, button=1, touch=False):
        self.send(pygame.MOUSEBUTTONUP, pos=tuple(point), button=button, touch=touch)

    def click(self, point, button=1, touch=False):
        self.down(point, button, touch)
        self.up(point, button, touch)

    def drag(self, start, end):
        self.down(start)
        self.move(((start[0] + end[0]) // 2, (start[1] + end[1]) // 2))
        self.move(end)
        self.up(end)

    # Eyes.

    def point(self, pile, size=1):
        """A point in the top strip of the lowest of a pile's top `size` cards."""
        layout = self.stage.layout
        spot = layout.top_spot(pile)
        rect = layout.card_rect(spot._replace(depth=max(-1, spot.depth - size + 1)))
        return rect.centerx, rect.top + rect.h // 12

    def button(self, name):
        self.look()
        return next((b for b in self.chrome.gui.buttons if b.name == name), None)

    def press(self, name):
        """Press a button, turning the menu's pages to find it."""
        for _ in range(getattr(getattr(self.chrome, "panel", None), "page_count", 1)):
            if self.button(name):
                break
            self.key("Page Down")
        self.click(self.button(name).rect.center)
        self.look()

    # Whole actions.

    def drag_action(self, action):
        if action.target:
            self.drag(self.point(action.source, action.size), self.point(action.target))
        elif action.kind == "draw" and self.game.rules.offers(self.game.position)[0].at_a_tap:
            self.key("D")  # A tap would remove a king that lies on Pyramid's stock.
        else:
            self.click(self.point(action.source or "s"))

    def tap_action(self, action):
        if not action.target:
            return self.drag_action(action)
        source, target = action.source, action.target
        if source == "s" and target != "f1":
            source, target = target, source
        before = len(self.game.steps)
        self.click(self.point(source, action.size))
        if len(self.game.steps) == before:
            self.click(self.point(target))
        return None
