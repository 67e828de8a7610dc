"""Rearranges a game's piles to suit a tall or a low window.

Lengths are in cards. A pile's reach is how far its fan may extend beyond its first card. `pitch` is
the distance between rows.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Final

from game.engine.piles import Fan, PileSpec, Role

Places = tuple[PileSpec, ...]

_IN_HAND: Final = (Role.STOCK, Role.WASTE, Role.RESERVE, Role.CELL, Role.FOUNDATION)
"""The order of the piles below the tableau, from the left."""
_BETWEEN_ROLES: Final = 0.2
_BETWEEN_BANDS: Final = 0.1
_SHORT_FAN: Final = 0.3
_MOST_ROOM: Final = 2.5
_LONGEST_REACH: Final = 5.0
"""Limits on how far spare height extends a column's reach.

The reach stops at this length, or at `_MOST_ROOM` times the usual one, unless the cards need more.
"""
_COMFORT: Final = 1.3
_STRIDE: Final = 2
_LOOSEST_OVERLAP: Final = 0.72
_LOOSEST_ROWS: Final = 1.35
_TIGHTEST_BANK: Final = 0.7
_BESIDE: Final = 1.22


def is_column(spec: PileSpec) -> bool:
    return spec.role is Role.TABLEAU and spec.fan is Fan.DOWN


def reach(spec: PileSpec, fan: Fan) -> float:
    return spec.reach if spec.fan is fan else 0


def span(specs: Iterable[PileSpec]) -> float:
    """The x of the rightmost card, with sideways fans at their full reach."""
    return max(spec.x + reach(spec, Fan.SIDEWAYS) for spec in specs)


def height(specs: Iterable[PileSpec], pitch: float) -> float:
    """The height of these piles, with downward fans at their full reach."""
    return max(spec.y * pitch + 1 + reach(spec, Fan.DOWN) for spec in specs)


def column_rows(specs: Iterable[PileSpec]) -> list[float]:
    return sorted({spec.y for spec in specs if is_column(spec)})


def stacked(specs: Places, pitch: float) -> Places:
    """Arrange for a tall window: foundations on top, then the tableau, then the other piles.

    A tableau of sideways fans forms one pattern with the other piles, so it is left as it is.
    """
    tableau, others = _tableau_and_others(specs)
    if any(spec.fan is Fan.SIDEWAYS for spec in tableau):
        return specs
    tableau = _at_origin(tableau)
    across = span(tableau)
    homes = [spec for spec in others if spec.role is Role.FOUNDATION]
    # A single foundation is a discard pile, which goes below.
    above = homes if len(homes) > 1 else []
    below = sorted((s for s in others if s not in above), key=lambda s: _IN_HAND.index(s.role))
    top = _centred(_at_origin(above), across) if _is_ring(above) else _in_rows(above, across)
    placed: list[PileSpec] = []
    for band in (top, tableau, _in_rows(below, across)):
        down = (height(placed, pitch) + _BETWEEN_BANDS) / pitch if placed else 0
        placed += _moved(band, 0, down)
    return _in_order_of(specs, _at_origin(placed))


def banked(specs: Places, pitch: float, cards_high: float) -> Places:
    """Arrange for a low window: columns in the middle, foundations right, other piles left.

    The piles at a side overlap a little if they would not fit in `cards_high`. Only a single row of
    columns with other piles above it is rearranged.
    """
    tableau, others = _tableau_and_others(specs)
    if not all(map(is_column, tableau)) or len(column_rows(tableau)) > 1 or not tableau[0].y:
        return specs
    left = [spec for spec in others if spec.role not in (Role.FOUNDATION, Role.RESERVE)]
    reserves = [spec for spec in others if spec.role is Role.RESERVE]
    right = [spec for spec in others if spec.role is Role.FOUNDATION]
    placed: list[PileSpec] = []
    for group in filter(None, (left, reserves, tableau, right)):
        if group is not tableau:
            room = cards_high - 1 - reach(group[-1], Fan.DOWN)
            step = max(_TIGHTEST_BANK, min(1, room / pitch / max(1, len(group) - 1)))
            group = [replace(spec, x=0, y=n * step) for n, spec in enumerate(group)]
        placed += _moved(_at_origin(group), span(placed) + _BESIDE if placed else 0, 0)
    return _in_order_of(specs, placed)


def stretched(specs: Places, pitch: float, cards_high: float, longest: float) -> Places:
    """Give spare height to the columns or, if there are none, to the gaps between rows.

    `longest` is the least reach that the longest column needs.
    """
    spare = max(0, cards_high - height(specs, pitch))
    if rows := column_rows(specs):
        usual = min(spec.reach for spec in specs if is_column(spec))
        enough = min(usual * _MOST_ROOM, _LONGEST_REACH)
        if longest * _COMFORT > enough:
            # Grow in large steps, so that the table does not shift at every move.
            enough += _STRIDE * math.ceil((longest * _COMFORT - enough) / _STRIDE)
        more = min(spare / len(rows), max(0, enough - usual))
        return tuple(
            replace(
                spec,
                y=spec.y + more / pitch * sum(row < spec.y for row in rows),
                reach=spec.reach + (more if is_column(spec) else 0),
            )
            for spec in specs
        )
    rows = sorted({spec.y for spec in specs if spec.role is Role.TABLEAU})
    step = min((lower - upper for upper, lower in pairwise(rows)), default=0)
    if not step:
        return specs
    loosest = max(1, _LOOSEST_OVERLAP / step) if step < 1 else _LOOSEST_ROWS
    depth = rows[-1] - rows[0]
    growth = min(loosest - 1, spare / pitch / depth)
    return tuple(
        replace(spec, y=spec.y + growth * max(0, min(depth, spec.y - rows[0]))) for spec in specs
    )


def closed_up(specs: Places, pitch: float) -> Places:
    """Move piles up to close the gap under each row of columns."""
    for row in reversed(column_rows(specs)):
        if under := [spec.y for spec in specs if spec.y > row]:
            end = (height((s for s in specs if s.y <= row), pitch) + _BETWEEN_BANDS) / pitch
            bare = max(0, min(under) - end)
            specs = tuple(replace(s, y=s.y - bare) if s.y > row else s for s in specs)
    return specs


def mirrored_x(spec: PileSpec, across: float) -> float:
    """The pile's x on a mirrored table. A sideways fan covers the mirror of its reach."""
    return across - spec.x - reach(spec, Fan.SIDEWAYS)


