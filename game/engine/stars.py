"""The three stars of a deal: for winning it, for winning it without help, and for making par."""

from typing import Literal, NamedTuple

from game.engine.patience import Patience


class Par(NamedTuple):
    """At most so many moves, or at least such a score."""

    kind: Literal["moves", "score"]
    value: int

    def is_made_by(self, game: Patience) -> bool:
        if self.kind == "moves":
            return game.won and len(game.steps) <= self.value
        return game.won and game.score is not None and game.score.total >= self.value


class Stars(NamedTuple):
    won: bool = False
    unaided: bool = False
    par: bool = False

    @property
    def earned(self) -> int:
        return sum(self)


def stars_of(game: Patience, par: Par | None) -> Stars:
    """Only a numbered deal that the player won here earns any."""
    if not game.won or game.played_out or game.untouched or not game.in_statistics:
        return Stars()
    # Moves that came from a file may be anyone's.
    unaided = not (game.helped or game.opened)
    return Stars(True, unaided, par is not None and par.is_made_by(game))
