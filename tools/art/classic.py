"""The classic table's faces: the standard ones, but with courts in a plain frame and a tight 10."""

from tools.art import kennard, outlines, standard, suits, svg
from tools.art.standard import FONT, INDEX_X, INDEX_Y, RANK_HEIGHT
from tools.art.svg import HEIGHT, WIDTH

_FRAME_X, _FRAME_Y = 47, 60
_TEN_WIDTH = 46


def face(rank: str, suit: str) -> str:
    if rank in "JQK":
        return standard.card(suit, _court(rank, suit), standard.letter(rank))
    if rank in "9T":
        letters = svg.at(INDEX_X + 1, INDEX_Y, _ten()) if rank == "T" else standard.letter(rank)
        return standard.card(suit, standard.pips(rank, suit, standard.PIP_STEPS), letters)
    return standard.face(rank, suit)


def _ten() -> str:
    """Squeezing the font's wide 1 into the strip would thin it, so a narrow one is drawn here."""
    left, top = -_TEN_WIDTH / 2, -RANK_HEIGHT / 2
    one = svg.element("path", d="M0 2.2L12.4 0V36.2L16 36.9V42H.4V36.9L4.2 36.2V7.4H0Z")
    nought = outlines.lettering(FONT, "0", RANK_HEIGHT, 27)
    return svg.at(left, top, one) + svg.at(-left - 13.5, 0, nought)


def _court(rank: str, suit: str) -> str:
    width, height = WIDTH - 2 * _FRAME_X, HEIGHT - 2 * _FRAME_Y
    frame = (_FRAME_X, _FRAME_Y, width, height)
    scale = width / kennard.FIGURE_WIDTH, height / kennard.FIGURE_HEIGHT
    pip_x = _FRAME_X + 21 if kennard.pip_is_left(rank, suit) else WIDTH - _FRAME_X - 21
    return (
        svg.rect(*frame, standard.COURT_GROUND)
        + svg.at(_FRAME_X, _FRAME_Y, kennard.figure(rank, suit), scale=scale)
        + svg.both_ways(suits.pip(suit, pip_x, _FRAME_Y + 23, 33))
        + svg.rect(*frame, "none", stroke=kennard.LINE, stroke_width=1.3, rx=1.5)
    )
