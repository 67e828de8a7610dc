"""Numbers with their labels, as the statistics and the end of a game show them."""

from collections.abc import Sequence

from game.translation import _
from game.ui.nodes import Column, Grid, Text, label

Figure = tuple[str, str]
"""A label and a value."""


def figure_grid(
    figures: Sequence[Figure], box: str, across: tuple[int, int], points: float = 19
) -> Grid:
    cells = [
        Column(
            [
                Text(value, points, "bold", align="centre", label=True, spoken=_said(words, value)),
                label(
                    words,
                    11.5 if points < 24 else 13,
                    "text",
                    tone="faint",
                    align="centre",
                    spoken="",
                ),
            ],
            0,
            box,
            (7, points / 4),
            centred=True,
        )
        for words, value in figures
    ]
    return Grid(cells, across=across, cell=124, fill=True)


def _said(label: str, value: str) -> str:
    return _("{label}: {value}").format(label=label, value=value)
