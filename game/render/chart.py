"""Small charts: recent results, a review's timeline, and a progress bar."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final

from pygame import FRect, Surface

from game.render.shapes import Size, drawn, filled, outline, stroked

_BAR_PITCH_POINTS: Final = 14


def results_chart(wins: Sequence[bool], size: Size, unit: float, ink: str, faint: str) -> Surface:
    """Draw as many recent results as fit. A win is a bar above the line, and a loss is below."""
    pitch, line = _BAR_PITCH_POINTS * unit, round(size[1] * 0.62)
    marks = [filled(outline(FRect(0, line, size[0], max(1, round(unit))), 0), faint, 0.6)]
    for place, won in enumerate(wins[-int(size[0] / pitch) :]):
        top, bottom = (2 * unit, line - 2 * unit) if won else (line + 3 * unit, size[1] - 2 * unit)
        bar = FRect(place * pitch + unit, top, pitch * 0.7, bottom - top)
        marks.append(filled(outline(bar, 2 * unit), ink if won else faint, 1 if won else 0.7))
    return drawn(size, *marks)


def timeline(
    heights: Sequence[int], chosen: int, size: Size, unit: float, ink: str, faint: str, marker: str
) -> Surface:
    """Draw a band above the line for a height of 1, below it for -1, and dashes for 0.

    A marker shows the `chosen` index.
    """
    pitch, line = size[0] / len(heights), size[1] / 2
    marks, start = [], 0
    for height, run in groupby(heights):
        length = len(list(run))
        left, width = start * pitch, length * pitch
        if height:
            band = FRect(left, 4 * unit if height > 0 else line, width, line - 4 * unit)
            marks.append(
                filled(outline(band, 0), ink if height > 0 else faint, 1 if height > 0 else 0.55)
            )
        else:
            marks.append(stroked(f"M{left:.1f} {line}h{width:.1f}", faint, 2 * unit, dash=4 * unit))
        start += length
    x = min(max((chosen + 0.5) * pitch, 4 * unit), size[0] - 4 * unit)
    handle = outline(FRect(x - 3 * unit, unit, 6 * unit, size[1] - 2 * unit), 3 * unit)
    return drawn(size, *marks, stroked(handle, "#808080", 2 * unit), filled(handle, marker))


def progress_bar(share: float, size: Size, ink: str, faint: str) -> Surface:
    whole = FRect((0, 0), size)
    marks = [filled(outline(whole, size[1] / 2), faint, 0.3)]
    if share:
        marks.append(
            filled(outline(whole.move_to(w=max(size[1], size[0] * share)), size[1] / 2), ink)
        )
    return drawn(size, *marks)
