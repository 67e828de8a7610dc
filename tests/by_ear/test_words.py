"""The words for positions and moves."""

import random

import pytest

from game.engine.actions import REDEAL, parse_action
from game.engine.cards import RANK_LETTERS, make_card, parse_card
from game.engine.in_view import shown
from game.engine.piles import STOCK
from game.play.spoken.cards import faces, in_brief
from game.play.spoken.changes import move_words, undo_words
from game.play.spoken.offers import available_words
from game.play.spoken.piles import Sight, pile_name
from game.play.spoken.table import foundations_words, rank_words, table_words
from game.rulesets.codes import parse_code
from game.rulesets.registry import GAMES, ruleset


def last_move(code, line):
    """The sights before and after the last move of a line, and that move."""
    rules, seed, *_ = parse_code(code)
    after = rules.deal(seed)
    for action in map(parse_action, line.split()):
        assert rules.allows(after, action)
        before, after = after, rules.apply(after, action)
    return Sight(rules, before), Sight(rules, after), action


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        ("klondike:1", "t2-f1", "ace of spades to Foundation 1. Turned up: 9 of hearts."),
        ("klondike:1", "t1-t7", "queen of diamonds to Column 7. Column 1: empty, takes a king."),
        (
            "klondike:1",
            "t1-t7 t7-t1x2",
            "king of clubs through queen of diamonds to Column 1. Turned up: king of diamonds.",
        ),
        ("klondike:1", "draw", "Drew the 9 of spades."),
        ("klondike:1", "draw " * 24 + "redeal", "The waste is turned over."),
        (
            "klondike:1,turn=manual",
            "t2-f1",
            "ace of spades to Foundation 1. A face-down card is uncovered.",
        ),
        ("freecell:1", "t3-c1", "2 of hearts to Free cell 1. Uncovered: 8 of diamonds."),
        ("pyramid:1", "t28-f1 t27-f1", "Discarded: king of diamonds. Uncovered: 2 of hearts."),
        ("pyramid:1", "t28-f1 t27-f1 t23-t21", "Discarded: 2 of hearts, jack of hearts."),
        ("aces_up:1", "draw", "Dealt: 3 of diamonds, 2 of spades, 7 of spades, ace of spades."),
    ],
)
def test_a_move_is_told_with_what_it_uncovered(code, line, words):
    assert move_words(*last_move(code, line)) == words


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        ("klondike:1", "draw", "9 of spades back to Stock. Waste: empty."),
        ("klondike:1", "t2-f1", "ace of spades back to Column 2. Face down again: 9 of hearts."),
        (
            "klondike:1",
            "draw " * 24 + "redeal",
            "24 cards back to Waste. Waste: 23 cards underneath, 5 of spades.",
        ),
        (
            "aces_up:1",
            "draw",
            "4 cards back to Stock.",
        ),
    ],
)
def test_an_undo_says_which_cards_went_where(code, line, words):
    before, after, _action = last_move(code, line)
    assert undo_words(after, before).startswith(f"Undone. {words}")


@pytest.mark.parametrize("game", GAMES)
def test_an_undo_names_a_card_that_it_returns_in_every_game(game):
    rules, chance = ruleset(game), random.Random(2)
    position = rules.deal(2)
    for _ in range(30):
        if not (moves := rules.moves(position)):
            break
        action = chance.choice(moves)
        before, position = position, rules.apply(position, action)
        if action == REDEAL:
            continue
        was, now = Sight(rules, before), Sight(rules, position)
        source = action.source or STOCK
        gone = {card.id for card in before[source]} - {card.id for card in position[source]}
        returned = faces(c for pile in now.piles.values() for c in pile.cards if c.id in gone)
        words = undo_words(now, was)
        assert f"back to {pile_name(rules, source)}." in words
        if source == STOCK and "w" not in rules.piles and len(gone) > 1:
            assert f"{len(gone)} cards back to Stock." in words and "Uncovered" not in words
            continue
        ends = [card.words in words for card in returned]
        assert ends[0] and ends[-1] and (action.source or all(ends)), (action, words)


def test_only_a_true_run_is_named_by_its_ends():
    cards = [parse_card(name) for name in ("KD", "9C", "8H", "7S", "6S", "5S")]
    assert list(in_brief(cards)) == [
        "king of diamonds",
        "9 of clubs through 7 of spades",
        "6 of spades",
        "5 of spades",
    ]


def _with_other_hidden_faces(rules, position, seen):
    def other(card):
        if card.id in seen:
            return card
        return make_card(card.rank % 13 + 1, (card.suit + 1) % 4, card.down, card.id)

    return position.with_piles({n: tuple(map(other, cards)) for n, cards in position.piles.items()})


def _all_words(rules, before, action, after):
    was, now = Sight(rules, before), Sight(rules, after)
    return [
        move_words(was, now, action),
        undo_words(now, was),
        table_words(now),
        foundations_words(now),
        available_words(now, rules.offers(after)),
        rank_words(now, RANK_LETTERS[len(str(action))]),
        *map(now.pile_words, rules.piles),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_no_word_depends_on_a_hidden_face(game):
    rules, chance = ruleset(game), random.Random(1)
    assert len({pile_name(rules, name) for name in rules.piles}) == len(rules.piles)
    position = rules.deal(1)
    for _ in range(12):
        if not (moves := rules.moves(position)):
            break
        action = chance.choice(moves)
        before, position = position, rules.apply(position, action)
        seen = shown(rules, before) | shown(rules, position)
        twins = [_with_other_hidden_faces(rules, one, seen) for one in (before, position)]
        words = _all_words(rules, before, action, position)
        assert all(words) and words == _all_words(rules, twins[0], action, twins[1])
