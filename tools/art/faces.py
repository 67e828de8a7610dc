"""Writes the sets of faces. The game draws them at run time, and cuts the corners itself."""

import json
from pathlib import Path

from game.render.court_letters import ENGLISH_LETTERS, LETTERS_BY_LANGUAGE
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
    (folder / "letters.json").write_bytes(json.dumps(_court_letters(), indent=1).encode() + b"\n")
    licences.dedicate(
        folder / "LICENSE.txt",
        "Court figures and suit signs by Adrian Kennard (https://www.me.uk/cards/).\n"
        "Layout, aces and jumbo faces made for Cascade; the ranks are set in Roboto Slab\n"
        "and Barlow, whose licences are in ../fonts.",
    )


def _court_letters() -> dict[str, dict[str, list[str]]]:
    """Each letter as a face's file has it, so that the game can put one in another's place."""
    letters = sorted(set(ENGLISH_LETTERS).union(*LETTERS_BY_LANGUAGE.values()))
    serif = {letter: [standard.letter(letter)] for letter in letters}
    bold = {letter: list(jumbo.ranks(letter)) for letter in letters}
    return {"standard": serif, "classic": serif, "jumbo": bold}
