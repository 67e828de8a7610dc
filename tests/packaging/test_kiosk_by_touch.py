"""The packaged kiosk, played by touches that come through an X server's input device."""

import json
import math
import subprocess
from contextlib import contextmanager

import pygame
import pytest

from game.app.kiosk import checked_plan
from game.app.offscreen import Offscreen
from game.formats.saves import read_save
from game.kiosk.scene import Kiosk
from game.play.coach.lesson.plan import Plan
from game.render import art
from game.scenes.switching.switcher import Environment
from game.scenes.switching.updates import Updates
from game.storage.files.folder import Folder
from tests.player import Player
from tests.programs import needs
from tests.rigs.cage import cage, visitor_home
from tests.rigs.touch_screen import touch_screen
from tests.waiting import eventually

PIN = "0451"
SETTINGS = """name = "Rosewood Library"
logo = "logo.png"
games = ["golf:4000000"]
pin = "{pin}"
rotate = {degrees}
idle_seconds = 3600
"""
"""Its first deal is one that the twin can know, and that no lesson has."""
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
        # A demonstration is never compared, and may not rest before the PIN pad's time is up.
        if self.twin.program.visit:
            self.let_the_table_rest()
        eventually(lambda: self.shows(area), f"the right picture at {area}")

    def let_the_table_rest(self):
        twin = self.twin
        twin.settle()
        while twin.stage.effects and not twin.stage.cascade:
            twin.step()
        twin.stage.refine(everything=True)

    def saved(self):
        return json.loads(self.save.read_text())

    def moves_agree(self):
        self.twin.settle()
        eventually(lambda: self.saved()["actions"] == self.twin.actions, f"{self.twin.actions}")

    def places(self, action):
        return self.twin.point(action.source, action.size), self.twin.point(action.target)


def read_the_rules_to_the_end(visitor):
    visitor.press("rules")
    panel = visitor.twin.chrome.panel
    visitor.sees(panel.rect.inflate(-20, -20))
    text = panel.scroller.rect
    assert panel.scroller.furthest > 0
    while panel.scroller.offset < panel.scroller.furthest:
        visitor.drag((text.centerx, text.bottom - 5), (text.centerx, text.top + 5))
    visitor.sees(text)
    visitor.press("close")


def change_the_language_and_back(visitor):
    for code in ("ru", "en"):
        visitor.press("language")
        visitor.press(f"language:{code}")
        visitor.twin.look()
        visitor.sees(visitor.twin.chrome.geometry.controls)


def follow_the_lesson(visitor):
    """Returns its winning line. The twin is given the deal that the kiosk happened on."""
    twin, first_deal = visitor.twin, visitor.twin.game.seed
    visitor.press("learn_offer")
    eventually(lambda: visitor.saved()["seed"] != first_deal, "the lesson's deal")
    game, lesson = read_save(visitor.saved()), twin.table.coach.lesson
    lesson._begin(game.rules, Plan.of(game.rules, game.seed, game.proof))
    last_tap = math.inf, math.inf
    while not lesson.finished:
        if lesson.waiting:
            visitor.press("lesson:next")
        twin.until(lambda: lesson.offer)
        visitor.moves_agree()
        message = max((one.rect for one in twin.chrome.footer.sheet.shown), key=lambda rect: rect.w)
        visitor.sees(message)
        action = game.proof[len(twin.actions)]
        point = twin.point(action.source or "s")
        if action.target and math.dist(point, last_tap) < twin.stage.layout.card_size[0]:
            drag(visitor, action)  # A tap this soon and this near would be half of a double tap.
        else:
            visitor.tap(last_tap := point)
        assert twin.game.actions[-1] == action
    visitor.moves_agree()
    visitor.press("lesson:play_on")
    visitor.sees(twin.chrome.geometry.cards)  # They spread out when the lesson's last words go.
    return game.proof[len(twin.actions) :]


