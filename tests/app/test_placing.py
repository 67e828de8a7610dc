import pytest
from pygame import Rect

from game.app.placing import fitted_size, kept_inside, screen_showing

ROOMS = [Rect(0, 25, 1440, 875), Rect(-2560, -300, 2560, 1440)]


@pytest.mark.parametrize(
    ("place", "screen"),
    [((50, 50), 0), ((-2000, -200), 1), ((-500, 50), 1), ((-300, 50), 0), ((1440, 50), None)],
)
def test_a_window_belongs_to_the_screen_that_shows_most_of_it(place, screen):
    assert screen_showing(place, (800, 600), ROOMS) == screen


def test_a_window_on_a_larger_second_screen_keeps_its_size_and_place():
    window = Rect(-2400, -200, 2000, 1200)
    assert fitted_size(window.size, 1, ROOMS[1]) == window.size
    assert kept_inside(window, (30, 1, 1, 1), ROOMS[1]) == window


def test_the_title_bar_is_brought_within_reach():
    assert kept_inside(Rect(50, 0, 800, 600), (30, 1, 1, 1), ROOMS[0]) == (50, 55, 800, 600)
