"""Small pictures of games and choices, for menus."""

import math
from dataclasses import replace
from functools import lru_cache
from typing import Final

import pygame
from pygame import Rect, Surface

from game.engine.offers import Spot
from game.engine.piles import Fan
from game.engine.views import PileView, View
from game.render import arrangements, art
from game.render.backdrop import paint_backdrop
from game.render.layout import Layout, Metrics, Shape
from game.render.shapes import Size, blit_at, disc, drawn, rounded
from game.render.skin import Skin
from game.render.styles import Style

_OVERSAMPLE: Final = 2
_FACE_DOWN_STEP: Final = 0.08
_CARD: Final = (50, 70)
_SAMPLE_FACES: Final = ("KS", "7D", "4C")


def game_layout(view: View, size: Size) -> Layout:
    """Where the cards lie in a game's picture of this size."""
    view = tuple(map(_without_room_to_grow, view))
    area = Rect((0, 0), size).inflate(-size[1] // 8, -size[1] // 8)
    layout = Layout(view, area, Metrics())
    tops = [
        layout.run_rect(Spot(name, min(0, len(cards) - 1))) for name, cards in layout.cards.items()
    ]
    return Layout(view, area.move(0, area.centery - tops[0].unionall(tops).centery), Metrics())


def placed_as_on(table: Layout, view: View) -> View:
    """Give another view of the same game the pile positions that `table` uses."""
    places = tuple(table.piles[pile.spec.name].spec for pile in view)
    if table.metrics.mirrored:
        across = arrangements.span(places)
        places = tuple(replace(spec, x=arrangements.mirrored_x(spec, across)) for spec in places)
    view = tuple(
        pile._replace(spec=replace(place, upright=None))
        for pile, place in zip(view, places, strict=True)
    )
    if table.metrics.shape is not Shape.TALL:
        return view
    short = tuple(_without_room_to_grow(pile).spec for pile in view)
    places = arrangements.closed_up(short, table.metrics.pitch_y)
    return tuple(pile._replace(spec=place) for pile, place in zip(view, places, strict=True))


def _without_room_to_grow(pile: PileView) -> PileView:
    if pile.spec.fan is not Fan.DOWN:
        return pile
    needed = sum(art.TOP_STRIP if card.face else _FACE_DOWN_STEP for card in pile.cards[:-1])
    return pile._replace(spec=replace(pile.spec, reach=min(pile.spec.reach, needed)))


@lru_cache(maxsize=40)
def game_picture(
    view: View, size: Size, style: Style, felt_name: str, back: str, letters: str
) -> Surface:
    """A deal, drawn from its own layout."""
    surface = style.tabletop(felt_name)
    felt = surface.colour
    large = Surface((size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE), pygame.SRCALPHA)
    large.fill(felt)
    layout = game_layout(view, large.size)
    corner = max(1, layout.card_size[0] // 10)
    for name, slot in layout.slots.items():
        if layout.piles[name].spec.outlined:
            shade = pygame.Color(felt).lerp(surface.ink, 0.2)
            # A rim of felt separates empty piles that overlap.
            pygame.draw.rect(large, felt, slot.inflate(corner, corner), border_radius=corner)
            pygame.draw.rect(large, shade, slot, border_radius=corner)
    last_in_place = {(card.x, card.y): card for card in layout.placements}
    for place, card in last_in_place.items():
        scale = math.ceil(layout.card_size[0] / _CARD[0])
        model = _small_card(card.face or back, scale, letters)
        large.blit(pygame.transform.smoothscale(model, layout.card_size), place)
    return _with_round_corners(pygame.transform.smoothscale(large, size))


@lru_cache(maxsize=4)
def style_picture(style: Style, size: Size) -> Surface:
    """A small table in this style, with its own surface and back."""
    skin = Skin(style, size[1] / 130)
    rail = Rect((0, 0), size).inflate(-skin.px(12), -skin.px(12))
    picture = Surface(size, pygame.SRCALPHA)
    picture.blit(paint_backdrop(skin, size, rail, style.surface), (0, 0))
    card = skin.px(55), skin.px(77)
    x, y = skin.inside("rail", rail).center
    blit_at(picture, art.back(style.back, card), midright=(x - skin.px(4), y))
    blit_at(picture, art.face("AS", card), midleft=(x + skin.px(4), y))
    return _with_round_corners(picture)


@lru_cache(maxsize=4)
def faces_picture(face_set: str, four_colour: bool, letters: str, height: int) -> Surface:
    """A few cards, fanned."""
    size, step = (height * 5 // 7, height), height // 2
    picture = Surface((size[0] + step * (len(_SAMPLE_FACES) - 1), height), pygame.SRCALPHA)
    for place, name in enumerate(_SAMPLE_FACES):
        picture.blit(art.face(name, size, face_set, four_colour, letters), (place * step, 0))
    return picture


@lru_cache(maxsize=110)
def _small_card(name: str, scale: int, letters: str) -> Surface:
    """A face, or one of the backs."""
    size = _CARD[0] * scale, _CARD[1] * scale
    return art.back(name, size) if name in art.BACKS else art.face(name, size, letters=letters)


def _with_round_corners(picture: Surface) -> Surface:
    picture.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
    mask = rounded(picture.size, min(picture.height / 10, picture.width / 30), "#ffffff")
    picture.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@lru_cache(maxsize=8)
def colour_swatch(colour: str, side: int) -> Surface:
    middle = side / 2
    return drawn(
        (side, side),
        disc(middle, middle, middle, "#ffffff", 0.7),
        disc(middle, middle, middle * 0.88, colour),
    )


@lru_cache(maxsize=32)
def back_picture(name: str, height: int) -> Surface:
    return art.back(name, (height * 5 // 7, height))
