"""The faces that pygame draws are the ones in the files, and can be read when overlapped."""

import io
import os
from importlib.resources import files

import pygame
import pytest

from game.render import art
from game.render.court_letters import LETTERS_BY_LANGUAGE

RANKS, SUITS = "A23456789TJQK", "SHDC"
CARDS = [rank + suit for suit in SUITS for rank in RANKS]
SIZE = WIDTH, HEIGHT = 250, 350
TOP, LEFT = round(HEIGHT * art.TOP_STRIP), round(WIDTH * art.LEFT_STRIP)
# Clear of the edge line, and of the jumbo border and its corners.
MARGIN = 9

pytestmark = pytest.mark.parametrize("face_set", art.FACE_SETS)


@pytest.fixture(scope="module")
def cairosvg():
    try:
        import cairosvg
    except OSError:
        if os.environ.get("CI"):
            raise
        pytest.skip("libcairo is not installed")
    return cairosvg


def ink(card, area):
    """What is printed in the suit's colour; every ink is low in green."""
    return pygame.mask.from_threshold(card.subsurface(area), (0, 0, 0), (255, 128, 255, 255))


def shape(mask):
    return pygame.image.tobytes(mask.to_surface(), "RGB")


@pytest.mark.parametrize("name", CARDS)
@pytest.mark.thorough(keep=26)
def test_a_face_matches_cairo(cairosvg, face_set, name):
    markup = files("game.assets").joinpath("faces", face_set, f"{name}.svg").read_bytes()
    png = cairosvg.svg2png(markup, output_width=WIDTH, output_height=HEIGHT)
    inside = pygame.Rect((0, 0), SIZE).inflate(-2 * MARGIN, -2 * MARGIN)
    drawn = art.face(name, SIZE, face_set)
    assert ink(drawn, inside).count() > 0.04 * WIDTH * HEIGHT

    # At half size the renderers' anti-aliasing agrees, and a missing shape still shows.
    ours, theirs = (
        pygame.image.tobytes(pygame.transform.smoothscale_by(card.subsurface(inside), 0.5), "RGB")
        for card in (drawn, pygame.image.load(io.BytesIO(png)))
    )
    errors = [abs(a - b) for a, b in zip(ours, theirs, strict=True)]
    assert sum(errors) / len(errors) < 3
    assert max(errors) < 80


def test_both_strips_tell_every_rank_and_suit(face_set):
    corner = MARGIN, MARGIN, LEFT - MARGIN, TOP - MARGIN
    top_right = WIDTH // 2, MARGIN, WIDTH // 2 - MARGIN, TOP - MARGIN
    beneath = MARGIN, TOP, LEFT - MARGIN, 50
    cards = {name: art.face(name, SIZE, face_set) for name in CARDS}
    for area, families in [
        (corner, [[rank + suit for rank in RANKS] for suit in SUITS]),
        (top_right, [[rank + suit for suit in SUITS] for rank in RANKS]),
        (beneath, [[rank + suit for suit in SUITS] for rank in RANKS]),
    ]:
        for family in families:
            marks = [ink(cards[name], area).connected_component() for name in family]
            assert min(mark.count() for mark in marks) > 250, family
            assert len({shape(mark) for mark in marks}) == len(family), family


def test_no_strip_cuts_through_an_index(face_set):
    for name in CARDS:
        card = art.face(name, SIZE, face_set)
        under_top = [(MARGIN, TOP - 2, 34, 1), (WIDTH - 44, TOP - 2, 44 - MARGIN, 1)]
        beside_rank = LEFT - 1, MARGIN, 1, TOP - MARGIN - 2
        assert [ink(card, cut).count() for cut in [*under_top, beside_rank]] == [0, 0, 0], name


def test_four_colours_make_a_warm_family_and_a_dark_one(face_set):
    def inks(four_colour):
        cards = {suit: art.face(f"5{suit}", SIZE, face_set, four_colour) for suit in SUITS}
        return {suit: card.get_at((WIDTH - 32, 32)) for suit, card in cards.items()}

    two, four = inks(False), inks(True)
    assert two["H"] == two["D"] == four["H"] and two["S"] == two["C"] == four["S"]
    assert len({tuple(colour) for colour in four.values()}) == 4
    assert all(four[suit].r > 180 and four[suit].b < 60 for suit in "HD")
    assert all(four[suit].grayscale().r < 70 and four[suit].r < 40 for suit in "SC")


@pytest.mark.parametrize("letters", LETTERS_BY_LANGUAGE.values())
def test_another_language_changes_only_the_letters_of_the_courts(face_set, letters):
    def corners(name, letters):
        card = art.face(name, SIZE, face_set, letters=letters)
        letter = MARGIN, MARGIN, LEFT - MARGIN, TOP - MARGIN
        both = card, pygame.transform.rotate(card, 180)
        assert ink(card, (LEFT - 1, MARGIN, 1, TOP - MARGIN - 2)).count() == 0
        return [shape(ink(end, letter)) for end in both]

    for rank, letter in zip("JQK", letters, strict=True):
        for english, own in zip(
            corners(f"{rank}H", "JQK"), corners(f"{rank}H", letters), strict=True
        ):
            assert (english == own) == (rank == letter)
    assert corners("TH", letters) == corners("TH", "JQK")
