"""The pictures, drawn at the size that they are shown. Each colour has a shape of its own."""

import math
from functools import lru_cache
from typing import Final

import pygame
from pygame import Color, FRect, Rect, Surface

from fireworks.model import COLOURS, RANKS, Board, Card, Face
from game.render.shapes import Size, blit_at, disc, drawn, filled, outline, rounded, stroked
from game.render.skin import font, lettering

NIGHT: Final = "#182449"
CLUE: Final = "#6fd3ff"
_DARK, _BACK, _PAPER, _GOLD = "#0b1027", "#39356b", "#fff6df", "#ffd25e"
_INKS: Final = dict(
    zip(COLOURS, ("#ff5d5d", "#ffd43b", "#4fdc7b", "#55aeff", "#f4f4ff"), strict=True)
)
_CORNERS: Final = {
    "red": [1.0] * 24,
    "yellow": [1.25, 0.55] * 5,
    "green": [1.25] * 3,
    "blue": [1.25, 0.9] * 2,
    "white": [1.25, 0.45] * 4,
}
"""How far each corner of a colour's shape lies from its middle, clockwise from the top."""


def _around(x: float, y: float, radius: float, share: float) -> tuple[float, float]:
    return x + radius * math.sin(math.tau * share), y - radius * math.cos(math.tau * share)


def _shape(colour: str, x: float, y: float, radius: float, opacity: float = 1) -> str:
    reach = _CORNERS[colour]
    corners = (_around(x, y, radius * far, n / len(reach)) for n, far in enumerate(reach))
    path = "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in corners) + "Z"
    return filled(path, _INKS[colour], opacity)


def _burst(ink: str, x: float, y: float, radius: float, rays: int, opacity: float = 1) -> str:
    parts = []
    for ray in range(rays):
        far = radius * (1, 0.8)[ray % 2]
        start, end, spark = (_around(x, y, far * out, ray / rays) for out in (0.58, 0.86, 1))
        line = "M{:.2f} {:.2f}L{:.2f} {:.2f}".format(*start, *end)
        parts += [stroked(line, ink, radius / 22, opacity), disc(*spark, radius / 20, ink, opacity)]
    return "".join(parts)


def _write(picture: Surface, text: object, height: float, ink: str, x: float, y: float) -> None:
    face = font("steampunk-bold", round(height))
    blit_at(picture, lettering(face, str(text), ink), center=(round(x), round(y)))


def _blank(size: Size, ground: Color | str, edge: str) -> str:
    line = max(1.5, size[0] / 40)
    path = outline(FRect((0, 0), size).inflate(-line, -line), size[0] / 10)
    return filled(path, ground) + stroked(path, edge, line)


@lru_cache(maxsize=128)
def card_picture(card: Card, size: Size, held: bool) -> Surface:
    """A held card also shows what its holder has been told."""
    w, h = size
    colours = {face.colour for face in card.could_be}
    ranks = {face.rank for face in card.could_be}
    told_colour = min(colours) if len(colours) == 1 else None
    told_rank = min(ranks) if len(ranks) == 1 else None
    colour, rank = card.face or (told_colour, told_rank)
    ink, y = _INKS[colour] if colour else "#aaa5e6", h * (0.4 if held else 0.5)
    parts = [_blank(size, Color(_DARK).lerp(ink, 0.2) if colour else _BACK, ink)]
    parts += [_burst(ink, w / 2, y, w * 0.4, 8 + 4 * (rank or 2), 0.9 if card.face else 0.45)]
    if colour:
        parts += [_shape(colour, w * 0.17, w * 0.18, w * 0.095)]
    if colour and not held:
        parts += [_shape(colour, w * 0.83, h - w * 0.18, w * 0.095)]
    strip = FRect(w * 0.05, h * 0.71, w * 0.9, h * 0.29 - w * 0.05)
    own, known = held and not card.face, held and bool(told_colour or told_rank)
    if own or known:
        parts += [filled(outline(strip, w / 16), _DARK)]
    if own:
        for n, one in enumerate(COLOURS):
            x = w * (0.16 + 0.17 * n)
            parts += [_shape(one, x, h * 0.78, w * 0.058, 1 if one in colours else 0.1)]
    elif known:
        parts += [stroked(outline(strip, w / 16), _PAPER, max(1, w / 60))]
        if told_colour:
            parts += [_shape(told_colour, w * (0.33 if told_rank else 0.5), strip.centery, w / 9)]
    picture = drawn(size, *parts)
    if rank or held:
        _write(picture, rank or "?", w * 0.46, _PAPER if rank else ink, w / 2, y)
    if own:
        for n, number in enumerate(RANKS):
            shade = _PAPER if number in ranks else "#262b47"
            _write(picture, number, w * 0.17, shade, w * (0.16 + 0.17 * n), h * 0.895)
    elif known and told_rank:
        _write(
            picture, told_rank, w * 0.3, _PAPER, w * (0.67 if told_colour else 0.5), strip.centery
        )
    return picture


