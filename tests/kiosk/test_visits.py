import json
import logging

import pygame
import pytest
from msgspec.structs import replace

from game.kiosk.data.plan import KioskPlan
from game.kiosk.still_playing import ANSWER_SECONDS, StillPlaying
from game.storage.files.folder import Folder
from game.storage.games import SavedGames
from tests.player import Player


def walk_away(visitor):
    visitor.until(lambda: visitor.program.attract and not visitor.manager.dealing)


def touch_to_play(visitor):
    visitor.pause()
    visitor.click(visitor.program.welcome.places.demonstration.center, touch=True)
    visitor.until(lambda: not visitor.manager.dealing)
    visitor.settle()


def test_it_asks_after_two_idle_minutes_and_not_before(walk_up):
    visitor = walk_up("klondike:1", idle_seconds=KioskPlan().idle_seconds)
    visitor.wait(100)
    visitor.click(visitor.point("s"), touch=True)
    visitor.wait(119)
    assert visitor.program.prompt is None
    visitor.wait(2)
    assert isinstance(visitor.program.prompt, StillPlaying)
    visitor.wait(ANSWER_SECONDS - 2)
    assert visitor.actions == ["draw"]
    visitor.wait(2)
    assert visitor.program.attract and visitor.program.prompt is None


@pytest.mark.parametrize("answer", ["the button", "the stock behind it", "the words", "a key"])
@pytest.mark.thorough(keep=2)
def test_any_answer_keeps_the_game_and_plays_no_card(walk_up, answer):
    visitor = walk_up("klondike:1")
    visitor.click(visitor.point("s"), touch=True)
    visitor.wait(11)
    button = visitor.button("keep_playing").rect
    if answer == "a key":
        visitor.key("D")
    else:
        places = {"the button": button.center, "the words": button.move(0, -button.h).center}
        visitor.click(places.get(answer, visitor.point("s")), touch=True)
    visitor.wait(9)
    assert visitor.program.prompt is None and visitor.actions == ["draw"]


def test_a_press_that_lasts_past_a_tick_of_the_count_still_finishes(walk_up):
    visitor = walk_up("klondike:1")
    visitor.wait(10.9)
    point = visitor.button("finished").rect.center
    visitor.down(point, touch=True)
    visitor.wait(1.5)
    visitor.up(point, touch=True)
    assert visitor.program.attract


def test_a_card_held_by_a_still_finger_goes_back(walk_up):
    visitor = walk_up("freecell:1")
    visitor.down(visitor.point("t1"), touch=True)
    visitor.move(visitor.point("c1"), touch=True)
    visitor.wait(11)
    visitor.up(visitor.point("c1"), touch=True)
    assert visitor.actions == [] and not visitor.table.pointer.dragging


def test_the_solver_wins_each_offered_game_in_turn_and_none_of_it_is_kept(walk_up, tmp_path):
    visitor = walk_up(codes=("golf", "tripeaks"))
    walk_away(visitor)
    won = []
    visitor.manager.listeners.append(
        lambda _: visitor.game.won and won.append(visitor.game.rules.id)
    )
    visitor.until(lambda: visitor.stage.cascade)
    visitor.until(lambda: visitor.chrome.games_won == 3)
    assert won == ["golf", "tripeaks", "golf"]
    assert visitor.manager.records.results == []
    visitor.close()
    kept = [path.name for path in (tmp_path / "data").rglob("*.json*")]
    assert [name for name in kept if not name.startswith(("kiosk-visit", "kiosk-counts"))] == []


def test_nothing_of_a_visit_outlasts_it(walk_up):
    visitor = walk_up("golf:1", codes=("golf", "klondike"), style="retro", sound=True)
    fresh = replace(visitor.manager.settings, chosen_deal="")  # The next visitor names no deal.
    visitor.click(visitor.point("s"), touch=True)
    visitor.press("new_deal")
    visitor.press("yes")
    visitor.until(lambda: not visitor.manager.dealing)
    visitor.settle()
    visitor.click(visitor.point("s"), touch=True)
    visitor.manager.preferences.change(faces="jumbo", sound=False, zoom=0.8, language="pl")
    assert visitor.manager.records.results
    visitor.key("Shift+C")
    visitor.manager.own.change(back="robot")
    walk_away(visitor)
    assert visitor.manager.settings.style == "retro"

    touch_to_play(visitor)
    assert visitor.manager.settings == fresh
    assert visitor.actions == [] and visitor.game.proof and visitor.manager.records.results == []
    visitor.key("Shift+C")
    assert visitor.manager.own.now.back != "robot"


def test_a_restart_brings_back_the_visitors_game_but_not_their_settings(walk_up):
    visitor = walk_up("golf:7")
    visitor.click(visitor.point("s"), touch=True)
    visitor.manager.preferences.change(faces="jumbo")
    visitor = walk_up()
    assert (visitor.game.rules.id, visitor.game.seed, visitor.actions) == ("golf", 7, ["draw"])
    assert visitor.manager.settings.faces is None


