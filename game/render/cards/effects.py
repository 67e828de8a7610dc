"""Brief pictures over the cards: points, ripples and sparks. Each is a function of time."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import ClassVar, Final, NamedTuple

import pygame
from msgspec import Struct
from pygame import FRect, Rect, Surface, Vector2

from game.engine.cards import KING
from game.engine.piles import Role
from game.render import art
from game.render.cards.particles import blend, particle
from game.render.cards.sprites import CardLook
from game.render.compositor import Layer
from game.render.fonts.scripts import script_for
from game.render.layout import Layout
from game.render.shapes import Size, blit_at, drawn, outline, rounded, stroked
from game.render.skin import font, lettering
from game.translation import ENGLISH

HOTTEST_CHAIN: Final = 10
_DARK: Final = "#14100c"
_PENALTY: Final = "#ff9c8f"
_HOT: Final = ("#ffb13d", "#ff6a3d")
_RIPPLE_PICTURES: Final = 8
_GLOW_WIDTH: Final = 80


class Award(NamedTuple):
    """Points that were won or lost at a pile, in words that begin with their sign."""

    pile: str
    words: str


class Points(Struct, frozen=True):
    """A gain rises from its card, larger in a long chain. A penalty is small, and sinks."""

    seconds: ClassVar[float] = 0.9
    card: Rect
    words: str
    chain: int = 0

    def layers(self, done: float, look: CardLook, area: Rect) -> Iterator[Layer]:
        eased = 1 - (1 - done) ** 2
        if self.words.startswith("+"):
            size, colour = 0.36 + 0.2 * heat(self.chain), heat_colour(look, self.chain)
            rise = 0.45 * eased - 0.1
        else:
            size, colour, rise = 0.27, _PENALTY, -0.25 * eased
        picture = edged_words(self.words, look, round(self.card.w * size), colour)
        picture = faded(picture, (1 - done) / 0.35)
        place = picture.get_rect(center=self.card.move(0, -rise * self.card.h).center).clamp(area)
        yield Layer(picture, *place.topleft)


class Ripple(Struct, frozen=True):
    """A ring of light that spreads from a card as it lands."""

    seconds: ClassVar[float] = 0.4
    card: Rect

    def layers(self, done: float, look: CardLook, area: Rect) -> Iterator[Layer]:
        picture = _ripple(self.card.size, look.accent, int(done * _RIPPLE_PICTURES))
        yield Layer(picture, *picture.get_rect(center=self.card.center).topleft)


class Sparks(Struct, frozen=True):
    """The style's particles burst from a card. A smaller `strength` has fewer, and nearer."""

    seconds: ClassVar[float] = 0.75
    card: Rect
    strength: float = 1

    def layers(self, done: float, look: CardLook, area: Rect) -> Iterator[Layer]:
        spread, size = 1 - (1 - done) ** 3, math.sin(math.pi * done**0.6)
        count = round(30 * self.strength)
        grain = max(1, self.card.w // 50)  # Few sizes mean few pictures to draw.
        for number in range(count):
            # Multiples of the golden ratio scatter the sparks without random numbers.
            scatter = number * 0.618 % 1
            x, y = Vector2(0, -1).rotate(360 * (number + 0.5) / count)
            reach = 0.5 + spread * (0.3 + 0.7 * scatter) * self.strength
            centre = self.card.center + Vector2(x * self.card.w, y * self.card.h) * reach
            largest = self.card.w * (0.19 - 0.1 * scatter) * (0.6 + 0.4 * self.strength)
            if (radius := grain * round(largest * size / grain)) > 1 and area.collidepoint(centre):
                yield particle(look, number, centre.x, centre.y, radius)


Effect = Points | Ripple | Sparks


def heat(chain: int) -> float:
    """From 0 with no chain to 1 with a long one."""
    return min(1, max(0, chain - 1) / (HOTTEST_CHAIN - 1))


def heat_colour(look: CardLook, chain: int) -> str:
    red, green, blue, _ = blend((look.accent, *_HOT), heat(chain))
    return f"#{red:02x}{green:02x}{blue:02x}"


def filled_homes(before: Layout, after: Layout) -> Iterator[str]:
    """Foundations that have just got a card."""
    for name, (spec, cards, _) in after.piles.items():
        home = spec.role is Role.FOUNDATION and not spec.out_of_play
        if home and len(before.piles[name].cards) < len(cards):
            yield name


def finished_piles(before: Layout, after: Layout) -> Iterator[str]:
    """Foundations that have just got a whole suit, and peaks whose top card has just gone."""
    yield from (name for name in filled_homes(before, after) if len(after.cards[name]) == KING)
    top_row = min((spec.y for spec, *_ in after.view if spec.role is Role.TABLEAU), default=0)
    for name, (spec, cards, _) in after.piles.items():
        peak = spec.role is Role.TABLEAU and not spec.outlined and spec.y == top_row
        if peak and before.piles[name].cards and not cards:
            yield name


def faded(picture: Surface, opacity: float) -> Surface:
    if opacity < 1:
        picture = picture.copy()
        picture.set_alpha(round(255 * opacity))
    return picture


@lru_cache(maxsize=2)
def counter(words: str, look: CardLook, card_width: int, chain: int) -> Surface:
    pixels = max(11, round(card_width * (0.17 + 0.06 * heat(chain))))
    label = lettering(font(look.font, pixels, script_for(words, ENGLISH)), words, _DARK)
    height, edge = label.height + 2, max(1, card_width // 60)
    size = label.width + height, height
    pill = rounded((size[0] + 2 * edge, height + 2 * edge), height, _DARK)
    pill.blit(rounded(size, height, heat_colour(look, chain)), (edge, edge))
    blit_at(pill, label, center=pill.get_rect().center)
    return pill


@lru_cache(maxsize=2)
def chain_glow(size: Size, look: CardLook, chain: int) -> Surface:
    """Light round the top card of a chain, which widens and warms as the chain grows."""
    # Soft light looks the same when it is drawn small and enlarged, and costs far less.
    scale = max(1, size[0] / _GLOW_WIDTH)
    small = _glow((size[0] / scale, size[1] / scale), heat_colour(look, chain), chain)
    return pygame.transform.smoothscale_by(small, scale)


def _glow(size: tuple[float, float], colour: str, chain: int) -> Surface:
    reach, rings = size[0] * (0.05 + 0.15 * heat(chain)), 6
    outer = math.ceil(size[0] + 2 * reach) + 2, math.ceil(size[1] + 2 * reach) + 2
    card = FRect((0, 0), size).move_to(center=(outer[0] / 2, outer[1] / 2))
    line = reach / rings
    strokes = []
    for ring in range(rings):
        out = (ring + 0.5) * line
        path = outline(card.inflate(2 * out, 2 * out), size[0] * art.CORNER_RADIUS + out)
        strokes.append(stroked(path, colour, line * 1.1, (1 - ring / rings) ** 2))
    return drawn(outer, *strokes)


@lru_cache(maxsize=8)
def edged_words(words: str, look: CardLook, pixels: int, colour: str) -> Surface:
    """Words with a dark outline, which can be read over both cards and felt."""
    face, edge = font(look.font, pixels), max(1, pixels // 14)
    dark = lettering(face, words, _DARK)
    picture = Surface((dark.width + 2 * edge, dark.height + 2 * edge), pygame.SRCALPHA)
    for degrees in range(0, 360, 30):
        x, y = Vector2(edge, 0).rotate(degrees)
        picture.blit(dark, (edge + round(x), edge + round(y)))
    picture.blit(lettering(face, words, colour), (edge, edge))
    return picture


@lru_cache(maxsize=_RIPPLE_PICTURES)
def _ripple(size: Size, colour: str, number: int) -> Surface:
    done = number / _RIPPLE_PICTURES
    out, line = size[0] * 0.16 * (1 - (1 - done) ** 2), size[0] * 0.045 * (1 - 0.6 * done)
    margin = math.ceil(out + line)
    ring = FRect((margin, margin), size).inflate(2 * out, 2 * out)
    path = outline(ring, size[0] * art.CORNER_RADIUS + out)
    picture = drawn(
        (size[0] + 2 * margin, size[1] + 2 * margin), stroked(path, colour, line, 1 - done)
    )
    picture.set_alpha(255, pygame.RLEACCEL)  # A blit then skips the empty middle.
    return picture
