"""What the Spider, FreeCell and Yukon kernels must all do."""

import gc
from functools import cache
from itertools import accumulate, islice, pairwise
from random import Random

import pytest

from game.engine.actions import move
from game.engine.ruleset import replayed, wins
from game.rulesets.building import down_in_any_suit
from game.rulesets.registry import GAMES, ruleset, variants
from game.solver.accelerators import kernel_for
from game.solver.budget import Budget
from game.solver.kernels.columns.lines import Namer
from game.solver.kernels.columns.nodes import HOME, source_of, target_of
from game.solver.kernels.columns.proof import TABLE_BYTES, Proof
from game.solver.kernels.columns.search import decide
from game.solver.kernels.common.meter import BATCH, Meter
from game.solver.outcome import Verdict
from game.solver.solve import Shortage, shortage
from tools.bench.solver_players import careless, simple
from tools.cross_check.columns import (
    KERNELS,
    kernel_game,
    late_position,
    proved_losses,
    unpruned_verdict,
)

every_variant = pytest.mark.parametrize(
    "rules", [rules for game in KERNELS for rules in variants(GAMES[game])], ids=repr
)
every_game = pytest.mark.parametrize("rules", [ruleset(game) for game in KERNELS], ids=repr)


@cache
def hunted(rules, deals=3):
    """The first deals that the hunt proves, with their lines."""
    kernel = kernel_for(rules)
    tries = (
        (start, kernel.solve(rules, start, Budget(kernel.hunt_nodes(rules))))
        for start in map(rules.deal, range(1, 60))
    )
    found = [*islice(((start, got.line) for start, got in tries if got.verdict == "win"), deals)]
    assert len(found) == deals
    return found


def along(rules, start, line):
    return list(accumulate(line, rules.apply, initial=start))


def random_play(rules, position, chance, steps):
    for _ in range(steps):
        yield position
        if rules.won(position) or not (moves := rules.moves(position)):
            return
        position = rules.apply(position, chance.choice(moves))


def contents(node):
    def cards(top):
        return [*cards(top.under), (top.card, top.down, top.run)] if top.height else []

    piles = [cards(top) for top in node.piles]
    return piles, node.home, node.home_twice, node.stock, node.left, node.key


def assert_same_moves(rules, position):
    game, reader = kernel_game(rules), kernel_game(rules)
    node = game.load(position)
    reached = set()
    for played in list(game.moves[: game.list_moves(node)]):
        action = Namer(game, position).action(node, played)
        assert rules.allows(position, action), (position, action)
        after, child = rules.apply(position, action), game.play(node, played)
        reached.add(rules.key(after))
        assert (child.left == 0) == rules.won(after)
        expected = reader.load(after)
        if not game.cards_go_home:
            expected.home, expected.home_twice = node.home, node.home_twice
        assert contents(child) == contents(expected), (position, action)
        if max(source_of(played), target_of(played)) < HOME and child.left == node.left:
            assert game.key_after(node, played) == child.key
    legal = {rules.key(rules.apply(position, action)) for action in rules.moves(position)}
    assert reached | {rules.key(position)} == legal | {rules.key(position)}, position


@every_variant
@pytest.mark.thorough(keep=3)
def test_moves_and_successors_are_the_rulesets(rules):
    chance = Random(1)
    start, line = hunted(rules)[0]
    # Random play alone seldom empties a column or finishes a suit.
    proved = along(rules, start, line)[:-1]
    starts = [start, *proved[::25], *(late_position(rules, seed) for seed in range(8))]
    for position in proved:
        assert_same_moves(rules, position)
    for first in starts:
        for position in random_play(rules, first, chance, 60 if first is start else 12):
            assert_same_moves(rules, position)


@pytest.mark.parametrize(
    ("game", "rule", "changed"),
    [
        ("freecell", "longest_move", lambda position, to_gap: 1),
        ("spider", "carries", down_in_any_suit),
        ("yukon", "only_kings_fill_gaps", False),
    ],
)
def test_a_changed_rule_is_noticed(game, rule, changed):
    options = {"suits": 2} if game == "spider" else {}
    rules, altered = ruleset(game, options), ruleset(game, options)
    setattr(altered, rule, changed)
    with pytest.raises(AssertionError):
        for position in along(rules, *hunted(rules)[0]):
            assert_same_moves(altered, position)


