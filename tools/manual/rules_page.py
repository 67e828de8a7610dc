"""The manual's page of rules, in the words of the game's own rules cards."""

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from game.engine.families import Family
from game.engine.options import Option, spelled
from game.engine.ruleset import Ruleset
from game.engine.wording import sentences
from game.rulesets.names import also_called
from game.rulesets.registry import SHIPPED, patiences

DOCS: Final = Path(__file__).resolve().parents[2] / "docs"
PAGE: Final = DOCS / "players" / "rules.md"
_DIFFICULTY: Final = ("Easy", "Medium difficulty", "Hard")
_LUCK: Final = ("mostly skill", "a mix of skill and luck", "mostly luck")
_OPENING: Final = """\
<!-- Written by `python -m tools.manual rules`. Change the rulesets, not this page. -->
# The rules of the games

Press **F1** in any game to see its rules. These words come up in most of them:

- The **foundations** are the piles that you fill to win, usually from ace to king in one suit.
- The **columns** are where you sort the cards. Books call them the **tableau**. A card is
  **uncovered** when no other card overlaps it: in a column, it is the one lowest on the screen.
- To **build down** is to put a lower card on the next higher one, such as a 6 on a 7. To **build
  up** is the opposite. **In suit** means that both cards must be of the same suit.
- A **run** is a sequence of cards built on one another, such as 9, 8, 7.
- The **stock** holds the cards that are still to come. In some games you **draw** from it onto a
  face-up pile, the **waste**. In others you **deal** from it onto the columns. Going through the
  stock once is a **pass**.
- A **free cell** holds any one card until you need it.
- You can play cards from a **reserve**, but you can't put any there.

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
    rating = f"{_DIFFICULTY[game.difficulty - 1]}, and {_LUCK[game.luck - 1]}."
    yield f"### {game.title}"
    yield _wrapped(f"{game.summary} {rating} (`{game.id}`)")
    yield f"![A deal of {game.title}, with its piles named](../pictures/games/{game.id}.webp)"
    yield from map(_wrapped, game.rules_text)
    if elsewhere := sentences(game.difference, also_called(game)):
        yield _wrapped(elsewhere)
    if game.tips:
        yield _wrapped(" ".join(["**Tips.**", *game.tips]))
    if game.known_options:
        yield "\n".join(map(_option, game.known_options))


def _option(option: Option) -> str:
    *others, last = (f"{words} (`{spelled(value)}`)" for value, words in option.choices.items())
    return _wrapped(
        f"- **{option.title}** (`{option.name}`). {option.explanation} "
        f"Choose {', '.join(others)} or {last}. The default is {option.choices[option.default]}.",
        indent="  ",
    )


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(text, 100, subsequent_indent=indent, break_on_hyphens=False)
