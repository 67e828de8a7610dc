"""The small bright shapes that a style scatters, and its colours as a scale from cool to hot."""

from functools import lru_cache
from typing import Final

from pygame import Color, Rect, Surface

from game.render.cards.sprites import CardLook
from game.render.compositor import Layer
from game.render.shapes import disc, drawn, filled, outline, stroked

_EMBER: Final = ((0.8, 0.12), (0.55, 0.25), (0.34, 1))
"""The discs of a glowing ember, each as its radius and opacity."""


def particle(look: CardLook, number: int, x: float, y: float, radius: int) -> Layer:
    """A particle centred on a point. Its `number` picks its colour."""
    colour = look.particles.colours[number % len(look.particles.colours)]
    return Layer(
        _picture(look.particles.shape, radius, colour), round(x) - radius, round(y) - radius
    )


def blend(colours: tuple[str, ...], share: float) -> Color:
    """The colour at this share of the way from the first colour to the last."""
    place = share * (len(colours) - 1)
    first = int(place)
    return Color(colours[first]).lerp(colours[min(first + 1, len(colours) - 1)], place - first)


@lru_cache(maxsize=192)
def _picture(shape: str, radius: int, colour: str) -> Surface:
    r, d = radius, 2 * radius
    if shape == "pixel":
        square = outline(Rect(r // 2, r // 2, r, r), 0)
        return drawn((d, d), filled(square, colour), stroked(square, "#000000", 1))
    if shape == "spark":
        ember = [disc(r, r, r * size, colour, opacity) for size, opacity in _EMBER]
        return drawn((d, d), *ember, disc(r, r, r * 0.14, "#ffffff"))
    if shape == "shard":
        path = f"M{r * 1.6} 0L{r * 1.25} {r * 1.15}L{r * 0.4} {d}L{r * 0.75} {r * 0.85}Z"
    else:
        path = f"M{r} 0Q{r} {r} {d} {r}Q{r} {r} {r} {d}Q{r} {r} 0 {r}Q{r} {r} {r} 0Z"
    glow, core = disc(r, r, r * 0.5, colour, 0.3), disc(r, r, r * 0.16, "#ffffff")
    return drawn((d, d), glow, filled(path, colour), core)