@lru_cache(maxsize=16)
def empty_place(size: Size, colour: str = "") -> Surface:
    path = outline(FRect((0, 0), size).inflate(-2, -2), size[0] / 10)
    parts = [filled(path, _DARK, 0.4), stroked(path, _INKS.get(colour, _PAPER), 1.5, 0.4)]
    if colour:
        parts += [_shape(colour, size[0] / 2, size[1] / 2, size[0] / 6, 0.55)]
    return drawn(size, *parts)


@lru_cache(maxsize=16)
def ring(size: Size, thin: bool = False) -> Surface:
    """To lie round a card: a glow, or a thin line for the pointer."""
    gap = max(3, size[0] // 12)
    path = outline(FRect((gap, gap), size).inflate(gap * 0.7, gap * 0.7), size[0] / 7)
    around = size[0] + 2 * gap, size[1] + 2 * gap
    if thin:
        return drawn(around, stroked(path, "#ffffff", max(2, gap * 0.3)))
    return drawn(around, stroked(path, _GOLD, gap * 1.3, 0.45), stroked(path, _GOLD, gap * 0.7))


@lru_cache(maxsize=16)
def dots(size: Size) -> Surface:
    """To lie round a card that a clue touches. They look like the clue tokens."""
    (w, h), radius = size, max(2.5, size[0] / 26)
    spots: set[tuple[float, float]] = {(w * n / 6, y) for n in range(7) for y in (0, h)}
    spots |= {(x, h * n / 8) for n in range(9) for x in (0, w)}
    edge = round(radius * 1.5)
    rims = (disc(x + edge, y + edge, radius * 1.4, _DARK) for x, y in spots)
    middles = (disc(x + edge, y + edge, radius, CLUE) for x, y in spots)
    return drawn((w + 2 * edge, h + 2 * edge), *rims, *middles)


@lru_cache(maxsize=16)
def tag(words: str, height: int) -> Surface:
    line = lettering(font("steampunk-bold", round(height * 0.72)), words, _DARK)
    picture = rounded((line.width + height // 2, height), height / 3, _PAPER)
    blit_at(picture, line, center=picture.get_rect().center)
    return picture


def tokens(left: int, most: int, ink: str, size: Size) -> Surface:
    """Those that are spent are hollow."""
    step = min(size[0] / 8, size[1])
    parts = []
    for n in range(most):
        dot = FRect(0, 0, step * 0.75, step * 0.75)
        dot.center = (size[0] + step * (2 * n + 1 - most)) / 2, size[1] / 2
        path = outline(dot, step)
        parts += [stroked(path, ink, step / 12), filled(path, ink, n < left)]
    return drawn(size, *parts) if min(size) > 0 else Surface((0, 0))


def discards(board: Board, size: Size) -> Surface:
    """A row for each colour, with a small card for each that is gone."""
    row = min(size[1] / 5.4, size[0] / 5)
    middles = {colour: size[1] / 2 + row * (n - 2) for n, colour in enumerate(COLOURS)}
    shapes = (_shape(colour, row * 0.7, y, row * 0.3) for colour, y in middles.items())
    picture = drawn(size, filled(outline(Rect((0, 0), size), row / 3), _DARK, 0.6), *shapes)
    for colour, y in middles.items():
        gone = sorted(c.face.rank for c in board.discards if c.face and c.face.colour == colour)
        step = min(row * 0.8, (size[0] - row * 1.4) / max(1, len(gone)))
        tile = rounded((max(1, round(step * 0.84)), round(row * 0.88)), step / 6, _INKS[colour])
        for n, rank in enumerate(gone):
            x = row * 1.25 + step * (n + 0.5)
            blit_at(picture, tile, center=(round(x), round(y)))
            _write(picture, rank, min(row * 0.8, step * 1.2), _DARK, x, y)
    return picture


def sparks(colour: str | None, side: int, age: float) -> Surface:
    """A firework as `age` runs from 0 to 1. With no colour, it is a misfire's smoke."""
    picture, middle = Surface((side, side), pygame.SRCALPHA), side / 2
    ink = Color(_INKS[colour] if colour else "#8b8794")
    ink.a = round(255 * (1 - age**2))
    for n in range(54):
        far = middle * 0.85 * (1 - (1 - age) ** 3) * (1, 0.78, 0.55)[n % 3]
        x, y = _around(middle, middle + side / 16 * age**2, far, n / 54)
        pygame.draw.aacircle(picture, ink, (x, y), side / (90 if colour else 22))
    return picture


def poster(size: Size) -> Surface:
    """For the list of games."""
    picture, w = rounded(size, size[1] / 16, NIGHT), min(size[0] // 6, size[1] // 2)
    for n, colour in enumerate(COLOURS):
        middle = size[0] / 2 + (n - 2) * w * 1.1, size[1] * (0.4 + 0.05 * (n - 2) ** 2)
        card = card_picture(Card(0, Face(colour, n + 1)), (w, w * 7 // 5), False)
        blit_at(picture, card, center=middle)
    return picture
