"""Spider."""

from collections.abc import Iterator

from game.engine.actions import DRAW, Action
from game.engine.cards import HEARTS, KING, SPADES, SUITS, Card, Pile, make_pack
from game.engine.families import Family
from game.engine.options import Option
from game.engine.piles import STOCK, PileSpec, Role
from game.engine.position import Position
from game.engine.scoring import Scoring
from game.rulesets.building import BuildingGame, down_in_any_suit, down_in_suit, never
from game.rulesets.layouts import columns, dealt, rows_left
from game.rulesets.whole_suits import (
    deal_into_gaps_option,
    finished_run_gone,
    finished_runs,
    joining_moves,
    row_moves,
    row_refusal,
    sorting_progress,
    whole_suit_fault,
)
from game.translation import N_, _

_PACKS = {1: (SPADES,) * 8, 2: (HEARTS, SPADES) * 4, 4: SUITS * 2}


class Spider(BuildingGame):
    id = "spider"
    title = N_("Spider")
    summary = N_("Sort two decks into eight runs from king to ace.")
    caption = N_("Build runs from king to ace")
    family = Family.SPIDER
    difficulty = 1
    luck = 2
    rules_text = (
        N_(
            "With two decks, make eight runs from king down to ace, each in one suit. A finished "
            "run is cleared away for you."
        ),
        N_(
            "In the columns, build down in any suit. A run moves together only if it's all one "
            "suit. Any card or run can go in an empty column."
        ),
        N_("Tap the stock to deal one card onto each column."),
        N_("You start with 500 points. Each move costs 1, and each finished run earns 100."),
    )
    tips = (
        N_("Empty a column early: it gives you room to take runs apart and rebuild them in suit."),
        N_("Put the columns in order before you deal, because the new row covers every run."),
        N_(
            "When you must mix suits, start with the highest cards, so that the lower ones can "
            "follow."
        ),
    )
    pile_titles = {Role.FOUNDATION: N_("Finished runs")}
    known_options = (
        Option(
            "suits",
            N_("Suits"),
            {1: N_("One"), 2: N_("Two"), 4: N_("Four")},
            1,
            N_("More suits make it harder."),
            phrases={1: N_("With one suit"), 2: N_("With two suits"), 4: N_("With four suits")},
            easiest_first=(1, 2, 4),
        ),
        deal_into_gaps_option(default=False),
    )
    builds = staticmethod(down_in_any_suit)
    carries = staticmethod(down_in_suit)
    goes_home = staticmethod(never)
    pass_limit = 1

    def configure(self) -> None:
        self.suits = int(self.options["suits"])
        self.deal_into_gaps = bool(self.options["deal_into_gaps"])
        self.general_search_copes = self.suits == 1
        self.scoring = Scoring(self._points, start=500)

    def lay_out(self) -> list[PileSpec]:
        return [rows_left(0, 0, 10), *finished_runs(8, 0, 1.35), *columns(10, 1.2, 0, reach=2.8)]

    def pack(self) -> list[Card]:
        return make_pack(_PACKS[self.suits])

    def deal_out(self, cards: list[Card]) -> dict[str, Pile]:
        return dealt(cards, down=[5] * 4 + [4] * 6, up=[1] * 10)

    def stock_moves(self, position: Position) -> list[Action]:
        return row_moves(self, position, self.deal_into_gaps)

    def apply(self, position: Position, action: Action) -> Position:
        if action != DRAW:
            return finished_run_gone(self, super().apply(position, action), action.target)
        for name in self.tableau:
            position = position.moved(STOCK, name)
        return self.settled(position)

    def settled(self, position: Position) -> Position:
        position = super().settled(position)
        for name in self.tableau:
            position = finished_run_gone(self, position, name)
        return position

    def fault(self, position: Position) -> str | None:
        if len(position[STOCK]) % len(self.tableau):
            return _("the stock has {count} cards, which is not whole rows of ten").format(
                count=len(position[STOCK])
            )
        if position.pass_number != 1:
            return _("Spider has only one pass")
        return super().fault(position)

    def foundation_fault(self, position: Position, pile: Pile) -> str | None:
        return whole_suit_fault(pile)

    def columns_alike(self, position: Position) -> bool:
        return not position[STOCK]

    def key(self, position: Position) -> bytes:
        return super().key(position) + b"\0" + bytes(position[STOCK])

    def progress(self, position: Position) -> int:
        return sorting_progress(self, position)

    def draw_refusal(self, position: Position) -> str:
        return row_refusal(self, position)

    def home_refusal(self, position: Position, cards: Pile, target: str) -> str:
        return _("Build a run from king down to ace in one suit, and it moves there by itself.")

    def finishing_moves(self, position: Position) -> list[Action]:
        return joining_moves(self, position)

    def _points(self, before: Position, action: Action, after: Position) -> Iterator[int]:
        yield -1
        yield 100 * (self.cards_home(after) - self.cards_home(before)) // KING
