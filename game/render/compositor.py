"""Draws a list of pictures, repainting only where it differs from the last list."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple

from pygame import Rect, Surface

_BAND: Final = 64
"""Repainting is worked out in bands of this many rows."""


class Layer(NamedTuple):
    """A picture at a position. If you draw on a picture in use, add its area to `Frame.damage`."""

    image: Surface
    x: int
    y: int
    crop: tuple[int, int, int, int] | None = None
    """The part of the image to draw."""
    flags: int = 0

    @property
    def rect(self) -> Rect:
        return Rect((self.x, self.y), self.crop[2:] if self.crop else self.image.size)


class Frame(NamedTuple):
    layers: Sequence[Layer]
    """In order from back to front. The first must cover the window."""
    damage: Sequence[Rect] = ()


class Compositor:
    def __init__(self) -> None:
        self._shown: Sequence[Layer] = ()

    def forget(self) -> None:
        """Repaint everything next time, because the target has lost its picture."""
        self._shown = ()

    def draw(self, target: Surface, frame: Frame) -> list[Rect]:
        """Repaint what has changed, and return those areas."""
        layers = frame.layers
        changed = [layer.rect for layer in _differences(self._shown, layers)]
        areas = _disjoint(rect.clip(target.get_rect()) for rect in (*changed, *frame.damage))
        self._shown = layers
        bounds = [layer.rect for layer in layers]
        for area in areas:
            target.set_clip(area)
            for index in area.collidelistall(bounds):
                image, x, y, crop, flags = layers[index]
                target.blit(image, (x, y), crop, flags)
        target.set_clip(None)
        return areas


def _differences(old: Sequence[Layer], new: Sequence[Layer]) -> list[Layer]:
    """Layers that came, went, or changed places in the order."""
    # Face-down cards at the same position are equal layers, so compare their counts too.
    kept = {layer for layer, _count in Counter(old).items() & Counter(new).items()}
    changed = [layer for layer in (*old, *new) if layer not in kept]
    before, after = ([layer for layer in layers if layer in kept] for layers in (old, new))
    return changed + [b for a, b in zip(before, after, strict=True) if a != b]


def _disjoint(rects: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover these without overlapping, so that no pixel is painted twice."""
    spans_by_band: dict[int, list[tuple[int, int]]] = {}
    for rect in filter(None, rects):
        for band in range(rect.top // _BAND, (rect.bottom - 1) // _BAND + 1):
            spans_by_band.setdefault(band, []).append((rect.left, rect.right))
    areas: list[Rect] = []
    latest: dict[tuple[int, int], Rect] = {}
    for band in sorted(spans_by_band):
        for left, right in _joined(spans_by_band[band]):
            above = latest.get((left, right))
            if above and above.bottom == band * _BAND:
                above.h += _BAND
            else:
                areas.append(Rect(left, band * _BAND, right - left, _BAND))
                latest[left, right] = areas[-1]
    return areas


def _joined(spans: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    spans.sort()
    start, end = spans[0]
    for left, right in spans:
        if left > end:
            yield start, end
            start = left
        end = max(end, right)
    yield start, end
