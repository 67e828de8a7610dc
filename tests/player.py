"""Plays the real program off screen. Input goes through SDL's queue, and time through the loop."""

import time
from itertools import count

import pygame
from pygame.event import Event

from game.app.loop import Loop
from game.app.offscreen import Offscreen
from game.engine.offers import Spot
from game.engine.piles import Fan
from game.render.motion import STEP
from game.rulesets.codes import parse_code
from game.rulesets.registry import GAMES
from game.scenes.switching.desktop_switcher import DesktopSwitcher
from game.scenes.switching.switcher import Environment
from game.scenes.switching.updates import Updates
from game.storage.files.folder import Folder
from game.storage.settings import Preferences, Settings
from game.system.device import Device

MODIFIERS = {"Ctrl": pygame.KMOD_LCTRL, "Shift": pygame.KMOD_LSHIFT, "Alt": pygame.KMOD_LALT}
KEY_NAMES = {"Enter": "return", "Esc": "escape"}
PAUSE = 0.5
"""Seconds after which a second tap is meant, and is not half of a double tap."""


class _SkippedFrames:
    """A program whose frames can be left out, as a slow machine leaves them out."""

    def __init__(self, program):
        self._program, self.painting, self.last_frame = program, True, None

    def __getattr__(self, name):
        return getattr(self._program, name)

    def frame(self, blend):
        frame = self._program.frame(blend) if self.painting else None
        self.last_frame = frame or self.last_frame
        return frame


class Player:
    """Points are in pixels, as the scene has them, and are sent in the screen's points."""

    _paints_after_input = False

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
        """Starts the program as at one's own computer."""
        self.folder = Folder(path)
        preferences = Preferences(self.folder, Settings)
        usual = {"deals": "random", "sound": False, "animation": "off"}
        usual["lessons_offered"] = preferences.now.lessons_offered or tuple(GAMES)
        preferences.change(**usual | settings, table=table)
        host = Offscreen(size, scale)
        env = Environment(host, solver, device or Device())
        wanted = parse_code(what) if isinstance(what, str) else what
        self.begin(host, DesktopSwitcher(env, self.folder, preferences, wanted, Updates()))
        self.look()

    @classmethod
    def at(cls, host, program):
        """A player at a given program, such as a kiosk, once it has found its deal.

        It paints after each event, so that it can be the twin of a real screen.
        """
        player = cls.__new__(cls)
        player._paints_after_input = True
        player.begin(host, program)
        player.until(lambda: not player.manager.dealing)
        return player

    table = property(lambda self: self.program.table)
    manager = property(lambda self: self.table.manager)
    chrome = property(lambda self: self.table.chrome)
    stage = property(lambda self: self.table.stage)
    game = property(lambda self: self.manager.game)
    last_frame = property(lambda self: self._scene.last_frame)

    @property
    def actions(self):
        return [str(action) for action in self.game.actions]

    @property
    def front(self):
        """What takes input before the cards do."""
        covers = (getattr(self.program, name, None) for name in ("prompt", "welcome"))
        return next(filter(None, covers), self.chrome)

    def begin(self, host, program):
        self.host, self.program, self._scene = host, program, _SkippedFrames(program)
        self.loop = Loop(host, self._scene)
        pygame.event.clear()
        program.begin()

    def close(self):
        self.program.end()

    # Time.

    def turn(self, steps, painting):
        """One turn of the loop, which takes a quarter of a second's steps at most."""
        self._scene.painting = painting
        self.loop.turn(steps * STEP)
        self._scene.painting = True

    def step(self, steps=1):
        """Time passes, and nothing is painted."""
        for _ in range(steps):
            self.turn(1, painting=False)

    def look(self):
        self.turn(0, painting=True)
        return self.host.surface

    def wait(self, seconds):
        self.step(round(seconds / STEP))
        self.look()

    def pause(self):
        self.step(round(PAUSE / STEP))

    def settle(self):
        while self.stage.moving:
            assert not self.program.hidden, "no time passes in a hidden window"
            self.step()
        self.look()

    def until(self, condition, timeout=120):
        """Time races unless the worker is busy. The limit keeps a fault from hanging the run."""
        deadline = time.monotonic() + timeout
        for steps in count(1):
            if condition():
                break
            assert time.monotonic() < deadline, "it never happened"
            busy = not self.manager.solver.idle
            if busy:
                time.sleep(0.005)
            self.turn(1, painting=busy or steps % 40 == 0)
        self.look()

    # Hands.

    def post(self, kind, **details):
        if "pos" in details:
            details["pos"] = tuple(round(at / self.host.scale) for at in details["pos"])
        event = Event(kind, details)
        assert pygame.event.post(event), "SDL did not take the event"
        return event

    def send(self, kind, **details):
        self.post(kind, **details)
        self.turn(0, painting=self._paints_after_input)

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
        if size > 1 and layout.piles[pile].spec.fan is Fan.SIDEWAYS:
            strip = rect.w // 12
            return rect.right - strip if layout.fans_left(pile) else rect.left + strip, rect.centery
        return rect.centerx, rect.top + rect.h // 12

    def button(self, name):
        self.look()
        return next((b for b in self.front.gui.buttons if b.name == name), None)

    def words(self, in_panel=None):
        """All that shows, by name."""
        self.look()
        shown = (one for one, inside in self.program.report().nodes if in_panel in (None, inside))
        return {one.name: one.node.words for one in shown}

    def press(self, name):
        """Press a button, scrolling to it first if need be."""
        self.pause()
        self.button(name).reveal()
        self.click(self.button(name).rect.center)
        self.look()

    # Whole actions.

    def drag_action(self, action):
        stock_top = Spot("s", len(self.game.position.piles.get("s", ())) - 1)
        if action.target:
            self.drag(self.point(action.source, action.size), self.point(action.target))
        elif action.kind == "draw" and self.table.controller.moves_from(stock_top):
            self.key("D")  # A tap would play the card that lies on Pyramid's stock.
        else:
            self.click(self.point(action.source or "s"))

    def tap_action(self, action):
        after_a_card = self.game.steps and self.game.steps[-1].action.target
        if self.table.controller.helpful and (action.target or after_a_card):
            self.pause()  # A second tap on the same spot would be taken for half of a double tap.
        if not action.target:
            return self.drag_action(action)
        source, target = action.source, action.target
        before = len(self.game.steps)
        self.click(self.point(source, action.size))
        if len(self.game.steps) == before:
            self.click(self.point(target))
        return None
