"""The packaged kiosk, played by touches that come through an X server's input device."""

import json
import math
import subprocess
from contextlib import contextmanager

import pygame
import pytest

from game.app.offscreen import Offscreen
from game.rulesets.codes import parse_code
from game.scenes.kiosk.scene import Kiosk
from game.scenes.switcher import Environment
from game.scenes.updates import Updates
from game.storage.folder import Folder
from game.storage.kiosk import KioskPlan
from tests.lines import winnable
from tests.player import Player
from tests.programs import needs
from tests.waiting import eventually
from tools.cage import cage, visitor_home
from tools.touch_screen import touch_screen

PIN = "0451"
PALM, FINGER, SECOND_FINGER = 7, 1, 2
LOOKS = 5


@contextmanager
def on_plain_x11(command, home, screen):
    env = {"DISPLAY": screen.display, "HOME": str(home), "PATH": "/nowhere"}
    with subprocess.Popen(command, env=env, cwd=home) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def under_cage(command, home, screen):
    with cage(command, home, screen, {"SDL_VIDEODRIVER": "wayland"}) as running:
        yield running.process


class Visitor:
    """A twin off screen makes each gesture too, and so knows what the screen should show."""

    def __init__(self, screen, twin, save):
        self.screen, self.twin, self.save = screen, twin, save

    def tap(self, point):
        self.screen.tap(point)
        self.twin.click(point, touch=True)

    def press(self, name):
        """Buttons are only there once they are drawn, so this waits to see it."""
        rect = self.twin.button(name).rect
        self.sees(rect)
        self.tap(rect.center)

    def drag(self, start, end, finger=FINGER):
        self.screen.drag(start, end, finger)
        self.twin.drag(start, end)
        self.twin.move((0, 0), touch=True)

    def shows(self, area):
        expected = self.twin.look().subsurface(area).convert(24)
        actual = self.screen.picture().subsurface(area).convert(24)
        same = pygame.mask.from_threshold(actual, 0, (4, 4, 4, 255), expected)
        return same.count() > 0.995 * area.w * area.h

    def sees(self, area):
        self.twin.settle()
        eventually(lambda: self.shows(area), f"the right picture at {area}")

    def moves_agree(self):
        self.twin.settle()
        eventually(
            lambda: json.loads(self.save.read_text())["actions"] == self.twin.actions,
            f"the move {self.twin.actions[-1]}",
        )

    def places(self, action):
        return self.twin.point(action.source, action.size), self.twin.point(action.target)

    def a_tap_would_play(self, action):
        """The twin tries it, unless it wins: a win stays in the records when it is taken back."""
        twin, before = self.twin, len(self.twin.game.steps)
        rules = twin.game.rules
        if rules.won(rules.apply(twin.game.position, action)):
            return False
        twin.click(self.places(action)[0], touch=True)
        played = twin.game.actions[before:]
        twin.desk.rewind(before, animated=False)
        twin.table.controller.put_back()
        twin.wait(1)
        return played == [action]


def read_the_rules_to_the_end(visitor):
    visitor.press("menu")
    visitor.press("rules")
    panel = visitor.twin.chrome.panel
    visitor.sees(panel.rect.inflate(-20, -20))
    text = panel.scroller.rect
    assert panel.scroller.furthest > 0
    while panel.scroller.offset < panel.scroller.furthest:
        visitor.drag((text.centerx, text.bottom - 5), (text.centerx, text.top + 5))
    visitor.sees(text)
    visitor.press("close")


def drag_while_a_second_finger_taps_the_stock(visitor, action):
    screen, (start, end) = visitor.screen, visitor.places(action)
    screen.down(FINGER, start)
    screen.move(FINGER, end)
    screen.tap(visitor.twin.point("s"), SECOND_FINGER)
    screen.up(FINGER)
    visitor.twin.drag(start, end)


