"""The manual's page of rules, in the words of the game's own rules cards."""

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from game.engine.families import Family
from game.engine.options import Option, spelled
from game.engine.ruleset import Ruleset
from game.rulesets.registry import SHIPPED, patiences

DOCS: Final = Path(__file__).resolve().parents[2] / "docs"
PAGE: Final = DOCS / "players" / "rules.md"
_DIFFICULTY: Final = ("easy", "of medium difficulty", "hard")
_LUCK: Final = ("mostly skill", "both skill and luck", "mostly luck")
_OPENING: Final = """\
<!-- Written by `python -m tools.manual rules`. Change the rulesets, not this page. -->
# The rules of the games

Press **F1** in any game to see its rules there. A few words come up in most of them:

- The **foundations** are the piles that you fill to win. A card that goes there goes **home**.
- The **columns** are where you sort the cards. An empty one is a **gap**.
- To **build down** is to put a card on one that is a rank higher, such as a 6 on a 7. Cards that
  are built on one another make a **run**.
- The **stock** holds the cards that are still to come. It is often turned onto the **waste**, and
  going through it once is a **pass**.
- A **cell** holds any one card until you need it. A **reserve** gives cards, but takes none.

You change a game's options in the menu. The words in brackets are for
[links](playing.md#choosing-and-sharing-a-deal). The ratings of difficulty and luck are rough
guides."""


def rules_page() -> str:
    games = [patiences()[name] for name in SHIPPED]
    families = {family: [game for game in games if game.family is family] for family in Family}
    families = {family: members for family, members in families.items() if members}
    contents = (
        f"| {family.title} | {', '.join(f'[{g.title}](#{anchor(g.title)})' for g in members)} |"
        for family, members in families.items()
    )
    blocks = [_OPENING, "\n".join(["| Kind | Games |", "|---|---|", *contents])]
    for family, members in families.items():
        blocks.append(f"## {family.title}")
        for game in members:
            blocks += _section(game)
    return "\n\n".join(blocks) + "\n"


def anchor(heading: str) -> str:
    """What follows the # in a link to it."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _section(game: type[Ruleset]) -> Iterator[str]:
    rating = f"It is {_DIFFICULTY[game.difficulty - 1]}, and takes {_LUCK[game.luck - 1]}."
    yield f"### {game.title}"
    yield _wrapped(f"{game.summary} {rating} (`{game.id}`)")
    yield f"![A deal of {game.title}, with its piles named](../pictures/games/{game.id}.webp)"
    yield from map(_wrapped, game.rules_text)
    if game.tips:
        yield _wrapped(" ".join(["**Tips.**", *game.tips]))
    if game.known_options:
        yield "\n".join(map(_option, game.known_options))


def _option(option: Option) -> str:
    *others, last = (f"{words} (`{spelled(value)}`)" for value, words in option.choices.items())
    return _wrapped(
        f"- **{option.title}** (`{option.name}`). {option.explanation} "
        f"Choose {', '.join(others)} or {last}; it starts as {option.choices[option.default]}.",
        indent="  ",
    )


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(text, 100, subsequent_indent=indent, break_on_hyphens=False)
