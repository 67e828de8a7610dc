"""The coach, through the real scene and worker."""

from datetime import date, timedelta

import pytest

from game.advice.hints import HintKind
from game.engine.statistics import summarise
from game.engine.wording import losing_sentence
from game.scenes.modern.panels import daily
from game.scenes.modern.panels.won import WinPanel
from game.solver.budget import Budget
from game.solver.grades import Grade, grade_of
from game.solver.outcome import Verdict
from game.storage.daily import daily_seed
from tests.lines import play_out, winnable
from tests.thrown_away import thrown_away

pytestmark = pytest.mark.usefixtures("compiled")


def ask_the_coach(player, name):
    player.press("menu")
    player.press("coach")
    player.press(name)


def light(player):
    player.look()
    player.until(lambda: player.table.coach.light.verdict and player.manager.solver.idle)
    return [value for label, value in player.chrome.footer.status if not label][-1]


def wins(player):
    summary = summarise(player.manager.records.results)
    return summary.played, summary.won_unaided, summary.won_with_help


def test_a_plain_game_shows_and_searches_nothing(sit):
    player = sit("golf:1")
    for _ in range(16):
        player.key("D")
    player.wait(1)
    assert player.manager.solver.idle and player.chrome.panel is None
    assert [value for label, value in player.chrome.footer.status if not label] == ["Random deal"]


def test_the_light_follows_each_move_and_reuses_its_line(sit):
    code, actions, kept = thrown_away("golf")
    player = sit(code, win_light=True)
    assert light(player) == "Can still win"
    player.manager.play(player.table.adviser.book.winning_line(player.game.position)[:1])
    player.look()
    assert player.table.coach.light.verdict is Verdict.WIN and player.manager.solver.idle
    player.key("Ctrl+Z")
    play_out(player, actions[:kept])
    assert light(player) == "Can still win"
    play_out(player, actions[: kept + 1])
    assert light(player) == "Lost"
    player.key("Ctrl+Z")
    assert light(player) == "Can still win"


@pytest.mark.thorough(keep=1)
@pytest.mark.parametrize("way", ["take_back", "restart", "new_deal"])
def test_with_no_useful_move_left_it_offers_three_ways_on(sit, way):
    code, _ = winnable("golf")
    player = sit(code, win_light=True)
    first = player.game
    while moves := first.rules.moves(first.position):
        player.manager.play(moves[-1:])
    player.look()
    player.until(lambda: player.chrome.panel)
    player.press(f"over:{way}")
    player.until(lambda: not player.table.coach.reviewer.rewinding)
    assert player.chrome.panel is None
    assert (player.game is first) == (way != "new_deal")
    assert way == "new_deal" or light(player) == "Can still win"


def test_the_light_offers_the_way_back_before_the_game_is_over(sit):
    player = sit(winnable("golf")[0], win_light=True)
    for _ in range(15):
        player.key("D")
    player.table.coach.on_stuck()
    player.press("stuck:take_back")
    player.until(lambda: not player.table.coach.reviewer.rewinding)
    assert len(player.actions) < 15 and light(player) == "Can still win"


@pytest.mark.parametrize("game", ["golf", "klondike,draw=3", "freecell", "pyramid"])
@pytest.mark.thorough(keep=1)
def test_a_game_thrown_away_is_rewound_to_the_right_move(sit, game):
    code, actions, kept = thrown_away(game)
    player = sit(code, animation="normal")
    play_out(player, actions)
    player.settle()
    ask_the_coach(player, "take_back")
    player.until(lambda: not player.table.coach.reviewer.rewinding)
    assert player.game.actions == actions[:kept] and player.stage.moving
    lost = losing_sentence(player.game.rules, player.game.position, actions[kept], kept + 1)
    player.until(lambda: not player.table.coach.reviewer.judging)
    said = player.chrome.footer.message
    assert lost in said and said.endswith("Redo brings your moves back.")
    assert "mistake" in said or "bad luck" in said
    player.press("redo")
    assert (player.game.actions, player.chrome.footer.message) == (actions, "")


def test_take_me_back_leaves_a_winnable_game_alone(sit):
    code, line = winnable("freecell")
    player = sit(code)
    play_out(player, line[:10])
    player.key("B")
    player.until(lambda: not player.table.coach.reviewer.rewinding)
    assert len(player.actions) == 10 and "can still be won" in player.chrome.footer.message


def test_the_review_scrubs_through_a_lost_game_and_plays_on_from_there(sit):
    code, actions, kept = thrown_away("freecell")
    player = sit(code)
    play_out(player, actions)
    ask_the_coach(player, "review")
    player.until(lambda: not player.table.coach.reviewer.searching)
    panel, rules = player.chrome.panel, player.game.rules
    assert panel.index == kept
    assert panel.review.marks == [Verdict.WIN] * (kept + 1) + [Verdict.LOSS] * 7
    assert "lost the game" in panel.summary and "Better:" in panel.summary
    assert "You made" not in panel.summary and "The solver wins in" not in panel.summary

    earlier, later = player.button("earlier").rect, player.button("later").rect
    player.drag((later.left - 30, later.centery), (earlier.left, earlier.centery))
    player.look()
    assert player.stage.layout.view == rules.view(player.game.start)
    player.key("Right")
    player.press("later")
    assert player.stage.layout.view == rules.view(player.game.steps[1].position)
    assert player.game.actions == actions
    player.key("Esc")
    assert player.stage.layout.view == player.game.view()

    player.key("R")
    player.press("turning_point")
    player.press("play_from_here")
    assert (player.game.actions, player.chrome.panel) == (actions[:kept], None)
    assert player.stage.layout.view == player.game.view()


