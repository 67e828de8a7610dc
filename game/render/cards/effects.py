"""Brief pictures over the cards: points that float up, and sparks. Each is a function of time."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, Final

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.cards import KING
from game.engine.piles import Role
from game.render.cards.sprites import CardLook
from game.render.compositor import Layer
from game.render.fonts.scripts import script_for
from game.render.layout import Layout
from game.render.shapes import blit_at, disc, drawn, filled, rounded
from game.render.skin import font, lettering
from game.translation import ENGLISH

_DARK: Final = "#14100c"
_SPARKS: Final = 18


@dataclass(frozen=True)
class Points:
    seconds: ClassVar[float] = 0.9
    card: Rect
    words: str

    def layers(self, done: float, look: CardLook, area: Rect) -> Iterator[Layer]:
        picture = _edged_words(self.words, look, round(self.card.w * 0.36))
        if (opacity := (1 - done) / 0.35) < 1:
            picture = picture.copy()
            picture.set_alpha(round(255 * opacity))
        rise = self.card.h * (0.45 * (1 - (1 - done) ** 2) - 0.1)
        place = picture.get_rect(center=self.card.move(0, -rise).center).clamp(area)
        yield Layer(picture, *place.topleft)


@dataclass(frozen=True)
class Sparks:
    seconds: ClassVar[float] = 0.75
    card: Rect

    def layers(self, done: float, look: CardLook, area: Rect) -> Iterator[Layer]:
        spread, size = 1 - (1 - done) ** 3, math.sin(math.pi * done**0.6)
        for number in range(_SPARKS):
            # Multiples of the golden ratio scatter the sparks without random numbers.
            scatter = number * 0.618 % 1
            x, y = Vector2(0, -1).rotate(360 * number / _SPARKS)
            way = Vector2(x * self.card.w, y * self.card.h)
            centre = self.card.center + way * (0.35 + spread * (0.25 + 0.4 * scatter))
            radius = round(self.card.w * (0.19 - 0.1 * scatter) * size)
            if radius > 1 and area.collidepoint(centre):
                yield Layer(
                    _spark(radius, look.accent), round(centre.x) - radius, round(centre.y) - radius
                )


Effect = Points | Sparks


def finished_piles(before: Layout, after: Layout) -> Iterator[str]:
    """Foundations that have just got a whole suit, and peaks whose top card has just gone."""
    top_row = min((spec.y for spec, *_ in after.view if spec.role is Role.TABLEAU), default=0)
    for name, (spec, cards, _) in after.piles.items():
        had = len(before.piles[name].cards)
        home = spec.role is Role.FOUNDATION and not spec.out_of_play
        peak = spec.role is Role.TABLEAU and not spec.outlined and spec.y == top_row
        if (home and had < len(cards) == KING) or (peak and had and not cards):
            yield name


@lru_cache(maxsize=2)
def counter(words: str, look: CardLook, card_width: int) -> Surface:
    face = font(look.font, max(11, round(card_width * 0.17)), script_for(words, ENGLISH))
    label = lettering(face, words, _DARK)
    height, edge = label.height + 2, max(1, card_width // 60)
    size = label.width + height, height
    pill = rounded((size[0] + 2 * edge, height + 2 * edge), height, _DARK)
    pill.blit(rounded(size, height, look.accent), (edge, edge))
    blit_at(pill, label, center=pill.get_rect().center)
    return pill


@lru_cache(maxsize=8)
def _edged_words(words: str, look: CardLook, pixels: int) -> Surface:
    """Words with a dark outline, which can be read over both cards and felt."""
    face, edge = font(look.font, pixels), max(1, pixels // 14)
    dark = lettering(face, words, _DARK)
    picture = Surface((dark.width + 2 * edge, dark.height + 2 * edge), pygame.SRCALPHA)
    for degrees in range(0, 360, 30):
        x, y = Vector2(edge, 0).rotate(degrees)
        picture.blit(dark, (edge + round(x), edge + round(y)))
    picture.blit(lettering(face, words, look.accent), (edge, edge))
    return picture


@lru_cache(maxsize=64)
def _spark(radius: int, colour: str) -> Surface:
    r, d = radius, 2 * radius
    star = f"M{r} 0Q{r} {r} {d} {r}Q{r} {r} {r} {d}Q{r} {r} 0 {r}Q{r} {r} {r} 0Z"
    glow, core = disc(r, r, r * 0.5, colour, 0.3), disc(r, r, r * 0.16, "#ffffff")
    return drawn((d, d), glow, filled(star, colour), core)
