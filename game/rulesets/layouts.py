"""Functions that lay out piles and deal cards to them. Distances are measured in cards."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.engine.cards import Card, Pile
from game.engine.piles import STOCK, WASTE, Fan, PileSpec, Role


def stock(x: float, y: float, shown: int = 0) -> PileSpec:
    return PileSpec(STOCK, Role.STOCK, x, y, shown=shown)


def waste(x: float, y: float, fanned: int = 1, reach: float = 0) -> PileSpec:
    fan = Fan.SIDEWAYS if fanned > 1 else Fan.NONE
    return PileSpec(WASTE, Role.WASTE, x, y, fan, reach, fanned)


def columns(count: int, x: float, y: float, reach: float, mark: str = "") -> list[PileSpec]:
    return [
        PileSpec(f"t{n + 1}", Role.TABLEAU, x + n, y, Fan.DOWN, reach, mark=mark)
        for n in range(count)
    ]


def fans(
    places: Iterable[tuple[float, float]], reach: float, mark: str = "", outlined: bool = True
) -> list[PileSpec]:
    """Tableau piles that spread sideways."""
    return [
        PileSpec(f"t{n + 1}", Role.TABLEAU, x, y, Fan.SIDEWAYS, reach, outlined=outlined, mark=mark)
        for n, (x, y) in enumerate(places)
    ]


def wings(places: Iterable[tuple[float, float]], reach: float) -> list[PileSpec]:
    """Fans that spread away from the middle. A place is the left end of the fan's whole reach."""
    return [replace(spec, outwards=True) for spec in fans(places, reach)]


def grid(
    count: int, across: int, x: float, y: float, step: tuple[float, float] = (1, 1)
) -> list[tuple[float, float]]:
    """The coordinates of `count` piles, in rows of `across` piles each."""
    return [(x + n % across * step[0], y + n // across * step[1]) for n in range(count)]


def ring(count: int, x: float, y: float, across: float, down: float) -> list[tuple[float, float]]:
    """Coordinates clockwise from the top of an ellipse. `across` and `down` are its radii."""
    angles = (math.tau * n / count for n in range(count))
    return [(round(x + across * math.sin(a), 3), round(y - down * math.cos(a), 3)) for a in angles]


def reserves(places: Iterable[tuple[float, float]]) -> list[PileSpec]:
    return [PileSpec(f"r{n + 1}", Role.RESERVE, x, y, shown=1) for n, (x, y) in enumerate(places)]


def rows_left(x: float, y: float, row: int) -> PileSpec:
    """A stock that shows how many more times it can deal `row` cards."""
    return PileSpec(STOCK, Role.STOCK, x, y, Fan.DOWN, reach=0.3, packet=row, shown=0)


def foundations_at(places: Iterable[tuple[float, float]], mark: str = "A") -> list[PileSpec]:
    return [
        PileSpec(f"f{n + 1}", Role.FOUNDATION, x, y, mark=mark) for n, (x, y) in enumerate(places)
    ]


def cells(count: int, x: float, y: float) -> list[PileSpec]:
    return [PileSpec(f"c{n + 1}", Role.CELL, x + n, y) for n in range(count)]


def foundations(
    count: int, x: float, y: float, step: tuple[float, float] = (1, 0)
) -> list[PileSpec]:
    return [
        PileSpec(f"f{n + 1}", Role.FOUNDATION, x + n * step[0], y + n * step[1], mark="A")
        for n in range(count)
    ]


def either_way(wide: Iterable[PileSpec], upright: Iterable[PileSpec]) -> list[PileSpec]:
    """Combine two layouts of the same piles. The table uses whichever gives larger cards."""
    second = {spec.name: spec for spec in upright}
    return [replace(spec, upright=second[spec.name]) for spec in wide]


def columns_at(places: Iterable[tuple[float, float]], reach: float) -> list[PileSpec]:
    return [
        PileSpec(f"t{n + 1}", Role.TABLEAU, x, y, Fan.DOWN, reach)
        for n, (x, y) in enumerate(places)
    ]


def overlapping_rows(rows: Sequence[Sequence[float]], row_step: float) -> list[PileSpec]:
    """One-card piles in overlapping rows. `rows` lists each row's x coordinates, top row first."""
    places = [(x, number * row_step) for number, row in enumerate(rows) for x in row]
    return [
        PileSpec(f"t{n + 1}", Role.TABLEAU, x, y, outlined=False) for n, (x, y) in enumerate(places)
    ]


def coverers(specs: Sequence[PileSpec]) -> dict[str, tuple[str, ...]]:
    """For each pile of `overlapping_rows`, the piles of the next row that lie on it."""
    rows = sorted({spec.y for spec in specs})
    next_row = dict(zip(rows, rows[1:], strict=False))
    return {
        spec.name: tuple(
            other.name
            for other in specs
            if other.y == next_row.get(spec.y) and abs(other.x - spec.x) < 1
        )
        for spec in specs
    }


def dealt(cards: Sequence[Card], down: Sequence[int], up: Sequence[int]) -> dict[str, Pile]:
    """Deal across the tableau, row by row, until each pile has its `down` and `up` cards.

    What is left over becomes the stock.
    """
    pack = iter(cards)
    sizes = [hidden + shown for hidden, shown in zip(down, up, strict=True)]
    piles: list[list[Card]] = [[] for _ in sizes]
    for row in range(max(sizes)):
        for pile, hidden, size in zip(piles, down, sizes, strict=True):
            if row < size:
                card = next(pack)
                pile.append(card.face_down() if row < hidden else card)
    tableau = {f"t{n + 1}": tuple(pile) for n, pile in enumerate(piles)}
    return {**tableau, STOCK: tuple(pack)[::-1]}
