"""Challenges: a deal or a position, a goal, and a line that meets it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum
from itertools import takewhile
from typing import Final, NamedTuple

from game.engine.actions import DRAW_ONE, Action
from game.engine.cards import Card, parse_card
from game.engine.errors import IllegalActionError, UnreadableError, quoted
from game.engine.families import Family
from game.engine.piles import WASTE
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.engine.session import Session
from game.engine.views import View
from game.translation import _

Play = Session[Position, Action, View]


class Kind(StrEnum):
    WIN = "win"
    CARDS = "cards"
    SCORE = "score"
    CHAIN = "chain"


class State(Enum):
    OPEN = "open"
    MET = "met"
    OUT_OF_MOVES = "out_of_moves"
    MISSED = "missed"
    """The game was won, and so has ended, with the goal still not met."""


class Headway(NamedTuple):
    state: State
    done: int
    needed: int
    """`done` and `needed` count cards or points. For a win they are 0 or 1, and 1."""
    moves_left: int | None


_AMOUNT_KEYS: Final = {Kind.SCORE: "score", Kind.CHAIN: "length"}


def is_won_by_clearing(rules: Ruleset, position: Position) -> bool:
    """Aces Up is listed with the clearing games, but is won by what lies on its discard pile."""
    return rules.family is Family.CLEARING and rules.cards_placed(position) is None


@dataclass(frozen=True)
class Goal:
    kind: Kind
    cards: tuple[Card, ...] = ()
    """With two packs, a card that is named once needs either copy, and named twice needs both."""
    amount: int = 0
    """The score to reach, or the length of the chain."""
    within: int | None = None
    """The most actions allowed."""

    @classmethod
    def from_json(cls, data: object) -> Goal:
        names: list[str]
        match data:
            case {"kind": "win"}:
                kind, names, amount = Kind.WIN, [], 0
            case {"kind": "cards", "cards": [*names]} if names and set(map(type, names)) == {str}:
                kind, amount = Kind.CARDS, 0
            case {"kind": "score", "score": amount} if type(amount) is int:
                kind, names = Kind.SCORE, []
            case {"kind": "chain", "length": amount} if type(amount) is int and amount > 0:
                kind, names = Kind.CHAIN, []
            case _:
                raise _not_a_goal(data)
        assert isinstance(data, Mapping)
        within = data.get("within")
        if within is not None and (type(within) is not int or within < 1):
            raise _not_a_goal(data)
        return cls(kind, tuple(parse_card(name).face_up() for name in names), amount, within)

    def to_json(self) -> dict[str, object]:
        data: dict[str, object] = {"kind": self.kind.value}
        if self.kind is Kind.CARDS:
            data["cards"] = [card.name for card in self.cards]
        elif self.kind in _AMOUNT_KEYS:
            data[_AMOUNT_KEYS[self.kind]] = self.amount
        return data if self.within is None else {**data, "within": self.within}

    @property
    def needed(self) -> int:
        return {Kind.WIN: 1, Kind.CARDS: len(self.cards)}.get(self.kind, self.amount)

    @property
    def is_plain_win(self) -> bool:
        return self.kind is Kind.WIN and self.within is None

    @property
    def suits_safe_cards(self) -> bool:
        """Whether cards may go home by themselves. They would spend moves, or points."""
        return self.within is None and self.kind in (Kind.WIN, Kind.CARDS)

    def cards_missing(self, rules: Ruleset, position: Position) -> list[Card]:
        """The named cards that are not yet home or, in a game won by clearing, not yet cleared."""
        if is_won_by_clearing(rules, position):
            left = {card.face_up() for name in rules.tableau for card in position[name]}
            return [card for card in self.cards if card in left]
        home = Counter(card for name in rules.foundations for card in position[name])
        return list((Counter(self.cards) - home).elements())

    def progress(self, rules: Ruleset, play: Play) -> Headway:
        """How a game stands now. Only an action can change it, never the clock alone."""
        done = self._done(rules, play)
        left = None if self.within is None else self.within - len(play.steps)
        if done >= self.needed and (left is None or left >= 0):
            state = State.MET
        elif left is not None and left <= 0:
            state = State.OUT_OF_MOVES
        else:
            state = State.MISSED if play.won else State.OPEN
        return Headway(state, done, self.needed, left)

    def _done(self, rules: Ruleset, play: Play) -> int:
        if self.kind is Kind.WIN:
            return int(play.won)
        if self.kind is Kind.CARDS:
            return len(self.cards) - len(self.cards_missing(rules, play.position))
        if self.kind is Kind.CHAIN:
            latest_first = reversed(play.steps)
            return len(list(takewhile(lambda step: step.action.target == WASTE, latest_first)))
        if rules.scoring is None:
            return 0
        bonus = rules.scoring.left_over_bonus(play.position) if play.won else 0
        return bonus + (play.steps[-1].score if play.steps else rules.scoring.start)

    def met_after(self, rules: Ruleset, start: Position, line: Iterable[Action]) -> int | None:
        """How many of the line's actions it takes to meet the goal. None if it never does."""
        play: Play = Session(rules, 1)
        play.start = start
        for action in line:
            if action == DRAW_ONE or self.progress(rules, play).state is not State.OPEN:
                break
            try:
                play.play(action)
            except IllegalActionError:
                return None
        return len(play.steps) if self.progress(rules, play).state is State.MET else None


def _not_a_goal(data: object) -> UnreadableError:
    return UnreadableError(_("{text} is not a goal").format(text=quoted(data)))


@dataclass(frozen=True)
class Challenge:
    id: str
    """Such as `today:2026-12-31:1`, `tour:klondike:1` or `puzzle:17`."""
    rules: Ruleset
    goal: Goal
    proof: tuple[Action, ...]
    """A line from the start whose last action meets the goal."""
    seed: int = 0
    """The deal's number, or 0 if it starts from `position`."""
    position: Position | None = None
    difficulty: float = 0.0
    """From 0 to 1: the share of a simple player's tries that fail."""

    @property
    def start(self) -> Position:
        return self.position or self.rules.deal(self.seed)

    @property
    def link(self) -> str:
        return f"cascade:{self.id}"

    def is_proved(self) -> bool:
        """Whether the proof, replayed through the rules, meets the goal with its last action."""
        return 0 < len(self.proof) == self.goal.met_after(self.rules, self.start, self.proof)
