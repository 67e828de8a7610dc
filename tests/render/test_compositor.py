import pygame
import pytest
from pygame import Surface

from game.render.compositor import Compositor, Frame, Layer


def square(colour, side=20):
    picture = Surface((side, side), pygame.SRCALPHA)
    picture.fill(colour)
    return picture


@pytest.mark.parametrize(("before", "after"), [(3, 2), (1, 2)])
def test_when_equal_layers_change_in_number_only_their_place_is_repainted(before, after):
    table, glass = Layer(square("green", 400), 0, 0), Layer(square("#ff000080"), 10, 10)
    compositor, picture, fresh = Compositor(), Surface((400, 400)), Surface((400, 400))
    compositor.draw(picture, Frame([table, *[glass] * before]))
    (area,) = compositor.draw(picture, Frame([table, *[glass] * after]))
    Compositor().draw(fresh, Frame([table, *[glass] * after]))
    assert area.w == glass.rect.w
    assert pygame.image.tobytes(picture, "RGB") == pygame.image.tobytes(fresh, "RGB")
