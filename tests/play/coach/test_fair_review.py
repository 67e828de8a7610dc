"""Compare moves, mistake or bad luck, and Play from here, through the real scene and worker."""

import pytest

from game.advice.chances import chances_after
from game.advice.comparison import LossKind
from game.engine.actions import DRAW, parse_action
from game.solver.outcome import Verdict
from tests.fitting import check_modern
from tests.greedy import greedy_line
from tests.lines import play_out, winnable
from tests.thrown_away import thrown_away

pytestmark = pytest.mark.usefixtures("compiled")

COIN_TOSS = "tripeaks:5"
"""Played greedily, its move 20 loses, and is as good as any other on what has been seen."""
LOST_BUT_NOT_OVER = "golf"
"""Its losing move leaves cards to draw, so Game over does not cover what a puzzle says."""


def after(sit, code, line, **details):
    player = sit(code, **details)
    play_out(player, line)
    player.look()
    return player


def reviewed(player):
    player.key("R")
    reviewer = player.table.coach.reviewer
    player.until(lambda: not (reviewer.searching or reviewer.judging))
    return player.chrome.panel


def marks(player):
    player.look()
    return player.table._preview_marks


def test_a_coin_toss_in_tripeaks_is_called_luck(sit):
    player = after(sit, COIN_TOSS, greedy_line(COIN_TOSS, 24))
    assert reviewed(player).index == 19
    said = player.words()["summary"]
    assert "at move 20 lost the game" in said and "You couldn't have known" in said
    assert not any(blame in said for blame in ("mistake", "Better"))
    player.key("B")
    player.until(lambda: "You couldn't have known" in player.chrome.footer.message)
    assert len(player.actions) == 19 and "mistake" not in player.chrome.footer.message


def stock_wasted(sit, **details):
    """Its move 13 loses by bad luck, but its move 10 was a mistake."""
    player = after(sit, "tripeaks:17", [DRAW] * 23, **details)
    while moves := player.game.rules.moves(player.game.position):
        player.manager.play(moves[:1])
    player.until(lambda: player.chrome.panel)
    return player


@pytest.mark.thorough(keep=1)
@pytest.mark.parametrize("key", ["R", pytest.param("B", marks=pytest.mark.thorough)])
def test_luck_is_never_blamed_after_an_earlier_mistake(sit, key):
    player, said = stock_wasted(sit), []
    player.key(key)
    chrome = player.chrome

    def finished():
        said.append(chrome.panel.summary if key == "R" else chrome.footer.message)
        return not player.table.coach.busy

    player.until(finished)
    assert not any("was bad luck" in words or "have known" in words for words in said)
    assert "10 was a mistake." in said[-1] and "Drawing at move 13 lost the game." in said[-1]
    if key == "R":
        assert any("Looking for an earlier mistake" in words for words in said)
        assert (chrome.panel.index, chrome.panel.review.kind) == (9, LossKind.LUCK)


def test_chances_in_a_review_mark_the_move_played_and_are_not_of_a_game_that_is_over(sit):
    player = stock_wasted(sit)
    assert ("", "Game over") in player.chrome.footer.status
    for key in ("R", "End", *["Left"] * 8, "X"):
        player.key(key)
    panel = player.chrome.panel
    player.until(lambda: panel.trial.results)
    player.click(player.button("count").rect.center)
    words = player.words()
    assert [name for name in words if "You played this" in words[name]] == [f"move:{DRAW}"]
    assert f"Tried so far: {len(panel.trial.results)} of 96." in words["words"]
    assert "status:deal" in words and "status:over" not in words


def test_chances_include_whichever_move_was_played(sit):
    game = sit("freecell:1").game
    for move in game.rules.moves(game.start):
        assert chances_after(game.rules, game.start, (), move).moves.count(move) == 1


def test_the_game_on_the_table_is_not_listed_as_in_progress_once_it_is_over(sit):
    player = stock_wasted(sit)
    player.table.run("games")
    player.button("game:tripeaks").reveal()
    assert player.words()["game:tripeaks"] == "TriPeaks"


def test_a_review_compares_the_lengths_of_two_wins(sit):
    code, line = winnable("golf")
    player = after(sit, code, line)
    player.until(lambda: player.chrome.panel)
    assert f"You made {len(line)} moves. The solver wins in" in reviewed(player).summary


def test_a_retry_names_its_deal_and_leads_back_to_the_game_even_from_a_second(sit):
    code, actions, kept = thrown_away(LOST_BUT_NOT_OVER)
    player = after(sit, code, actions, safe_cards=False)
    for _ in range(2):
        reviewed(player)
        player.press("play_from_here")
        assert player.words()["status:deal"] == f"{player.game.seed}, another try"
        assert player.words()["puzzle:back"] == "Back to my game"
        player.manager.play([actions[kept]])
        player.until(lambda: "the game can't be won" in player.chrome.footer.message)
    player.press("puzzle:back")
    assert player.game.actions == actions and not player.manager.records.results
    assert player.words()["status:deal"] == str(player.game.seed)


def test_a_thrown_freecell_game_is_called_a_mistake(sit):
    code, actions, kept = thrown_away("freecell")
    player = after(sit, code, actions)
    reviewed(player)
    said = player.words()["summary"]
    assert f"at move {kept + 1} lost the game." in said and "It was a mistake" in said


def test_after_a_move_in_doubt_it_leads_to_an_earlier_mistake(sit):
    player = after(sit, "tripeaks:8", greedy_line("tripeaks:8", 30))
    panel = reviewed(player)
    player.press("turning_point")
    assert panel.summary.startswith("Move 22 was a mistake. Putting the 9 of hearts on the 10")
    assert player.words()["turning_point"] == "Earlier mistake"
    player.press("turning_point")
    assert panel.index == 21 and "at move 22 was a mistake" in panel.summary
    assert marks(player).ringed.pile == panel.review.earlier_mistake.better.source


