"""A click plays a card that has one sensible place, and lifts one that has several."""

import pytest

from game.engine.actions import parse_action
from game.engine.offers import Spot
from game.rulesets.registry import GAMES
from game.storage.settings import Preferences, Settings
from tests.lines import play_until, winnable


def marks(player):
    return player.table.highlights.marks(None, player.table.pointer)


def card_with(player, wanted):
    """A top card, off the stock and the foundations, whose places are as wanted."""
    controller, game = player.table.controller, player.game
    tops = (Spot(name, len(pile) - 1) for name, pile in game.position.piles.items())
    free = (spot for spot in tops if spot.pile not in ("s", *game.rules.foundations))
    return next((spot for spot in free if wanted(controller.places(spot))), None)


def reach(sit, game, wanted, **settings):
    code, line = winnable(game)
    player = sit(code, **settings)
    play_until(player, line, lambda _: card_with(player, wanted))
    return player, card_with(player, wanted)


def several(places):
    return len(places) > 1


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.thorough(keep=6)
def test_a_double_click_plays_the_card_and_never_the_one_beneath(sit, game):
    player, card = reach(sit, game, lambda places: len(places) == 1)
    [offer], before = player.table.controller.places(card), list(player.game.actions)
    point = player.point(card.pile)
    for _ in range(2):
        player.click(point)
        assert player.game.actions == [*before, *offer.actions]
        assert player.table.controller.chosen is None


@pytest.mark.parametrize("one_tap", [None, False])
def test_in_golf_a_double_click_spares_a_card_beneath_that_fits(sit, one_tap):
    code, line = winnable("golf")
    player = sit(code, one_tap=one_tap)
    action = play_until(player, line, lambda a: a.source and line[len(player.actions) + 1] == a)
    point, before = player.point(action.source), len(player.actions)
    player.click(point)
    player.click(point)
    assert len(player.actions) == before + 1
    player.pause()
    player.click(point)
    assert len(player.actions) == before + 2


@pytest.mark.parametrize("game", ["freecell", "spider", "pyramid"])
def test_with_a_real_choice_the_card_lifts_and_its_places_are_marked(sit, game):
    player, card = reach(sit, game, several)
    places, before = player.table.controller.places(card), list(player.game.actions)
    player.click(player.point(card.pile))
    assert (player.game.actions, marks(player).ringed) == (before, card)
    assert marks(player).targets == sorted(offer.target for offer in places)
    player.pause()
    point = player.point(places[-1].target)
    player.click(point)
    player.click(point)
    assert player.game.actions == [*before, *places[-1].actions]


def test_a_lifted_card_may_still_go_to_a_cell_that_is_not_marked(sit):
    player, card = reach(sit, "freecell", several)
    cell = next(name for name in player.game.rules.cells if not player.game.position[name])
    player.click(player.point(card.pile))
    assert cell not in marks(player).targets
    player.click(player.point(cell))
    assert player.actions[-1] == f"{card.pile}-{cell}"


def test_a_click_follows_the_move_that_a_lesson_asks_for(sit):
    player = sit("freecell:1")
    asked = player.game.rules.offer(player.game.position, parse_action("t5-c3"))
    player.table.controller.asked = lambda: asked
    player.click(player.point("t5"))
    assert player.actions == ["t5-c3"]


def test_a_card_in_a_cell_is_not_offered_the_other_cells(sit):
    player = sit("freecell:1")
    player.manager.play([parse_action("t1-c1")])
    player.click(player.point("c1"))
    assert (player.actions, marks(player).targets) == (["t1-c1"], [])
    assert player.words()["message"] == "That card has nowhere to go."


def test_a_click_after_undo_is_no_second_half(sit):
    player = sit("freecell:1")
    point = player.point("t1")
    player.click(point)
    player.key("Ctrl+Z")
    player.click(point)
    assert player.actions == ["t1-c1"]


@pytest.mark.parametrize(
    ("choice", "stored", "played"), [("never", False, []), ("always", True, ["t1-c1"])]
)
def test_the_other_ways_are_in_the_settings(sit, choice, stored, played):
    player = sit("freecell:1")
    player.key("O")
    player.press(f"one_tap:{choice}")
    player.key("Esc")
    player.pause()
    player.click(player.point("t1"))
    player.folder.writer.flush()
    assert (Preferences(player.folder, Settings).now.one_tap, player.actions) == (stored, played)


def test_tapping_a_cell_first_parks_a_card_that_has_another_place(sit):
    player = sit("freecell:617")
    moves = player.game.rules.moves(player.game.position)
    source = next(move.source for move in moves if "t" in move.target)
    player.click(player.point("c3"))
    assert "this free cell" in player.chrome.footer.message
    player.pause()
    player.click(player.point(source))
    assert player.actions == [f"{source}-c3"]
