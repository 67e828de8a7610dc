"""Limits on what the player may do, such as those of a kiosk."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final

from game.engine.ruleset import Ruleset
from game.rulesets.codes import Code
from game.rulesets.registry import load_add_ons, patiences
from game.translation import _

VISITOR_BUTTONS: Final = ("games", "hint", "undo", "new_deal", "rules", "finished")
"""The commands that a public table shows as buttons, in order. It shows no others."""


def plain_title(rules: Ruleset) -> str:
    """What a passer-by would call the game."""
    return _(rules.everyday_title or rules.title)


@dataclass(frozen=True)
class Restrictions:
    public: bool = False
    """Strangers play here, by touch, and nothing may lead them out of the game."""
    silent: bool = False
    challenges: bool = True
    """Whether challenges are offered."""
    closed_tables: tuple[str, ...] = ()
    end_visit: Callable[[], object] = field(default=lambda: None, compare=False)
    """Tells the kiosk that the visitor has finished."""
    choose_language: Callable[[], object] | None = field(default=None, compare=False)
    """Asks the kiosk to offer its languages. It is None if there is only one."""
    codes: tuple[Code, ...] = ()
    """The games on offer, with their options. If it is empty, every game is offered."""

    @property
    def games(self) -> list[type[Ruleset]]:
        """The patiences on offer."""
        if self.codes:
            return list(dict.fromkeys(type(code.rules) for code in self.codes))
        load_add_ons()
        return list(patiences().values())

    @property
    def offered(self) -> tuple[Code, ...]:
        return self.codes or tuple(Code(game()) for game in self.games)

    def title_of(self, rules: Ruleset) -> str:
        """The game's name. A public table uses the name on the tile that the visitor tapped."""
        return plain_title(rules) if self.public else _(rules.title)
