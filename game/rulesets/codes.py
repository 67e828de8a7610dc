"""Deal codes and links, such as `spider:4711,suits=4`."""

import re
from typing import Final, NamedTuple
from urllib.parse import unquote

from game.engine.errors import UnreadableError, quoted
from game.engine.match import AnyMatchRules, AnyRules, MatchRules, NotPatienceError
from game.engine.options import identifier, spelled
from game.engine.ruleset import Ruleset
from game.engine.shuffle import LAST_DEAL, checked_seed
from game.rulesets.klondike import Klondike
from game.rulesets.registry import any_rules
from game.translation import _

_LINK_PREFIX: Final = re.compile(r"^cascade\s*:/*\s*", re.IGNORECASE)
_SHORT_CODE: Final = re.compile(r"#?\s*([0-9]+)\s*-\s*([0-9]+)")


class Code(NamedTuple):
    rules: Ruleset
    seed: int | None = None
    names_options: bool = False
    """Whether it spelled out any option, rather than leaving them all unsaid."""


class MatchCode(NamedTuple):
    """The same, of a game that is not a patience."""

    rules: AnyMatchRules
    seed: int | None = None
    names_options: bool = False


def is_link(text: str) -> bool:
    return text.strip().lower().startswith("cascade:")


def parse_code(text: str) -> Code:
    """The code of a patience."""
    code = parse_any_code(text)
    if isinstance(code, MatchCode):
        raise NotPatienceError(code.rules)
    return code


def parse_any_code(text: str) -> Code | MatchCode:
    """Read a code, a `cascade:` link, or the short Klondike form `#617-3`."""
    code = _LINK_PREFIX.sub("", unquote(text).strip()).rstrip("/")
    if short := _SHORT_CODE.fullmatch(code):
        return Code(Klondike({"draw": short[2]}), parse_seed(short[1]), True)
    head, *settings = code.split(",")
    game, colon, number = head.partition(":")
    options: dict[str, str] = {}
    for setting in filter(str.strip, settings):
        name, equals, value = setting.partition("=")
        if not equals:
            raise UnreadableError(
                _("{text} in the code is not option=value").format(text=quoted(setting.strip()))
            )
        if options.setdefault(identifier(name), spelled(value)) != spelled(value):
            raise UnreadableError(
                _("option {text} is given twice, with different values").format(
                    text=quoted(name.strip())
                )
            )
    rules, seed = any_rules(game.strip(), options), parse_seed(number) if colon else None
    if isinstance(rules, MatchRules):
        return MatchCode(rules, seed, bool(options))
    return Code(rules, seed, bool(options))


def parse_seed(text: str) -> int:
    digits = text.strip().removeprefix("#")
    if not re.fullmatch(r"[0-9]{1,30}", digits):
        raise UnreadableError(
            _("deal number {text} is not a whole number from 1 to {limit}").format(
                text=quoted(text.strip()), limit=LAST_DEAL
            )
        )
    return checked_seed(int(digits))


def write_code(rules: AnyRules, seed: int | None = None) -> str:
    """The shortest code for a deal, or without a seed for a variant."""
    settings = [
        f"{option.name}={spelled(rules.options[option.name])}"
        for option in rules.known_options
        if rules.options[option.name] != option.default
    ]
    return ",".join([rules.id if seed is None else f"{rules.id}:{seed}", *settings])


def write_link(rules: AnyRules, seed: int | None) -> str:
    return "cascade:" + write_code(rules, seed)
