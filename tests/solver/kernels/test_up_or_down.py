"""Golf and TriPeaks, which share a kernel."""

from random import Random

import pytest

from game.engine.actions import DRAW
from game.engine.piles import STOCK, WASTE
from game.rulesets.registry import ruleset
from game.rulesets.talon import Talon
from game.solver.kernels.clearing.overlaps import Overlaps
from tests.solver.kernels.talon_games import KernelChecks, disagrees, variants_of
from tools.cross_check.talons import kernel_outcome, random_play

rules = variants_of("golf", "tripeaks")


class TestKernel(KernelChecks):
    pass


def test_the_free_cards_are_the_rulesets(rules):
    for seed in range(1, 6):
        start = rules.deal(seed)
        layout = Overlaps(rules, start)
        bits = dict(zip((c for n in rules.tableau for c in start[n]), layout.piles, strict=True))
        bits = {card.face_up(): bit for card, bit in bits.items()}
        left = layout.cards
        free = layout.free_among(left, left)
        for position in random_play(rules, start, Random(seed)):
            if card := bits.get(position[WASTE][-1]):
                left ^= card
                free = layout.freed(free, card, left)
            assert free == sum(bits[position[name][-1]] for name in rules.uncovered(position))


def test_an_empty_waste_takes_nothing_until_a_draw(rules):
    position = rules.deal(1).moved(WASTE, STOCK)
    assert kernel_outcome(rules, position).line[0] == DRAW


@pytest.mark.parametrize("game", ["golf", "tripeaks"])
def test_a_changed_rule_is_noticed(game):
    plain, wrapping = ruleset(game, {"wrap": False}), ruleset(game, {"wrap": True})
    assert disagrees(plain, wrapping)
    assert disagrees(wrapping, plain)
    two_passes = ruleset(game, {"wrap": False})
    two_passes.talon = Talon(draw=1, passes=2)
    assert disagrees(plain, two_passes)
