"""Bit masks as sets of up to 52 cards. `cards & -cards` picks out the lowest card of a set."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

# The powers of two up to 2**51 all leave different remainders when divided by 53. So `bit % SLOTS`
# is a perfect hash, which turns a card's bit into an index.
SLOTS: Final = 53


def card_table() -> vec[i64]:
    return vec[i64]([0] * SLOTS)


def size(cards: i64) -> i64:
    count: i64 = 0
    while cards != 0:
        cards &= cards - 1
        count += 1
    return count
