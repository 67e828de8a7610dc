"""What the kernels of the newer games and of the house rules must all do."""

from dataclasses import replace
from functools import cache
from itertools import accumulate, islice
from random import Random

import pytest

from game.engine.actions import DRAW, REDEAL
from game.engine.cards import parse_card
from game.engine.piles import WASTE
from game.engine.ruleset import wins
from game.rulesets.codes import parse_code
from game.rulesets.description import Build, Gaps, Together
from game.rulesets.games.canfield import Canfield
from game.rulesets.games.easthaven import Easthaven
from game.rulesets.games.fan import Fan
from game.rulesets.games.king_albert import KingAlbert
from game.rulesets.registry import ruleset
from game.rulesets.talon import Talon
from game.solver.accelerators import kernel_for
from game.solver.budget import Budget
from game.solver.kernels.described import kernel as described
from game.solver.kernels.described.aces_up import AcesUpKernel
from game.solver.kernels.described.lines import actions_for, decide, singles
from game.solver.kernels.klondike import kernel as klondike
from game.solver.outcome import Verdict
from tools.cross_check.described import CODES, first_losses, kernel_game, unpruned_verdict
from tools.cross_check.talons import kernel_outcome


def changed(game, **rules):
    """An add-on that only has another description."""
    name = f"{game.id}_{'_'.join(rules)}"
    return type(name, (game,), {"id": name, "description": replace(game.description, **rules)})()


ADD_ONS = [
    changed(Canfield, stock=Talon(3, 2)),
    changed(Canfield, build=Build.IN_SUIT, stock=Talon(1, 0)),
    changed(Easthaven, together=Together.ANY_CARDS, gaps=Gaps.HIGHEST_RANK),
    changed(KingAlbert, build=Build.ANY_SUIT, together=Together.RUN_IN_SUIT),
]
GAMES = [*(parse_code(code).rules for code in CODES), *ADD_ONS]
ON_COLUMNS = [rules for rules in GAMES if kernel_game(rules)]
every_game = pytest.mark.parametrize("rules", GAMES, ids=repr)


@cache
def hunted(rules):
    nodes = kernel_for(rules).hunt_nodes(rules)
    for start in map(rules.deal, range(1, 200)):
        verdict, line = kernel_outcome(rules, start, nodes)
        if verdict is Verdict.WIN:
            return start, line
    raise AssertionError(f"no winnable deal of {rules}")


def contents(node):
    def cards(top):
        return [*cards(top.under), (top.card, top.down, top.run)] if top.height else []

    return [cards(top) for top in node.piles], node.left, node.stock > 0, node.waste


def one_move_on(rules, position, folds_draws):
    """With `folds_draws`, a move from the waste after any number of draws counts as one."""
    actions = [a for a in rules.moves(position) if a.kind != "draw1"]
    after = [rules.apply(position, a) for a in actions if a.source or not folds_draws]
    met = set()
    while folds_draws and rules.key(position) not in met:
        met.add(rules.key(position))
        actions = rules.moves(position)
        after += [rules.apply(position, a) for a in actions if a.source == WASTE]
        for action in {DRAW, REDEAL}.intersection(actions):
            position = rules.apply(position, action)
    return after


def assert_same_moves(rules, position, game=None):
    game, reader = game or kernel_game(rules), kernel_game(rules)
    node = game.load(position)
    reached = {rules.key(position)}
    for played in list(game.moves[: game.list_moves(node)]):
        after, here, steps = position, node, singles(game, node, played)
        for single in steps:
            for action in actions_for(game, after, here, single):
                assert rules.allows(after, action), (position, action)
                after = rules.apply(after, action)
            here = game.play(here, single)
        child, expected = game.play(node, played), reader.load(after)
        assert contents(child) == contents(expected), (position, after)
        assert (child.left == 0) == rules.won(after)
        if game.cards_go_home and rules.id != "mod3":
            assert (child.home, child.home_twice) == (expected.home, expected.home_twice)
        if len(steps) == 1:
            reached.add(rules.key(after))
    legal = one_move_on(rules, position, game.keeps_talon)
    assert reached == {rules.key(position), *map(rules.key, legal)}, position


@pytest.mark.parametrize("rules", ON_COLUMNS, ids=repr)
@pytest.mark.thorough(keep=8)
def test_moves_and_successors_are_the_rulesets(rules):
    chance = Random(1)
    start, line = hunted(rules)
    proved = list(accumulate(line[:-1], rules.apply, initial=start))
    for position in proved[::20]:
        for _ in range(4):
            assert_same_moves(rules, position)
            if not (moves := rules.search_moves(position)):
                break
            position = rules.apply(position, chance.choice(moves))
            if rules.won(position):
                break


