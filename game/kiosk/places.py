"""How the welcome divides the screen. Constants are in points."""

import math
from typing import Final, NamedTuple

from pygame import Rect

from game.ui.nodes import CONTROL
from game.ui.sheet import cut_top

MARGIN: Final = 8
BUTTON: Final = 54
_LEAST_SCREEN: Final = (480, 720)
_SHARE_OF_LARGEST: Final = 0.8
_MOST_ZOOM: Final = 1.2
_SIGN: Final = 76
_LANGUAGE: Final = 80
_GAMES_SHARE: Final = 0.6
_GAMES_SHARE_UPRIGHT: Final = 0.56


def kiosk_unit(size: tuple[int, int], zoom: float = 1) -> float:
    """Pixels per point on the kiosk's own screens, whose controls grow with the display."""
    largest = min(side / least for side, least in zip(sorted(size), _LEAST_SCREEN, strict=True))
    usual = min(largest, max(1, largest * _SHARE_OF_LARGEST))
    return math.floor(usual * min(zoom, _MOST_ZOOM) * 20 + 1e-6) / 20


class Places(NamedTuple):
    """The welcome screen's areas. Buttons lie low, where a seated visitor can reach them."""

    venue: Rect
    title: Rect
    demonstration: Rect
    play: Rect
    games: Rect
    languages: Rect
    languages_across: int


def places(size: tuple[int, int], unit: float, languages: int, *, has_venue: bool) -> Places:
    gap, sign = round(MARGIN * unit), round(_SIGN * unit)
    rest = Rect((0, 0), size).inflate(-2 * gap, -2 * gap)

    def bottom(area: Rect, height: int) -> Rect:
        area.h -= height + gap
        return Rect(area.x, area.bottom + gap, area.w, height)

    rows = math.ceil(languages / max(1, rest.w // round(_LANGUAGE * unit)))
    strip = bottom(rest, rows * (round(CONTROL * unit) + gap) - gap) if languages > 1 else Rect()
    if size[1] > size[0]:
        venue = cut_top(rest, round(sign * 1.4), gap) if has_venue else Rect()
        title = cut_top(rest, sign, gap)
        games = bottom(rest, round(rest.h * _GAMES_SHARE_UPRIGHT))
    else:
        sign = round(sign * 1.2) if has_venue else sign
        title, venue, split = cut_top(rest, sign, gap), Rect(), round(rest.w * _GAMES_SHARE)
        if has_venue:
            venue = Rect(title.topleft, (split, sign))
            title = Rect(venue.right + gap, title.y, title.w - split - gap, sign)
        games = Rect(rest.topleft, (split, rest.h))
        rest = Rect(games.right + gap, rest.y, rest.w - split - gap, rest.h)
    play = bottom(rest, round(BUTTON * unit))
    return Places(venue, title, rest, play, games, strip, math.ceil(languages / rows))
