"""What passes between the window and the worker: plain data only."""

from collections.abc import Sequence
from enum import IntEnum
from importlib import import_module
from itertools import count
from typing import NamedTuple

from game.advice.deadline import Deadline
from game.advice.game_over import without_unseen_faces
from game.engine.actions import Action, parse_action
from game.engine.cards import card_of, make_card
from game.engine.goals import Challenge, Goal
from game.engine.in_view import CardIds
from game.engine.options import Value
from game.engine.patience import Patience
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.registry import ruleset
from game.solver.outcome import Outcome


class Priority(IntEnum):
    ASKED = 0
    """The player is waiting."""
    GAME_OVER = 1
    CHECK = 2
    AHEAD = 3


class Variant(NamedTuple):
    module: str
    """The ruleset's module. The worker imports it, so that games from add-ons are registered."""
    game: str
    options: dict[str, Value]

    @classmethod
    def of(cls, rules: Ruleset) -> "Variant":
        return cls(type(rules).__module__, rules.id, rules.options)

    def rules(self) -> Ruleset:
        import_module(self.module)
        return ruleset(self.game, self.options)


class Solve(NamedTuple):
    variant: Variant
    piles: dict[str, bytes]
    pass_number: int
    seconds: float
    advise: bool
    """Whether to look for a line that makes progress when no win is found."""

    @classmethod
    def of(
        cls, rules: Ruleset, position: Position, seconds: float, advise: bool = False
    ) -> "Solve":
        return cls(Variant.of(rules), _packed(position), position.pass_number, seconds, advise)

    def position(self) -> Position:
        return _unpacked(self.piles, self.pass_number)


class Hunt(NamedTuple):
    """Try deal numbers from `seed` upwards until one is proved winnable."""

    variant: Variant
    seed: int
    grade: str | None = None


class ParLine(NamedTuple):
    """Ask for the winning line that sets a deal's par."""

    variant: Variant
    seed: int


class FairFrom(NamedTuple):
    """Ask for a fair hint, which uses only the cards seen in `actions` from the given start."""

    variant: Variant
    piles: dict[str, bytes]
    pass_number: int
    actions: tuple[str, ...]

    @classmethod
    def of(cls, rules: Ruleset, start: Position, actions: Sequence[Action]) -> "FairFrom":
        return cls(Variant.of(rules), _packed(start), start.pass_number, tuple(map(str, actions)))

    def start(self) -> Position:
        return _unpacked(self.piles, self.pass_number)


class Pursue(NamedTuple):
    """Ask for the way to a challenge's goal. `known` is a line from the start that meets it."""

    history: FairFrom
    goal: dict[str, object]
    known: tuple[str, ...]
    fair: bool = False
    """Whether to use only the cards that the player has seen. No known line is needed then."""

    @classmethod
    def of(cls, game: Patience, known: Sequence[Action] = (), fair: bool = False) -> "Pursue":
        assert game.challenge
        history = FairFrom.of(game.rules, game.start, game.actions)
        return cls(history, game.challenge.goal.to_json(), tuple(map(str, known)), fair)

    @property
    def variant(self) -> Variant:
        return self.history.variant

    def game(self) -> Patience:
        """The game so far, with the known line as its challenge's proof."""
        goal, known = Goal.from_json(self.goal), tuple(map(parse_action, self.known))
        game = Patience.of(
            Challenge("", self.variant.rules(), goal, known, position=self.history.start())
        )
        for text in self.history.actions:
            game.play(parse_action(text))
        return game


Question = Solve | FairFrom | Pursue


class Advise(NamedTuple):
    """A hint, ordinary, fair or for a goal: the best that is found by the deadline."""

    question: Question
    deadline: Deadline

    @property
    def variant(self) -> Variant:
        return self.question.variant


class Sample(NamedTuple):
    """Search the position after each of `moves`. The reply's `line` holds their verdicts."""

    variant: Variant
    piles: dict[str, bytes]
    pass_number: int
    moves: tuple[str, ...]
    nodes: int

    @classmethod
    def of(
        cls, rules: Ruleset, position: Position, moves: Sequence[Action], nodes: int
    ) -> "Sample":
        written = tuple(map(str, moves))
        return cls(Variant.of(rules), _packed(position), position.pass_number, written, nodes)

    def position(self) -> Position:
        return _unpacked(self.piles, self.pass_number)


class Judge(NamedTuple):
    """Ask whether the game is over, hiding the unseen cards. The reply is `loss` if it is over."""

    variant: Variant
    piles: dict[str, bytes]
    pass_number: int
    seen: CardIds
    """The cards that the player has seen.

    Packing loses ids, so each is given by its place, counting through all the piles in turn.
    """

    @classmethod
    def of(cls, rules: Ruleset, position: Position, seen: CardIds) -> "Judge":
        cards = (card for pile in position.piles.values() for card in pile)
        places = frozenset(place for place, card in enumerate(cards) if card.id in seen)
        piles = _packed(without_unseen_faces(position, seen))
        return cls(Variant.of(rules), piles, position.pass_number, places)

    def position(self) -> Position:
        places = count()
        piles = {
            name: tuple(make_card(c.rank, c.suit, c.down, next(places)) for c in map(card_of, pile))
            for name, pile in self.piles.items()
        }
        return Position(piles, self.pass_number)


Job = Sample | Solve | Hunt | ParLine | FairFrom | Advise | Judge


class Order(NamedTuple):
    """A message that starts a job or changes its priority. With no job, it cancels the ticket."""

    ticket: int
    job: Job | None = None
    priority: int = Priority.ASKED


class Reply(NamedTuple):
    ticket: int
    verdict: str
    line: tuple[str, ...] = ()
    seed: int = 0

    @classmethod
    def of(cls, ticket: int, outcome: Outcome, seed: int = 0) -> "Reply":
        return cls(ticket, outcome.verdict.value, tuple(map(str, outcome.line)), seed)


class Pulse(NamedTuple):
    """The worker's sign of life. The search itself sends it, so a stuck search sends none."""

    orders_taken: int


def _packed(position: Position) -> dict[str, bytes]:
    return {name: bytes(cards) for name, cards in position.piles.items()}


def _unpacked(piles: dict[str, bytes], pass_number: int) -> Position:
    return Position({name: tuple(map(card_of, piles[name])) for name in piles}, pass_number)
