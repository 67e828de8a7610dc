"""Yukon."""

from game.engine.families import Family
from game.engine.piles import PileSpec
from game.engine.position import Position
from game.rulesets.described_game import DescribedGame
from game.rulesets.description import Build, Description, Gaps, Together
from game.rulesets.layouts import columns, foundations
from game.translation import N_


class Yukon(DescribedGame):
    id = "yukon"
    title = N_("Yukon")
    summary = N_("No stock, and you can move any face-up card with all the cards covering it.")
    caption = N_("Like Solitaire, but move any face-up card")
    family = Family.YUKON
    difficulty = 3
    luck = 2
    rules_text = (
        N_("Build the four foundations up from ace to king, one suit on each. There is no stock."),
        N_(
            "In the columns, build down, red on black and black on red. You can move any face-up "
            "card, and the cards covering it come along, even if they're out of order."
        ),
        N_(
            "Only a king can go in an empty column. You can move a foundation's top card back to "
            "a column."
        ),
    )
    tips = (
        N_("Turn up the face-down cards first: most of them are in the longest columns."),
        N_("For each uncovered card, look through the columns for the two cards that fit on it."),
        N_("Nothing can go on an ace, so move it to a foundation as soon as it's uncovered."),
    )
    description = Description(
        down=range(7),
        up=[1] + [5] * 6,
        build=Build.ALTERNATE_COLOURS,
        together=Together.ANY_CARDS,
        gaps=Gaps.HIGHEST_RANK,
        cards_come_back=True,
    )

    def lay_out(self) -> list[PileSpec]:
        return [*foundations(4, 7.3, 0, step=(0, 1)), *columns(7, 0, 0, reach=3, mark="K")]

    def fault(self, position: Position) -> str | None:
        # A stored position may have any pass number. With no stock, it makes no difference.
        return super().fault(Position(position.piles))