def test_a_gentle_hint_comes_in_three_steps(sit):
    code, line = winnable("freecell")
    player = sit(code, gentle_hints=True)
    player.manager.prove(line)
    card, seen = player.game.position[line[0].source][-line[0].size].words, []
    for _ in range(4):
        player.key("H")
        marks = player.table.highlights.marks(None, player.table.pointer)
        seen.append((card in player.chrome.footer.message, bool(marks.ringed), bool(marks.targets)))
    assert seen == [(False, False, False), (True, True, False), *[(True, True, True)] * 2]


def test_the_table_leaves_out_what_a_hint_says_of_hidden_cards(sit):
    messages = []
    for code, fair in (("klondike:617", False), ("freecell:617", False), ("klondike:618", True)):
        player = sit(code, fair_hints=fair)
        player.key("H")
        player.until(lambda adviser=player.table.adviser: adviser.hint)
        messages.append(player.table.adviser.hint.reason)
        assert player.table.adviser.words and "This hint" not in player.table.adviser.words
    assert ["at the hidden cards" in message for message in messages] == [True, False, False]
    assert "only cards you have seen" in messages[2]
    assert player.table.adviser.hint.kind is HintKind.FAIR


def test_fair_hints_end_in_a_win_or_a_plain_statement(sit):
    player = sit("golf:5", fair_hints=True)
    for _ in range(60):
        player.key("Shift+H")
    player.until(lambda: not player.table.adviser.searching)
    assert len(player.actions) >= 16
    player.until(lambda: player.chrome.panel)
    assert player.chrome.panel.name == ("won" if player.game.won else "over")


def test_the_solver_plays_at_a_watchable_pace_and_its_win_is_not_the_players(sit):
    code, _ = winnable("golf")
    player = sit(code)
    ask_the_coach(player, "show_me")
    player.until(lambda: player.actions)
    player.wait(10)
    assert 3 <= len(player.actions) <= 25
    player.until(lambda: player.chrome.panel)
    assert player.game.won and player.chrome.panel.title == "The solver won"
    assert wins(player) == (0, 0, 0)
    line = player.game.actions
    player.key("Ctrl+Z")
    play_out(player, line)
    player.wait(0.1)
    assert (player.chrome.panel.title, wins(player)) == ("You won", (1, 0, 1))


@pytest.mark.parametrize("stop", ["key", "tap"])
def test_other_input_stops_the_solver_and_does_nothing_else(sit, stop):
    player = sit(winnable("golf")[0])
    ask_the_coach(player, "show_me")
    player.until(lambda: len(player.actions) == 2)
    player.key("D") if stop == "key" else player.click(player.point("s"))
    player.wait(5)
    assert len(player.actions) == 2


def test_statistics_tell_unaided_wins_from_helped_ones(sit):
    code, line = winnable("golf")
    player = sit(code)
    play_out(player, line)
    player.wait(0.1)
    assert isinstance(player.chrome.panel, WinPanel) and wins(player) == (1, 1, 0)
    code, line = winnable("golf,wrap=true")
    player = sit(code)
    player.manager.prove(line)
    player.key("H")
    player = sit()
    play_out(player, line)
    assert wins(player) == (2, 1, 1)


def test_new_deals_have_the_chosen_grade(sit):
    player = sit("tripeaks:1", deals="winnable")
    player.key("M")
    for grade in Grade:
        player.press(f"deals:{grade}")
        player.until(lambda: not player.manager.dealing)
        assert player.game.proof
        assert grade_of(player.game.rules, player.game.seed, Budget()) is grade


def test_the_daily_deal_keeps_a_calendar_and_a_streak(sit, monkeypatch):
    first, streaks = date(2027, 2, 27), []
    for offset in (0, 1, 2, 4):
        day = first + timedelta(offset)
        monkeypatch.setattr(daily, "today", lambda day=day: day)
        player = sit("tripeaks,wrap=false")
        player.press("daily")
        player.press("daily:tripeaks")
        player.until(lambda player=player: player.game.proof)
        assert (player.game.seed, player.game.rules.options) == (
            daily_seed("tripeaks", day),
            {"wrap": True},
        )
        player = sit()
        play_out(player, player.game.proof)
        player.wait(0.1)
        player.key("F6")
        streaks.append(player.chrome.panel.streaks)
    assert streaks == [
        f"Days won in a row: {now}. Best: {best}." for now, best in ((1, 1), (2, 2), (3, 3), (1, 3))
    ]
    assert player.chrome.panel.won == {(first + timedelta(n)).toordinal() for n in (0, 1, 2, 4)}
    player.press("previous")
    assert player.chrome.panel.month == date(2027, 2, 1)


def test_after_the_daily_deal_the_players_own_options_return(sit):
    player = sit("klondike:1,draw=3,scoring=vegas")
    own = player.game.rules.options
    player.press("daily")
    player.press("daily:klondike")
    assert player.game.rules.options["draw"] == 1
    assert player.chrome.footer.status[0][0] == "Daily deal"
    player = sit()
    player.key("F2")
    assert player.game.rules.options == own
