"""Loads the cards, icons, textures, fonts and sounds of `game.assets`.

Pictures come back as new straight-alpha surfaces, and none needs a display mode.
"""

import io
import json
import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import Final

import pygame
from msgspec import Struct
from pygame import Surface
from pygame.typing import ColorLike

from game.render.court_letters import ENGLISH_LETTERS, relettered
from game.render.fonts.scripts import LATIN, stand_in
from game.translation import N_

CORNER_RADIUS: Final = 0.06
"""A card's corner radius, as a share of its width."""
TOP_STRIP: Final = 0.17
"""The share of a card's height that shows its rank and suit from the top."""
LEFT_STRIP: Final = 0.22
"""The share of a card's width that shows its rank and suit from the left."""

FACE_SETS: Final = ("standard", "classic", "jumbo")
FOUR_COLOUR_INKS: Final = {"D": "#dc6400", "C": "#123f91"}
"""The suits that change in a four-colour pack: hearts stay red and spades black."""

FONTS: Final = {
    "steampunk-title": "Cinzel-Bold",
    "steampunk-text": "RobotoSlab-Regular",
    "steampunk-bold": "RobotoSlab-Bold",
    "cyberpunk-title": "Oxanium-Bold",
    "cyberpunk-text": "ShareTechMono-Regular",
    "scifi-title": "Antonio-Bold",
    "scifi-text": "Barlow-Medium",
    "retro-text": "DejaVuSansCondensed",
    "retro-bold": "DejaVuSansCondensed-Bold",
}

_ASSETS: Final = files("game.assets")
_EDGE_COLOUR: Final = "#26221c"
_EDGE_OPACITY: Final = 0.42
_BORDER_TRIM: Final = 14
"""How many of the 22 pixels of a back's white border are cut off to make it narrow."""
_WIDTH_PER_EDGE_PIXEL: Final = 260


class Back(Struct, frozen=True):
    """A card back. An animated one loops through `frames`, each shown for `frame_seconds`."""

    title: str
    frames: int = 1
    frame_seconds: float = 1.0
    pictorial: bool = False
    bordered: bool = True


BACKS: Final[dict[str, Back]] = {
    "clockwork": Back(N_("Clockwork"), bordered=False),
    "neon": Back(N_("Neon"), bordered=False),
    "orbit": Back(N_("Orbit"), bordered=False),
    "pixels": Back(N_("Pixels"), bordered=False),
    "crimson": Back(N_("Crimson")),
    "navy": Back(N_("Navy")),
    "forest": Back(N_("Forest")),
    "plum": Back(N_("Plum")),
    "ebony": Back(N_("Ebony")),
    "robot": Back(N_("Robot"), frames=4, frame_seconds=0.5, pictorial=True),
    "castle": Back(N_("Castle"), frames=4, frame_seconds=0.25, pictorial=True),
    "beach": Back(N_("Beach"), frames=4, frame_seconds=0.7, pictorial=True),
    "sleeve": Back(N_("Ace up the sleeve"), frames=4, frame_seconds=0.7, pictorial=True),
    "lighthouse": Back(N_("Lighthouse"), pictorial=True),
    "koi": Back(N_("Koi"), pictorial=True),
    "balloon": Back(N_("Balloons"), pictorial=True),
    "owl": Back(N_("Owl"), pictorial=True),
    "fox": Back(N_("Fox"), pictorial=True),
    "rocket": Back(N_("Rocket"), pictorial=True),
    "sunflower": Back(N_("Sunflower"), pictorial=True),
    "butterfly": Back(N_("Butterfly"), pictorial=True),
}


def face(
    name: str,
    size: tuple[int, int],
    face_set: str = "standard",
    four_colour: bool = False,
    letters: str = ENGLISH_LETTERS,
) -> Surface:
    """The face of a card such as "AS" or "TD", drawn from its outlines at exactly `size`."""
    markup = _read("faces", face_set, f"{name}.svg").decode()
    if four_colour and (ink := FOUR_COLOUR_INKS.get(name[1])):
        markup = re.sub(r'(?<=id="suit" fill=")#\w+', ink, markup, count=1)
    if (letter := relettered(name[0], letters)) != name[0]:
        shapes = _letter_shapes()[face_set]
        for english, other in zip(shapes[name[0]], shapes[letter], strict=True):
            markup = markup.replace(english, other)
    return _cut_card(draw_svg(markup, size))


@cache
def _letter_shapes() -> dict[str, dict[str, list[str]]]:
    """For each set of faces, the markup of each court letter at every size that the set prints."""
    shapes: dict[str, dict[str, list[str]]] = json.loads(_read("faces", "letters.json"))
    return shapes


