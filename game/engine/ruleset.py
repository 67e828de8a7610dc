"""The contract that a patience fulfils. The table, saves and search need nothing else."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import ClassVar

from game.engine.actions import DRAW, DRAW_ONE, REDEAL, Action
from game.engine.cards import ACE, Card, Pile, make_pack, numbered
from game.engine.game_info import GameInfo
from game.engine.offers import Offer, Spot
from game.engine.piles import ROLE_TITLES, STOCK, PileSpec, Role
from game.engine.position import Position
from game.engine.scoring import Scoring
from game.engine.shuffle import shuffled
from game.engine.views import CAN_REDEAL, CLOSED, SPENT, PileView, View, seen_cards
from game.translation import _


class Ruleset(GameInfo, ABC):
    """One game with its options chosen."""

    tips: ClassVar[tuple[str, ...]] = ()
    pile_titles: ClassVar[Mapping[Role, str]] = {}
    """The game's own words for kinds of pile, where the usual ones do not fit."""
    has_safe_cards: ClassVar[bool] = False

    scoring: Scoring[Position, Action] | None = None
    general_search_copes = True
    """False where hunting a winnable deal without a kernel would take too long."""

    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        super().__init__(options)
        self.configure()
        titles = self.pile_titles
        self.piles = {
            spec.name: spec.titled(titles[spec.role]) if spec.role in titles else spec
            for spec in self.lay_out()
        }
        self.tableau = self.named(Role.TABLEAU)
        self.cells = self.named(Role.CELL)
        self.foundations = self.named(Role.FOUNDATION)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.options})"

    def named(self, role: Role) -> tuple[str, ...]:
        return tuple(name for name, spec in self.piles.items() if spec.role is role)

    # The rules.

    def configure(self) -> None:  # noqa: B027  (games without options leave it empty)
        """Turn `self.options` into attributes."""

    @abstractmethod
    def lay_out(self) -> Iterable[PileSpec]: ...

    def pack(self) -> list[Card]:
        return make_pack()

    def shuffle(self, seed: int) -> list[Card]:
        return shuffled(self.pack(), seed)

    @abstractmethod
    def deal_out(self, cards: list[Card]) -> Mapping[str, Pile]:
        """Deal the shuffled cards into piles. Any pile that is left out starts empty."""

    def deal(self, seed: int) -> Position:
        return self.position_of(self.deal_out(numbered(self.shuffle(seed))))

    def position_of(self, piles: Mapping[str, Pile], pass_number: int = 1) -> Position:
        """The position with these piles, after `settled` has made any automatic changes."""
        return self.settled(
            Position({name: piles.get(name, ()) for name in self.piles}, pass_number)
        )

    def settled(self, position: Position) -> Position:
        """Do what happens by itself, such as turning uncovered cards."""
        return position

    def fault(self, position: Position) -> str | None:
        """Why an imported position is impossible, or None. Its deck has already been checked."""
        return None

    @abstractmethod
    def moves(self, position: Position) -> list[Action]:
        """Every legal action."""

    def allows(self, position: Position, action: Action) -> bool:
        return action in self.moves(position)

    @abstractmethod
    def apply(self, position: Position, action: Action) -> Position:
        """The position after a legal action. It does not check."""

    @abstractmethod
    def won(self, position: Position) -> bool: ...

    # For search.

    @abstractmethod
    def progress(self, position: Position) -> int:
        """A score for the search: higher is nearer a win.

        The search weighs a move as costing 1, so a move that gains less does not pay for itself.
        """

    def key(self, position: Position) -> bytes:
        """The position's key in the transposition table.

        Two positions may share a key only if they play alike, or a `loss` verdict could be wrong.
        """
        piles = (bytes(position[name]) for name in self.piles)
        return b"\0".join((*piles, b"%d" % position.pass_number))

    def search_moves(self, position: Position) -> list[Action]:
        """The legal moves, keeping one of each equivalent set. Dropping more gives false losses."""
        return self.moves(position)

    # For the table.

    @cached_property
    def pass_limit(self) -> int | None:
        """The number of passes through the stock. None if there is no limit, or no stock."""
        return None

    def cards_placed(self, position: Position) -> tuple[int, int] | None:
        """How many cards are where a win needs them, and how many it needs.

        Only for a game that is won neither by sending every card home nor by clearing the tableau.
        """
        return None

    def pile_title(self, role: Role) -> str:
        """What to call the piles of this kind, in the player's language."""
        return _(self.pile_titles.get(role, ROLE_TITLES[role]))

    @property
    def has_columns(self) -> bool:
        """False if the tableau has its own name, such as Fans. An empty pile is then a "space"."""
        return Role.TABLEAU not in self.pile_titles

    def lesson_words(self, topic: str, position: Position) -> str:
        """The game's own sentence for its lesson, or "" to use the one derived from the rules.

        The topic is "goal", or a kind of move from `game.play.coach.lesson.kinds`, such as "gap".
        """
        return ""

    def seat_to_act(self, position: Position) -> int:
        return 0

    def view(self, position: Position, seat: int = 0) -> View:
        return tuple(
            PileView(spec, seen_cards(spec, position[name]), self._mark(position, spec))
            for name, spec in self.piles.items()
        )

    def _mark(self, position: Position, spec: PileSpec) -> str:
        if spec.role is not Role.STOCK:
            return CLOSED if spec.role is Role.RESERVE else spec.mark
        return CAN_REDEAL if self.allows(position, REDEAL) else SPENT

    def offers(self, position: Position) -> list[Offer]:
        return [
            self.offer(position, action) for action in self.moves(position) if action != DRAW_ONE
        ]

    def offer(self, position: Position, action: Action) -> Offer:
        pile = action.source or STOCK
        source = Spot(pile, len(position[pile]) - action.size)
        if not action.target:
            return Offer((action,), source, None)
        return Offer((action,), source, action.target, home=action.target in self.foundations)

    def can_lift(self, position: Position, spot: Spot) -> bool:
        """Whether a card may be picked up, even with nowhere to go."""
        pile, spec = position[spot.pile], self.piles[spot.pile]
        on_top = spot.depth == len(pile) - 1
        return on_top and bool(pile) and not pile[-1].down and spec.shown != 0

    def safe_moves(self, position: Position) -> list[Action]:
        """The moves to a foundation of cards that will not be needed in the tableau again."""
        return []

    def is_safe_at_home(self, position: Position, action: Action) -> bool:
        """Whether the card that this action sends home could be of no use anywhere else."""
        return position[action.source][-1].rank == ACE

    def finishing_moves(self, position: Position) -> Sequence[Action]:
        """Moves that need no thought once the game is as good as won, best first."""
        return [offer.actions[0] for offer in self.offers(position) if offer.home]

    # Why a move is refused. Each returns a translated sentence, or "" if the move is allowed.

    def why_no_draw(self, position: Position) -> str:
        if self.won(position) or self.allows(position, DRAW) or self.allows(position, REDEAL):
            return ""
        if STOCK not in self.piles:
            return _("This game has no stock.")
        return self.draw_refusal(position) or _("No card can be drawn now.")

    def why_no_lift(self, position: Position, spot: Spot) -> str:
        if spot.depth < 0 or self.can_lift(position, spot):
            return ""
        return self.lift_refusal(position, spot) or _("That card cannot move now.")

    def why_no_drop(self, position: Position, spot: Spot, target: str) -> str:
        """Dropping cards back on their own pile is not a refusal, and gives ""."""
        if spot.depth < 0 or any(
            offer.source == spot and offer.target == target for offer in self.offers(position)
        ):
            return ""
        if not self.can_lift(position, spot):
            return self.why_no_lift(position, spot)
        if target == spot.pile:
            return ""
        return self.drop_refusal(position, spot, target) or _("That card cannot go there.")

    def draw_refusal(self, position: Position) -> str:
        """The rule that a refused draw breaks, if there is a sentence for it."""
        return "" if position[STOCK] else _("The stock is used up.")

    def lift_refusal(self, position: Position, spot: Spot) -> str:
        """The rule that a refused lift breaks. It must not depend on the face of a hidden card."""
        pile, spec = position[spot.pile], self.piles[spot.pile]
        if spec.role is Role.STOCK:
            return _("A card must be drawn from the stock before it can move.")
        if pile[spot.depth].down:
            return _("A face-down card cannot move until it is turned up.")
        if spec.role is Role.WASTE and spot.depth < len(pile) - 1:
            return _("Only the top card of the waste can be played.")
        return ""

    def drop_refusal(self, position: Position, spot: Spot, target: str) -> str:
        """The rule broken by dropping cards, which can be lifted, on another pile."""
        return ""


def replayed(rules: Ruleset, position: Position, line: Iterable[Action]) -> Position | None:
    """Where a line leads, or None if the rules refuse any of it."""
    for action in line:
        if rules.won(position) or not rules.allows(position, action):
            return None
        position = rules.apply(position, action)
    return position


def wins(rules: Ruleset, position: Position, line: Iterable[Action]) -> bool:
    end = replayed(rules, position, line)
    return end is not None and rules.won(end)
