import re

import pytest

from game.engine.actions import parse_action
from game.rulesets.codes import parse_code
from game.rulesets.registry import GAMES, ruleset
from game.solver.reasons import purpose
from tests.lines import winnable

CARD = r"(the \w+ of \w+|a card not yet seen)"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("t5-c1 t5-t2", "Frees the 8 of hearts, which goes on the 9 of clubs."),
        ("t1-c1 t5-c2 t8-c3 t2-c4 c1-t8", ""),
        ("t8-c1 t5-t8", "Frees the 7 of diamonds, which the 6 of clubs needs."),
    ],
)
def test_the_reason_is_the_first_use_that_the_line_makes_of_the_move(line, words):
    rules = ruleset("freecell")
    assert purpose(rules, rules.deal(1), [parse_action(text) for text in line.split()]) == words


@pytest.mark.parametrize("game", GAMES)
def test_every_reason_is_true_of_its_line_and_names_no_hidden_card(game):
    code, line = winnable(game)
    rules, seed, _ = parse_code(code)
    positions = [rules.deal(seed)]
    for action in line:
        positions.append(rules.apply(positions[-1], action))
    moves = [
        (
            place,
            f"the {before[a.source][-a.size].words}",
            [f"the {c.words}" for c in before[a.target][-1:]],
            a,
        )
        for place, (before, a) in enumerate(zip(positions, line, strict=False))
        if a.target
    ]
    given = 0
    for place, position in enumerate(positions[:-1]):
        reason = purpose(rules, position, line[place:])
        given += bool(reason)
        shown = {card.id for pile in rules.view(position) for card in pile.cards if card.face}
        visible = {
            f"the {c.words}" for pile in position.piles.values() for c in pile if c.id in shown
        }
        assert set(re.findall(r"the \w+ of \w+", reason)) <= visible
        later = [move[1:] for move in moves if move[0] > place]
        if found := re.fullmatch(rf"Frees {CARD}, which {CARD} needs\.", reason):
            assert any(
                onto == [found[1]] and found[2] in (card, "a card not yet seen")
                for card, onto, _ in later
            )
        elif found := re.fullmatch(rf"Frees {CARD}, which goes home\.", reason):
            assert any(card == found[1] and a.target in rules.foundations for card, _, a in later)
        elif found := re.fullmatch(rf"Empties a \w+ for {CARD}\.", reason):
            assert not positions[place + 1][line[place].source]
            assert any(a.target == line[place].source and not onto for _, onto, a in later)
        elif found := re.fullmatch(rf"Frees {CARD}, which (?:goes on|pairs with) {CARD}\.", reason):
            assert any(
                card == found[1] and found[2] in (*onto, "a card not yet seen")
                for card, onto, _ in later
            )
        elif reason == "Uncovers a hidden card.":
            after = rules.view(positions[place + 1])
            assert {card.id for pile in after for card in pile.cards if card.face} - shown
    assert given > 0.8 * len(line)


@pytest.mark.parametrize("game", ["aces_up", "mod3"])
def test_a_discard_makes_no_place_and_does_not_go_home(game):
    code, line = winnable(game)
    rules, seed = parse_code(code)[:2]
    position, discards = rules.deal(seed), 0
    for place, action in enumerate(line):
        words = purpose(rules, position, line[place:])
        if action.target in rules.foundations:
            discards += 1
            assert "Makes a place" not in words
        assert "goes home" not in words
        position = rules.apply(position, action)
    assert discards
