"""Each style's own surface, back and glows, and the choices that override them."""

from itertools import combinations

import pygame
import pytest
from pygame import Color, Surface

from game.render import art
from game.render.cards.sprites import CardLook, Sprites
from game.render.styles import FELTS, all_styles
from game.render.surfaces import paint_surface
from game.system.device import Device

STYLES = all_styles()
CARD = 100, 140


def painted(surface, size=(400, 240)):
    picture = Surface(size, 0, 32)
    paint_surface(picture, surface, 1)
    return picture


def average(picture):
    return Color(pygame.transform.average_color(picture)[:3])


def distance(one, other):
    return sum(abs(a - b) for a, b in zip(one[:3], other[:3], strict=True))


def sprites_of(style):
    return Sprites(CardLook(back=style.back, surface=style.surface), CARD)


def test_no_two_styles_share_any_part_of_their_world():
    for one, other in combinations(STYLES.values(), 2):
        for part in ("material", "colour", "line", "glow"):
            assert getattr(one.surface, part) != getattr(other.surface, part)
        assert one.back != other.back and one.particles.shape != other.particles.shape
        slots = [pygame.image.tobytes(sprites_of(style).slot(""), "RGBA") for style in (one, other)]
        assert slots[0] != slots[1]


@pytest.mark.parametrize("name", STYLES)
def test_every_colour_shows_on_every_surface_and_stays_darker_than_a_card(name):
    shades = {felt: average(painted(STYLES[name].tabletop(felt))) for felt in FELTS}
    assert all(distance(*pair) > 15 for pair in combinations(shades.values(), 2))
    assert shades["green"].g > shades["green"].r and shades["wine"].r > shades["wine"].g
    assert all(shade.grayscale().r < 110 for shade in shades.values())


@pytest.mark.parametrize("name", STYLES)
@pytest.mark.parametrize("size", [(1, 1), (3, 900), (900, 3)])
def test_a_table_of_any_shape_is_covered(name, size):
    picture = Surface(size, 0, 32)
    picture.fill("#ffffff")
    paint_surface(picture, STYLES[name].surface, 0.5)
    assert not pygame.mask.from_threshold(picture, "#ffffff", (9, 9, 9)).count()


@pytest.mark.parametrize("name", art.BACKS)
def test_a_back_shows_its_colours_in_the_tightest_column(name):
    strip = art.back(name, (200, 280)).subsurface(20, 0, 160, 10)
    paper = pygame.mask.from_threshold(strip, "#fefdfa", (14, 14, 14)).count()
    assert paper < 0.5 * strip.width * strip.height


@pytest.mark.parametrize("name", STYLES)
def test_a_glow_is_unbroken_and_a_place_differs_from_a_chosen_card_in_shape(name):
    chosen, place = (sprites_of(STYLES[name]).ring(kind, CARD) for kind in ("chosen", "target"))
    card = pygame.Rect((0, 0), CARD).move_to(center=place.get_rect().center)
    for glow in (chosen, place):
        beside = [glow.get_at((card.left - 3, y)).a for y in range(card.y + 20, card.bottom - 20)]
        assert min(beside) == max(beside) > glow.get_at((1, card.centery)).a
        assert glow.get_at(card.center).a < 30
    below = card.centerx, place.height - 4
    assert chosen.get_at(below).a < 60 and place.get_at(below).a > 240


def test_the_table_and_back_follow_the_style_until_they_are_chosen(sit):
    def worn(player):
        return player.chrome.card_look.surface.colour, player.chrome.card_look.back

    def open_looks(player):
        player.table.run("looks")
        return player

    player = open_looks(sit(size=(1366, 768)))
    player.press("style:cyberpunk")
    assert worn(player) == (STYLES["cyberpunk"].surface.colour, "neon")
    for button in ("felt:green", "back:crimson", "style:retro"):
        player.press(button)
    player = open_looks(sit(size=(1366, 768)))
    assert worn(player) == (FELTS["green"], "crimson")
    player.press("felt:style")
    assert worn(player) == (STYLES["retro"].surface.colour, "crimson")
    player.press("back:style")
    assert worn(sit()) == (STYLES["retro"].surface.colour, "pixels")


@pytest.mark.parametrize("name", STYLES)
def test_high_contrast_gets_a_flat_table_with_white_ink(sit, name):
    chrome = sit(style=name, device=Device(high_contrast=True)).chrome
    felt = chrome.backdrop.image.subsurface(chrome.geometry.felt.inflate(-40, -40))
    flat = pygame.mask.from_threshold(felt, felt.get_at((0, 0)), (1, 1, 1))
    assert flat.count() == felt.width * felt.height
    assert chrome.card_look.surface.ink == "#ffffff"
