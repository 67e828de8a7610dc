"""The standard faces have large courts and a roomy 10. The classic table's never change."""

import hashlib
from importlib.resources import files

import pygame
import pytest

from game.render import art

SIZE = 250, 350


def printed(name, area):
    card = art.face(name, SIZE).subsurface(area)
    mask = pygame.mask.from_threshold(card, "#ffffff", (60, 60, 60, 255))
    mask.invert()
    return mask


@pytest.mark.parametrize("name", [rank + suit for rank in "JQK" for suit in "SHDC"])
def test_a_court_spans_four_fifths_of_its_card(name):
    [across] = printed(name, (10, 130, 230, 90)).connected_component().get_bounding_rects()
    [down] = printed(name, (70, 10, 110, 330)).connected_component().get_bounding_rects()
    assert across.w >= 0.8 * SIZE[0] and down.h >= 0.8 * SIZE[1]


def test_the_ten_has_paper_between_its_digits_and_at_the_edge():
    one, nought = sorted(printed("TS", (4, 8, 54, 50)).get_bounding_rects(), key=lambda r: r.x)
    assert one.left + 4 >= 9 and nought.left - one.right >= 5


def test_the_classic_table_keeps_its_faces(sit):
    faces = sorted(files("game.assets").joinpath("faces", "classic").iterdir(), key=str)
    digest = hashlib.sha256(b"".join(face.read_bytes() for face in faces)).hexdigest()
    assert digest[:16] == "6316c515035775cb"
    assert sit(table="classic").chrome.card_look.faces == "classic"
