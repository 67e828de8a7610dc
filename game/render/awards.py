"""Small pictures of what a player has earned: stamps, medals, a row of stars and a streak."""

import math
from typing import Final

from pygame import Surface

from game.render.shapes import Size, blit_at, disc, drawn, filled, rounded, stroked
from game.render.skin import Skin

GOLD: Final = "#f0bd45"
_RIM: Final = "#8a6210"
_ON_GOLD: Final = "#2b1d02"
_METALS: Final = (("#cf8a52", "#7d4a22"), ("#d5dae0", "#77808c"), (GOLD, _RIM))
"""The face and the rim of the bronze, silver and gold medals."""
_FLAME: Final = "M{} {}C{} {} {} {} {} {}C{} {} {} {} {} {}L{} {}Q{} {} {} {}Z"
_FLAME_POINTS: Final = (8, 1.5, 15, 8, 13, 14, 8, 14, 3, 14, 2.5, 9, 5, 5.5, 6.3, 8, 8.5, 5, 8, 1.5)


def stamp(skin: Skin, size: Size, day: int) -> Surface:
    """A golden seal with the day's number on it."""
    x, y, radius = size[0] / 2, size[1] / 2, min(size) / 2 - 1
    edge = _star(x, y, radius, 16, 0.87)
    picture = drawn(size, filled(edge, GOLD), stroked(edge, _RIM, skin.unit * 0.8))
    blit_at(picture, skin.line(str(day), "bold", 14, _ON_GOLD), center=picture.get_rect().center)
    return picture


def tick(skin: Skin, size: Size) -> Surface:
    x, y, radius = size[0] / 2, size[1] / 2, min(size) / 2 - 1
    picture = drawn(size, disc(x, y, radius, _RIM), disc(x, y, radius - skin.unit, GOLD))
    mark = skin.icon("check", 1.5 * radius / skin.unit, _ON_GOLD)
    blit_at(picture, mark, center=picture.get_rect().center)
    return picture


def medal(skin: Skin, size: Size, rank: int) -> Surface:
    """The medal of rank 1 (bronze) to 3 (gold), or with rank 0 the outline of one to come."""
    side = min(size)
    x, y, radius = size[0] / 2, size[1] / 2 + side * 0.14, side * 0.33
    top, star = y - side * 0.62, _star(x, y, radius * 0.6)
    if not rank:
        faint, ring = skin.faint("panel"), _star(x, size[1] / 2, side * 0.4, 24, 1)
        star = _star(x, size[1] / 2, side * 0.24)
        return drawn(size, *(stroked(path, faint, skin.unit, 0.8) for path in (ring, star)))
    face, rim = _METALS[rank - 1]
    ribbons = (
        filled(f"M{x + reach} {top}h{-0.7 * reach}L{x - reach / 3} {y}H{x + reach / 3}Z", colour)
        for reach, colour in ((-radius, "#3568b8"), (radius, "#c8433c"))
    )
    coin = disc(x, y, radius, rim), disc(x, y, radius * 0.88, face), filled(star, rim)
    return drawn(size, *ribbons, *coin)


def star_row(skin: Skin, size: Size, earned: int, total: int) -> Surface:
    """Solid stars for those earned and hollow ones for the rest."""
    step = size[0] / total
    radius, line = min(step, size[1]) / 2 - skin.unit / 2, skin.unit * 0.9
    paths = [_star((n + 0.5) * step, size[1] / 2 + radius / 10, radius) for n in range(total)]
    solid = (filled(path, GOLD) + stroked(path, _RIM, line / 2) for path in paths[:earned])
    return drawn(size, *solid, *(stroked(path, "#8c8c8c", line) for path in paths[earned:]))


def streak(skin: Skin, size: Size, days: int) -> Surface:
    """A flame and a number of days on a golden pill, at the top right of its room."""
    digits = skin.line(str(days), "bold", 11, _ON_GOLD, size[0] - skin.px(16))
    height = skin.px(16)
    pill = rounded((min(size[0], digits.width + skin.px(18)), height), height, GOLD)
    flame = _FLAME.format(*(round(number * skin.unit, 2) for number in _FLAME_POINTS))
    pill.blit(drawn((height, height), filled(flame, "#b3260c")))
    blit_at(pill, digits, midleft=(skin.px(14), height // 2))
    picture = drawn(size)
    blit_at(picture, pill, topright=(size[0], 0))
    return picture


def _star(x: float, y: float, radius: float, points: int = 5, inner: float = 0.48) -> str:
    corners = ((radius * (inner if n % 2 else 1), math.pi * n / points) for n in range(2 * points))
    path = (f"{x + r * math.sin(turn):.2f} {y - r * math.cos(turn):.2f}" for r, turn in corners)
    return f"M{'L'.join(path)}Z"
