"""A challenge on the real table: its goal in sight, and each way that it can end."""

from dataclasses import replace
from datetime import date

import pytest

from game.engine.goal_words import task_sentence
from game.render.styles import all_styles
from game.scenes.modern.panels.met import MetPanel
from game.scenes.modern.panels.over import OverPanel
from game.storage import challenges
from tests.fitting import check_modern, check_sheet


def named_cards():
    """A shipped puzzle that names several cards, and limits the moves."""
    puzzles = map(challenges.puzzle, range(1, challenges.puzzle_count() + 1))
    return next(one for one in puzzles if len(one.goal.cards) > 1 and one.goal.within)


def begin(player, challenge):
    player.manager.open_challenge(challenge)
    player.settle()
    return player


def meet(player):
    for action in player.game.challenge.proof[len(player.game.steps) :]:
        player.manager.play([action])
    player.until(lambda: player.chrome.panel, timeout=10)
    assert isinstance(player.chrome.panel, MetPanel)


def fail(player):
    game = player.game
    while not game.ended and (moves := game.rules.moves(game.position)):
        player.manager.play([moves[-1]])
    player.until(lambda: player.chrome.panel, timeout=10)
    assert isinstance(player.chrome.panel, OverPanel)


def marked(player):
    return player.table.highlights.marks(None, player.table.pointer).wanted


def test_the_goal_shows_counts_down_and_marks_its_cards(sit):
    puzzle = named_cards()
    player = begin(sit(), puzzle)
    within, words = puzzle.goal.within, player.words()
    assert words["goal"] == task_sentence(puzzle)
    assert words["goal:moves"] == f"{within} moves left"
    assert words["status:deal"] == puzzle.id.replace("puzzle:", "Puzzle ")
    assert "status:verdict" not in words
    assert words["goal:card:0"].endswith("still to go")
    assert len(marked(player)) == len(puzzle.goal.cards)
    area = player.stage.layout.area
    player.drag_action(puzzle.proof[0])
    assert player.words()["goal:moves"] == f"{within - 1} moves left"
    meet(player)
    assert not marked(player) and player.stage.layout.area == area


def test_a_met_puzzle_is_stamped_and_the_next_is_one_press_away(sit):
    player = begin(sit(animation="normal"), challenges.puzzle(1))
    meet(player)
    assert player.chrome.tally and player.stage.cascade is None
    player.until(lambda: not player.chrome.tally)
    assert player.words()["met:count"] == "Puzzles solved: 1"
    player.key("Enter")
    assert player.chrome.panel is None and not player.game.steps
    assert player.game.challenge.id.startswith("puzzle:") and player.game.challenge.id != "puzzle:1"


def test_the_last_of_a_day_leads_to_the_other_challenges(sit):
    player = begin(sit(), challenges.of_day(date.today())[0])
    for _ in range(3):
        meet(player)
        assert player.words()["met:count"] == "Days in a row: 1"
        player.press("met:next")
    assert player.chrome.panel.name == "today"


def test_more_challenges_opens_the_list_that_the_challenge_came_from(sit):
    player = begin(sit(), challenges.tour_of("freecell")[0])
    meet(player)
    player.press("met:today")
    assert "tour:freecell:2" in player.words()
    player.chrome.close()
    begin(player, challenges.of_day(date(2026, 3, 19))[0])
    assert player.words()["status:deal"] == "Daily challenge 1 · 19 March"
    meet(player)
    assert player.words()["met:day"] == "19 March"
    player.press("met:today")
    assert "today:2026-03-19:2" in player.words() and player.words()["month"] == "March 2026"


def test_a_score_goal_says_what_turning_the_waste_over_costs(sit):
    player = begin(sit(), challenges.tour_of("klondike")[1])
    assert player.words()["goal"].endswith("Turning the waste over costs 100 points.")


def test_a_goal_of_all_four_kings_reads_as_a_win():
    kings = challenges.of_day(date(2026, 12, 31))[1]
    assert [card.name for card in kings.goal.cards] == ["KC", "KD", "KH", "KS"]
    assert task_sentence(kings) == "Win the game."
    two = replace(kings, goal=replace(kings.goal, cards=kings.goal.cards[:2]))
    assert task_sentence(two).startswith("Move to the foundations")


def test_out_of_moves_offers_undo_and_another_try(sit):
    player = begin(sit(), named_cards())
    fail(player)
    assert player.words()["words"] == "You are out of moves."
    player.press("over:undo")
    assert player.chrome.panel is None and not player.game.ended
    fail(player)
    player.press("over:take_back")
    player.until(lambda: not player.table.coach.busy)
    assert not player.game.ended and player.game.helped
    fail(player)
    player.press("over:restart")
    assert player.chrome.panel is None and not player.game.steps


@pytest.mark.parametrize("presses", [["goal:leave"], ["menu", "bring_back"]])
def test_back_to_my_game(sit, presses):
    player = sit("yukon:7")
    player.manager.play(player.game.rules.moves(player.game.position)[:1])
    mine = player.actions
    begin(player, challenges.tour_of("golf")[0])
    for name in presses:
        player.press(name)
    assert (player.game.rules.id, player.game.seed, player.actions) == ("yukon", 7, mine)
    assert "goal" not in player.words()


def test_a_listener_hears_the_goal_and_how_it_stands(sit):
    player, puzzle = sit(), named_cards()
    narrator = player.table.by_ear.narrator
    narrator._heard = lambda: True
    player.manager.open_challenge(puzzle)
    assert task_sentence(puzzle) in narrator.news()
    player.manager.play(puzzle.proof[:1])
    assert f"{puzzle.goal.within - 1} moves left." in narrator.news()
    player.manager.play(puzzle.proof[1:])
    assert narrator.news().endswith("The goal is met.")


@pytest.mark.parametrize(
    ("size", "style"),
    list(zip([(360, 640), (800, 480), (1366, 768), (1080, 1920)], all_styles(), strict=False)),
)
def test_the_bar_and_the_panels_fit(sit, size, style):
    player = begin(sit(size=size, style=style), named_cards())
    bar = player.chrome.goal_bar
    check_sheet(bar.sheet, bar.rect)
    assert bar.rect.bottom <= player.stage.layout.area.top
    fail(player)
    check_modern(player)
    player.press("over:restart")
    meet(player)
    check_modern(player)
    for challenge in (challenges.tour_of("golf")[0], challenges.of_day(date(2026, 12, 31))[0]):
        meet(begin(player, challenge))
        check_sheet(bar.sheet, bar.rect)
        check_modern(player)
