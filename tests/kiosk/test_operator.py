import json
import math
from datetime import date, datetime

import pygame
import pytest

from game import __version__
from game.cli.main import run
from game.kiosk.corner import PRESS_SECONDS
from game.kiosk.data.counts import Counts
from game.kiosk.operator_page import OPEN_SECONDS
from game.kiosk.pin import Lock, PinPad
from game.render.audio.speaker import SPEAKER
from game.storage.files.folder import Folder
from game.ui.input.touch import POINTER_LOST
from game.ui.nodes import Control
from tests.lines import play_out, winnable

FREE_CORNER = (8, 592)
"""No button is there at a table of the usual size."""


@pytest.fixture(autouse=True)
def volume_put_back(monkeypatch):
    monkeypatch.setattr(SPEAKER, "volume", 1.0)


def hold(visitor, point, seconds=PRESS_SECONDS + 0.1):
    visitor.down(point, touch=True)
    visitor.wait(seconds)
    visitor.up(point, touch=True)


def enter(visitor, pin):
    for digit in pin:
        visitor.press(digit)
    visitor.press("enter")


def open_page(visitor):
    hold(visitor, (8, 8) if visitor.program.welcome else FREE_CORNER)
    enter(visitor, "0451")


def panel(visitor):
    return visitor.program.report().as_json()["panel"]


@pytest.mark.thorough(keep=1)
@pytest.mark.parametrize("table", ["modern", "classic"])
def test_leaving_ends_the_visit(walk_up, table):
    visitor = walk_up("klondike:1", table=table, pin="0451")
    open_page(visitor)
    assert not visitor.host.closed and __version__ in visitor.words()["version"]
    visitor.press("leave")
    assert visitor.host.closed and not visitor.host.restarting
    assert walk_up().program.welcome


def test_the_welcome_has_the_pin_too_and_holding_it_starts_no_game(walk_up):
    visitor = walk_up(pin="0451")
    hold(visitor, (892, 8))
    for key in (*"0451", "Enter"):
        visitor.key(key)
    assert visitor.words()["total:visits"] == "0"
    visitor.press("restart")
    assert visitor.host.restarting


@pytest.mark.parametrize("size", [(800, 480), (600, 1000)])
@pytest.mark.parametrize("scene", ["welcome", "modern", "classic"])
@pytest.mark.thorough(keep=1)
def test_a_slow_press_on_a_button_never_asks_for_the_pin_but_some_corner_does(walk_up, scene, size):
    what, table = (None, "modern") if scene == "welcome" else ("klondike:1", scene)
    visitor = walk_up(what, size, table, pin="0451", idle_seconds=600, codes=("klondike",))
    visitor.look()
    corners = [(x, y) for x in (2, size[0] - 3) for y in (2, size[1] - 3)]
    nodes = visitor.program.report().nodes
    controls = [one.rect for one, _ in nodes if isinstance(one.node, Control)]
    asked = []
    for corner in corners:
        nearest = min(
            (pygame.Rect(corner, (1, 1)).clamp(rect).topleft for rect in controls),
            key=lambda point: math.dist(point, corner),
        )
        for point in (nearest, corner):
            visitor.down(point, touch=True)
            visitor.wait(PRESS_SECONDS + 0.1)
            if visitor.program.prompt:
                asked.append(point)
                visitor.key("Esc")
            visitor.send(POINTER_LOST)
    assert asked and set(asked) <= set(corners)


def test_only_a_long_still_press_in_a_corner_asks_for_the_pin(walk_up):
    visitor = walk_up("klondike:1", pin="0451", idle_seconds=120)
    hold(visitor, FREE_CORNER, PRESS_SECONDS - 0.5)
    visitor.wait(1)
    hold(visitor, (120, 592))
    visitor.down(FREE_CORNER, touch=True)
    visitor.move((200, 592), touch=True)
    visitor.wait(PRESS_SECONDS + 1)
    assert visitor.program.prompt is None