def clockwise_in_a_mirror(specs: Places) -> Places:
    """Mirror the numbered piles in advance, so that they run clockwise on a mirrored table."""
    across = [spec.x for spec in specs if spec.numeral]
    return tuple(
        replace(spec, x=min(across) + max(across) - spec.x) if spec.numeral else spec
        for spec in specs
    )


def _tableau_and_others(specs: Places) -> tuple[list[PileSpec], list[PileSpec]]:
    return (
        [spec for spec in specs if spec.role is Role.TABLEAU],
        [spec for spec in specs if spec.role is not Role.TABLEAU],
    )


def _is_ring(specs: Sequence[PileSpec]) -> bool:
    return min(len({spec.x for spec in specs}), len({spec.y for spec in specs})) > 2


def _in_rows(specs: Sequence[PileSpec], across: float) -> list[PileSpec]:
    """Put the piles in as few rows as fit. The rows are centred, and about equally long."""
    if not specs:
        return []
    for count in range(1, len(specs) + 1):
        each = -(-len(specs) // count)
        rows = [_in_a_row(specs[start : start + each]) for start in range(0, len(specs), each)]
        if all(span(row) <= across + 1e-6 for row in rows):
            break
    return [spec for y, row in enumerate(rows) for spec in _moved(_centred(row, across), 0, y)]


def _in_a_row(specs: Sequence[PileSpec]) -> list[PileSpec]:
    row: list[PileSpec] = []
    for spec in specs:
        gap = _BETWEEN_ROLES if row and spec.role is not row[-1].role else 0
        x = span(row) + 1 + gap if row else 0
        row.append(replace(_shortened(spec), x=x, y=0, outlined=True))
    return row


def _shortened(spec: PileSpec) -> PileSpec:
    return replace(spec, reach=min(spec.reach, _SHORT_FAN)) if spec.fan is Fan.DOWN else spec


def _centred(specs: Sequence[PileSpec], across: float) -> list[PileSpec]:
    return _moved(specs, (across - span(specs)) / 2, 0)


def _at_origin(specs: Sequence[PileSpec]) -> list[PileSpec]:
    return _moved(specs, -min(spec.x for spec in specs), -min(spec.y for spec in specs))


def _moved(specs: Sequence[PileSpec], across: float, down: float) -> list[PileSpec]:
    return [replace(spec, x=spec.x + across, y=spec.y + down) for spec in specs]


def _in_order_of(specs: Places, placed: Iterable[PileSpec]) -> Places:
    by_name = {spec.name: spec for spec in placed}
    return tuple(by_name[spec.name] for spec in specs)
