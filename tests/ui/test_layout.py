import pygame
import pytest
from pygame import Rect

from game.app.offscreen import Offscreen
from game.render.skin import shared_skin
from game.render.styles import all_styles
from game.render.text import Lettering, text_picture
from game.ui.layout import Layout
from game.ui.nodes import Button, Column, FirstFit, Grid, Row, Scroll, Space, Text


@pytest.fixture
def skin():
    Offscreen((10, 10))
    return shared_skin(all_styles()["steampunk"], 1)


def rects(skin, node, *size):
    return [tuple(part.rect) for part in Layout(skin).place(node, Rect((0, 0), size)).children]


def test_a_row_shares_spare_room_among_those_that_grow_up_to_their_limits(skin):
    row = Row([Space(width=50), Space(width=50, grow=1, widest=80), Space(grow=1)], 10)
    assert rects(skin, row, 300, 20) == [(0, 0, 50, 20), (60, 0, 80, 20), (150, 0, 150, 20)]


def test_a_row_that_lacks_room_takes_it_from_those_that_grow_first(skin):
    row = Row([Space(width=100), Space(width=300, grow=1)], 0)
    assert [rect[2] for rect in rects(skin, row, 200, 20)] == [100, 100]
    assert sum(rect[2] for rect in rects(skin, row, 60, 20)) == 60


def test_a_grid_has_as_many_across_as_fit(skin):
    cells = [Space(height=10)] * 5
    assert [r[:2] for r in rects(skin, Grid(cells, 0, cell=100), 300, 20)] == [
        *((0, 0), (100, 0), (200, 0)),
        *((0, 10), (100, 10)),
    ]
    assert rects(skin, Grid(cells, 0, cell=100, fill=True), 300, 20)[-1] == (150, 10, 150, 10)


def test_only_a_scrolling_area_gives_up_height(skin):
    column = Column([Space(height=40), Scroll([Space(height=500)]), Space(height=40)], 0)
    assert [rect[3] for rect in rects(skin, column, 100, 200)] == [40, 120, 40]


def test_the_first_that_fits_is_used(skin):
    either = FirstFit([Space(name="wide", width=200), Space(name="narrow", width=100)])
    names = [Layout(skin).place(either, Rect(0, 0, w, 9)).name for w in (200, 199, 50)]
    assert names == ["wide", "narrow", "narrow"]


def test_trees_that_show_the_same_are_equal():
    def tree(words):
        return Row([Button(words, on_press=lambda: None)])

    assert tree("Undo") == tree("Undo") != tree("Redo")


@pytest.mark.parametrize("words", ["[ " * 30, "[" * 30])
@pytest.mark.parametrize("details", [{}, {"label": True}, {"tallest": 20}])
def test_every_letter_is_drawn_however_narrow_the_place(skin, words, details):
    picture = text_picture(skin, Lettering(words, 40, **details), "#ffffff", 45)
    assert picture.width <= 45
    assert len(pygame.mask.from_surface(picture, 60).connected_components(2)) == 30


def test_text_and_buttons_grow_taller_to_hold_their_words(skin):
    for node in (Text("word " * 20), Button("word " * 20, on_press=print)):
        assert Layout(skin).height(node, 100) > 2 * Layout(skin).height(node, 2000)
