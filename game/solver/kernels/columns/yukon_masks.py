"""Sets of one pack's cards, in which a card's face is the number of its bit."""

from typing import Final

from mypy_extensions import i64

from game.engine.cards import KING
from game.solver.kernels.columns.game import ONE_OF_EACH_SUIT
from game.solver.kernels.columns.nodes import ALL_RANKS, SUIT_LANE

PACK: Final = ONE_OF_EACH_SUIT * ALL_RANKS
KINGS: Final = ONE_OF_EACH_SUIT << KING
LANE: Final = (1 << SUIT_LANE) - 1
EVEN_LANES: Final = LANE | LANE << 2 * SUIT_LANE
LOW_LANES: Final = LANE | LANE << SUIT_LANE


def other_colour(cards: i64) -> i64:
    return (cards & EVEN_LANES) << SUIT_LANE | cards >> SUIT_LANE & EVEN_LANES


def twins(cards: i64) -> i64:
    """The cards of the same rank and colour in the other suit."""
    return other_colour((cards & LOW_LANES) << 2 * SUIT_LANE | cards >> 2 * SUIT_LANE)


def either(cards: i64) -> i64:
    return cards | twins(cards)


def both(cards: i64) -> i64:
    return cards & twins(cards)
