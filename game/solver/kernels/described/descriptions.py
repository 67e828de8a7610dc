"""Which games the kernel for descriptions may search."""

from typing import Final

from game.engine.piles import Role
from game.engine.ruleset import Ruleset
from game.rulesets.described import description_of
from game.rulesets.description import Build, Description, Gaps, Together
from game.rulesets.games.klondike import Klondike
from game.rulesets.talon import Talon

MOST_PACKS: Final = 2
MOST_PILES: Final = 48


def described_as(rules: Ruleset) -> Description | None:
    """The description that the kernel can search, or None if there is none or it is too complex."""
    if type(rules) is Klondike and not rules.only_kings_fill_gaps:
        return Description(
            down=range(7),
            up=[1] * 7,
            build=Build.ALTERNATE_COLOURS,
            together=Together.RUN,
            gaps=Gaps.ANY_CARD,
            stock=rules.talon,
            cards_come_back=True,
        )
    described = description_of(rules)
    if described is None or described.packs > MOST_PACKS or len(rules.piles) > MOST_PILES:
        return None
    # The kernel fills cells only from the columns.
    feeds_cells = isinstance(described.stock, Talon) or rules.named(Role.RESERVE)
    return None if rules.cells and feeds_cells else described
