"""No key is met with silence, and the answers fit the game."""

import pytest

from game.engine.actions import DRAW
from game.play.spoken.changes import move_words, undo_words
from game.play.spoken.offers import available_words
from game.play.spoken.piles import Sight, pile_name
from game.play.spoken.table import foundations_words
from game.rulesets.registry import GAMES

SMALL = (800, 480)


def on(pile, player, reader):
    player.table.cursor.spot = player.stage.layout.top_spot(pile)
    reader.hears()
    return reader


@pytest.mark.parametrize(
    ("game", "pile", "key", "words"),
    [
        ("klondike", "t1", "F", "That card can't go to a foundation."),
        ("klondike", "w", "F", "There is no card here."),
        ("beleaguered_castle", "f1", "F", "That card is already on a foundation."),
        ("spider", "t1", "F", "You don't move cards to a foundation in this game."),
        ("mod3", "t1", "F", "That card can't be discarded."),
        ("mod3", "f1", "Enter", "There is no card here."),
        ("klondike", "t1", "Ctrl+Y", "Nothing to redo."),
        ("klondike", "t1", "Shift+F", "Finish: unavailable."),
    ],
)
def test_a_key_that_does_nothing_says_so_each_time(sit, listen, game, pile, key, words):
    player = sit(f"{game}:1", size=SMALL)
    reader = on(pile, player, listen(player))
    assert [reader.hears(key), reader.hears(key)] == [words, words] and not player.actions


@pytest.mark.parametrize("table", ["modern", "classic"])
def test_both_tables_answer_undo_and_an_empty_pile(sit, listen, table):
    player = sit("klondike:1", size=SMALL, table=table)
    reader = on("f1", player, listen(player))
    assert reader.hears("Ctrl+Z") == "Nothing to undo."
    assert reader.hears("Enter") == "There is no card here."


def test_a_card_that_goes_to_its_foundation_is_not_refused(sit, listen):
    player = sit("klondike:1", size=SMALL)
    reader = on("t2", player, listen(player))
    assert reader.hears("F") == "ace of spades to Foundation 1. Turned up: 9 of hearts."


def test_several_cards_are_put_back(sit, listen):
    player = sit("yukon:1", size=SMALL)
    reader = on("t7", player, listen(player))
    reader.hears("Up", "Enter")
    assert reader.hears("Esc") == "You put the cards back."


def test_mod3_tells_of_the_piles_that_are_started():
    rules, starts = GAMES["mod3"](), 0
    position = rules.deal(1)
    for _ in range(25):
        action = rules.moves(position)[0]
        before, position = position, rules.apply(position, action)
        was, now = Sight(rules, before), Sight(rules, position)
        started = [
            name
            for place, name in enumerate(rules.tableau[:24])
            if position[name] and position[name][0].rank == 2 + place // 8
        ]
        starts += (begun := action.target in started and not before[action.target])
        assert ("That starts the pile correctly." in move_words(was, now, action)) == begun
        assert "starts" not in undo_words(now, was)
        tops = [f"{pile_name(rules, name)}: {position[name][-1].words}." for name in started]
        said = " ".join([f"Piles started correctly: {len(started)}.", *tops])
        assert foundations_words(now).endswith(said)
    assert starts


@pytest.mark.parametrize(("game", "count"), [("mod3", 8), ("spider", 10), ("easthaven", 7)])
def test_undoing_a_deal_only_counts_the_cards(game, count):
    rules = GAMES[game]()
    dealt = Sight(rules, rules.apply(rules.deal(1), DRAW))
    said = undo_words(dealt, Sight(rules, rules.deal(1)))
    assert said == f"Undone. {count} cards back to Stock."


def test_the_cards_for_a_free_cell_are_a_choice():
    rules = GAMES["freecell"]()
    position = rules.deal(1)
    said = available_words(Sight(rules, position), rules.offers(position))
    assert "Any one of 8 cards can go to Free cell 1." in said