def drag(visitor, action):
    visitor.drag(*visitor.places(action))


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
    width, height = screen.size
    rim = 2, height // 2  # No card can land on it, and no rising score passes over it.
    visitor.sees(visitor.twin.chrome.geometry.cards)
    bare = screen.picture().get_at(rim)
    screen.down(PALM, (width // 2, height - 10))

    def carries_the_card_to_the_rim():
        screen.down(FINGER, start)
        screen.move(FINGER, rim)
        if any(screen.picture().get_at(rim) != bare for _ in range(LOOKS)):
            return True
        screen.up(FINGER)
        return False

    eventually(carries_the_card_to_the_rim, "a card lifted beside the palm")
    screen.move(FINGER, end)
    screen.up(FINGER)
    screen.up(PALM)
    visitor.twin.drag(start, end)


def win(visitor, line):
    special = [drag, drag_beside_a_resting_palm, drag_while_a_second_finger_taps_the_stock]
    stock, card_width = visitor.twin.point("s"), visitor.twin.stage.layout.card_size[0]
    last_tap, tapped = stock, 0

    def could_be_half_a_double_tap(point):
        return min(math.dist(point, other) for other in (last_tap, stock)) < card_width

    for action in line:
        start = action.target and visitor.places(action)[0]
        if not start:
            visitor.tap(last_tap := stock)
        elif special:
            special.pop()(visitor, action)
        elif could_be_half_a_double_tap(start):
            drag(visitor, action)
        else:
            visitor.tap(last_tap := start)
            tapped += 1
        assert visitor.twin.game.actions[-1] == action
        visitor.moves_agree()
    assert tapped and not special and visitor.twin.game.won


def watch_the_cascade_and_finish(visitor):
    twin, screen = visitor.twin, visitor.screen
    twin.until(lambda: twin.stage.cascade)
    felt = twin.chrome.geometry.felt
    still = screen.picture().subsurface(felt).get_buffer().raw
    eventually(lambda: screen.picture().subsurface(felt).get_buffer().raw != still, "the cascade")
    visitor.sees(twin.chrome.report().around[-1].rect)  # Its banner.
    visitor.tap((felt.left + 5, felt.centery))
    visitor.press("won:finished")


def see_the_counts_and_leave(visitor):
    corner = 5, 5
    visitor.screen.down(FINGER, corner)
    visitor.twin.down(corner, touch=True)
    visitor.twin.wait(4)
    visitor.sees(visitor.twin.button("5").rect)
    visitor.screen.up(FINGER)
    visitor.twin.up(corner, touch=True)
    for name in (*PIN, "enter"):
        visitor.press(name)
    visitor.twin.look()
    for one in visitor.twin.program.prompt.sheet.shown:
        if one.name in ("total:visits", "total:games", "total:won"):
            assert one.node.words == "1"
            visitor.sees(one.rect)
    visitor.press("leave")


@pytest.mark.parametrize(
    ("shown", "size", "degrees"),
    [(on_plain_x11, (800, 480), 0), (under_cage, (800, 480), 90)],
    ids=["plain X11 in landscape", "cage turned to portrait"],
)
def test_from_the_welcome_through_a_lesson_and_a_win_to_the_operators_page(
    package, solver, shown, size, degrees
):
    needs("Xorg", "cage", "xwd", "xdotool")
    with touch_screen(*size) as screen, visitor_home() as home:
        (home / "kiosk.toml").write_text(SETTINGS.format(pin=PIN, degrees=degrees))
        pygame.image.save(art.app_icon(64), home / "logo.png")
        with shown([str(package), "--kiosk", f"--data-dir={home}"], home, screen) as process:
            screen.mount(degrees)
            host, plan = Offscreen(screen.size), checked_plan(home, None, {})
            twin = Player.at(host, Kiosk(Environment(host, solver), Folder(None), plan, Updates()))
            visitor = Visitor(screen, twin, home / "games/golf.json")
            visitor.sees(twin.program.welcome.places.venue)
            visitor.press("game:golf:4000000")
            visitor.sees(twin.chrome.geometry.cards)
            change_the_language_and_back(visitor)
            read_the_rules_to_the_end(visitor)
            win(visitor, follow_the_lesson(visitor))
            watch_the_cascade_and_finish(visitor)
            visitor.sees(twin.program.welcome.places.games)
            eventually(lambda: not visitor.save.exists(), "the visitor's game cleared away")
            see_the_counts_and_leave(visitor)
            assert process.wait(60) == 0
        stats = [package, "stats", "--kiosk", f"--data-dir={home}"]
        assert subprocess.check_output(stats).split()[-3:] == [b"1"] * 3
    twin.close()
