"""A patience in play: its session, and the other facts about the game that a save keeps."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from copy import copy
from typing import Final, Self

from game.engine.actions import DRAW_ONE, Action
from game.engine.digest import Digest
from game.engine.errors import IllegalActionError
from game.engine.goals import Challenge, Headway, State
from game.engine.position import Position
from game.engine.ruleset import Ruleset, wins
from game.engine.session import Session, Step
from game.engine.views import View
from game.translation import _

MOST_ACTIONS: Final = 200_000
LONGEST_CLOCK_MS: Final = 10**13
NO_DEAL: Final = 0
"""The seed of a game that began from a position. No deal has this number."""
FAIR_GRADE: Final = "fair:"
"""The prefix of the grade of a deal that fair hints win. The rest names the fair player used."""
_LONGEST_FINISH: Final = 600

_Step = Step[Position, Action]


def is_fair(grade: str | None) -> bool:
    return grade is not None and grade.startswith(FAIR_GRADE)


class Patience(Session[Position, Action, View]):
    rules: Ruleset

    def __init__(self, rules: Ruleset, seed: int, game_id: str = "") -> None:
        super().__init__(rules, seed)
        self.id = game_id
        self.proof: tuple[Action, ...] = ()
        """A line that wins from the deal. Only `prove` sets it."""
        self.begun = False
        """Whether a move was ever made, even one since undone."""
        self.counted = False
        """Whether the statistics have its result."""
        self.helped = False
        """Whether the solver has told the player anything about it."""
        self.played_out = False
        """Whether the solver made the winning move, which is then not the player's win."""
        self.over = False
        """Whether the game has been judged over, with no useful move left. Undo clears this."""
        self.opened = False
        """Whether the game was opened from a file that already had moves in it."""
        self.untouched = False
        """Whether all its moves came from a file or the solver, and none from the player."""
        self.grade: str | None = None
        """The grade that the player asked for when this deal was chosen, if any."""
        self.day: int | None = None
        """For a daily deal, its day as `date.toordinal()`."""
        self.guessed = 0
        """How many cards of its position were unseen, and so were dealt at random."""
        self.guessed_places: Collection[tuple[str, int]] = ()
        """The pile and index of each of those cards at the start. Saves of 1.1 lack them."""
        self.challenge: Challenge | None = None
        """Its goal ends the game, once it is met or out of moves."""
        self.previous: Patience | None = None
        """The game that it replaced, which can be brought back until the first move."""
        self._keys = Digest[_Step, bytes](lambda _, step: rules.key(step.position))
        self._taken_down = Digest[_Step, int](
            lambda _, step: (
                step.position[step.action.target][-1].id
                if step.action.source in rules.foundations
                else None
            )
        )

    @classmethod
    def at(cls, rules: Ruleset, start: Position, game_id: str = "") -> Self:
        """A game that begins from a position, in place of a deal."""
        game = cls(rules, 1, game_id)
        game.seed, game.start = NO_DEAL, start
        return game

    @classmethod
    def of(cls, challenge: Challenge) -> Self:
        """A challenge at its start."""
        game = cls.at(challenge.rules, challenge.start, challenge.id)
        game.seed, game.challenge = challenge.seed, challenge
        return game

    @property
    def headway(self) -> Headway | None:
        """How its challenge stands, if it has one."""
        return self.challenge.goal.progress(self.rules, self) if self.challenge else None

    @property
    def ended(self) -> bool:
        """Whether no action may follow: it is won, or its challenge is met or out of moves."""
        headway = self.headway
        return headway.state is not State.OPEN if headway else self.won

    @property
    def succeeded(self) -> bool:
        """Whether its challenge is met or, if it has none, whether it is won."""
        headway = self.headway
        return headway.state is State.MET if headway else self.won

    @property
    def in_statistics(self) -> bool:
        """Whether it is an ordinary numbered deal, which has a result and stars."""
        return not (self.from_position or self.challenge)

    @property
    def from_position(self) -> bool:
        """Whether it began from a position, and so has no deal number, link or statistics."""
        return self.seed == NO_DEAL

    @property
    def actions_left(self) -> int:
        """How many more actions a save can hold."""
        return MOST_ACTIONS - len(self.steps)

    @property
    def unfinished(self) -> bool:
        """Whether the player has moved in the game, or entered its position, and has not won it.

        The solver's win can be undone, and so does not finish the player's game.
        """
        return (self.begun or self.from_position) and (self.played_out or not self.succeeded)

    @property
    def in_progress(self) -> bool:
        return self.begun and self.unfinished and not self.over

    @property
    def at_stake(self) -> "Patience":
        """The game to keep or count, when this one and its `previous` leave the table together.

        The player cannot have moved in both, since a move gives up the previous game.
        """
        return self.previous if self.previous and self.previous.unfinished else self

    def copy(self) -> "Patience":
        """A copy that can be played on without changing this game."""
        twin = copy(self)
        twin.steps, twin.undone = self.steps.copy(), self.undone.copy()
        return twin

    def play(self, action: Action, *, automatic: bool = False, seat: int | None = None) -> None:
        super().play(action, automatic=automatic, seat=seat)
        self.begun = True
        self.over &= action != DRAW_ONE  # Only the draw-one cheat can revive a game that is over.

    def _append(self, action: Action, automatic: bool) -> None:
        if self.challenge and self.ended:
            raise IllegalActionError(
                _("{action} comes after the end of the challenge").format(action=action)
            )
        super()._append(action, automatic)

    def rewind(self, count: int) -> None:
        self.over &= count >= len(self.steps)
        super().rewind(count)

    def restart(self) -> None:
        super().restart()
        self.over = False

    def prove(self, line: Iterable[Action]) -> bool:
        """Keep the line as the deal's proof, if it wins with no cheat and no guessed card."""
        line = tuple(line)
        if self.guessed or DRAW_ONE in line or len(line) > MOST_ACTIONS:
            return False
        played, position = 0, self.start
        for step, action in zip(self.steps, line, strict=False):
            if step.action != action:
                break
            played, position = played + 1, step.position
        if not wins(self.rules, position, line[played:]):
            return False
        self.proof = line
        return True

    def keys_seen(self) -> set[bytes]:
        return {self.rules.key(self.start), *self._keys.of(self.steps)}

    def safe_move(self) -> Action | None:
        """The next safe card to send home, skipping any that the player took off a foundation.

        While a fair deal still follows its proof, only the proof's next move is allowed.
        """
        if self.ended or (self.challenge and not self.challenge.goal.suits_safe_cards):
            return None
        moves = self.rules.safe_moves(self.position)
        played = len(self.steps)
        if moves and is_fair(self.grade) and list(self.proof[:played]) == self.actions:
            moves = [move for move in moves if move in self.proof[played : played + 1]]
        if not moves:
            return None
        taken_down = set(self._taken_down.of(self.steps))
        return next((a for a in moves if self.position[a.source][-1].id not in taken_down), None)

    def finish(self) -> list[Action]:
        """The rest of the game, if nothing is hidden and routine moves win it.

        In a challenge they must meet the goal, and they stop there.
        """
        line = self._routine_win()
        return self.to_goal(line) if line and self.challenge else line

    def to_goal(self, line: Iterable[Action]) -> list[Action]:
        """The start of a line from here that meets the challenge's goal. Empty if it does not."""
        trial = self.copy()
        with suppress(IllegalActionError):
            for action in line:
                trial.play(action)
        return trial.actions[len(self.steps) :] if trial.succeeded else []

    def _routine_win(self) -> list[Action]:
        rules, position = self.rules, self.position
        if any(position[name][0].down for name in rules.tableau if position[name]):
            return []
        line: list[Action] = []
        seen = set()
        while not rules.won(position):
            moves, key = rules.finishing_moves(position), rules.key(position)
            if not moves or key in seen or len(line) == _LONGEST_FINISH:
                return []
            seen.add(key)
            line.append(moves[0])
            position = rules.apply(position, moves[0])
        return line
