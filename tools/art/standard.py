"""The standard faces: Kennard's courts and pips under bold indices."""

from tools.art import aces, kennard, outlines, suits, svg
from tools.art.svg import HEIGHT, WIDTH

FONT = "RobotoSlab-Bold"
INDEX_X, INDEX_Y = 29, 32
RANK_HEIGHT, _RANK_WIDTH = 42, 39

_FRAME_X, _FRAME_Y = 24, 34
# The inner corners of the notches that the frame leaves for the index and for the second sign.
_INDEX_NOTCH, _SIGN_NOTCH = (57, 101), (WIDTH - 57, 60)
COURT_GROUND = "#fdf6e3"

_PIP_HEIGHT = 55
PIP_STEPS = 45, 88
_CROWDED_PIP_STEPS = 49, 91
"""A nine and a ten spread their pips further, so that none touches the next."""
# Where the pips go, in columns and rows from the middle of the card.
_CORNERS = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [*_CORNERS, *((x, y / 3) for x, y in _CORNERS)]
_PIPS: dict[str, list[svg.Point]] = {
    "2": [(0, -1), (0, 1)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": [*_CORNERS],
    "5": [*_CORNERS, (0, 0)],
    "6": [*_SIX],
    "7": [*_SIX, (0, -1 / 2)],
    "8": [*_SIX, (0, -1 / 2), (0, 1 / 2)],
    "9": [*_EIGHT, (0, 0)],
    "T": [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def face(rank: str, suit: str) -> str:
    if rank == "A":
        middle = svg.at(WIDTH / 2, HEIGHT / 2, aces.emblem(suit))
    elif rank in _PIPS:
        middle = pips(rank, suit, _CROWDED_PIP_STEPS if rank in "9T" else PIP_STEPS)
    else:
        middle = _court(rank, suit)
    return card(suit, middle, _ten() if rank == "T" else letter(rank))


def card(suit: str, middle: str, rank: str) -> str:
    """Beside the rank is one sign for a sideways fan to show, and another for a column."""
    beneath = suits.index(suit, INDEX_X - 3, 77, 30)
    index = rank + beneath + suits.index(suit, WIDTH - INDEX_X - 2, INDEX_Y, 37)
    return svg.rect(0, 0, WIDTH, HEIGHT, svg.PAPER) + middle + svg.both_ways(index)


def letter(rank: str) -> str:
    shape = outlines.lettering(FONT, rank, RANK_HEIGHT, _RANK_WIDTH, squeeze=0.98)
    return svg.at(INDEX_X, INDEX_Y, shape)


def pips(rank: str, suit: str, steps: svg.Point) -> str:
    height, (column, row) = _PIP_HEIGHT * (0.87 if rank in "9T" else 1), steps
    return "".join(
        suits.pip(suit, WIDTH / 2 + x * column, HEIGHT / 2 + y * row, height, 180 * (y > 0))
        for x, y in _PIPS[rank]
    )


def _ten() -> str:
    """The 1 has no foot, which leaves paper between the digits and at the card's edge."""
    one = svg.element("path", d="M0 4.6L6.4 0H12V42H4V9L0 10.8Z")
    nought = outlines.lettering(FONT, "0", RANK_HEIGHT, 26)
    return svg.at(9.5, INDEX_Y - RANK_HEIGHT / 2, one) + svg.at(40.5, INDEX_Y, nought)


def _court(rank: str, suit: str) -> str:
    """The figure is mirrored if need be, so that the index lies in the space beside its head."""
    width, height = WIDTH - 2 * _FRAME_X, HEIGHT - 2 * _FRAME_Y
    across, down = width / kennard.FIGURE_WIDTH, height / kennard.FIGURE_HEIGHT
    left, side = (_FRAME_X, 1) if kennard.pip_is_left(rank, suit) else (WIDTH - _FRAME_X, -1)
    (index_x, index_y), (sign_x, sign_y) = _INDEX_NOTCH, _SIGN_NOTCH
    upper = [
        *((_FRAME_X, index_y), (index_x, index_y), (index_x, _FRAME_Y)),
        *((sign_x, _FRAME_Y), (sign_x, sign_y), (WIDTH - _FRAME_X, sign_y)),
    ]
    corners = [*upper, *((WIDTH - x, HEIGHT - y) for x, y in upper)]
    frame = "M" + "L".join(f"{x} {y}" for x, y in corners) + "Z"
    # pygame's SVG loader cannot clip, so paper is laid over all that lies outside the frame.
    outside = f"M0 0H{WIDTH}V{HEIGHT}H0Z{frame}"
    return (
        svg.path(frame, COURT_GROUND)
        + svg.at(left, _FRAME_Y, kennard.figure(rank, suit), scale=(side * across, down))
        + svg.path(outside, svg.PAPER, fill_rule="evenodd")
        + svg.line(frame, kennard.LINE, 1.3)
    )