def drag_beside_a_resting_palm(visitor, action):
    """A finger is ignored until the palm counts as resting, so it tries until the card lifts."""
    screen, (start, end) = visitor.screen, visitor.places(action)
    cards, (width, height) = visitor.twin.chrome.geometry.cards, screen.size
    visitor.sees(cards)
    screen.down(PALM, (width // 2, height - 10))

    def lifts_the_card():
        screen.down(FINGER, start)
        screen.move(FINGER, end)
        if any(not visitor.shows(cards) for _ in range(LOOKS)):
            return True
        screen.move(FINGER, (0, 0))  # Where no card can land, in case it did lift.
        screen.up(FINGER)
        return False

    eventually(lifts_the_card, "a card lifted beside the palm")
    screen.up(FINGER)
    screen.up(PALM)
    visitor.twin.drag(start, end)


def win(visitor, line):
    special = [drag_beside_a_resting_palm, drag_while_a_second_finger_taps_the_stock]
    stock, card_width = visitor.twin.point("s"), visitor.twin.stage.layout.card_size[0]
    ways, last_tap = set(), stock

    def could_be_half_a_double_tap(point):
        return min(math.dist(point, other) for other in (last_tap, stock)) < card_width

    for action in line:
        start = action.target and visitor.places(action)[0]
        if not start:
            way, last_tap = "draw", stock
            visitor.tap(stock)
        elif not could_be_half_a_double_tap(start) and visitor.a_tap_would_play(action):
            way, last_tap = "tap", start
            visitor.tap(start)
        elif special:
            way = special.pop()
            way(visitor, action)
        else:
            way = "drag"
            visitor.drag(*visitor.places(action))
        ways.add(way)
        assert visitor.twin.game.actions[-1] == action
        visitor.moves_agree()
    assert len(ways) == 5 and visitor.twin.game.won


def leave_by_pin(visitor):
    corner = 5, visitor.screen.size[1] - 5
    visitor.screen.down(FINGER, corner)
    visitor.twin.down(corner, touch=True)
    visitor.twin.wait(4)
    visitor.sees(visitor.twin.button("5").rect)
    visitor.screen.up(FINGER)
    visitor.twin.up(corner, touch=True)
    for name in (*PIN, "leave"):
        visitor.press(name)


@pytest.mark.parametrize(
    ("shown", "size"),
    [(on_plain_x11, (1024, 480)), (under_cage, (480, 640))],
    ids=["plain X11 in landscape", "cage in portrait"],
)
def test_a_visitor_wins_by_touch_and_the_operator_leaves(package, solver, shown, size):
    needs("Xorg", "cage", "xwd", "xdotool")
    code, line = winnable("klondike")
    host, plan = Offscreen(size), KioskPlan(pin=PIN, idle_seconds=3600)
    kiosk = Kiosk(Environment(host, solver), Folder(None), plan, Updates(), parse_code(code))
    twin = Player.at(host, kiosk)
    with touch_screen(*size) as screen, visitor_home() as home:
        (home / "kiosk.toml").write_text(f'pin = "{PIN}"')
        with shown([str(package), "--kiosk", code, f"--data-dir={home}"], home, screen) as process:
            visitor = Visitor(screen, twin, home / "games/klondike.json")
            twin.settle()
            twin.stage.refine(everything=True)
            visitor.sees(twin.chrome.geometry.cards)
            read_the_rules_to_the_end(visitor)
            win(visitor, line)

            twin.wait(1)
            felt = twin.chrome.geometry.felt
            still = screen.picture().subsurface(felt).get_buffer().raw
            eventually(
                lambda: screen.picture().subsurface(felt).get_buffer().raw != still, "the cascade"
            )
            twin.until(lambda: twin.chrome.panel)
            assert "streak" in twin.words(), "the win should count"
            new_deal = twin.button("deal_again").rect
            visitor.sees(new_deal)
            leave_by_pin(visitor)
            assert process.wait(60) == 0
    twin.close()
