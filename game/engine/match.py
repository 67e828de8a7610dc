"""Matches: games that are not patiences, and define their own cards, actions, seats and ending."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, TypeVar

from game.engine.errors import IllegalActionError
from game.engine.game_info import GameInfo
from game.engine.scoring import Scoring
from game.engine.session import Session
from game.translation import _

P = TypeVar("P")
A = TypeVar("A")
V = TypeVar("V")


class MatchRules(GameInfo, ABC, Generic[P, A, V]):
    """One game with its options chosen. It has positions P, actions A and views V."""

    rules_text: ClassVar[tuple[str, ...]] = ()

    # These two are given as `module:name`, so that commands without a window never load pygame.
    scene: ClassVar[str] = ""
    """The game's `MatchScene`. Without one, its saves can be replayed but not shown."""
    picture: ClassVar[str] = ""
    """A function from a size to a surface, for the list of games."""

    scoring: Scoring[P, A] | None = None

    @abstractmethod
    def deal(self, seed: int) -> P: ...

    @abstractmethod
    def seat_to_act(self, position: P) -> int: ...

    @abstractmethod
    def allows(self, position: P, action: A) -> bool: ...

    @abstractmethod
    def apply(self, position: P, action: A) -> P:
        """The position after a legal action. It does not check."""

    @abstractmethod
    def won(self, position: P) -> bool: ...

    def over(self, position: P) -> bool:
        """Whether it has ended, won or not."""
        return self.won(position)

    @abstractmethod
    def view(self, position: P, seat: int) -> V:
        """All that a seat may know."""

    @abstractmethod
    def read_action(self, text: str) -> A:
        """Parse the `str(action)` that a save holds, or raise `UnreadableError`."""

    def write_position(self, position: P) -> dict[str, object]:
        """The position as JSON values, for `cascade replay` to print."""
        return {}


class Match(Session[P, A, V]):
    rules: MatchRules[P, A, V]

    def __init__(self, rules: MatchRules[P, A, V], seed: int, game_id: str = "") -> None:
        super().__init__(rules, seed)
        self.id = game_id
        self.counted = False
        """Whether its result is already in the statistics, or must be kept out of them."""

    @property
    def over(self) -> bool:
        return self.rules.over(self.position)

    @property
    def in_progress(self) -> bool:
        return bool(self.steps) and not self.over

    def play(self, action: A, *, automatic: bool = False, seat: int | None = None) -> None:
        if self.over:
            raise IllegalActionError(
                _("{action} comes after the end of the game").format(action=action)
            )
        super().play(action, automatic=automatic, seat=seat)


AnyMatch = Match[Any, Any, Any]
AnyMatchRules = MatchRules[Any, Any, Any]
