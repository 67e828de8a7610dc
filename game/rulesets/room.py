"""Vocabulary for saying how long a run there is room to move."""

from game.translation import _, ngettext


def room_for(cards: int, cells: int, gaps: int, to_gap: bool) -> str:
    """`gaps` leaves out the one that the run is going to."""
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
