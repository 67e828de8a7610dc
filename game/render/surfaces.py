"""Paints what the cards lie on: baize, black glass, a console or a desktop.

Soft light is drawn small and scaled up, and ornaments keep to the bottom corners, where cards
seldom lie. So a large window costs little more than filling it.
"""

import math
import random
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Final

import pygame
from pygame import Color, Surface

from game.render import art
from game.render.shapes import disc, drawn, filled, paint, stroked
from game.render.styles import Tabletop

_LIGHT_GRID: Final = 100
_LARGEST_ORNAMENT: Final = 720
"""A larger ornament is drawn at this many pixels, and scaled up."""
_LAMP: Final = "#ffdf80"
_NEON_PINK: Final = "#ff2bd6"
_ATMOSPHERE: Final = "#4f9dff"
_DITHER: Final = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))
_PIXEL_SUITS: Final = (
    "...#... ..###.. .#####. ####### ####### ...#... ..###..",
    ".##.##. ####### ####### ####### .#####. ..###.. ...#...",
    "...#... ..###.. .#####. ####### .#####. ..###.. ...#...",
    "..###.. ..###.. ##.#.## ####### ##.#.## ...#... ..###..",
)

_Pool = tuple[float, float, float, str, float]
"""A pool of light: x, y and radius in hundredths of the table, then its colour and strength."""


def paint_surface(target: Surface, surface: Tabletop, unit: float) -> None:
    _MATERIALS[surface.material](target, surface, unit)


def tile(target: Surface, image: Surface, flags: int = 0) -> None:
    for y in range(0, target.height, image.height):
        for x in range(0, target.width, image.width):
            target.blit(image, (x, y), special_flags=flags)


def _plain(target: Surface, surface: Tabletop, _unit: float) -> None:
    target.fill(_scaled(surface.colour, 0.6))


def _baize(target: Surface, surface: Tabletop, unit: float) -> None:
    """Cloth under a lamp, with brass clockwork printed in its corners."""
    lamp = (50, 36, 80, _scaled(surface.colour, 1.22), 1), (50, 34, 52, _LAMP, 0.13)
    _light(target, _scaled(surface.colour, 0.36), lamp, grain=80)
    side = round(min(target.size) * 0.52)
    gears = _gear(14, 92, 40, 24, 6) + _gear(71.5, 96, 17.5, 10, 4) + _gear(7, 36, 16, 9, 3)
    ornament = _ornament(side, stroked(gears, surface.ink, 0.32, 0.24))
    target.blit(ornament, (0, target.height - side))
    target.blit(
        pygame.transform.flip(ornament, True, False), ornament.get_rect(bottomright=target.size)
    )
    _rail_shadow(target, 14 * unit)