def test_without_a_pin_there_is_no_way_out(walk_up):
    visitor = walk_up("klondike:1")
    hold(visitor, FREE_CORNER)
    assert visitor.program.prompt is None


def test_a_wrong_pin_bars_even_the_right_one_for_a_while_and_closing_does_not_help(walk_up):
    visitor = walk_up("klondike:1", pin="0451", idle_seconds=120)
    hold(visitor, FREE_CORNER)
    for wait in (2.1, 4.1, 0):
        enter(visitor, "1111")
        visitor.wait(wait)
    visitor.press("close")
    open_page(visitor)
    assert panel(visitor) == "pin"
    visitor.wait(5)
    enter(visitor, "0451")
    assert panel(visitor) == "operator"


def test_the_wait_doubles_up_to_five_minutes():
    lock, waits = Lock("0451"), []
    for _ in range(10):
        assert not lock.opens_to("451")
        waits.append(lock.seconds_barred)
        while lock.seconds_barred:
            lock.step()
    assert waits == [2, 4, 8, 16, 32, 64, 128, 256, 300, 300]


def test_a_pad_left_open_closes_and_the_visit_still_ends(walk_up):
    visitor = walk_up("klondike:1", pin="0451")
    hold(visitor, FREE_CORNER)
    assert isinstance(visitor.program.prompt, PinPad)
    visitor.wait(40)
    assert visitor.program.welcome and not visitor.host.closed


def test_a_page_left_open_closes_and_needs_the_pin_again_and_the_game_is_kept(walk_up):
    visitor = walk_up("klondike:1", pin="0451", idle_seconds=600)
    visitor.click(visitor.point("s"), touch=True)
    open_page(visitor)
    visitor.wait(OPEN_SECONDS + 1)
    assert visitor.program.prompt is None
    hold(visitor, FREE_CORNER)
    assert panel(visitor) == "pin"
    assert walk_up().actions == ["draw"]


def test_the_volume_outlasts_a_restart(walk_up):
    visitor = walk_up("klondike:1", pin="0451", sound=True)
    open_page(visitor)
    for name in ("louder", "quieter", "quieter", "quieter", "louder"):
        visitor.press(name)
    assert (visitor.words()["volume"], SPEAKER.volume) == ("80%", 0.8)
    SPEAKER.volume = 1
    walk_up()
    assert SPEAKER.volume == 0.8


def test_visits_and_games_are_counted_by_day_and_once(walk_up, tmp_path, capfd):
    before = Counts(folder := Folder(tmp_path / "data"))
    before.add(date(2031, 2, 20), "visits")
    folder.writer.flush()
    kiosk = {"pin": "0451", "codes": ("golf",), "clock": lambda: datetime(2031, 3, 1, 12)}
    code, line = winnable("golf")
    visitor = walk_up(code, **kiosk)
    play_out(visitor, line[:1])
    visitor.step()
    visitor = walk_up(**kiosk)
    play_out(visitor, line)
    visitor.step()
    for undo_or_redo in (visitor.manager.undo, visitor.manager.redo):
        undo_or_redo()
        visitor.step()
    visitor.table.run("finished")
    visitor.step()
    visitor.press("game:golf")
    visitor.until(lambda: not visitor.manager.dealing)
    open_page(visitor)
    words = visitor.words()
    assert [words[f"2031-03-01:{key}"] for key in ("visits", "games", "won")] == ["2", "1", "1"]
    visitor.press("earlier")
    assert visitor.words()["2031-02-20:visits"] == "1" and words["total:visits"] == "3"
    visitor.close()

    assert run(["stats", "--kiosk", "--json"]) == 0
    assert list(map(json.loads, capfd.readouterr().out.splitlines())) == [
        {"day": "2031-02-20", "visits": 1, "games": 0, "won": 0},
        {"day": "2031-03-01", "visits": 2, "games": 1, "won": 1},
    ]
    assert run(["stats", "--kiosk"]) == 0
    assert capfd.readouterr().out.splitlines()[-1].split() == ["All", "days", "3", "1", "1"]
