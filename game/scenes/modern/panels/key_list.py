"""The keys that the rules card lists, and what each of them does."""

from collections.abc import Iterable, Iterator
from typing import Any, Final

from game.engine.piles import STOCK, WASTE
from game.engine.ruleset import Ruleset
from game.play.places import builds_foundations
from game.scenes.commands import Command
from game.scenes.modern.panels.house_rules import house_rules
from game.scenes.modern.panels.reading import Entry
from game.translation import N_, _
from game.ui.input.keys import key_words

_READING: Final = (
    "say_pile",
    "say_table",
    "say_moves",
    "say_foundations",
    "say_score",
    "find_rank",
)
_PLAYING: Final = (
    "left",
    "right",
    "up",
    "down",
    "press",
    "back_out",
    "home",
    "draw",
    "hint",
    "undo",
    "redo",
)
_MEANINGS: Final = {
    "auto_finish": N_("Finish the game when only routine moves are left"),
    "take_back": N_("Go back to where the game could still be won"),
    "review": N_("Look back over your moves"),
    "game_over": N_("Show the Game over message again"),
    "daily": N_("Open today's challenges"),
    "bring_back": N_("Go back to the game you set aside"),
    "speak_moves": N_("Turn Speak moves on or off"),
    "classic": N_("Go to the classic table"),
}
"""What a key does, where the label of its button does not say so."""
_NAMED_BY_A_VERB: Final = ("pause", "chances", "waste", "choose_deal")
"""The commands that open a panel, and whose labels already say what they do."""


class KeyList:
    """The keys in three groups. Those that have no use in this game are left out."""

    def __init__(self, commands: Iterable[Command[Any]], rules: Ruleset) -> None:
        useful = {
            "home": builds_foundations(rules),
            "draw": STOCK in rules.piles,
            "waste": WASTE in rules.piles,
            "house_rules": bool(house_rules(rules)),
        }
        self._entries = {
            command.name: Entry(_(" or ").join(map(key_words, command.keys)), _meaning(command))
            for command in commands
            if command.keys and useful.get(command.name, True)
        }

    def for_reading(self) -> Iterator[Entry]:
        yield from self._named(_READING)
        yield Entry(
            _("1 to 9, 0"), _("Go to that column, if you use a screen reader or Speak moves")
        )

    def for_playing(self) -> Iterator[Entry]:
        return self._named(_PLAYING)

    def others(self) -> Iterator[Entry]:
        yield from self._named(name for name in self._entries if name not in _READING + _PLAYING)
        yield Entry(_("Hold Shift"), _("Highlight the cards that can move"))
        yield Entry(
            _("Hold a rank's key"),
            _("Highlight cards of that rank: A, 2 to 9, 0 or T for ten, J, Q, K"),
        )
        yield Entry(key_words("Ctrl+V"), _("Open a link, position or board from the clipboard"))
        yield Entry(_("Tab"), _("Move to the next button"))

    def _named(self, names: Iterable[str]) -> Iterator[Entry]:
        return (self._entries[name] for name in names if name in self._entries)


def _meaning(command: Command[Any]) -> str:
    if command.name in _MEANINGS:
        return _(_MEANINGS[command.name])
    if command.panel and command.name not in _NAMED_BY_A_VERB:
        # Translators: what a key does. {panel} is a button's label, such as "Settings", so put it
        # in quotes if your language would change its form.
        return _("Open {panel}").format(panel=_(command.label))
    return _(command.label)
