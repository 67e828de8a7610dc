"""The venue's logo."""

import io
import re
from pathlib import Path
from typing import Final

import pygame
from pygame import Surface

from game.engine.errors import UnreadableError
from game.formats.text import read_bytes
from game.render.shapes import Size, blit_at, rounded

LARGEST_FILE: Final = 10_000_000
MOST_PIXELS: Final = 16_000_000
_SVG: Final = re.compile(rb"(?:\xef\xbb\xbf)?\s*<")
_KEPT: Final = (1200, 600)
_NOT_A_PICTURE: Final = "is damaged, or is not a PNG, JPEG, GIF, WebP, BMP or SVG picture"
_FROM_CAMERA: Final = {
    2: (0, True),
    3: (180, False),
    4: (180, True),
    5: (-90, True),
    6: (-90, False),
    7: (90, True),
    8: (90, False),
}
"""For each EXIF orientation, the turn and the mirroring that set it upright."""
_DARK_UNDER: Final = 140


def load_logo(path: Path) -> Surface:
    try:
        if not path.is_file():
            raise UnreadableError("is not a file" if path.exists() else "is missing")
    except OSError as error:
        raise UnreadableError(f"can't be read ({error.strerror})") from error
    data = read_bytes(path, LARGEST_FILE)
    if len(data) > LARGEST_FILE:
        raise UnreadableError(f"is larger than the limit of {LARGEST_FILE // 10**6} MB")
    try:
        picture = (
            pygame.image.load_sized_svg(io.BytesIO(data), _KEPT)
            if _SVG.match(data)
            else _decoded(data)
        )
    except UnreadableError:
        raise
    except (pygame.error, ValueError) as error:
        raise UnreadableError(_NOT_A_PICTURE) from error
    plain = Surface(picture.size, pygame.SRCALPHA)
    plain.blit(picture, (0, 0))
    if not (drawn := plain.get_bounding_rect()):
        raise UnreadableError("is blank")
    return _fitted(plain.subsurface(drawn), (min(drawn.w, _KEPT[0]), min(drawn.h, _KEPT[1])))


def _decoded(data: bytes) -> Surface:
    """Decode a picture. Its header is checked first, as a small file can hold a huge picture."""
    import imagesize  # Slow to import, and most launches need none of it.

    width, height = imagesize.get(io.BytesIO(data))
    if min(width, height) <= 0:
        raise UnreadableError(_NOT_A_PICTURE)
    if width * height > MOST_PIXELS:
        limit = MOST_PIXELS // 10**6
        raise UnreadableError(f"is {width}x{height}, over the limit of {limit} megapixels")
    picture = pygame.image.load(io.BytesIO(data))
    turn, mirror = _FROM_CAMERA.get(imagesize.get_info(io.BytesIO(data)).rotation, (0, False))
    return pygame.transform.flip(pygame.transform.rotate(picture, turn), mirror, False)


def logo_picture(logo: Surface, size: Size) -> Surface:
    """Put a dark logo with a transparent background on white, or a dark panel would hide it."""
    opacity = pygame.transform.average_color(logo)[3]
    ink = pygame.Color(pygame.transform.average_color(logo, consider_alpha=True))
    if opacity > 250 or ink.grayscale().r >= _DARK_UNDER:
        return _fitted(logo, size)
    margin = max(1, size[1] // 12)
    fitted = _fitted(logo, (size[0] - 2 * margin, size[1] - 2 * margin))
    paper = rounded(
        fitted.get_rect().inflate(2 * margin, 2 * margin).size, margin, "#ffffff"
    ).copy()
    blit_at(paper, fitted, center=paper.get_rect().center)
    return paper


def _fitted(picture: Surface, room: Size) -> Surface:
    scale = min(room[0] / picture.width, room[1] / picture.height)
    width, height = (max(1, round(side * scale)) for side in picture.size)
    return pygame.transform.smoothscale(picture, (width, height))
