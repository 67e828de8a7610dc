"""Writes the sets of faces. The game draws them at run time, and cuts the corners itself."""

from pathlib import Path

from tools.art import classic, jumbo, licences, standard, suits, svg

RANKS = "A23456789TJQK"
_SETS = {"standard": standard.face, "classic": classic.face, "jumbo": jumbo.face}


def build(folder: Path) -> None:
    for name, draw in _SETS.items():
        (folder / name).mkdir(exist_ok=True)
        for suit, ink in suits.INKS.items():
            for rank in RANKS:
                # A four-colour pack is made at run time by changing this one fill.
                markup = svg.document(svg.group(draw(rank, suit), id="suit", fill=ink))
                (folder / name / f"{rank}{suit}.svg").write_bytes(markup.encode())
    licences.dedicate(
        folder / "LICENSE.txt",
        "Court figures and suit signs by Adrian Kennard (https://www.me.uk/cards/).\n"
        "Layout, aces and jumbo faces made for Cascade; the ranks are set in Roboto Slab\n"
        "and Barlow, whose licences are in ../fonts.",
    )
