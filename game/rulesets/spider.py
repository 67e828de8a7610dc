"""Spider."""

from collections.abc import Iterator

from game.engine.actions import DRAW, Action, move
from game.engine.cards import ACE, HEARTS, KING, SPADES, SUITS, Card, Pile, make_pack
from game.engine.families import Family
from game.engine.options import Option, switch
from game.engine.piles import STOCK, Fan, PileSpec, Role
from game.engine.position import Position
from game.engine.scoring import Scoring
from game.rulesets.building import BuildingGame, down_in_any_suit, down_in_suit, never
from game.rulesets.layouts import columns, dealt
from game.translation import N_, _

_PACKS = {1: (SPADES,) * 8, 2: (HEARTS, SPADES) * 4, 4: SUITS * 2}


class Spider(BuildingGame):
    id = "spider"
    title = N_("Spider")
    summary = N_("Sort two packs into eight runs from king to ace.")
    family = Family.SPIDER
    difficulty = 1
    luck = 2
    rules_text = (
        N_(
            "With two packs, put together eight runs from king down to ace, each in one suit. A "
            "finished run leaves the table by itself."
        ),
        N_(
            "Build down in any suit, but only cards in the same suit move together. Any card or "
            "run may fill a gap."
        ),
        N_("The stock deals one card onto every column."),
        N_("You start with 500 points. Each move costs 1, and each finished run earns 100."),
    )
    tips = (
        N_("Empty a column early: a gap lets you take runs apart and join them in suit."),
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
        ),
        switch(
            "deal_into_gaps",
            N_("Deal into gaps"),
            False,
            N_("When off, every column must hold a card before the stock will deal."),
        ),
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
        finished = [
            PileSpec(f"f{n + 1}", Role.FOUNDATION, 0, 1.35 + n * 0.19, outlined=n == 0)
            for n in range(8)
        ]
        rows_left = PileSpec(STOCK, Role.STOCK, 0, 0, Fan.DOWN, reach=0.3, packet=10, shown=0)
        return [rows_left, *finished, *columns(10, 1.2, 0, reach=2.8)]

    def pack(self) -> list[Card]:
        return make_pack(_PACKS[self.suits])

    def deal_out(self, cards: list[Card]) -> dict[str, Pile]:
        return dealt(cards, down=[5] * 4 + [4] * 6, up=[1] * 10)

    def stock_moves(self, position: Position) -> list[Action]:
        may_deal = self.deal_into_gaps or all(position[name] for name in self.tableau)
        return [DRAW] if position[STOCK] and may_deal else []

    def apply(self, position: Position, action: Action) -> Position:
        if action != DRAW:
            return self._finished_run_gone(super().apply(position, action), action.target)
        for name in self.tableau:
            position = position.moved(STOCK, name)
        return self.settled(position)

    def settled(self, position: Position) -> Position:
        position = super().settled(position)
        for name in self.tableau:
            position = self._finished_run_gone(position, name)
        return position

    def _finished_run_gone(self, position: Position, name: str) -> Position:
        while (
            (column := position[name])
            and column[-1].rank == ACE
            and self.run_length(column) == KING
        ):
            home = next(pile for pile in self.foundations if not position[pile])
            changed = {name: column[:-KING], home: column[-KING:][::-1]}
            position = position.with_piles(changed).turned_up(name)
        return position

    def fault(self, position: Position) -> str | None:
        if len(position[STOCK]) % len(self.tableau):
            return f"the stock has {len(position[STOCK])} cards, which is not whole rows of ten"
        if position.pass_number != 1:
            return "Spider has only one pass"
        return super().fault(position)

    def foundation_fault(self, pile: Pile) -> str | None:
        whole_suit = sorted(pile) == make_pack([card.suit for card in pile[:1]])
        return None if whole_suit else "is not a whole suit"

    def columns_alike(self, position: Position) -> bool:
        return not position[STOCK]

    def key(self, position: Position) -> bytes:
        return super().key(position) + b"\0" + bytes(position[STOCK])

    def progress(self, position: Position) -> int:
        cost = len(position[STOCK]) * 12
        for name in self.tableau:
            column = position.piles[name]
            cost += 16 if column else 0
            for under, card in zip(column, column[1:], strict=False):
                if under.down:
                    cost += 20
                elif card.rank + 1 != under.rank:
                    cost += 14 if card.rank < under.rank else 16
                elif card.suit != under.suit:
                    cost += 8
        return self.cards_home(position) - cost

    def draw_refusal(self, position: Position) -> str:
        if position[STOCK]:
            return _("Put a card in every column before you deal.")
        return _("The stock has dealt its last row.")

    def home_refusal(self, cards: Pile, foundation: Pile) -> str:
        return _("A run leaves by itself, once it goes from king to ace in one suit.")

    def finishing_moves(self, position: Position) -> list[Action]:
        """Join whole runs in suit, or else take one off another. The stock has not been seen."""
        if position[STOCK]:
            return []
        return self._joins(position) or sorted(
            (action for action in self._whole_runs(position) if _frees_a_run(position, action)),
            key=lambda action: (
                not self._joins(position.moved(action.source, action.target, action.size)),
                not position[action.target],
            ),
        )

    def _whole_runs(self, position: Position) -> list[Action]:
        """Moves of each column's top run, with one gap standing for all."""
        tops = {name: position[name][-1] for name in self.tableau if position[name]}
        gap = [name for name in self.tableau if name not in tops][:1]
        found = []
        for source in tops:
            size = self.run_length(position[source])
            card = position[source][-size]
            takers = [name for name, top in tops.items() if self.builds(card, top)]
            found += [move(source, target, size) for target in takers + gap]
        return found

    def _joins(self, position: Position) -> list[Action]:
        return [
            action
            for action in self._whole_runs(position)
            for under in position[action.target][-1:]
            if under.suit == position[action.source][-1].suit
        ]

    def _points(self, before: Position, action: Action, after: Position) -> Iterator[int]:
        yield -1
        yield 100 * (self.cards_home(after) - self.cards_home(before)) // KING


def _frees_a_run(position: Position, action: Action) -> bool:
    """It never leaves a run worse placed, so such moves cannot go round in a circle."""
    column = position[action.source]
    if action.size == len(column):
        return False
    in_order = down_in_any_suit(column[-action.size], column[-action.size - 1])
    return not in_order or not position[action.target]
