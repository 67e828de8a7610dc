"""A few large buttons that always show their words, all in one size."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final

from game.render.controls import width_in_lines
from game.render.skin import SMALLEST_TEXT, Skin
from game.ui.nodes import CONTROL, GAP, Button, Column, Row
from game.ui.painting import look_of

_POINTS: Final = (21, 19, 17, 15, 13, 11, SMALLEST_TEXT)
_LINE: Final = 1.4
_GAP: Final = GAP + 2


def large_buttons(
    skin: Skin, buttons: Sequence[Button], room: tuple[int, int], rows: int
) -> Column:
    """Buttons that fill `room`. To fit, their words wrap, then lose their icons, then shrink."""
    each = -(-len(buttons) // rows)
    width = room[0] - skin.px(_GAP) * (each - 1)
    height = (room[1] - skin.px(_GAP) * (rows - 1)) / rows / skin.unit
    for points, lines, icons in _ways(height / skin.style.text_scale):
        sized = [_sized(skin, button, points, lines, icons) for button in buttons]
        groups = [sized[start : start + each] for start in range(0, len(sized), each)]
        even = max(skin.px(button.width) for button in sized) * each <= width
        uneven = sum(skin.px(button.width) for button in sized) <= width
        if even or (rows == 1 and uneven):
            break
    return Column([Row(group, _GAP, even=even, grow=1) for group in groups], _GAP, name="buttons")


def _ways(height: float) -> Iterator[tuple[float, int, bool]]:
    """The layouts to try, best first: a font size, a number of lines, and whether icons show."""
    for points in _POINTS:
        lines = 2 if 2 * points * _LINE + 6 <= height else 1
        yield points, 1, True
        yield points, lines, True
        if points < _POINTS[1]:
            yield points, lines, False


def _sized(skin: Skin, button: Button, points: float, lines: int, icons: bool) -> Button:
    button = replace(button, points=points, icon=button.icon if icons else "", grow=1)
    width = width_in_lines(skin, look_of(button, ""), lines) / skin.unit
    return replace(button, width=max(CONTROL, width))
