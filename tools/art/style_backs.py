"""Each style's own back.

A squeezed column shows only the top 12 units of a card. So these backs have no white border, and
carry their colours in a band along the very edge.
"""

import random

from tools.art import svg
from tools.art.svg import HEIGHT, WIDTH

_X, _Y = WIDTH / 2, HEIGHT / 2
_BRASS, _PALE_BRASS, _OXBLOOD, _DEEP_RED = "#dcb35c", "#f8e7b0", "#8f1a24", "#4e0b14"
_CYAN, _PINK, _NIGHT = "#2ff3ff", "#ff3fd8", "#14062e"
_AMBER, _ICE, _SPACE = "#ffb454", "#cfe0ff", "#16226b"
_PIXEL = 5
_DISKETTE = [
    "##.......#..",
    "##....##.##.",
    "##....##.###",
    "##.......###",
    "############",
    "############",
    "#..........#",
    "#.########.#",
    "#..........#",
    "#.######...#",
    "#..........#",
    "############",
]


def _plate(inset: float, fill: str, **attributes: svg.Value) -> str:
    """A rectangle about the origin that follows the card's edge."""
    x, y = _X - inset, _Y - inset
    return svg.rect(-x, -y, 2 * x, 2 * y, fill, rx=max(3, 15 - inset), **attributes)


def _ring(radius: float, colour: str, width: float, **attributes: svg.Value) -> str:
    return svg.circle(0, 0, radius, "none", stroke=colour, stroke_width=width, **attributes)


def _gear(radius: float, teeth: int, spokes: int) -> str:
    profile = ((-0.3, radius - 7), (-0.16, radius), (0.16, radius), (0.3, radius - 7))
    rim = svg.polygon(
        svg.polar(reach, (tooth + along) * 360 / teeth)
        for tooth in range(teeth)
        for along, reach in profile
    )
    hollow = radius * 0.84 - 7
    return (
        svg.at(0, 2, svg.path(rim, "#000000", opacity=0.45))
        + svg.path(rim, "url(#brass)", stroke=_DEEP_RED, stroke_width=0.8)
        + svg.circle(0, 0, hollow, _DEEP_RED, stroke=_PALE_BRASS, stroke_width=1)
        + svg.around(spokes, svg.line(f"M0 0V{-hollow}", _BRASS, radius / 11))
        + svg.circle(0, 0, radius * 0.22, "url(#brass)")
        + svg.circle(0, 0, radius * 0.08, _DEEP_RED)
    )


def clockwork() -> str:
    rivets = "".join(svg.circle(x, 10 - _Y, 1.6, _BRASS) for x in range(-105, 106, 15))
    side = "".join(svg.circle(10 - _X, y, 1.6, _BRASS) for y in range(-150, 151, 15))
    rays = svg.around(72, svg.line("M0-70V-220", _BRASS, 0.7, opacity=0.3))
    corner = svg.at(17 - _X, 17 - _Y, _ring(20, _BRASS, 1.4), _ring(25, _BRASS, 0.8))
    return svg.at(
        _X,
        _Y,
        svg.glow("ground", "#b92733", _OXBLOOD, _DEEP_RED),
        svg.fade("brass", _PALE_BRASS, _BRASS, "#a87a2c"),
        svg.rect(-_X, -_Y, WIDTH, HEIGHT, "#ecd08a"),
        _plate(4, _OXBLOOD),
        svg.around(2, rivets, side),
        svg.clipped(
            "field",
            _plate(17, "none"),
            svg.ellipse(0, 0, 170, 230, "url(#ground)"),
            rays,
            svg.around(2, svg.mirrored(corner)),
        ),
        _plate(17, "none", stroke=_BRASS, stroke_width=1.2),
        svg.around(2, svg.at(0, -103, svg.at(0, 0, _gear(34, 12, 5), turn=15))),
        _gear(76, 28, 0),
        svg.around(60, svg.line("M0-53V-50", _BRASS, 0.9)),
        svg.around(12, svg.line("M0-53V-45", _PALE_BRASS, 2.2)),
        svg.path(svg.star(4, 30, 9), _BRASS, transform="rotate(45)"),
        svg.path(svg.star(4, 43, 10), _PALE_BRASS, stroke=_DEEP_RED, stroke_width=1),
        svg.circle(0, 0, 6, _OXBLOOD, stroke=_BRASS, stroke_width=2),
    )


def _tube(path: str, colour: str, width: float) -> str:
    """A neon tube: a haze, the coloured glass and a white core."""
    haze = (svg.line(path, colour, width * spread, opacity=0.09) for spread in (6, 4.5, 3, 2))
    core = svg.line(path, "#ffffff", width * 0.35, opacity=0.85)
    return "".join(haze) + svg.line(path, colour, width) + core


