"""The number pad as 1.0 placed it."""

from collections.abc import Callable
from functools import partial
from typing import Final

from pygame import Rect

from game.compat.panel import control_row
from game.render.controls import Look
from game.scenes.modern.geometry import GAP
from game.ui.sheet import Sheet, columns

ROWS: Final = 4


def build_number_pad(
    sheet: Sheet,
    body: Rect,
    type_digit: Callable[[str], object],
    rub_out: Callable[[], object],
) -> Rect:
    """Takes its rows off the top of `body`. Returns the free place at its bottom left."""
    rows = [control_row(sheet.skin, body) for _ in range(ROWS)]
    cells = [cell for row in rows for cell in columns(row, 3, sheet.skin.px(GAP))]
    free, last = cells.pop(-3), cells.pop()
    for digit, cell in zip("1234567890", cells, strict=True):
        sheet.button(digit, cell, Look(digit, box="tile"), partial(type_digit, digit))
    sheet.button("rub_out", last, Look(icon="backspace", box="tile"), rub_out)
    return free
