from statistics import median

import pytest

from game.engine.ruleset import wins
from game.rulesets.games.freecell import FreeCell
from game.solver.budget import Budget
from game.solver.kernels.columns.freecell import FreeCellKernel
from game.solver.kernels.columns.lines import Line, Namer
from game.solver.kernels.common.meter import Meter
from game.solver.outcome import Verdict
from tests.solver.kernels.column_tables import solved, table
from tools.bench.solver_trials import in_suits

RULES = FreeCell()


def test_deals_are_won_in_short_lines():
    deals = [RULES.deal(seed) for seed in range(1, 51)]
    lines = [solved(RULES, deal).line for deal in deals]
    assert all(wins(RULES, deal, line) for deal, line in zip(deals, lines, strict=True))
    assert median(map(len, lines)) <= 115


def test_the_famous_impossible_deal_is_proved_lost():
    assert solved(RULES, RULES.deal(11982), 2_000_000).verdict is Verdict.LOSS


def test_a_layout_built_to_be_lost_is_proved_so_however_many_positions_it_has():
    position = in_suits(RULES, "AKQJT98", "765432")
    assert solved(RULES, position, 10_000_000).verdict is Verdict.LOSS


@pytest.mark.parametrize(
    ("played", "kept"),
    [
        ("t1-c1 t2-c2 c2-t2", "t1-c1"),
        ("t1-c1 t3-c2 c1-t2", "t3-c1 t1-t2"),
        ("t1-c1 t4-t1 c1-t2", "t1-t2 t4-t1"),
    ],
    ids=["a loop", "a move that can wait", "a move that can go direct"],
)
def test_detours_are_cut(played, kept):
    position = table(RULES, t1="KH JS", t2="KS QH", t3="KD KC", t4="JH QS")
    game = FreeCellKernel(RULES)
    start = node = game.load(position)
    for text in played.split():
        moves = list(game.moves[: game.list_moves(node)])
        pile_moves = [move for move in moves if game.play(node, move).left == node.left]
        named = {str(Namer(game, position).action(node, move)): move for move in pile_moves}
        node = game.play(node, named[text])
    line = Line(game, start, node)
    line.shorten(Meter(Budget()))
    assert " ".join(map(str, line.actions(position))) == kept
