"""Types for code that serves both kinds of game, patiences and matches.

Such a function takes the `kind` that its caller can use, which is a patience unless it is given.
"""

from typing import TYPE_CHECKING, TypeVar

from game.engine.errors import InputError
from game.engine.game_info import GameInfo
from game.engine.match import AnyMatch
from game.engine.patience import Patience
from game.engine.ruleset import Ruleset
from game.translation import _

AnyGame = Patience | AnyMatch

if TYPE_CHECKING:  # Python's own TypeVar takes a default only from 3.13.
    import typing_extensions

    R = typing_extensions.TypeVar("R", bound=GameInfo, default=Ruleset)
    G = typing_extensions.TypeVar("G", bound=AnyGame, default=Patience)
else:
    R, G = TypeVar("R"), TypeVar("G")


class NotPatienceError(InputError):
    def __init__(self, rules: GameInfo) -> None:
        words = _("only a solitaire game can be used here, and {game} is not one")
        super().__init__(words.format(game=rules.title))
