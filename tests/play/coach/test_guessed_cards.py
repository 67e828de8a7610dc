"""Nothing on the table gives a verdict on cards that were guessed."""

import pytest

from game.engine.actions import DRAW
from game.engine.wording import cannot_know
from game.solver.outcome import Verdict
from tests.fitting import check_modern
from tests.guessed import guessed_game
from tests.lines import play_out

pytestmark = pytest.mark.usefixtures("compiled")


def after_drawing(sit, code, times=1, **details):
    player = sit(guessed_game(code), **details)
    play_out(player, [DRAW] * times)
    player.look()
    return player


@pytest.mark.parametrize("light", [True, False])
def test_the_label_and_the_light_say_why_they_do_not_know(sit, light):
    player = after_drawing(sit, "klondike:4", win_light=light, deals="winnable")
    player.until(lambda: player.manager.solver.idle)
    assert dict(player.chrome.footer.status)[""] == "Not known: cards were guessed"
    assert player.table.coach.light.verdict is None


@pytest.mark.parametrize("code", ["klondike:4", "golf:3"])
@pytest.mark.parametrize("key", ["B", "W"])
def test_take_me_back_and_watch_the_solver_move_no_card_and_say_why(sit, code, key):
    player = after_drawing(sit, code)
    player.key(key)
    player.wait(1)
    assert (player.game.actions, player.chrome.footer.message) == ([DRAW], cannot_know())


def test_a_review_marks_no_position_and_sets_no_puzzle(sit):
    player = after_drawing(sit, "golf:3", 3)
    player.key("R")
    assert player.words()["summary"] == cannot_know()
    assert player.chrome.panel.review.marks == [Verdict.UNKNOWN] * 4
    assert not player.table.coach.reviewer.searching
    check_modern(player)


def test_game_over_offers_no_way_back_to_a_win(sit):
    player = after_drawing(sit, "golf:3", 16)
    while moves := player.game.rules.moves(player.game.position):
        player.manager.play(moves[:1])
    player.until(lambda: player.chrome.panel)
    assert player.words()["words"] == f"No moves left. {cannot_know()}"
    shown = {one.name: one.node for one in player.chrome.panel_sheet.shown}
    assert not shown["over:take_back"].enabled


def test_chances_shuffle_the_guess_and_give_no_count_once_it_is_all_turned_up(sit):
    player = after_drawing(sit, "golf:3")
    player.key("X")
    assert "were guessed" in player.words()["words"]
    trial = player.chrome.panel.trial
    assert trial.sample(0)["s"] != trial.sample(1)["s"]
    player.key("Esc")
    for _ in range(14):
        player.manager.play([DRAW])
    player.key("X")
    assert player.words()["words"] == cannot_know() and not player.chrome.panel.counting
