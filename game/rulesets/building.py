"""The rules shared by games that build down on columns and up in suit on foundations."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, cached_property

from game.engine.actions import DRAW, REDEAL, Action, move
from game.engine.card_names import rank_mark, rank_name
from game.engine.cards import ACE, KING, Card, Pile, make_card, make_pack
from game.engine.offers import Spot
from game.engine.piles import STOCK, WASTE
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.talon import Talon
from game.translation import N_, _, ngettext

Fit = Callable[[Card, Card], bool]
"""Whether the first card may lie on the second."""


def down_in_alternate_colours(card: Card, under: Card) -> bool:
    return card.rank + 1 == under.rank and card.red != under.red


def down_in_suit(card: Card, under: Card) -> bool:
    return card.rank + 1 == under.rank and card.suit == under.suit


def down_in_any_suit(card: Card, under: Card) -> bool:
    return card.rank + 1 == under.rank


def always(card: Card, under: Card) -> bool:
    return True


def never(card: Card, under: object) -> bool:
    return False


def follows_home(card: Card, foundation: Pile) -> bool:
    """Whether a card is next on a foundation that is built up in suit from the ace."""
    if not foundation:
        return card.rank == ACE
    top = foundation[-1]
    return card.suit == top.suit and card.rank == top.rank + 1


_RUNS: dict[Fit, str] = {
    down_in_alternate_colours: N_(
        "Cards move together only if they're in order, red on black and black on red."
    ),
    down_in_suit: N_("Cards move together only if they're in order and all of one suit."),
    down_in_any_suit: N_("Cards move together only if they're in order, from high to low."),
    never: N_("Only an uncovered card can be played."),
}


def run_refusal(carries: Fit) -> str:
    """Why a card cannot be lifted with those on it. Empty unless `_RUNS` lists the rule."""
    return _(_RUNS[carries]) if carries in _RUNS else ""


def misfit(builds: Fit, card: Card, under: Card) -> str:
    """Why `card` cannot be built on `under`. Empty unless `builds` is a rule of this module."""
    if builds not in (down_in_alternate_colours, down_in_suit, down_in_any_suit):
        return ""
    if under.rank == ACE:
        return _("You build down, so nothing can go on an ace.")
    if card.rank + 1 != under.rank:
        return _("A card must be one rank lower than the card that it goes on.")
    if builds is down_in_suit:
        return _("A card must be of the same suit as the card that it goes on.")
    if card.red:
        return _("Colours must alternate, so red cannot go on red.")
    return _("Colours must alternate, so black cannot go on black.")


def hidden_count(column: Pile) -> int:
    count = 0
    for card in column:
        if not card.down:
            break
        count += 1
    return count


def blocking_count(column: Pile) -> int:
    """How many cards lie above a card of lower rank, which has to go home before they can."""
    lowest, count = KING, 0
    for card in column:
        if card.rank > lowest:
            count += 1
        else:
            lowest = card.rank
    return count


@cache
def _ranked_from(base: int) -> dict[Card, Card]:
    """Maps each card to the one that it plays as when `base` is the lowest rank."""
    cards = [*make_pack(), *(card.face_down() for card in make_pack())]
    return {card: make_card((card.rank - base) % KING + 1, card.suit, card.down) for card in cards}


class BuildingGame(Ruleset):
    """The moves of every building game. A subclass sets these attributes, a layout and a deal."""

    builds: Fit
    """Whether a card may be put on a column's top card."""
    carries: Fit
    """Whether a card moves together with the card beneath it."""
    goes_home: Callable[[Card, Pile], bool] = staticmethod(follows_home)
    """Whether a card may be put on a foundation."""
    only_kings_fill_gaps = False
    gaps_stay_empty = False
    cards_come_back = False
    """Whether a foundation's top card may return to a column."""
    turns_by_itself = True
    """Whether an uncovered face-down card turns up as part of the move."""
    talon: Talon | None = None
    reserves: tuple[str, ...] = ()
    """The piles whose top card is in play, but on which nothing may be put."""

    def base(self, position: Position) -> int:
        """The rank that starts a foundation, and so counts as the lowest."""
        return ACE

    def from_base(self, position: Position, cards: Pile) -> Pile:
        """The cards with their ranks shifted so that the base rank becomes the ace."""
        base = self.base(position)
        return cards if base == ACE else tuple(map(_ranked_from(base).__getitem__, cards))

    def takes(self, position: Position, column: Pile, card: Card) -> bool:
        """Whether a card, with whatever it carries, may go on a column."""
        if column:
            under = column[-1]
            if self.base(position) != ACE:
                card, under = self.from_base(position, (card, under))
            return not under.down and self.builds(card, under)
        if self.only_kings_fill_gaps:
            return self.from_base(position, (card,))[0].rank == KING
        return not self.gaps_stay_empty

    def movable(self, position: Position, source: str) -> int:
        """How many of a pile's top cards may move together. `longest_move` may allow fewer."""
        if source not in self._sources:
            return 0
        pile = position.piles[source]
        if not pile or pile[-1].down:
            return 0
        return self.run_length(self.from_base(position, pile)) if source in self.tableau else 1

    def longest_move(self, position: Position, to_gap: bool) -> int:
        """The most cards that one move may take, into a gap or else onto a card."""
        return self._pack_size

    def stock_moves(self, position: Position) -> list[Action]:
        return self.talon.moves(position) if self.talon else []

    def foundations_taking(self, position: Position, card: Card) -> list[str]:
        piles = position.piles
        return [name for name in self.foundations if self.goes_home(card, piles[name])]

    def moves(self, position: Position) -> list[Action]:
        return [*self._card_moves(position), *self.stock_moves(position)]

    def allows(self, position: Position, action: Action) -> bool:
        """A quicker `action in moves`, since every proved line is replayed through here."""
        kind, source, target, size = action
        if kind != "move":
            return action in self.stock_moves(position) or action in self.moves(position)
        piles = position.piles
        if source not in self._sources or source == target or not 0 < size <= len(piles[source]):
            return False
        card = piles[source][-size]
        if card.down:
            return False
        if target in self.tableau:
            onto = piles[target]
            return self.takes(position, onto, card) and (
                size == 1
                or size
                <= min(self.movable(position, source), self.longest_move(position, not onto))
            )
        if size > 1 or source in self.foundations:
            return False
        if target in self.cells:
            return not piles[target]
        return target in self.foundations_taking(position, card)

    def apply(self, position: Position, action: Action) -> Position:
        if self.talon and not action.source:
            return self.talon.apply(position, action)
        after = position.moved(action.source, action.target, action.size)
        return after.turned_up(action.source) if self.turns_by_itself else after

    def settled(self, position: Position) -> Position:
        for name in self.tableau if self.turns_by_itself else ():
            position = position.turned_up(name)
        return position

    def won(self, position: Position) -> bool:
        piles = position.piles
        return (
            len(piles[self.foundations[-1]]) == KING
            and self.cards_home(position) == self._pack_size
        )

    def fault(self, position: Position) -> str | None:
        for name in self.foundations:
            if problem := self.foundation_fault(position, position[name]):
                # Translators: {fault} is such as "is not a whole suit".
                return _("foundation {pile} {fault}").format(pile=name, fault=problem)
        return self.talon.fault(position) if self.talon else None

    def foundation_fault(self, position: Position, pile: Pile) -> str | None:
        in_order = all(follows_home(card, pile[:place]) for place, card in enumerate(pile))
        return None if in_order else _("does not run up from the ace in one suit")

    def _card_moves(self, position: Position) -> Iterator[Action]:
        piles = ranked = position.piles
        if self.base(position) != ACE:
            ranked = {name: self.from_base(position, piles[name]) for name in self._sources}
        takers: dict[Card, list[str]] = {}
        gaps = []
        for name in self.tableau:
            if not piles[name]:
                gaps.append(name)
            elif not piles[name][-1].down:
                for card in self._builders[ranked[name][-1]]:
                    takers.setdefault(card, []).append(name)
        free_cells = [name for name in self.cells if not piles[name]]
        onto_card, into_gap = self.longest_move(position, False), self.longest_move(position, True)

        for source in self._sources:
            pile = piles[source]
            if not pile or pile[-1].down:
                continue
            if source not in self.foundations:
                for target in (*self.foundations_taking(position, pile[-1]), *free_cells):
                    yield move(source, target)
            run = self.run_length(ranked[source]) if source in self.tableau else 1
            for size in range(1, run + 1):
                for target in takers.get(ranked[source][-size], ()) if size <= onto_card else ():
                    if target != source:
                        yield move(source, target, size)
                if gaps and size <= into_gap and self.takes(position, (), pile[-size]):
                    for target in gaps:
                        yield move(source, target, size)

    def run_length(self, column: Pile) -> int:
        """How many cards at the top of a column form a run that moves as one."""
        size, carries = 1, self.carries
        while size < len(column):
            under = column[-size - 1]
            if under.down or not carries(column[-size], under):
                break
            size += 1
        return size

    @cached_property
    def _builders(self) -> dict[Card, list[Card]]:
        """For each card, the cards that may be built on it."""
        pack = make_pack()
        return {under: [card for card in pack if self.builds(card, under)] for under in pack}

    @cached_property
    def _pack_size(self) -> int:
        return len(self.pack())

    @cached_property
    def _sources(self) -> tuple[str, ...]:
        """The piles that a card may be moved from."""
        waste = (WASTE,) if WASTE in self.piles else ()
        home = self.foundations if self.cards_come_back else ()
        return self.tableau + self.cells + self.reserves + waste + home

    # For search.

    def columns_alike(self, position: Position) -> bool:
        """Whether columns could swap places without changing the game."""
        return True

    def cards_home(self, position: Position) -> int:
        return sum(len(position.piles[name]) for name in self.foundations)

    def progress(self, position: Position) -> int:
        columns = [self.from_base(position, position.piles[name]) for name in self.tableau]
        buried = sum(3 * hidden_count(column) + blocking_count(column) for column in columns)
        return 4 * (2 * self.cards_home(position) - buried)

    def key(self, position: Position) -> bytes:
        # The key leaves out the foundations, since they hold every card that is not elsewhere.
        piles = position.piles
        columns = [bytes(piles[name]) for name in self.tableau]
        if self.columns_alike(position):
            columns.sort()
        columns.append(bytes(sorted(card for name in self.cells for card in piles[name])))
        if self.talon:
            columns.append(self.talon.key(position))
        return b"\0".join(columns)

    def search_moves(self, position: Position) -> list[Action]:
        # Empty piles of one kind are interchangeable, so only the first is tried as a target.
        # Moving a whole pile to an empty one of its kind changes nothing, and is left out too.
        piles = position.piles
        alike = (self.cells, self.foundations, self.tableau if self.columns_alike(position) else ())
        spare = {name for group in alike for name in [n for n in group if not piles[n]][1:]}

        def changes_nothing(action: Action) -> bool:
            if piles[action.target] or action.size < len(piles[action.source]):
                return False
            return any(action.source in group and action.target in group for group in alike)

        return [
            action
            for action in self.moves(position)
            if action.target not in spare and not (action.target and changes_nothing(action))
        ]

    # For the table.

    @cached_property
    def pass_limit(self) -> int | None:
        return (self.talon.passes or None) if self.talon else None

    def can_lift(self, position: Position, spot: Spot) -> bool:
        return spot.depth >= max(0, len(position[spot.pile]) - self._liftable(position, spot.pile))

    def _liftable(self, position: Position, source: str) -> int:
        """How many of a pile's top cards the player may pick up."""
        return self.movable(position, source)

    def safe_moves(self, position: Position) -> list[Action]:
        """Moves home that never turn a win into a loss. docs/developers/games.md explains why."""
        moves = self._moves_home(position) if self.has_safe_cards else []
        return [
            action
            for action in moves
            if not self._going_changes_the_deal(position, action.source)
            and self.is_safe_at_home(position, action)
        ]

    def is_safe_at_home(self, position: Position, action: Action) -> bool:
        home = Counter(card for name in self.foundations for card in position[name])
        out = self.from_base(position, tuple(Counter(self.pack()) - home))
        [card] = self.from_base(position, position[action.source][-1:])
        return not any(self._may_need(other, card) for other in out)

    def _going_changes_the_deal(self, position: Position, source: str) -> bool:
        """Whether sending the pile's top card home changes which cards can be reached later."""
        return source == WASTE and self.talon is not None and self.talon.shifts(position)

    def _may_need(self, other: Card, card: Card) -> bool:
        """Whether `other`, which is not yet home, may need `card` to stay off the foundations."""
        if other.suit == card.suit and other.rank < card.rank:
            # With two packs, the other copy of `card` may need the foundation first.
            return True
        # An ace can always go home, so it needs no card to lie on. The exception is a game like
        # Yukon, where moving the ace may be the way to move the cards that cover it.
        slack = int(self.carries is not always)
        if self.builds(other, card):
            return other.rank >= ACE + slack
        # A card could come back from a foundation onto `card`, so that `other` can be built below.
        return (
            self.cards_come_back
            and other.rank + slack + 1 < card.rank
            and (self.builds is not down_in_suit)
        )

    def finishing_moves(self, position: Position) -> list[Action]:
        home = sorted(
            self._moves_home(position), key=lambda action: position[action.source][-1].rank
        )
        # A draw is safe to automate only with unlimited passes, when no card is lost by it.
        endless = self.talon is not None and not self.talon.passes
        return home + [a for a in self.stock_moves(position) if endless and a in (DRAW, REDEAL)]

    def _moves_home(self, position: Position) -> list[Action]:
        return [
            move(source, target)
            for source in self._sources
            for card in position[source][-1:]
            if source not in self.foundations and not card.down
            for target in self.foundations_taking(position, card)[:1]
        ]

    # Why a move is refused.

    def draw_refusal(self, position: Position) -> str:
        return self.talon.refusal(position) if self.talon else super().draw_refusal(position)

    def lift_refusal(self, position: Position, spot: Spot) -> str:
        if spot.pile in self.reserves:
            return _("Only the top card of the reserve can be played.")
        if spot.pile in self.foundations:
            if self.cards_come_back:
                return _("You can take back only the top card of a foundation.")
            return _("In this game, you can't take a card back from a foundation.")
        run = run_refusal(self.carries) if spot.pile in self.tableau else ""
        return super().lift_refusal(position, spot) or run

    def drop_refusal(self, position: Position, spot: Spot, target: str) -> str:
        cards, onto = position[spot.pile][spot.depth :], position[target]
        if target in self.tableau:
            return self._column_refusal(position, cards, onto)
        if target in self.reserves:
            return _("No card can be put in the reserve.")
        if target == STOCK:
            return _("No card can be put back in the stock.")
        if target == WASTE:
            return _("Only cards drawn from the stock go on the waste.")
        if spot.pile in self.foundations:
            return _("A card from a foundation can only go back to a column.")
        if target in self.foundations:
            return self.home_refusal(position, cards, target)
        return _("A free cell holds only one card.") if onto or len(cards) > 1 else ""

    def home_refusal(self, position: Position, cards: Pile, target: str) -> str:
        if len(cards) > 1:
            return _("Move cards to a foundation one at a time.")
        if self.goes_home is not follows_home or target in self.foundations_taking(
            position, cards[0]
        ):
            return ""
        if not position[target]:
            return _("A foundation starts with an ace.")
        return _("Build each foundation up in one suit, one rank at a time.")

    def length_refusal(self, position: Position, to_gap: bool) -> str:
        """Why a run that fits its target is too long to move there."""
        cards = self.longest_move(position, to_gap)
        return ngettext(
            "There is room to move only {cards} card at once.",
            "There is room to move only {cards} cards at once.",
            cards,
        ).format(cards=cards)

    def _column_refusal(self, position: Position, cards: Pile, onto: Pile) -> str:
        if self.takes(position, onto, cards[0]):
            run = self.run_length(self.from_base(position, cards))
            too_long = len(cards) > min(run, self.longest_move(position, not onto))
            return self.length_refusal(position, not onto) if too_long else ""
        if onto:
            card, under = self.from_base(position, (cards[0], onto[-1]))
            if under.down:
                return _("Turn that card up before you build on it.")
            if under.rank == ACE != onto[-1].rank:
                return _(
                    "That card has the starting rank, which is the lowest, so nothing can go on it."
                )
            return misfit(self.builds, card, under)
        if self.gaps_stay_empty:
            return _("In this game, you can't fill an empty column.")
        if self.base(position) != ACE:
            # Translators: {rank} is a rank by itself, such as "9" or "queen".
            words = _("In this deal, only one rank can go in an empty column: {rank}.")
            return words.format(rank=rank_name(rank_mark(self.base(position) - 1)))
        if self.has_columns:
            return _("Only a king can go in an empty column.")
        return _("Only a king can go in an empty space.")
