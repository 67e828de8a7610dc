"""The jumbo faces, for poor sight and small screens."""

from game.render.art import CORNER_RADIUS
from tools.art import outlines, suits, svg
from tools.art.svg import HEIGHT, WIDTH

FONT = "Barlow-ExtraBold"
_BORDER = 5.5
_INDEX_X, _INDEX_Y = 31, 33
_RANK_HEIGHT, _RANK_WIDTH = 46, 41


def face(rank: str, suit: str) -> str:
    small, large = ranks(rank)
    index = (
        svg.at(_INDEX_X, _INDEX_Y, small)
        + suits.index(suit, _INDEX_X, 85, 41)
        + suits.index(suit, WIDTH - _INDEX_X - 2, _INDEX_Y + 1, 44)
    )
    inside = WIDTH - 2 * _BORDER, HEIGHT - 2 * _BORDER
    return (
        svg.rect(0, 0, WIDTH, HEIGHT, "#000")
        + svg.rect(_BORDER, _BORDER, *inside, "#fff", rx=WIDTH * CORNER_RADIUS - _BORDER)
        + svg.both_ways(index)
        + svg.at(WIDTH / 2, HEIGHT / 2, large)
    )


def ranks(rank: str) -> tuple[str, str]:
    """The rank as it is printed in the corners, and in the middle."""
    text = "10" if rank == "T" else rank
    small = (
        _ten() if rank == "T" else outlines.lettering(FONT, text, _RANK_HEIGHT, _RANK_WIDTH, 1.2)
    )
    return small, outlines.lettering(FONT, text, 136, 136, 1.05)


def _ten() -> str:
    """A plain bar for the 1 leaves the 0 room to stay bold."""
    one = svg.element("path", d="M-22-20.5L-17-23H-9V23H-18.5V-13L-22-12Z")
    return one + svg.at(8.5, 0, outlines.lettering(FONT, "0", _RANK_HEIGHT, 28))
