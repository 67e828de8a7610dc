"""Moving a run card by card through free cells and gaps, and saying why one is too long."""

from collections.abc import Sequence

from game.engine.actions import Action, move
from game.translation import _, ngettext


def single_moves(
    source: str, target: str, size: int, cells: Sequence[str], gaps: Sequence[str]
) -> list[Action]:
    """The one-card moves that move a run. It may have at most (cells + 1) x 2^gaps cards."""
    if size <= len(cells) + 1:
        used = cells[: size - 1]
        return [
            *(move(source, cell) for cell in used),
            move(source, target),
            *(move(cell, target) for cell in reversed(used)),
        ]
    parking, *others = gaps
    parked = max(1, size - ((len(cells) + 1) << len(others)))
    return [
        *single_moves(source, parking, parked, cells, others),
        *single_moves(source, target, size - parked, cells, others),
        *single_moves(parking, target, parked, cells, others),
    ]


def capacity_of_gaps(gaps: int) -> str:
    """The sentence that says how many cards can move, in a game without cells."""
    if not gaps:
        return _("Only 1 card can move with no spare gap.")
    return ngettext(
        "Only {cards} cards can move with {gaps} spare gap.",
        "Only {cards} cards can move with {gaps} spare gaps.",
        gaps,
    ).format(cards=2**gaps, gaps=gaps)


def capacity_of_cells(cells: int) -> str:
    """The sentence that says how many cards can move, in a game where none can wait in a gap."""
    if not cells:
        return _("Only 1 card can move with no free cell.")
    return ngettext(
        "Only {cards} cards can move with {cells} free cell.",
        "Only {cards} cards can move with {cells} free cells.",
        cells,
    ).format(cards=cells + 1, cells=cells)


def capacity_for(cards: int, cells: int, gaps: int, to_gap: bool) -> str:
    """The sentence that says how many cards can move. `gaps` does not count the run's target."""
    if gaps:
        sentence = _with_gaps(cells, gaps)
    elif not cells and to_gap:
        sentence = _("Only 1 card can move with no free cell and no other gap.")
    elif not cells:
        sentence = _("Only 1 card can move with no free cell and no gap.")
    elif to_gap:
        sentence = ngettext(
            "Only {cards} cards can move with {cells} free cell and no other gap.",
            "Only {cards} cards can move with {cells} free cells and no other gap.",
            cells,
        )
    else:
        sentence = ngettext(
            "Only {cards} cards can move with {cells} free cell and no gap.",
            "Only {cards} cards can move with {cells} free cells and no gap.",
            cells,
        )
    return sentence.format(cards=cards, cells=cells, gaps=gaps)


def _with_gaps(cells: int, gaps: int) -> str:
    if not cells:
        return ngettext(
            "Only {cards} cards can move with no free cell and {gaps} spare gap.",
            "Only {cards} cards can move with no free cell and {gaps} spare gaps.",
            gaps,
        )
    if gaps == 1:
        return ngettext(
            "Only {cards} cards can move with {cells} free cell and 1 spare gap.",
            "Only {cards} cards can move with {cells} free cells and 1 spare gap.",
            cells,
        )
    return ngettext(
        "Only {cards} cards can move with {cells} free cell and {gaps} spare gaps.",
        "Only {cards} cards can move with {cells} free cells and {gaps} spare gaps.",
        cells,
    )
