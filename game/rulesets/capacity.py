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
        return _("With no empty column to spare, you can move only 1 card at a time.")
    return ngettext(
        "With {gaps} empty column to spare, you can move only {cards} cards at once.",
        "With {gaps} empty columns to spare, you can move only {cards} cards at once.",
        gaps,
    ).format(cards=2**gaps, gaps=gaps)


def capacity_of_spaces(spaces: int) -> str:
    """`capacity_of_gaps` for a game whose piles are not columns."""
    if not spaces:
        return _("With no space to spare, you can move only 1 card at a time.")
    return ngettext(
        "With {spaces} space to spare, you can move only {cards} cards at once.",
        "With {spaces} spaces to spare, you can move only {cards} cards at once.",
        spaces,
    ).format(cards=2**spaces, spaces=spaces)


def capacity_of_cells(cells: int) -> str:
    """The sentence that says how many cards can move, in a game where none can wait in a gap."""
    if not cells:
        return _("With no empty free cell, you can move only 1 card at a time.")
    return ngettext(
        "With {cells} empty free cell, you can move only {cards} cards at once.",
        "With {cells} empty free cells, you can move only {cards} cards at once.",
        cells,
    ).format(cards=cells + 1, cells=cells)


def capacity_for(cards: int, cells: int, gaps: int) -> str:
    """The sentence that says how many cards can move. `gaps` does not count the run's target."""
    if gaps:
        sentence = _with_gaps(cells, gaps)
    elif not cells:
        # Translators: in these sentences, a free cell or column "to spare" is an empty one.
        sentence = _("With no free cell or column to spare, you can move only 1 card at a time.")
    else:
        sentence = ngettext(
            "With {cells} free cell and no column to spare, you can move only {cards} cards at "
            "once.",
            "With {cells} free cells and no column to spare, you can move only {cards} cards at "
            "once.",
            cells,
        )
    return sentence.format(cards=cards, cells=cells, gaps=gaps)


def _with_gaps(cells: int, gaps: int) -> str:
    if not cells:
        return ngettext(
            "With no free cell and {gaps} column to spare, you can move only {cards} cards at "
            "once.",
            "With no free cell and {gaps} columns to spare, you can move only {cards} cards at "
            "once.",
            gaps,
        )
    if gaps == 1:
        return ngettext(
            "With {cells} free cell and 1 column to spare, you can move only {cards} cards at "
            "once.",
            "With {cells} free cells and 1 column to spare, you can move only {cards} cards at "
            "once.",
            cells,
        )
    return ngettext(
        "With {cells} free cell and {gaps} columns to spare, you can move only {cards} cards at "
        "once.",
        "With {cells} free cells and {gaps} columns to spare, you can move only {cards} cards at "
        "once.",
        cells,
    )