@every_variant
@pytest.mark.thorough(keep=2)
def test_losses_agree_with_the_unpruned_search(rules):
    sample = islice(proved_losses(rules), 4 if rules.id == "spider" else 20)
    verdicts = {unpruned_verdict(rules, position) for position in sample}
    assert verdicts - {Verdict.UNKNOWN} == {Verdict.LOSS}


@every_variant
def test_lines_are_fit_to_follow(rules):
    for start, line in hunted(rules):
        assert wins(rules, start, line)
        keys = [rules.key(position) for position in along(rules, start, line)]
        assert len(set(keys)) == len(keys)
        for first, second in pairwise(line):
            assert second != move(first.target, first.source, first.size)


@every_variant
def test_the_win_is_found_again_along_its_line(rules):
    start, line = hunted(rules)[0]
    for played in (12, len(line) // 2, len(line) - 1):
        position = replayed(rules, start, line[:played])
        outcome = kernel_for(rules).solve(rules, position, Budget(1_000_000))
        assert wins(rules, position, outcome.line)


@cache
def lost_position(rules):
    """One whose proof takes more than a few positions."""

    def is_long(position):
        budget = Budget()
        decide(kernel_game(rules), position, budget, widest=0)
        return budget.spent > 30

    return next(filter(is_long, proved_losses(rules)))


@every_game
def test_a_small_loss_is_proved(rules):
    position = lost_position(rules)
    outcome = kernel_for(rules).solve(rules, position, Budget(50_000))
    assert outcome.verdict is Verdict.LOSS
    assert replayed(rules, position, outcome.line) is not None


@every_game
def test_a_full_table_gives_unknown(rules):
    budget = Budget()
    outcome = decide(kernel_game(rules), lost_position(rules), budget, widest=64, table_bytes=300)
    assert (outcome.verdict, shortage(outcome, budget)) == (Verdict.UNKNOWN, Shortage.MEMORY)


@every_game
def test_a_proof_tells_positions_apart_as_the_rules_do_and_rebuilds_them_whole(rules):
    game, chance = kernel_game(rules), Random(1)
    position = rules.deal(1)
    proof = Proof(game, Meter(Budget()), game.load(position), TABLE_BYTES)
    keys = {rules.key(position)}
    for here in [*careless(rules, position, chance), *simple(rules, position, chance)]:
        node = game.load(here)
        is_new = proof._remember(node, 0)
        assert is_new == (rules.key(here) not in keys)
        keys.add(rules.key(here))
        if is_new:
            rebuilt = proof._position(len(keys) - 1)
            game.rehash(rebuilt)
            assert (rebuilt.key, rebuilt.left) == (node.key, node.left)
            assert game.homeward(rebuilt) == game.homeward(node)
    assert len(keys) > 10


@every_game
def test_a_win_by_the_proof_alone_replays(rules):
    positions = [late_position(rules, seed) for seed in range(60)]
    found = [(p, decide(kernel_game(rules), p, Budget(2_000), widest=0)) for p in positions]
    won = [(p, outcome.line) for p, outcome in found if outcome.verdict is Verdict.WIN]
    assert won and all(wins(rules, position, line) for position, line in won)


@every_game
def test_a_node_budget_gives_the_same_line_each_time(rules):
    first, second = (kernel_for(rules).solve(rules, rules.deal(7), Budget(3_000)) for _ in "12")
    assert first == second


def test_a_cancelled_search_stops_with_a_legal_line():
    rules = ruleset("spider", {"suits": 4})
    budget = Budget(interrupted=lambda: True)
    outcome = kernel_for(rules).solve(rules, rules.deal(1), budget)
    assert outcome.verdict is Verdict.UNKNOWN
    assert budget.spent <= BATCH
    assert replayed(rules, rules.deal(1), outcome.line) is not None
    assert gc.isenabled()
