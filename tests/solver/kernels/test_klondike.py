from itertools import islice, pairwise
from random import Random
from statistics import median

import pytest

from game.engine.actions import DRAW, REDEAL
from game.engine.cards import make_pack
from game.engine.piles import STOCK, WASTE
from game.rulesets.building import down_in_any_suit
from game.rulesets.registry import ruleset
from game.solver.budget import Budget
from game.solver.kernels.klondike import kernel as klondike
from game.solver.kernels.klondike import model
from game.solver.kernels.klondike.orbit import EVERY_MEMBER, Orbit
from tests.solver.kernels.talon_games import KernelChecks, disagrees, variants_of, won_deals
from tools.cross_check.talons import distinct_variants, late_position, random_play

rules = variants_of("klondike")


class TestKernel(KernelChecks):
    pass


def positions(rules):
    for seed in range(4):
        random = Random(seed)
        for start in (rules.deal(seed + 1), late_position(rules, random)):
            for position in islice(random_play(rules, start, random), 40):
                for name in rules.tableau:
                    position = position.turned_up(name)
                yield position


def card_moves(rules, position):
    """The ruleset's moves as (card, whether it goes up), and the positions after hops."""
    moves, hops = set(), []
    for action in rules.moves(position):
        pile = position[action.source] if action.target else ()
        if not pile:
            continue
        up = action.target in rules.foundations
        if not up and action.source in rules.tableau and action.size < rules.run_length(pile):
            hops.append(rules.apply(position, action))
        else:
            moves.add((model.bit_of(pile[-action.size]), up))
    return moves, hops


def model_moves(rules, position):
    deal = model.Deal(rules, position)
    assert deal.faithful
    orbit = Orbit(deal)
    orbit.explore(deal.dealt, deal.tops, deal.heights, EVERY_MEMBER)
    home = model.at_home(deal.heights)
    free = deal.tops | sum(map(model.bit_of, position[WASTE][-1:]))
    ups = orbit.ups[0] & (free | model.PACK & ~deal.dealt)
    downs = orbit.downs[0] & (free | model.foundation_tops(home))
    bits = [model.bit_of(card) for card in make_pack()]
    return {(bit, up) for bit in bits for up in (True, False) if bit & (ups if up else downs)}


def moves_differ(rules, position):
    moves, hops = card_moves(rules, position)
    for hopped in hops:
        moves |= card_moves(rules, hopped)[0]
    return moves != model_moves(rules, position)


def test_the_moves_are_the_rulesets_give_or_take_a_hop(rules):
    for position in positions(rules):
        assert not moves_differ(rules, position), position


def test_the_cards_in_reach_are_those_that_drawing_shows(rules):
    for position in positions(rules):
        deal = model.Deal(rules, position)
        shown = set(position[WASTE][-1:])
        while position[STOCK]:
            position = rules.apply(position, DRAW)
            shown.add(position[WASTE][-1])
        assert deal.in_reach(deal.dealt, deal.waste) == sum(map(model.bit_of, shown))
        assert (deal.endless or deal.redeals > 0) == (REDEAL in rules.moves(position)) or not shown


@pytest.mark.parametrize(
    ("rule", "value"),
    [("only_kings_fill_gaps", False), ("cards_come_back", False), ("builds", down_in_any_suit)],
)
def test_a_changed_move_is_noticed(rule, value):
    changed = ruleset("klondike")
    setattr(changed, rule, value)
    assert any(moves_differ(changed, position) for position in positions(ruleset("klondike")))


@pytest.mark.parametrize("option", [{"draw": 3}, {"scoring": "vegas"}, {"turn": "manual"}])
def test_a_changed_option_is_noticed(option):
    assert disagrees(ruleset("klondike"), ruleset("klondike", option))


@pytest.mark.parametrize("draw", [1, 3])
def test_lines_are_short_and_move_no_card_twice_running(draw):
    rules = ruleset("klondike", {"draw": draw})
    lengths = []
    for position, line in islice(won_deals(rules), 25):
        lengths.append(len(line))
        moved = []
        for action in line:
            if action.target:
                moved.append(position[action.source][-action.size])
            position = rules.apply(position, action)
        assert all(card != following for card, following in pairwise(moved))
    assert median(lengths) <= 125


def test_a_face_up_card_off_its_run_is_declined():
    rules = ruleset("klondike")
    position = rules.deal(1)
    position = position.with_piles({"t7": tuple(card.face_up() for card in position["t7"])})
    assert klondike.solve(rules, position, Budget(100)) is None


@pytest.mark.thorough(keep=2)
@pytest.mark.parametrize(
    "free", [r for r in distinct_variants("klondike") if r.options["gaps"] == "any"], ids=repr
)
def test_lines_are_as_good_with_any_card_in_a_gap(free):
    """Another kernel searches these, and test_described_games.py checks its losses."""
    checks = KernelChecks()
    checks.test_lines_are_fit_to_follow(free)
    checks.test_a_hint_twelve_moves_in_still_wins(free)
    checks.test_a_cancel_never_spoils_a_win(free)
