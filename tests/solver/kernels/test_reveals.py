"""The fair players of Spider, Yukon and Klondike, each asked directly."""

from itertools import islice

import pytest

from game.engine.actions import DRAW, parse_action
from game.engine.piles import STOCK
from game.engine.ruleset import replayed
from game.rulesets.registry import ruleset
from game.solver.budget import Budget
from game.solver.fair.players import player_for
from game.solver.fair.sight import Sight, first_sight
from tests.solver.kernels.column_tables import sorted_spider, table

VARIANTS = [
    ruleset("spider", {"suits": 1}),
    ruleset("spider", {"suits": 2, "deal_into_gaps": True}),
    ruleset("spider", {"suits": 4}),
    ruleset("yukon"),
    ruleset("klondike", {"draw": 1, "turn": "manual"}),
    ruleset("klondike", {"draw": 3}),
    ruleset("klondike", {"draw": 3, "scoring": "vegas"}),
]


def line_from(rules, position):
    return player_for(rules).best_reveal(rules, first_sight(rules, position), 1, Budget())


def plans(rules, seed, effort=1):
    """Each sight and its line, until nothing is unseen or the player has nothing to offer."""
    sight = first_sight(rules, rules.deal(seed))
    while rules.id == "klondike" and sight.hides(STOCK):
        sight = sight.after(rules, DRAW)
    while sight.unseen:
        line = player_for(rules).best_reveal(rules, sight.masked(), effort, Budget())
        yield sight, line
        if not line:
            return
        unseen, safe = sight.unseen, rules.safe_moves(sight.position)
        for action in line:
            assert sight.unseen == unseen
            assert rules.allows(sight.position, action)
            sight = sight.after(rules, action)
        assert sight.unseen < unseen or line[0] in safe


@pytest.mark.parametrize("rules", VARIANTS, ids=repr)
def test_a_line_is_legal_ends_at_a_new_card_and_is_the_same_whatever_is_unseen(rules):
    made = [plan for seed in (1, 2) for plan in plans(rules, seed)]
    assert len(made) > 10
    for sight, line in islice(made, 0, None, 3):
        other = Sight(next(sight.guesses()), sight.unseen)
        assert player_for(rules).best_reveal(rules, other, 1, Budget()) == line


@pytest.mark.parametrize(
    ("rules", "effort", "deals", "least"),
    [
        (ruleset("spider", {"suits": 2}), 1, 6, 3),
        (ruleset("yukon"), 2, 20, 8),
        (ruleset("klondike", {"draw": 3}), 2, 20, 7),
    ],
    ids=repr,
)
def test_every_card_is_turned_in_many_deals(rules, effort, deals, least):
    last_lines = [list(plans(rules, seed, effort))[-1][1] for seed in range(1, deals + 1)]
    assert sum(map(bool, last_lines)) >= least


def test_an_interrupted_search_stops_at_once():
    rules = ruleset("spider")
    sight, spent = first_sight(rules, sorted_spider(rules, 4)), []
    for budget in (Budget(), Budget(interrupted=lambda: True)):
        player_for(rules).best_reveal(rules, sight, 16, budget)
        spent.append(budget.spent)
    assert spent[1] <= 512 < spent[0]


def test_spider_fills_gaps_from_sorted_runs_only_if_the_deal_needs_it():
    rules = ruleset("spider")
    position = sorted_spider(rules, 2)
    line = line_from(rules, position)
    assert line[-1] == DRAW
    assert rules.allows(replayed(rules, position, line[:-1]), DRAW)
    assert line_from(ruleset("spider", {"deal_into_gaps": True}), position) == (DRAW,)


def test_spider_leaves_a_suit_unfinished_if_the_stock_could_not_deal_without_it():
    rules = ruleset("spider")
    position = table(
        rules,
        s="AS 2S 3S 4S 5S 6S 7S 8S 9S TS",
        t1="KS QS JS TS 9S 8S 7S",
        t2="6S 5S 4S 3S 2S AS",
        t3="KS QS JS",
    )
    line = line_from(rules, position)
    assert line[-1] == DRAW
    assert rules.cards_home(replayed(rules, position, line[:-1])) == rules.cards_home(position)


def test_yukon_turns_a_card_in_the_deeper_column_first():
    rules = ruleset("yukon")
    position = table(
        rules, t1="-TD JD", t2="-QD -QH -TH -QC JH", t3="KS QS", t4="KC", t5="KD", t6="KH"
    )
    assert line_from(rules, position) == (parse_action("t2-t3"),)
