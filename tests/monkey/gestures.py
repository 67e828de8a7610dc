"""What the monkey does. Most of it is aimed, since blind input seldom gets anywhere."""

import json
import math
import os
from contextlib import suppress
from itertools import product

import pygame

from game.formats.saves import write_save
from game.rulesets.registry import GAMES
from game.solver.budget import Budget
from game.solver.outcome import Verdict
from game.solver.solve import solve
from tests.monkey.errands import Errands
from tests.monkey.lockstep import tiring
from tests.monkey.seat import NoTableError

HOSTILE_TEXTS = (
    *("<b>bold</b>", "<img src=x>", "<font face=x size=99>", "<a href=x>link</a>", "</p><br>"),
    *("&", "&amp;&#0;", "%{x} {0} %s", "pygame-gui.OK", "\0", "61\x007", "\ud800", "a\udcffb"),
    *(
        "",
        " ",
        "\r\n\t",
        "\u202eklondike",
        "🂡👍🏽",
        "e" + "\u0301" * 40,
        "\u200b",
        "\u0301",
        "²",
        "٦١٧",
    ),
    *(
        "9" * 5000,
        "W" * 300,
        "-1",
        "0",
        "#",
        "#-",
        "1-",
        "1-9",
        "8589934592",
        "klondike:1,draw=<i>",
    ),
)
CODES = ("617", "#617-3", "1", "klondike:2,turn=manual,timed=true", "klondike:3,scoring=vegas")
CODES += ("freecell:4,cells=2", "fireworks:5", "11,982", "demon: 146 692", "puzzle:17", "puzzle:0")
CODES += ("Try cascade:tour:golf:2!", "today:2028-02-29:3", "today:9999-12-31:1")
CODES += ("spiderette:3,deal_into_gaps=false",)