def neon() -> str:
    def diamond(size: float) -> str:
        return svg.polygon([(0, -size * 1.4), (size, 0), (0, size * 1.4), (-size, 0)])

    echoes = (
        svg.line(diamond(size), _PINK, 1.4, opacity=0.75 - size / 330)
        for size in range(92, 220, 15)
    )
    trace = svg.line("M-95-70V-118L-76-137H-42", _CYAN, 2) + svg.circle(-38, -137, 3.4, _CYAN)
    return svg.at(
        _X,
        _Y,
        svg.glow("ground", "#8a1fb0", "#43107e", _NIGHT),
        svg.rect(-_X, -_Y, WIDTH, HEIGHT, _CYAN),
        _plate(3.5, _NIGHT),
        svg.clipped(
            "field", _plate(10, "none"), svg.ellipse(0, 0, 190, 260, "url(#ground)"), *echoes
        ),
        _plate(10, "none", stroke=_PINK, stroke_width=9, stroke_opacity=0.25),
        _plate(10, "none", stroke=_PINK, stroke_width=3),
        svg.around(2, svg.mirrored(trace)),
        svg.path(diamond(74), _NIGHT),
        _tube(diamond(74), _CYAN, 4),
        _tube(diamond(46), _PINK, 4),
        svg.path(diamond(17), "#fcee0a"),
    )


def orbit() -> str:
    scatter = random.Random(7)
    stars = (
        svg.circle(
            scatter.uniform(-110, 110), scatter.uniform(-150, 150), scatter.uniform(0.5, 1.4), _ICE
        )
        for _ in range(70)
    )
    keys = ((-108, 92, _AMBER), (-12, 34, "#d9a3e0"), (26, 22, "#ff8266"), (52, 56, "#9fb4ff"))
    band = "".join(svg.rect(x, 6 - _Y, width, 11, colour, rx=5.5) for x, width, colour in keys)

    def planet_ring(sweep: int) -> str:
        arc = svg.line(f"M-72 0A72 19 0 0 {sweep} 72 0", _ICE, 5)
        return svg.at(0, 0, arc, turn=-22)

    return svg.at(
        _X,
        _Y,
        svg.glow("ground", "#3f5fd6", "#26399c", _SPACE),
        svg.fade("planet", "#ffe2a6", _AMBER, "#e0603f", "#6b2d5e"),
        svg.rect(-_X, -_Y, WIDTH, HEIGHT, _ICE),
        svg.clipped("field", _plate(3, "none"), svg.ellipse(0, 0, 190, 250, "url(#ground)")),
        *stars,
        svg.around(2, band, svg.path(svg.star(4, 12, 2.6), _ICE, transform="translate(0 -130)")),
        _ring(103, _ICE, 1.2, opacity=0.7),
        _ring(84, _ICE, 0.9, opacity=0.45),
        svg.around(72, svg.line("M0-103V-99", _ICE, 1, opacity=0.7)),
        svg.around(4, svg.line("M0-109V-93", _AMBER, 3)),
        svg.around(2, svg.circle(*svg.polar(84, -38), 5.5, "#d9a3e0")),
        planet_ring(1),
        svg.at(0, 0, svg.circle(0, 0, 42, "url(#planet)"), turn=-22),
        planet_ring(0),
    )


def pixels() -> str:
    columns, rows = WIDTH // _PIXEL, HEIGHT // _PIXEL

    def colour(x: int, y: int) -> str:
        edge = min(x, y, columns - 1 - x, rows - 1 - y)
        away = abs(x - (columns - 1) / 2) + abs(y - (rows - 1) / 2)
        if edge < 5:
            return ("#ffffff", "#0020c0", "#0020c0", "#00c8ff", "#000080")[edge]
        column, row = (x - columns // 2 + 12) // 2, (y - rows // 2 + 12) // 2
        if 0 <= column < 12 and 0 <= row < 12 and column - row < 10:
            if _DISKETTE[row][column] == "#":
                return "#ff30d0" if row in (7, 9) and 1 < column < 10 else "#3c78ff"
            return "#c0c0c0" if row < 4 else "#ffffff"
        if away < 27:
            return "#000080"
        if away < 30:
            return ("#ff30d0", "#ffe800", "#00e0ff")[int(away) - 27]
        return "#3c78ff" if (x + y) % 6 == 0 or (x - y) % 6 == 0 else "#0020c0"

    return "".join(
        svg.rect(x * _PIXEL, y * _PIXEL, _PIXEL, _PIXEL, colour(x, y))
        for y in range(rows)
        for x in range(columns)
    )


DRAWINGS = {"clockwork": clockwork, "neon": neon, "orbit": orbit, "pixels": pixels}
