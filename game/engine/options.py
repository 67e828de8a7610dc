"""A game's options, as data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from game.engine.errors import UnreadableError, quoted
from game.translation import N_, _, pgettext

Value = bool | int | str

_SWITCH_WORDS = {
    "yes": "true",
    "on": "true",
    "1": "true",
    "no": "false",
    "off": "false",
    "0": "false",
}


def spelled(value: object) -> str:
    """A value as codes write it."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "null" if value is None else str(value).strip().lower()


def identifier(text: str) -> str:
    """`Forty Thieves` and `forty-thieves` are both `forty_thieves`."""
    return "_".join(text.lower().replace("-", " ").replace("_", " ").split())


@dataclass(frozen=True)
class Option:
    name: str
    title: str
    choices: Mapping[Value, str]
    """Each value with its label."""
    default: Value
    explanation: str = ""
    house_rule: bool = False
    """Whether the default is the game's normal rule, so that only another value is worth naming."""
    phrases: Mapping[Value, str] = field(default_factory=dict)
    """Values in a few words that need no title. A default may have none."""
    easiest_first: tuple[Value, ...] = ()
    """Every value, from the easiest to win with. It is empty if the option makes no difference."""

    def read(self, given: object) -> Value:
        text = spelled(given)
        if isinstance(self.default, bool):
            text = _SWITCH_WORDS.get(text, text)
        for value in self.choices:
            if spelled(value) == text:
                return value
        allowed = ", ".join(map(spelled, self.choices))
        raise UnreadableError(
            _("option {option} cannot be {text} (it takes {allowed})").format(
                option=self.name, text=quoted(given), allowed=allowed
            )
        )


def switch(
    name: str,
    title: str,
    default: bool,
    explanation: str = "",
    *,
    on: str = "",
    off: str = "",
    helps: bool = False,
) -> Option:
    """`on` and `off` are its phrases, and `helps` says that turning it on makes a win easier."""
    choices: dict[Value, str] = {False: N_("Off"), True: N_("On")}
    phrases: dict[Value, str] = {True: on, False: off}
    order = (True, False) if helps else ()
    return Option(name, title, choices, default, explanation, phrases=phrases, easiest_first=order)


def refuse_stray_options(known: Sequence[Option], document: object) -> None:
    """Refuse an option written outside "options", since ignoring it would change the game."""
    names = {option.name for option in known}
    for key, value in document.items() if isinstance(document, dict) else ():
        # FreeCell has an option called "cells", but a list under that key holds the cells' cards.
        if identifier(key) in names and not isinstance(value, list):
            raise UnreadableError(
                _('{text} is an option, so it belongs inside "options"').format(text=quoted(key))
            )


def read_options(
    game: str, known: Sequence[Option], given: Mapping[str, object]
) -> dict[str, Value]:
    """Every option's value: the given ones checked, the rest at their defaults."""
    by_name = {option.name: option for option in known}
    chosen: dict[str, Value] = {}
    for spelling, raw in given.items():
        option = by_name.get(identifier(spelling))
        if option is None:
            offered = ", ".join(by_name) or pgettext("no options", "none")
            raise UnreadableError(
                _("{game} has no option {text} (it has {offered})").format(
                    game=game, text=quoted(spelling), offered=offered
                )
            )
        value = option.read(raw)
        if chosen.setdefault(option.name, value) != value:
            raise UnreadableError(
                _("option {option} is given twice, with different values").format(
                    option=option.name
                )
            )
    return {option.name: chosen.get(option.name, option.default) for option in known}
