"""Detects deadlock in games like Scorpion, where no card leaves and each has only one host."""

from typing import Final

from mypy_extensions import i64

from game.engine.cards import KING
from game.solver.kernels.columns.game import ONE_OF_EACH_SUIT, has
from game.solver.kernels.columns.nodes import COLUMN, Node

KINGS: Final = ONE_OF_EACH_SUIT << KING


def is_deadlocked(node: Node, stock: i64) -> bool:
    """Whether some card can never reach its place. `stock` is the set of faces not yet dealt.

    Sound: a card can move only after the next card of its suit has been uncovered, and a king only
    after a gap has opened. The test requires nothing more, so it allows every real order of moves.
    """
    one: i64 = 1
    uncovered = face_up = stock
    waiting: i64 = 0
    for top in node.piles:
        uncovered |= one << top.card
        while top.height:
            if not top.down:
                face_up |= one << top.card
            place = COLUMN if has(KINGS, top.card) else top.card + 1
            if top.under.card != place:
                waiting |= one << top.card
            top = top.under
    while waiting:
        placed = uncovered >> 1 | (KINGS if has(uncovered, COLUMN) else 0)
        movers = waiting & placed & (face_up | uncovered)
        if movers == 0:
            return True
        waiting ^= movers
        for top in node.piles:
            while top.faces & movers:
                if has(movers, top.card):
                    uncovered |= one << top.under.card
                top = top.under
    return False