def _glass(target: Surface, surface: Tabletop, unit: float) -> None:
    """Dark glass, which reflects two neon signs and a grid that runs to the horizon."""
    signs = (
        (50, 42, 85, _scaled(surface.colour, 1.2), 1),
        (0, 108, 62, surface.ink, 0.24),
        (100, 108, 66, _NEON_PINK, 0.3),
    )
    sheen = filled("M52 0H78L42 100H16Z", "#ffffff", 0.028) + filled(
        "M83 0H88L52 100H47Z", "#ffffff", 0.022
    )
    _light(target, _scaled(surface.colour, 0.22), signs, grain=12, over=sheen)
    floor = Surface((target.width, max(2, round(target.height * 0.4))), 0, 32)
    (width, height), thickness = floor.size, max(1, round(unit))
    for row in range(9):
        floor.fill("#ffffff", (0, round(height * 0.9 * 0.72**row), width, thickness))
    spacing = max(width, height) / 9
    for column in range(-20, 21):
        far, near = width / 2 + column * spacing * 0.24, width / 2 + column * spacing
        pygame.draw.aaline(floor, "#ffffff", (far, 0), (near, height), thickness)
    tint = Surface((2, 2), 0, 32)
    tint.set_at((0, 1), _scaled(surface.ink, 0.3))
    tint.set_at((1, 1), _scaled(_NEON_PINK, 0.36))
    tint = pygame.transform.smoothscale(tint, floor.size)
    floor.blit(tint, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    target.blit(floor, (0, target.height - height), special_flags=pygame.BLEND_RGB_ADD)


def _console(target: Surface, surface: Tabletop, unit: float) -> None:
    """A navigator's screen: stars, the rim of a planet, and a bearing dial."""
    clouds = (
        (55, 55, 80, _scaled(surface.colour, 1.15), 1),
        (14, 72, 48, "#8a4fd0", 0.14),
        (96, 104, 62, _ATMOSPHERE, 0.26),
    )
    _light(target, _scaled(surface.colour, 0.3), clouds, grain=12)
    scatter = random.Random(1)
    for _ in range(min(400, round(target.width * target.height / unit**2 / 3600))):
        place = scatter.randrange(target.width), scatter.randrange(target.height)
        strength = scatter.random() ** 3
        colour = target.get_at(place).lerp("#ffffff", 0.18 + 0.5 * strength)
        pygame.draw.aacircle(target, colour, place, max(1, unit * (0.5 + strength)))
    side = round(min(target.size) * 0.62)
    air = _gradient("air", 108, 132, 88, ((0.8, _ATMOSPHERE, 0.5), (0.87, _ATMOSPHERE, 0.13)))
    land = _gradient(
        "land",
        116,
        146,
        87,
        ((0.72, "#040a20", 1), (0.92, "#153a86", 1), (1, "#5aa6f5", 1)),
        fades=False,
    )
    planet = (
        f'{air}{land}<rect width="100" height="100" fill="url(#air)"/>'
        f'<path d="{_circle(108, 132, 71)}" fill="url(#land)"/>'
        + stroked(_circle(108, 132, 92), surface.ink, 0.2, 0.3)
        + stroked(_circle(108, 132, 104), surface.ink, 0.2, 0.22, dash=1.2)
        + disc(*_polar(108, 132, 92, 232), 1.1, "#ffcc66", 0.7)
    )
    target.blit(_ornament(side, planet), (target.width - side, target.height - side))
    dial = "".join(_circle(8, 94, radius) for radius in (16, 32, 48)) + "M8 40V100M0 94H62"
    for bearing in range(-102, 12, 3):
        reach = 52 if bearing % 15 == 0 else 50
        dial += _path([_polar(8, 94, 48, bearing), _polar(8, 94, reach, bearing)])
    target.blit(_ornament(side, stroked(dial, surface.ink, 0.22, 0.2)), (0, target.height - side))


def _desktop(target: Surface, surface: Tabletop, unit: float) -> None:
    """Wallpaper of embossed suits, which darkens downwards in dithered steps."""
    dot = max(1, round(2 * unit))
    shades = [_scaled(surface.colour, 1.04 - 0.11 * step) for step in range(5)]
    strip = Surface((4 * dot, target.height), 0, 32)
    rows = math.ceil(target.height / dot)
    for row in range(rows):
        shade, part = divmod((row / rows) ** 1.4 * (len(shades) - 1), 1)
        for column, threshold in enumerate(_DITHER[row % 4]):
            colour = shades[int(shade) + (part * 16 > threshold + 0.5)]
            strip.fill(colour, (column * dot, row * dot, dot, dot))
    wide = Surface((strip.width * 32, strip.height), 0, 32)
    tile(wide, strip)
    tile(target, wide)
    for offset, flags in ((0, pygame.BLEND_RGB_ADD), (1, pygame.BLEND_RGB_SUB)):
        tile(target, pygame.transform.scale_by(_wallpaper(offset), dot), flags)


def _wallpaper(offset: int) -> Surface:
    paper = Surface((96, 96), 0, 32)
    places = (5, 5), (53, 5), (29, 53), (77, 53)
    for (left, top), suit in zip(places, _PIXEL_SUITS, strict=True):
        for y, row in enumerate(suit.split()):
            for x in (x for x, mark in enumerate(row) if mark == "#"):
                paper.fill((16, 16, 16), (left + 2 * x + offset, top + 2 * y + offset, 2, 2))
    return paper


def _scaled(colour: str, brightness: float) -> str:
    return "#" + "".join(f"{min(255, round(part * brightness)):02x}" for part in Color(colour)[:3])


def _light(
    target: Surface, ground: str, pools: tuple[_Pool, ...], grain: int, over: str = ""
) -> None:
    """Fill `target` with soft light. Even a faint `grain` hides the bands of a dark gradient."""
    pygame.transform.smoothscale(_small_light(ground, pools, over), target.size, target)
    lighter, darker = _fibres(grain)
    tile(target, lighter, pygame.BLEND_RGB_ADD)
    tile(target, darker, pygame.BLEND_RGB_SUB)


@lru_cache(maxsize=8)
def _small_light(ground: str, pools: tuple[_Pool, ...], over: str) -> Surface:
    markup = ""
    for number, (x, y, radius, colour, strength) in enumerate(pools):
        stops = [(n / 8, colour, strength * math.cos(n / 16 * math.pi) ** 2) for n in range(8)]
        markup += _gradient(f"pool{number}", x, y, radius, tuple(stops))
        markup += f'<rect width="100" height="100" fill="url(#pool{number})"/>'
    light = Surface((_LIGHT_GRID, _LIGHT_GRID), 0, 32)
    light.fill(ground)
    light.blit(drawn(light.size, markup, over), (0, 0))
    return pygame.transform.box_blur(light, 2)


def _gradient(
    name: str,
    x: float,
    y: float,
    radius: float,
    stops: tuple[tuple[float, str, float], ...],
    fades: bool = True,
) -> str:
    """Defines `url(#name)`. Each stop is a share of the radius, a colour and an opacity."""
    stops = (*stops, (1, stops[-1][1], 0)) if fades else stops
    return (
        f'<defs><radialGradient id="{name}" gradientUnits="userSpaceOnUse" '
        f'cx="{x}" cy="{y}" r="{radius}">'
        + "".join(f'<stop offset="{at}" {paint("stop", ink, alpha)}/>' for at, ink, alpha in stops)
        + "</radialGradient></defs>"
    )


@cache
def _fibres(strength: int) -> tuple[Surface, Surface]:
    """The felt's grain as two pictures: one to add to its colour, and one to subtract."""
    grain = art.texture("felt")
    lighter, darker = Surface(grain.size, 0, 32), Surface(grain.size, 0, 32)
    lighter.blit(grain, (0, 0))
    lighter.fill((128,) * 3, special_flags=pygame.BLEND_RGB_SUB)
    darker.fill((128,) * 3)
    darker.blit(grain, (0, 0), special_flags=pygame.BLEND_RGB_SUB)
    for image in (lighter, darker):
        image.fill((strength,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    return lighter, darker


def _rail_shadow(target: Surface, reach: float) -> None:
    """Shade the table's edges, most strongly at the rail."""
    depth = max(2, round(reach))
    shade = Surface((1, depth), pygame.SRCALPHA)
    for step in range(depth):
        shade.set_at((0, step), (0, 0, 0, round(115 * (1 - step / depth) ** 2.4)))
    for turn, side in enumerate(("topleft", "topleft", "bottomleft", "topright")):
        strip = pygame.transform.scale(shade, (target.size[turn % 2], depth))
        strip = pygame.transform.rotate(strip, 90 * turn)
        target.blit(strip, strip.get_rect(**{side: getattr(target.get_rect(), side)}))


def _ornament(side: int, markup: str) -> Surface:
    """A square picture of markup that is drawn on 100 by 100 units."""
    pixels = max(1, min(side, _LARGEST_ORNAMENT))
    picture = art.draw_svg(f'<svg viewBox="0 0 100 100">{markup}</svg>', (pixels, pixels))
    return picture if pixels >= side else pygame.transform.smoothscale(picture, (side, side))


def _polar(x: float, y: float, radius: float, degrees: float) -> tuple[float, float]:
    angle = math.radians(degrees)
    return x + radius * math.cos(angle), y + radius * math.sin(angle)


def _path(points: list[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def _circle(x: float, y: float, radius: float) -> str:
    arc = f"A{radius} {radius} 0 0 1"
    return f"M{x - radius} {y}{arc} {x + radius} {y}{arc} {x - radius} {y}Z"


def _gear(x: float, y: float, radius: float, teeth: int, spokes: int) -> str:
    root, rim, hub = radius - 3.5, radius * 0.86 - 4, radius * 0.24
    profile = (-0.3, root), (-0.16, radius), (0.16, radius), (0.3, root)
    points = [
        _polar(x, y, reach, (tooth + along) * 360 / teeth)
        for tooth in range(teeth)
        for along, reach in profile
    ]
    path = _path(points) + "Z" + _circle(x, y, hub / 2)
    for spoke in range(spokes):
        start, end = spoke * 360 / spokes + 20, (spoke + 1) * 360 / spokes + 20
        arc = [_polar(x, y, rim, start + 5 + (end - start - 10) * n / 12) for n in range(13)]
        path += _path([_polar(x, y, hub, start + 15), *arc, _polar(x, y, hub, end - 15)]) + "Z"
    return path


_MATERIALS: Final[dict[str, Callable[[Surface, Tabletop, float], None]]] = {
    "plain": _plain,
    "baize": _baize,
    "glass": _glass,
    "console": _console,
    "desktop": _desktop,
}
