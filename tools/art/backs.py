"""Rasterises the backs. The game scales them down and cuts the corners itself."""

from pathlib import Path

from PIL import Image

from game.render.art import BACKS
from tools.art import licences, patterns, pictures, raster, style_backs, svg
from tools.art.patterns import MARGIN
from tools.art.svg import HEIGHT, WIDTH

_PIXELS = 500, 700


def build(folder: Path) -> None:
    for name, scheme in patterns.SCHEMES.items():
        raster.save_indexed(_draw(patterns.back(scheme)), folder / f"{name}.png", colours=160)
    drawings = {name: draw() for name, draw in pictures.STILL.items()}
    for name, draw_frame in pictures.ANIMATED.items():
        drawings |= {f"{name}-{i}": draw_frame(i) for i in range(BACKS[name].frames)}
    for stem, drawing in drawings.items():
        # In full colour: a palette shows as bands in the skies.
        _draw(_framed(drawing)).convert("RGB").save(folder / f"{stem}.png", optimize=True)
    for name, draw in style_backs.DRAWINGS.items():
        _draw(draw()).convert("RGB").save(folder / f"{name}.png", optimize=True)
    licences.dedicate(folder / "LICENSE.txt", "Card backs made for Cascade.")


def _framed(picture: str) -> str:
    def window(inset: float, radius: float) -> str:
        return svg.rect(inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset, "none", rx=radius)

    keyline = svg.group(window(MARGIN + 5, 4), stroke="#fff", stroke_opacity=0.55)
    return svg.clipped("window", window(MARGIN, 7), picture) + keyline


def _draw(drawing: str) -> Image.Image:
    return raster.draw(svg.document(svg.rect(0, 0, WIDTH, HEIGHT, svg.PAPER), drawing), *_PIXELS)
