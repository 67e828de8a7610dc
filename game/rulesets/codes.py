"""Deal codes and links, such as `spider:4711,suits=4`."""

import re
from typing import Any, Final, Generic, NamedTuple, cast
from urllib.parse import unquote

from game.engine.errors import UnreadableError, quoted
from game.engine.game_info import GameInfo
from game.engine.kinds import R
from game.engine.options import identifier, spelled
from game.engine.ruleset import Ruleset
from game.engine.shuffle import LAST_DEAL, checked_seed
from game.rulesets.games.klondike import Klondike
from game.rulesets.pasted import is_json, unwrapped
from game.rulesets.registry import ruleset
from game.translation import _, grouped

_LONGEST: Final = 2_000
_LINK_PREFIX: Final = re.compile(r"^cascade\s*:/*\s*", re.IGNORECASE)
_LINK_AMONG_WORDS: Final = re.compile(
    r"(?<![\w/\\])cascade:/*(?:today:|tour:)?[a-z0-9_-]+:[0-9](?:[\w,.'=-]*\w)?",
    re.IGNORECASE | re.ASCII,
)
_SHORT_CODE: Final = re.compile(r"(#?\s*\d[\d\s,.'_]*)-\s*(\d+)")
# Digits, perhaps grouped by one kind of mark: in threes, or in twos and a three as in India.
_NUMBER: Final = re.compile(r"\d{1,30}|(?!0)\d{1,3}(?=([,.'_ ]))(?:\1\d{2,3}(?=\1)){0,8}\1\d{3}")
_AROUND: Final = " ()[]\"'“”„«»‹›「」`*_~|"
_AFTER: Final = _AROUND + ".,;!?。…/"
_PLAIN_LETTERS: Final = {
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},
    **str.maketrans("‘’ʼ´٬、‐‑–−", "'''',,----", "\u200b\u200e\u200f\u2060\ufeff"),
}
"""Turns full-width and typographic characters into ASCII, and removes invisible ones."""


class Code(NamedTuple, Generic[R]):
    rules: R
    seed: int | None = None
    names_options: bool = False
    """Whether the code gave any option explicitly."""


AnyCode = Code[Any]


def _bare(text: str) -> str:
    """The text on one line, in plain characters, without brackets or punctuation around it."""
    line = " ".join(text.translate(_PLAIN_LETTERS).split()).lstrip(_AROUND).rstrip(_AFTER)
    inside = re.fullmatch(r"<([\w ]*[:#][^<>]*)>", line)
    return _bare(inside[1]) if inside else line


def _link_in(text: str) -> str | None:
    """The link that a message starts with, or the only one that stands among its words."""
    if is_json(text):
        return None
    # A board may name its source in a comment.
    lines = [_bare(line) for line in unwrapped(unquote(text)).splitlines()]
    lines = [line for line in lines if line and not line.startswith("#")]
    # A link dragged from a browser may bring its title on a second line.
    leads = bool(lines and _LINK_PREFIX.match(lines[0]))
    message = lines[0] if leads else "\n".join(lines)
    links = set(_LINK_AMONG_WORDS.findall(message))
    if len(links) == 1:
        link: str = links.pop()
        # A number or option after the link may belong to it, so do not drop that silently.
        if not re.search(r"[\d=]", message.rpartition(link)[2].partition("\n")[0]):
            return link
    return message if leads else None


def is_link(text: str) -> bool:
    return _link_in(text[:_LONGEST]) is not None


def bare_code(text: str) -> str:
    """The code in what was typed or pasted, without `cascade:`."""
    if len(text) > _LONGEST:
        raise UnreadableError(
            _("a code has a limit of {limit} characters").format(limit=grouped(_LONGEST))
        )
    return _LINK_PREFIX.sub("", _link_in(text) or _bare(unwrapped(unquote(text))))


def is_number(text: str) -> bool:
    """Whether the text is meant as a bare deal number, even one that is not valid."""
    code = bare_code(text)
    return (
        any(map(str.isdigit, code))
        and not any(map(str.isalpha, code))
        and not _SHORT_CODE.fullmatch(code)
    )


def parse_code(text: str, kind: type[R] = Ruleset) -> Code[R]:  # type: ignore[assignment]
    """Read a code, a `cascade:` link, or the short Klondike form `#617-3`.

    The code of a match is refused unless `kind` is `GameInfo`.
    """
    code = bare_code(text)
    if short := _SHORT_CODE.fullmatch(code):
        return Code(cast(R, Klondike({"draw": short[2]})), parse_seed(short[1]), True)
    if is_number(code):
        raise UnreadableError(
            _("a deal number needs its game, as in {code}").format(
                code=write_code(Klondike(), parse_seed(code))
            )
        )
    head, *settings = (part.strip() for part in code.split(","))
    game, colon, number = head.partition(":" if ":" in head else "#")
    while colon and settings and settings[0][:1].isdigit() and "=" not in settings[0]:
        number += "," + settings.pop(0)  # That comma was between the number's thousands.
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
    rules, seed = ruleset(game.strip(), options, kind), parse_seed(number) if colon else None
    return Code(rules, seed, bool(options))


def parse_seed(text: str) -> int:
    """A deal number, with or without marks between its thousands."""
    digits = bare_code(text).removeprefix("#").strip()
    if not _NUMBER.fullmatch(digits):
        raise UnreadableError(
            _("deal number {text} is not a whole number from 1 to {limit}").format(
                text=quoted(text.strip()), limit=LAST_DEAL
            )
        )
    return checked_seed(int(re.sub(r"\D", "", digits)))


def write_code(rules: GameInfo, seed: int | None = None) -> str:
    """The shortest code for a deal, or without a seed for a variant."""
    settings = [
        f"{option.name}={spelled(rules.options[option.name])}"
        for option in rules.known_options
        if rules.options[option.name] != option.default
    ]
    return ",".join([rules.id if seed is None else f"{rules.id}:{seed}", *settings])


def write_link(rules: GameInfo, seed: int | None) -> str:
    return "cascade:" + write_code(rules, seed)
