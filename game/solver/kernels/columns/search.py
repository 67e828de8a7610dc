"""Decides a column game: ever wider beams look for a win, in turns with the exhaustive search."""

import gc
from typing import Final, final

from mypy_extensions import i64

from game.engine.position import Position
from game.solver.budget import Budget
from game.solver.kernels.columns.beam import Beam
from game.solver.kernels.columns.exhaustive import Exhaustive
from game.solver.kernels.columns.game import ColumnGame
from game.solver.kernels.columns.lines import Line
from game.solver.kernels.columns.nodes import Node
from game.solver.kernels.columns.proof import TABLE_BYTES, Proof
from game.solver.kernels.common.meter import Meter
from game.solver.outcome import Outcome, Verdict

# A wider beam would take too long to free on a cancel.
WIDEST: Final = 4_096
# Each share is the number of nodes that a proof gets for every 16 that the last beam used.
PROOF_SHARE: Final = 1
LOOSER_PROOF_SHARE: Final = 160
# A beam that never filled up suggests that the search space is small enough to exhaust.
UNFILLED_BEAM_SHARE: Final = 128
# Narrow beams fail by chance too often for a proof to be worth setting up.
NODES_BEFORE_PROOF: Final = 2_000
# A beam at least this wide that ends after so few levels has probably pruned a move that it needed.
# It is run again with no moves pruned.
THOROUGH_WIDTH: Final = 48
FEW_LEVELS: Final = 28
THOROUGH_SHARE: Final = 12
SECOND_TRIES: Final = 3
UNLIMITED: Final = 1 << 60


def decide(
    game: ColumnGame,
    position: Position,
    budget: Budget,
    widest: int = WIDEST,
    table_bytes: int = TABLE_BYTES,
) -> Outcome:
    verdict, line = explore(game, position, budget, widest, table_bytes)
    return Outcome(verdict, line.actions(position))


def explore(
    game: ColumnGame,
    position: Position,
    budget: Budget,
    widest: int = WIDEST,
    table_bytes: int = TABLE_BYTES,
) -> tuple[Verdict, Line]:
    meter = Meter(budget)
    given = game.load(position)
    # Nodes form no reference cycles, and a garbage collection would walk them all, delaying a
    # cancel.
    collecting = gc.isenabled()
    gc.disable()
    try:
        verdict, line = _search(game, meter, given, widest, table_bytes)
    finally:
        if collecting:
            gc.enable()
    meter.pay()
    return verdict, line


def _search(
    game: ColumnGame, meter: Meter, given: Node, widest: i64, table_bytes: i64
) -> tuple[Verdict, Line]:
    start = game.forced(given)
    if start.left == 0:
        return Verdict.WIN, _line(game, meter, given, start)
    best = start
    width = game.first_width
    proofs = _Proofs(game, meter, start, table_bytes)
    while not meter.refused and (width <= widest or proofs.open):
        if width <= widest:
            before = meter.nodes
            beam = Beam(game, meter, start, width)
            if beam.run():
                return Verdict.WIN, _winning_line(beam, given, start, widest)
            dealt = best.stock - beam.best.stock
            if dealt > 0 or (dealt == 0 and beam.best.cost < best.cost):
                best = beam.best
            spent = meter.nodes - before
            if not beam.crowded:
                proofs.advance(spent * UNFILLED_BEAM_SHARE // 16)
            elif meter.nodes >= NODES_BEFORE_PROOF:
                proofs.advance(
                    spent * max(THOROUGH_SHARE if game.thorough else 0, proofs.share()) // 16
                )
            stuck = width >= THOROUGH_WIDTH and spent < width * FEW_LEVELS
            game.thorough = game.skips_moves and stuck and not game.thorough
            if not game.thorough:
                width *= 2
        else:
            proofs.advance(UNLIMITED)
        if proofs.win is not None:
            return Verdict.WIN, _line(game, meter, given, proofs.win)
        if proofs.lost:
            return Verdict.LOSS, _line(game, meter, given, best)
    return Verdict.UNKNOWN, _line(game, meter, given, best)


def _line(game: ColumnGame, meter: Meter, given: Node, end: Node) -> Line:
    line = Line(game, given, end)
    # A fresh meter lets the line be shortened a little even if the search used up the budget.
    line.shorten(Meter(meter.budget))
    return line


def _winning_line(beam: Beam, given: Node, start: Node, widest: i64) -> Line:
    """The beam's winning line. If it undoes a move at once, wider beams look for a neater one."""
    game, meter, width = beam.game, beam.meter, beam.width
    line = _line(game, meter, given, beam.best)
    for _ in range(SECOND_TRIES):
        width += width // 2
        if meter.refused or width > widest or not line.sends_a_card_back():
            break
        beam = Beam(game, meter, start, width)
        if beam.run():
            line = _line(game, meter, given, beam.best)
    return line


@final
class _Proofs(Exhaustive):
    """Runs the relaxed game's proof, if there is one, and then the real game's.

    They run one after the other, so that only one transposition table is in memory.
    """

    def __init__(self, game: ColumnGame, meter: Meter, start: Node, table_bytes: i64) -> None:
        super().__init__()
        self._game = game
        self._meter = meter
        self._start = start
        self._table_bytes = table_bytes
        self._current = game.looser_proof(meter, start, table_bytes)

    def share(self) -> i64:
        real = self._current is None or isinstance(self._current, Proof)
        return (self._game.proof_share or PROOF_SHARE) if real else LOOSER_PROOF_SHARE

    def advance(self, nodes: i64) -> None:
        if not self.open or self._meter.refused:
            return
        proof = self._current or Proof(self._game, self._meter, self._start, self._table_bytes)
        proof.advance(nodes)
        self.win, self.lost = proof.win, proof.lost
        self._current = proof if proof.open else None
        self.open = proof.open or not isinstance(proof, Proof)