def test_undo_brings_a_game_back_for_its_own_visitor_only(walk_up):
    visitor = walk_up("golf:7", codes=("golf",))
    visitor.click(visitor.point("s"), touch=True)
    visitor.manager.new_deal()
    visitor.until(lambda: not visitor.manager.dealing)
    visitor = walk_up(codes=("golf",))
    visitor.press("undo")
    assert (visitor.game.seed, visitor.actions) == (7, ["draw"])
    assert visitor.manager.games_in_progress() == {"golf"}
    visitor.manager.restart()
    walk_away(visitor)
    touch_to_play(visitor)
    assert not visitor.manager.can_undo and not visitor.manager.games_in_progress()
    assert not walk_up(codes=("golf",)).manager.can_undo


def test_a_visit_spares_the_game_that_its_owner_could_bring_back(walk_up, solver, tmp_path):
    owner = Player(solver, tmp_path / "data", "klondike:617")
    owner.key("D")
    owner.key("F2")
    owner.close()
    visitor = walk_up("klondike:5")
    assert not visitor.manager.can_undo
    walk_away(visitor)
    visitor.close()
    owner = Player(solver, tmp_path / "data")
    owner.key("Ctrl+Z")
    owner.close()
    assert (owner.game.seed, owner.actions, owner.manager.aside) == (617, ["draw"], None)


def test_a_restart_between_visits_goes_on_attracting(walk_up):
    visitor = walk_up("klondike:7")
    visitor.click(visitor.point("s"), touch=True)
    walk_away(visitor)
    visitor = walk_up()
    assert visitor.program.attract
    touch_to_play(visitor)
    assert visitor.actions == []


def test_trying_the_kiosk_in_ones_own_folder_loses_nothing(walk_up, solver, tmp_path):
    data = tmp_path / "data"
    for code in ("golf:3", "klondike:617"):
        owner = Player(solver, data, code, style="retro")
        owner.key("D")
        owner.close()
    settings = (data / "settings.json").read_bytes()
    for _ in range(2):
        visitor = walk_up("klondike:617")
        visitor.click(visitor.point("s"), touch=True)
        walk_away(visitor)
    visitor.close()

    saved_games = SavedGames(Folder(data))
    assert len(saved_games.load("klondike").steps) == 1 and saved_games.aside("klondike") == []
    assert len(saved_games.load("golf").steps) == 1
    assert (data / "settings.json").read_bytes() == settings


def test_a_stop_in_mid_visit_leaves_ones_own_game_aside(walk_up, solver, tmp_path):
    owner = Player(solver, tmp_path / "data", "klondike:617")
    owner.key("D")
    owner.close()
    walk_up("klondike:5").close()
    aside = SavedGames(Folder(tmp_path / "data")).aside("klondike")
    assert [(save.seed, save.actions) for _, save in aside] == [(617, ["draw"])]


def test_watching_moves_is_not_idling(walk_up):
    visitor = walk_up(codes=("klondike",))
    touch_to_play(visitor)
    visitor.table.coach.demonstration.start()
    visitor.wait(15)
    assert visitor.program.prompt is None and len(visitor.actions) > 3


def test_a_folder_that_cannot_be_written_troubles_only_the_log(walk_up, tmp_path, caplog):
    (tmp_path / "data").write_text("a file, so that nothing can be put under it")
    visitor = walk_up("klondike:1")
    visitor.click(visitor.point("s"), touch=True)
    visitor.until(lambda: caplog.records)
    assert visitor.actions == ["draw"] and visitor.chrome.footer.message == "New to Solitaire?"
    walk_away(visitor)
    touch_to_play(visitor)
    visitor.close()
    assert [(r.levelno, "cannot save" in r.message) for r in caplog.records] == [
        (logging.WARNING, True)
    ]


def test_it_restarts_for_a_newer_version_only_between_visits(walk_up):
    visitor = walk_up("klondike:1", replaced=lambda: True)
    visitor.wait(10 + ANSWER_SECONDS - 3)
    assert not visitor.host.closed and visitor.chrome.panel is None
    visitor.wait(4)
    assert visitor.host.restarting


def test_the_game_in_progress_is_where_the_contract_says(walk_up, tmp_path):
    visitor = walk_up("klondike:617")
    visitor.click(visitor.point("s"), touch=True)
    visitor.close()
    save = json.loads((tmp_path / "data/games/klondike.json").read_text())
    assert (save["seed"], save["actions"]) == (617, ["draw"])


def test_the_screen_may_be_turned_under_a_prompt(walk_up):
    visitor = walk_up("klondike:1")
    visitor.wait(11)
    visitor.host.resize((480, 800))
    visitor.send(pygame.WINDOWSIZECHANGED)
    assert visitor.host.surface.get_rect().contains(visitor.button("finished").rect)


def test_later_visits_make_no_new_skins(walk_up):
    """Caches of pictures keep each skin alive, so a kiosk that made more would grow."""
    visitor = walk_up(size=(1280, 800))
    skins = []
    for _visit in range(2):
        visitor.press("game:klondike")
        skins.append(visitor.chrome.skin)
        visitor.program.show_welcome()
    assert skins[0] is skins[1] and skins[0].unit == 1
