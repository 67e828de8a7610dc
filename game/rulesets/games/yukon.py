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
    summary = N_("No stock, and any face-up card moves with all that lies on it.")
    family = Family.YUKON
    difficulty = 3
    luck = 2
    rules_text = (
        N_("Build the four foundations up from ace to king, one suit on each. There is no stock."),
        N_(
            "On the columns, build down in alternate colours. Any face-up card may move, and takes "
            "with it everything that lies on it, in order or not."
        ),
        N_("Only a king may fill a gap. A foundation's top card may come back down."),
    )
    tips = (
        N_("Turn up the hidden cards first: most of them are in the columns on the right."),
        N_(
            "Look at each column's top card, and search the table for the two cards that fit on it."
        ),
        N_("Nothing can be built on an ace, so send it home as soon as it is free."),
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