def back(name: str, size: tuple[int, int], frame: int = 0, wide_border: bool = False) -> Surface:
    """One of `BACKS`, with the outline of a face. Frames past the last wrap round.

    A wide border is all that would show of a card in a squeezed column, so it is usually trimmed.
    """
    frames = BACKS[name].frames
    picture = _load_png("backs", name if frames == 1 else f"{name}-{frame % frames}")
    if BACKS[name].bordered and not wide_border:
        picture = picture.subsurface(picture.get_rect().inflate((-2 * _BORDER_TRIM,) * 2))
    return _cut_card(pygame.transform.smoothscale(picture, size))


def icon(name: str, side: int, colour: ColorLike) -> Surface:
    """An icon from Google's Material Symbols, in one colour."""
    shape = pygame.transform.smoothscale(_load_png("icons", name), (side, side))
    # smoothscale leaves solid pixels a little short of 255: add 1/64 to the alpha to restore them.
    shortfall = shape.copy()
    shortfall.fill((0, 0, 0, 4), special_flags=pygame.BLEND_RGBA_MULT)
    shape.blit(shortfall, (0, 0), special_flags=pygame.BLEND_RGBA_ADD)
    shape.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    shape.fill(pygame.Color(colour), special_flags=pygame.BLEND_RGBA_MULT)
    return shape


def app_icon(side: int) -> Surface:
    """Cascade's own icon."""
    return draw_svg(_read("icons", "cascade.svg").decode(), (side, side))


def texture(name: str) -> Surface:
    """An opaque tile that repeats without a seam: "walnut" or "felt"."""
    return _load_png("textures", name)


def font_path(name: str, script: str = LATIN) -> str:
    """The TrueType file for one of `FONTS`."""
    return str(_ASSETS / "fonts" / f"{stand_in(name, script) or FONTS[name]}.ttf")


def sound_path(name: str) -> str:
    """The WAV file of "place", "flip", "deal", "home", "refuse" or "win"."""
    return str(_ASSETS / "sounds" / f"{name}.wav")


def _read(*parts: str) -> bytes:
    return _ASSETS.joinpath(*parts).read_bytes()


def _load_png(folder: str, stem: str) -> Surface:
    return _with_alpha(pygame.image.load(io.BytesIO(_read(folder, f"{stem}.png")), "image.png"))


def _with_alpha(image: Surface) -> Surface:
    """Like `convert_alpha`, but without the need for a display mode."""
    result = Surface(image.get_size(), pygame.SRCALPHA, 32)
    image.set_alpha(None)  # Copying takes half as long as blending.
    result.blit(image, (0, 0))
    return result


def draw_svg(markup: str, size: tuple[int, int]) -> Surface:
    # SDL keeps an SVG's proportions, but a size in whole pixels is seldom exactly 5:7. Writing
    # the size into the markup makes the picture fill it.
    sized = markup.replace(
        "<svg ", f'<svg width="{size[0]}" height="{size[1]}" preserveAspectRatio="none" ', 1
    )
    return _with_alpha(pygame.image.load_sized_svg(io.BytesIO(sized.encode()), size))


def _cut_card(picture: Surface) -> Surface:
    """Gives a picture that fills its rectangle a card's edge line and rounded corners."""
    edge, mask = _outline(picture.get_size())
    picture.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
    picture.blit(edge, (0, 0))
    picture.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@lru_cache(maxsize=2)
def _outline(size: tuple[int, int]) -> tuple[Surface, Surface]:
    """A card's edge line and its white silhouette, in whole pixels so that the line is crisp."""
    width, height = size
    line = max(1, round(width / _WIDTH_PER_EDGE_PIXEL))

    def rounded(inset: int) -> str:
        radius = max(0.1, width * CORNER_RADIUS - inset)
        left, top, right, bottom = inset, inset, width - inset, height - inset
        arc = f"A{radius} {radius} 0 0 1"
        return (
            f"M{left + radius} {top}H{right - radius}{arc} {right} {top + radius}"
            f"V{bottom - radius}{arc} {right - radius} {bottom}"
            f"H{left + radius}{arc} {left} {bottom - radius}"
            f"V{top + radius}{arc} {left + radius} {top}Z"
        )

    def draw(path: str) -> Surface:
        return draw_svg(f'<svg viewBox="0 0 {width} {height}"><path {path}/></svg>', size)

    edge = draw(
        f'd="M0 0H{width}V{height}H0Z{rounded(line)}" fill-rule="evenodd" '
        f'fill="{_EDGE_COLOUR}" fill-opacity="{_EDGE_OPACITY}"'
    )
    mask = draw(f'd="{rounded(0)}" fill="#fff"')
    mask.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return edge, mask