def test_a_changed_rule_is_noticed():
    rules, other = Fan(), changed(Fan, gaps=Gaps.ANY_CARD)
    start, line = hunted(rules)
    with pytest.raises(AssertionError):
        for position in accumulate(line[:-1], rules.apply, initial=start):
            assert_same_moves(other, position, kernel_game(rules))


@every_game
def test_a_hunted_line_wins_and_is_short(rules):
    start, line = hunted(rules)
    assert wins(rules, start, line)
    assert len(line) <= (5 if rules in ADD_ONS else 4) * len(rules.pack())


@pytest.mark.parametrize("game", ["eight_off", "bakers_game", "king_albert", "forty_and_eight"])
def test_runs_that_move_card_by_card_leave_no_loop(game):
    rules = ruleset(game)
    for start in map(rules.deal, range(1, 21)):
        line = kernel_outcome(rules, start, 10_000).line
        keys = list(map(rules.key, accumulate(line, rules.apply, initial=start)))
        assert len(set(keys)) == len(keys)


@pytest.mark.parametrize(
    "code",
    [
        "fan",
        "scorpion",
        "russian",
        "black_hole",
        "aces_up",
        "canfield",
        "easthaven",
        "king_albert",
        "bakers_game",
        "beleaguered_castle",
        "pyramid,relaxed=true",
        "klondike,passes=1",
        "klondike,draw=3,passes=1,gaps=any",
        "freecell,cells=1",
    ],
)
@pytest.mark.thorough(keep=1)
def test_losses_agree_with_the_unpruned_searches(code):
    rules = parse_code(code).rules
    verdicts = {unpruned_verdict(rules, lost) for lost in islice(first_losses(rules, 40), 10)}
    assert verdicts - {Verdict.UNKNOWN} == {Verdict.LOSS}


def test_an_add_on_gets_the_kernel_unless_it_has_rules_of_its_own():
    class Stricter(Fan):
        def takes(self, position, column, card):
            return bool(column) and super().takes(position, column, card)

    assert kernel_for(changed(Fan, gaps=Gaps.NOTHING)) is described
    assert kernel_for(Stricter()) is None


def test_an_add_on_that_takes_a_games_id_does_not_get_its_kernel():
    class Other(type(ruleset("golf"))):
        __module__ = "game.rulesets.black_hole"
        id = "black_hole"

    assert kernel_for(Other()) is None


def test_klondikes_own_kernel_gets_only_the_rules_that_it_knows():
    assert kernel_for(ruleset("klondike", {"passes": 3})) is klondike
    assert kernel_for(ruleset("klondike", {"gaps": "any"})) is described


def test_a_gap_that_takes_any_card_wins_what_kings_cannot():
    strict, free = (ruleset("klondike", {"draw": 3, "gaps": gaps}) for gaps in ("king", "any"))
    deals = map(strict.deal, range(1, 60))
    lost = (deal for deal in deals if kernel_outcome(strict, deal).verdict is Verdict.LOSS)
    assert any(kernel_outcome(free, deal).verdict is Verdict.WIN for deal in lost)


def test_a_relaxed_pyramid_pairs_a_card_with_its_last_cover():
    piles = {"t1": (parse_card("6C"),), "t2": (parse_card("7D"),)}
    strict, relaxed = ruleset("pyramid"), ruleset("pyramid", {"relaxed": True})
    assert kernel_outcome(strict, strict.position_of(piles)).verdict is Verdict.LOSS
    assert kernel_outcome(relaxed, relaxed.position_of(piles)).verdict is Verdict.WIN


def test_aces_up_keeps_a_beaten_card_that_is_needed_later():
    rules = ruleset("aces_up")
    written = {"t1": "TH", "t2": "KS", "t3": "AC", "t4": "AD", "s": "TS AS AH 7C KC QC 9S 3S"}
    piles = {name: tuple(map(parse_card, cards.split())) for name, cards in written.items()}
    out = [card for pile in piles.values() for card in pile]
    position = rules.position_of({**piles, "f1": tuple(c for c in rules.pack() if c not in out)})
    assert decide(AcesUpKernel(rules, True), position, Budget()).verdict is Verdict.LOSS
    assert kernel_outcome(rules, position).verdict is Verdict.WIN


@every_game
def test_a_cancel_stops_the_search(rules):
    budget = Budget(interrupted=lambda: True)
    kernel_for(rules).solve(rules, rules.deal(3), budget)
    assert budget.spent < 3_000
