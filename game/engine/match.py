"""Games beyond patience, which bring their own cards, actions, seats and ending."""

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

    # These are named as `module:name`, so that only a window loads them, and pygame.
    scene: ClassVar[str] = ""
    """Its `MatchScene`. Without one, its saves can only be replayed."""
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
        """The reverse of `str(action)`, which saves hold. It raises `UnreadableError`."""

    def write_position(self, position: P) -> dict[str, object]:
        """What `cascade replay` prints of it, as JSON values."""
        return {}


class Match(Session[P, A, V]):
    rules: MatchRules[P, A, V]

    def __init__(self, rules: MatchRules[P, A, V], seed: int, game_id: str = "") -> None:
        super().__init__(rules, seed)
        self.id = game_id
        self.counted = False
        """Whether the statistics have its result, or are not to have it."""

    @property
    def over(self) -> bool:
        return self.rules.over(self.position)

    @property
    def in_progress(self) -> bool:
        return bool(self.steps) and not self.over

    def play(self, action: A, *, automatic: bool = False, seat: int | None = None) -> None:
        if self.over:
            raise IllegalActionError(_("{action} comes after the end").format(action=action))
        super().play(action, automatic=automatic, seat=seat)


AnyMatch = Match[Any, Any, Any]
AnyMatchRules = MatchRules[Any, Any, Any]
