"""What every game says about itself, whether it is a patience or a match."""

from collections.abc import Mapping
from typing import Any, ClassVar

from game.engine.families import Family
from game.engine.options import Option, Value, read_options
from game.engine.scoring import Scoring


class GameInfo:
    """The base of `Ruleset` and `MatchRules`: all that lists, codes and statistics need."""

    id: ClassVar[str]
    title: ClassVar[str]
    other_names: ClassVar[tuple[str, ...]] = ()
    """What else the game is called. The rules show these, and codes accept them."""
    spellings: ClassVar[tuple[str, ...]] = ()
    """Short forms and other spellings, which codes and the search box accept but nothing shows."""
    summary: ClassVar[str] = ""
    """One line for the list of games."""
    caption: ClassVar[str] = ""
    """Up to about 45 letters under the game's name on a kiosk, for someone who knows no games."""
    everyday_title: ClassVar[str] = ""
    """What a passer-by would call the game, if that is not its title."""
    family: ClassVar[Family] = Family.OTHER
    difficulty: ClassVar[int] = 2
    """How hard the game is to win with the default options, from 1 to 3."""
    luck: ClassVar[int] = 2
    """How much the cards decide, from 1 to 3."""
    rules_text: ClassVar[tuple[str, ...]]
    """The paragraphs of the rules card."""
    difference: ClassVar[str] = ""
    """Where these rules differ from ones that a player may know from elsewhere."""
    known_options: ClassVar[tuple[Option, ...]] = ()

    scoring: Scoring[Any, Any] | None = None

    def __init_subclass__(cls, **keywords: object) -> None:
        # A game that extends another is a different game, so it inherits none of these.
        super().__init_subclass__(**keywords)
        own = {"other_names", "spellings", "difference", "caption", "everyday_title"}
        for name in own - vars(cls).keys():
            setattr(cls, name, getattr(GameInfo, name))

    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        self.options: dict[str, Value] = read_options(self.id, self.known_options, options or {})