_KEYS = (
    *("Left", "Right", "Up", "Down", "Enter", "Tab", "Esc", "Space") * 3,
    *("Shift+Tab", "Shift+Enter", "Page Up", "Page Down", "Home", "End", "Backspace", "Delete"),
    *("Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+X", "Ctrl+Shift+V", "Ctrl+Alt+V", "Shift+Left"),
    *("Ctrl+Left", "Ctrl+Right", "Ctrl+Backspace", "Ctrl+Delete", "Shift+Home", "Shift+End"),
    *("Left Alt", "Alt+G", "Alt+H", "Alt+Tab", "Alt+F4", "F10"),
)
_LETTERS = "ACDEGHMNORSTUXY1379"
_MATCH_KEYS = (*"12345PDCNHIMS", "Space", "Esc", "F1", "F2", "F4")
_COSTLY = ("quit", "larger", "smaller", "style", "zoom", "felt", "faces", "classic", "modern")
"""Buttons and commands that repaint everything or start afresh, and so are used less."""
_WAYS_OF_LOSING_SIGHT = (
    (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
    (pygame.WINDOWLEAVE, pygame.WINDOWENTER),
    (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
    (pygame.WINDOWHIDDEN, pygame.WINDOWSHOWN),
    (pygame.WINDOWDISPLAYCHANGED, pygame.WINDOWEXPOSED),
)


def window_size(chance):
    if chance.random() < 0.06:
        return chance.choice([(320, 320), (320, 900), (1300, 320), (1100, 700)])
    if chance.random() < 0.2:
        return chance.randint(320, 640), chance.randint(320, 520)
    return chance.choice([(560, 420), (360, 520)])  # Whose pictures need not be drawn again.


class Gestures:
    def __init__(self, seat):
        self._seat, self._chance = seat, seat.chance
        self._fingers = {}
        self._mouse_finger = None
        """SDL reports the first finger down as the mouse too."""
        weighted = {
            self.press_a_button: 110,
            self.work_the_menu: 25,
            self.make_a_move: 90,
            self.mouse: 150,
            self.stroke: 70,
            self.tap: 40,
            self.finger: 150,
            self.wheel: 20,
            self.key: 140,
            self.command: 90,
            self.type: 15,
            self.paste: 10,
            self.pause: 20,
            self.lose_sight: 12,
            self.tap_again_and_again: 4,
            self.play_to_win: 2,
            self.play_carelessly: 1.5,
            self.drop: 3,
            self.resize: 1.5,
            self.walk_away: 2 if seat.kiosk else 0.5,
            self.hold_a_corner: 2 if seat.kiosk else 0.5,
            self.install_an_update: 0.3,
            self.run_an_errand: 8,
        }
        self.errands = Errands(seat, self)
        self._gestures, self._weights = zip(*weighted.items(), strict=True)

    def any(self):
        seat, chance = self._seat, self._chance
        with suppress(NoTableError):
            if hasattr(seat.cover, "field") and chance.random() < 0.4:
                chance.choice([self.type, self.paste, self.enter_a_code])()
            elif seat.match and chance.random() < 0.3:
                self.take_a_turn()
            else:
                chance.choices(self._gestures, self._weights)[0]()

    def run_an_errand(self):
        self._chance.choice(self.errands.all)()

    def let_go(self):
        for finger in list(self._fingers):
            self._touch(pygame.FINGERUP, finger, self._fingers[finger])
        self._seat.send(pygame.WINDOWRESTORED)
        self._seat.up((0, 0))

    def use_the_clipboard(self, *_copied):
        self._seat.reached["the clipboard"] += 1
        return self._any_text()

    def _any_text(self):
        return self._chance.choice(HOSTILE_TEXTS + CODES)

    # The pointer.

    def press_a_button(self):
        buttons, cover = self._seat.buttons, self._seat.cover
        inside = [b for b in buttons if getattr(cover, "rect", b.rect).contains(b.rect)]
        self._press_one_of(inside or buttons)

    def take_a_turn(self):
        """In a match: a card, and then something to do with it."""
        seat, chance = self._seat, self._chance
        if chance.random() < 0.3:
            seat.key(chance.choice(_MATCH_KEYS))
            return
        if seat.cover and not seat.match.over:
            seat.key("Esc")
        for names in ("card:", ("play", "discard", "colour", "number", "next", "new_deal")):
            self._press_one_of([b for b in seat.buttons if b.name.startswith(names)])
            seat.turn(20, False)

    def work_the_menu(self):
        """Open it, and go on pressing whatever comes up."""
        seat = self._seat
        if seat.cover:
            seat.key("Esc")
        before = {button.name for button in seat.buttons}
        seat.key("F10")
        seat.key(self._chance.choice(["Down", "Down", "Right", "Page Down"]))
        for _ in range(self._chance.randint(1, 3)):
            seat.look()
            self._press_one_of([button for button in seat.buttons if button.name not in before])

    def make_a_move(self):
        if offers := self._seat.table.controller.offers:
            action, seat = self._chance.choice(offers).actions[0], self._seat
            self._chance.choice([seat.drag_action, seat.tap_action])(action)

    def mouse(self):
        seat, button = self._seat, self._chance.choice([1, 1, 1, 1, 1, 2, 3, 3, 6])
        if self._chance.random() < 0.4:
            seat.move(self._point())
        else:
            self._chance.choice([seat.down, seat.up, seat.click])(self._point(), button)

    def stroke(self):
        """A drag as a hand makes it, in many small movements, sometimes with something between."""
        seat, chance = self._seat, self._chance
        start, end = pygame.Vector2(self._point()), self._point()
        steps, by_finger = chance.randint(10, 70), chance.random() < 0.5
        for step in range(steps + 1):
            point = tuple(round(at) for at in start.lerp(end, step / steps))
            if by_finger:
                kinds = {0: pygame.FINGERDOWN, steps: pygame.FINGERUP}
                self._touch(kinds.get(step, pygame.FINGERMOTION), 4, point)
            else:
                {0: seat.down, steps: seat.up}.get(step, seat.move)(point)
            if chance.random() < 0.015:
                chance.choice([self.key, self.command, self.finger, self.mouse, self.lose_sight])()

    def tap(self):
        self._press(self._point())

    def tap_again_and_again(self):
        point = self._chance.choice([self._point(), (40, 25)])
        for _ in range(self._chance.randint(2, 7)):
            self._press(point)

    def finger(self):
        finger = self._chance.randrange(3)
        if finger not in self._fingers:
            self._touch(pygame.FINGERDOWN, finger, self._point())
        elif self._chance.random() < 0.5:
            self._touch(pygame.FINGERMOTION, finger, self._point())
        else:
            self._touch(pygame.FINGERUP, finger, self._fingers[finger])

    def wheel(self):
        point, notches = self._point(), self._chance.choice([-30, -1, -1, 0, 1, 1, 30])
        self._seat.move(point)
        amounts = {"x": 0, "y": notches, "precise_x": 0.0, "precise_y": float(notches)}
        self._seat.send(pygame.MOUSEWHEEL, flipped=False, touch=False, **amounts)
        self._seat.click(point, pygame.BUTTON_WHEELUP if notches > 0 else pygame.BUTTON_WHEELDOWN)

    def hold_a_corner(self):
        self.let_go()
        self._touch(pygame.FINGERDOWN, 0, self._free_corner())
        self._seat.wait(3.5)

    # The keyboard.

    def key(self):
        letter = self._chance.choice(["", "Alt+"]) + self._chance.choice(_LETTERS)
        self._key(self._chance.choice(_KEYS) if self._chance.random() < 0.8 else letter)

    def command(self):
        keyed = [command for command in self._seat.table.commands.values() if command.keys]
        if keyed and self._worth_it((command := self._chance.choice(keyed)).name):
            self._key(self._chance.choice(command.keys))

    def type(self, text=None):
        text = text or self._any_text()[:31]
        if self._chance.random() < 0.1:
            self._seat.send(pygame.TEXTEDITING, text=text, start=0, length=len(text))
        self._seat.send(pygame.TEXTINPUT, text=text)

    def paste(self):
        self._key("Ctrl+V")
        if self._chance.random() < 0.5:
            self._key("Enter")

    def enter_a_code(self):
        self._key("Ctrl+A")
        self._seat.send(pygame.TEXTINPUT, text=self._code())
        self._key("Enter")

    # Whole stretches of play.

    def play_to_win(self):
        """Follow a winning line by hand, for as long as it holds."""
        seat = self.to_the_table()
        game = seat.game
        outcome = solve(game.rules, game.position, Budget(interrupted=tiring()))
        line = outcome.line if outcome.verdict is Verdict.WIN else ()
        if not line:
            seat.key("F2")
            for _ in range(20):
                seat.look()
            game, line = seat.game, seat.game.proof
        self.follow(line, game.position if line is outcome.line else game.start)
        if game.won and self._chance.random() < 0.7:
            seat.wait(4)
            seat.key("Left")
            seat.wait(0.5)

    def follow(self, line, position=None):
        """Make the line's moves, from the deal or from `position`, until one goes astray."""
        seat, game = self._seat, self._seat.game
        position = position or game.start
        for action in line:
            position = game.rules.apply(position, action)
            seat.drag_action(action)
            if seat.game is not game or game.position != position:
                break

    def play_carelessly(self):
        """Until the game is stuck, in the games where that comes soon."""
        seat = self.to_the_table()
        for _ in range(self._chance.choice([20, 60])):
            if offers := seat.table.controller.offers:
                draws = [offer for offer in offers if not offer.target]
                seat.drag_action(self._chance.choice(draws or offers).actions[0])
        seat.key("H")
        seat.wait(1)
        seat.wait(1)

    # The world outside.

    def pause(self):
        self._seat.wait(self._chance.choice([0, 0, 0.25, 1]))

    def walk_away(self):
        for _ in range(self._chance.choice([3, 15, 25])):
            self._seat.wait(3)

    def lose_sight(self):
        lost, regained = self._chance.choice(_WAYS_OF_LOSING_SIGHT)
        self._seat.send(lost)
        for _ in range(self._chance.randrange(3)):
            self._chance.choice([self.mouse, self.finger, self.key, self.pause])()
        self._seat.send(regained)

    def resize(self):
        host = self._seat.host
        host.scale = self._chance.choice([1] * 6 + [1.5, 2])
        host.resize(tuple(round(side * host.scale) for side in window_size(self._chance)))
        self._seat.send(pygame.WINDOWSIZECHANGED, x=host.size[0], y=host.size[1])

    def drop(self):
        markup = "" if os.name == "nt" else "<b>"  # Windows allows no < in a name.
        seat, file = self._seat, self._seat.path.parent / f"{markup}dropped & é.json"
        if self._chance.random() < 0.5:
            self.drop_text(self._chance.choice([self._code, self._any_text])())
        else:
            save = write_save(seat.match or seat.game)
            damage = self._chance.choice([{}, {"actions": [self._any_text()]}])
            file.write_text(json.dumps({**save, **damage}))
            seat.send(pygame.DROPFILE, file=str(file))

    def drop_text(self, text):
        self._seat.send(pygame.DROPTEXT, text=text)

    def install_an_update(self):
        self._seat.update_installed = True

    def to_the_table(self):
        self.let_go()
        self._seat.key("Esc")
        self._seat.key("Esc")
        self._seat.look()
        return self._seat

    def _free_corner(self):
        """The one furthest from any button, since a press beside one is taken for a visitor's."""
        self._seat.look()
        (width, height), rects = self._seat.host.size, [b.rect for b in self._seat.buttons]

        def room(corner):
            spot = pygame.Rect(corner, (1, 1))
            return min((math.dist(corner, spot.clamp(rect).topleft) for rect in rects), default=0)

        return max(product((0, width - 1), (0, height - 1)), key=room)

    def _code(self):
        game = self._chance.choice(list(GAMES))
        return self._chance.choice(
            [self._chance.choice(CODES), f"{game}:{self._chance.randint(1, 99)}"]
        )

    def _worth_it(self, name):
        return name.partition(":")[0] not in _COSTLY or self._chance.random() < 0.25

    def _point(self):
        chance, seat = self._chance, self._seat
        roll, (width, height) = chance.random(), seat.host.size
        if roll < 0.45 and seat.at_table:
            pile = chance.choice(seat.stage.layout.view)
            return seat.point(pile.spec.name, chance.choice([1, 1, 1, 2, 5]))
        if roll < 0.48:  # A drag goes on outside the window.
            return chance.choice([-40, 0, width, width + 40]), chance.randint(-40, height + 40)
        area = getattr(seat.cover, "rect", None) or pygame.Rect(0, 0, width, height)
        return chance.randrange(area.left, area.right), chance.randrange(area.top, area.bottom)

    def _press_one_of(self, buttons):
        if buttons and self._worth_it((button := self._chance.choice(buttons)).name):
            self._press(button.rect.center)

    def _press(self, point):
        if self._chance.random() < 0.5:
            self._seat.click(point, self._chance.choice([1] * 7 + [3]))
        else:
            self._touch(pygame.FINGERDOWN, 3, point)
            self._touch(pygame.FINGERUP, 3, point)

    def _touch(self, kind, finger, point):
        """As SDL does: the mouse's event, if this finger stands for it, and then the finger's."""
        seat, (width, height) = self._seat, self._seat.host.size
        self._fingers[finger] = point
        if kind == pygame.FINGERDOWN and self._mouse_finger is None:
            self._mouse_finger = finger
        if finger == self._mouse_finger and kind == pygame.FINGERUP:
            self._mouse_finger = None
            seat.up(point, touch=True)
        elif finger == self._mouse_finger:
            seat.move(point, touch=True)
            if kind == pygame.FINGERDOWN:
                seat.down(point, touch=True)
        if kind == pygame.FINGERUP:
            del self._fingers[finger]
        seat.send(kind, touch_id=1, finger_id=finger, x=point[0] / width, y=point[1] / height)

    def _key(self, name):
        self._seat.key(name, release=self._chance.random() < 0.9)
        if len(name) == 1:
            self._seat.send(pygame.TEXTINPUT, text=name.lower())
