"""What the place where a table stands allows."""

from dataclasses import dataclass

from game.engine.ruleset import Ruleset
from game.rulesets.registry import GAMES


@dataclass(frozen=True)
class Restrictions:
    public: bool = False
    """Strangers play here, by touch, and nothing may lead them out of the game."""
    silent: bool = False
    only_games: tuple[str, ...] = ()
    closed_tables: tuple[str, ...] = ()

    @property
    def games(self) -> list[type[Ruleset]]:
        return [GAMES[game] for game in self.only_games or GAMES]


House = Restrictions  # Its name in 1.0.