def test_the_cards_that_lost_the_game_are_lit(sit):
    player = after(sit, "tripeaks:6", greedy_line("tripeaks:6", 26))
    panel = reviewed(player)
    assert "Nothing is left for the 2 of clubs to go on." in panel.summary
    cards = [card for pile in player.game.position.piles.values() for card in pile]
    assert [card.name for card in cards if card.id in marks(player).lit] == ["2C"]
    player.key("Home")
    assert not marks(player).lit


def test_play_from_here_sets_a_puzzle_and_keeps_the_game(sit):
    code, actions, kept = thrown_away(LOST_BUT_NOT_OVER)
    player = after(sit, code, actions, safe_cards=False)
    start = player.game.positions[kept]
    better = reviewed(player).review.winning_move(kept)
    player.press("play_from_here")
    assert (player.game.position, player.game.actions) == (start, actions[:kept])
    assert "Can you see how?" in player.chrome.footer.message
    for move, answer in ((actions[kept], "the game can't be won"), (better, "You found it")):
        player.manager.rewind(kept)
        player.manager.play([move])
        player.until(lambda answer=answer: answer in player.chrome.footer.message)
    player = sit(LOST_BUT_NOT_OVER)
    assert player.game.actions[: kept + 1] == [*actions[:kept], better]
    player.press("menu")
    player.press("bring_back")
    assert player.game.actions == actions and not player.manager.records.results


def test_chances_stream_in_stop_and_end_with_the_counts_of_the_command_line(sit):
    player = after(sit, COIN_TOSS, greedy_line(COIN_TOSS, 19))
    game = player.game
    assert player.manager.solver.idle and not game.helped
    player.key("X")
    panel = player.chrome.panel
    assert game.helped and "Each move is tried on the same" in player.words()["words"]
    player.until(lambda: panel.trial.results)
    player.click(player.button("count").rect.center)
    assert player.manager.solver.idle and not panel.trial.done
    player.press("count")
    player.until(lambda: not panel.counting)
    alone = chances_after(game.rules, game.start, game.actions)
    alone.run()
    assert panel.trial.tallies() == alone.tallies()

    move, won, _, _ = next(tally for tally in alone.tallies()[1:] if tally.move.source)
    assert player.words()[f"move:{move}"].endswith(f"Winnable in {won} of {alone.samples}")
    player.press(f"move:{move}")
    assert (marks(player).ringed.pile, marks(player).targets) == (move.source, [move.target])
    player.press("play")
    assert (game.actions[19:], player.chrome.panel) == ([move], None)


def test_a_review_opened_over_its_own_chances_is_still_finished(sit):
    player = after(sit, "tripeaks:7", greedy_line("tripeaks:7", 24))
    for key in "RXR":
        player.key(key)
    player.until(lambda: "It was a mistake" in player.chrome.panel.summary)


def test_closing_chances_ends_the_search(sit):
    player = sit("golf:2")
    player.key("X")
    assert not player.manager.solver.idle
    player.key("Esc")
    assert player.manager.solver.idle


def test_chances_in_a_review_are_for_the_position_shown(sit):
    code, actions, kept = thrown_away("freecell")
    player = after(sit, code, actions)
    review = reviewed(player)
    player.press("chances")
    panel = player.chrome.panel
    player.until(lambda: not panel.counting)
    assert panel.trial.results[0][panel.trial.moves.index(actions[kept])] is Verdict.LOSS
    assert player.button("play") is None
    player.key("Esc")
    player.look()
    assert player.chrome.panel is review
    assert player.stage.layout.view == player.game.rules.view(player.game.positions[kept])


@pytest.mark.parametrize("size", [(800, 480), (360, 640), (1080, 1920)])
@pytest.mark.thorough(keep=1)
def test_both_panels_fit_long_words_and_cover_no_card(sit, wordy_language, size):
    player = after(sit, "tripeaks:7", greedy_line("tripeaks:7", 24), size=size)
    reviewed(player)
    check_modern(player)
    player.key("X")
    player.until(lambda: not player.chrome.panel.counting)
    check_modern(player)
    assert not player.stage.layout.area.colliderect(player.chrome.panel.rect)


def test_a_hint_leads_to_chances_by_touch(sit):
    player = sit(COIN_TOSS)
    player.press("hint")
    player.until(lambda: player.table.adviser.hint)
    player.press("hint:chances")
    assert player.chrome.panel.name == "chances"


def test_a_review_names_the_winning_move_while_it_is_still_judging(sit):
    line = [parse_action("t4-w"), parse_action("t1-w"), *[DRAW] * 16]
    player = after(sit, "golf:838704", line)
    player.key("R")
    panel = player.chrome.panel
    for stage in ("Comparing the moves", "can't tell"):
        player.until(lambda stage=stage: stage in panel.summary)
        assert "wins with “Put the ace of hearts on the 2 of clubs”" in panel.summary


@pytest.mark.parametrize("tie", [False, True])
def test_compare_moves_says_when_all_moves_tie(sit, tie):
    line = [parse_action("t4-w"), parse_action("t1-w"), *[DRAW] * 4]
    player = after(sit, "golf:838704", [DRAW] * 15 if tie else line)
    player.key("X")
    player.until(lambda: player.chrome.panel.trial.done)
    assert len(player.chrome.panel.trial.moves) > 1 and ("tie" in player.words()) == tie
