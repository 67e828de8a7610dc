"""The rules of a game that is defined by a `Description`."""

from collections.abc import Mapping
from functools import cached_property
from typing import Final

from game.engine.actions import DRAW, Action
from game.engine.cards import ACE, KING, SUITS, Card, Pile, make_pack
from game.engine.piles import STOCK, WASTE, Role
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets import building
from game.rulesets.building import BuildingGame, Fit
from game.rulesets.description import Build, Description, Gaps, Goal, Rows, Together
from game.rulesets.layouts import dealt
from game.rulesets.talon import Talon
from game.rulesets.whole_suits import (
    finished_run_gone,
    is_whole_suit,
    row_moves,
    sorting_progress,
    whole_suit_fault,
)
from game.translation import _

_BUILDS: Final[dict[Build, Fit]] = {
    Build.ALTERNATE_COLOURS: building.down_in_alternate_colours,
    Build.IN_SUIT: building.down_in_suit,
    Build.ANY_SUIT: building.down_in_any_suit,
}
_CARRIES: Final[dict[Together, Fit]] = {
    Together.ONE_CARD: building.never,
    Together.RUN_IN_SUIT: building.down_in_suit,
    Together.ANY_CARDS: building.always,
}


class DescribedRules(BuildingGame):
    """The deal, play and search. A game subclasses `DescribedGame`, which adds the table's part."""

    description: Description

    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        super().__init__(options)
        self.reserves = self.named(Role.RESERVE)
        described = self.description
        needed = {
            Role.TABLEAU: described.columns,
            Role.CELL: len(described.cells),
            Role.FOUNDATION: described.foundations,
            Role.RESERVE: len(described.reserve),
            **({Role.STOCK: 1} if described.stock else {}),
            Role.WASTE: int(self.talon is not None),
        }
        for role, count in needed.items():
            if (laid_out := len(self.named(role))) != count:
                raise ValueError(f"{self.id} lays out {laid_out} {role.value} piles, not {count}")

    def configure(self) -> None:
        described = self.description
        self.builds = _BUILDS[described.build]
        self.carries = _CARRIES.get(described.together, self.builds)
        self.goes_home = (
            building.follows_home if described.goal is Goal.FOUNDATIONS else building.never
        )
        self.only_kings_fill_gaps = described.gaps is Gaps.HIGHEST_RANK
        self.gaps_stay_empty = described.gaps is Gaps.NOTHING
        self.cards_come_back = described.cards_come_back
        self.talon = described.stock if isinstance(described.stock, Talon) else None

    # The deal.

    def pack(self) -> list[Card]:
        return make_pack(SUITS * self.description.packs)

    def deal_out(self, cards: list[Card]) -> dict[str, Pile]:
        described = self.description
        # The starting cards are looked up in the shuffled pack, since only those have their ids.
        home = [cards[cards.index(card)] for card in described.starts]
        piles = dealt([card for card in cards if card not in home], described.down, described.up)
        rest = piles[STOCK]
        sizes = (*described.cells, *described.reserve)
        for name, size in zip(self.cells + self.reserves, sizes, strict=True):
            rest, piles[name] = rest[: len(rest) - size], rest[len(rest) - size :]
        if described.base_is_dealt:
            rest, home = rest[:-1], [rest[-1]]
        starts = {name: (card,) for name, card in zip(self.foundations, home, strict=False)}
        return {**piles, **starts, STOCK: rest}

    # Play.

    def base(self, position: Position) -> int:
        if not self.description.base_is_dealt:
            return ACE
        return next((position[name][0].rank for name in self.foundations if position[name]), ACE)

    def foundations_taking(self, position: Position, card: Card) -> list[str]:
        if self.description.goal is not Goal.FOUNDATIONS:
            return []
        piles, base = position.piles, self.base(position)
        return [name for name in self.foundations if _follows(card, piles[name], base)]

    def stock_moves(self, position: Position) -> list[Action]:
        if isinstance(stock := self.description.stock, Rows):
            return row_moves(self, position, stock.into_gaps)
        return super().stock_moves(position)

    def apply(self, position: Position, action: Action) -> Position:
        stock = self.description.stock
        if action == DRAW and isinstance(stock, Rows):
            for name in self.tableau[: min(stock.width, len(position[STOCK]))]:
                position = position.moved(STOCK, name)
        else:
            position = super().apply(position, action)
        return self._cleared_and_filled(position)

    def settled(self, position: Position) -> Position:
        return self._cleared_and_filled(super().settled(position))

    def _cleared_and_filled(self, position: Position) -> Position:
        """Remove finished suits and fill gaps from the reserve, in games that do so."""
        if self.description.goal is Goal.SUITS_LEAVE:
            for name in self.tableau:
                position = finished_run_gone(self, position, name)
        if self.description.reserve_fills_gaps:
            for name in self.tableau:
                if not position[name] and position[self.reserves[0]]:
                    position = position.moved(self.reserves[0], name)
        return position

    def won(self, position: Position) -> bool:
        if self.description.goal is Goal.SUITS_STAY:
            whole = sum(is_whole_suit(position[name]) for name in self.tableau)
            return whole * KING == self._pack_size
        if self.description.starts:
            return self.cards_home(position) == self._pack_size
        return super().won(position)

    def fault(self, position: Position) -> str | None:
        described = self.description
        if described.base_is_dealt and not self.cards_home(position):
            return _("{game} needs a card on a foundation, to set the starting rank").format(
                game=self.id
            )
        firsts = [position[name][0] for name in self.foundations if position[name]]
        if missing := [card.name for card in described.starts if card not in firsts]:
            return _("{game} needs a foundation that starts with {code}").format(
                game=self.id, code=missing[0]
            )
        if problem := super().fault(position):
            return problem
        for name, size in zip(self.reserves, described.reserve, strict=True):
            if len(position[name]) > size:
                return _("reserve {pile} has {count} cards, but is dealt only {limit}").format(
                    pile=name, count=len(position[name]), limit=size
                )
        if not self.talon and position.pass_number > (self.pass_limit or 1):
            return _("pass {number} is beyond the limit of {limit}").format(
                number=position.pass_number, limit=self.pass_limit or 1
            )
        return None

    def foundation_fault(self, position: Position, pile: Pile) -> str | None:
        if self.description.goal is Goal.SUITS_LEAVE:
            return whole_suit_fault(pile)
        first = pile[0].rank if self.description.starts else self.base(position)
        if all(_follows(card, pile[:place], first) for place, card in enumerate(pile)):
            return None
        if first == ACE:
            return _("does not run up from the ace in one suit")
        return _("does not run up from the starting rank in one suit")

    # For search.

    def columns_alike(self, position: Position) -> bool:
        return not (isinstance(self.description.stock, Rows) and position[STOCK])

    def key(self, position: Position) -> bytes:
        rows = (STOCK,) if isinstance(self.description.stock, Rows) else ()
        others = (bytes(position[name]) for name in self.reserves + rows)
        return b"\0".join((super().key(position), *others, b"%d" % self.base(position)))

    def progress(self, position: Position) -> int:
        if self.description.goal is not Goal.FOUNDATIONS:
            return sorting_progress(self, position)
        piles = position.piles
        waiting = sum(len(piles.get(name, ())) for name in (STOCK, WASTE, *self.cells))
        reserved = sum(len(piles[name]) for name in self.reserves)
        score = super().progress(position) - 3 * waiting - 8 * reserved
        if self.description.gaps is Gaps.ANY_CARD:
            score += 6 * sum(not piles[name] for name in self.tableau)
        return score

    @cached_property
    def pass_limit(self) -> int | None:
        stock = self.description.stock
        return (stock.passes or None) if isinstance(stock, Talon) else 1 if stock else None


# A subclass that overrides any of these no longer plays as its description says.
_RULES_OF_PLAY: Final = (
    "configure", "pack", "base", "from_base", "takes", "movable", "run_length", "cards_home",
    "foundations_taking", "stock_moves", "moves", "_card_moves", "_sources", "allows", "apply",
    "settled", "_cleared_and_filled", "won", "turns_by_itself", "longest_move",
)  # fmt: skip


def description_of(rules: Ruleset) -> Description | None:
    """The game's description, or None if it has none or overrides one of the rules of play."""
    if not isinstance(rules, DescribedRules):
        return None
    own = type(rules)
    unchanged = all(getattr(own, name) is getattr(DescribedRules, name) for name in _RULES_OF_PLAY)
    return rules.description if unchanged else None


def _follows(card: Card, foundation: Pile, base: int) -> bool:
    """Whether a card is next on a foundation that starts at `base` and wraps from king to ace."""
    if not foundation:
        return card.rank == base
    top = foundation[-1]
    return card.suit == top.suit and card.rank == top.rank % KING + 1 and len(foundation) < KING
