"""Splits a text board into its headed lines and its lines of cards. It knows no game."""

import re
from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple

from game.engine.cards import RANK_LETTERS, SUIT_LETTERS, Card, parse_card
from game.engine.errors import InputError, UnreadableError, quoted
from game.engine.options import identifier
from game.formats.named_games import parse_game
from game.formats.positions import MOST_CARDS, is_unseen
from game.rulesets.codes import Code
from game.translation import N_, _, grouped

FORMS: Final = N_(
    "Cascade reads its own saves and positions, boards in columns or rows "
    "as Freecell Solver and PySolFC write them, and Solvitaire's JSON"
)
_LONGEST: Final = 10_000
_HEADINGS: Final = {
    "foundations": "foundations?|founds?",
    "cells": "(?:free_?)?cells?|fc",
    "stock": "talon|stock",
    "waste": "waste",
    "reserve": "reserves?",
    "base": "base",
    "game": "game",
    "pass": "pass",
    "rows": "rows",
    "columns": "columns",
}
_HEIGHT: Final = re.compile(rf"([{SUIT_LETTERS}])-(10|[01{RANK_LETTERS}])", re.IGNORECASE)
_GAP: Final = re.compile(r"--?|\.\.?|\*|__?")
_RULE: Final = re.compile(r"[-=]{3,}(?:\s+[-=]{3,})*")


class Word(NamedTuple):
    line: int
    start: int
    end: int
    card: Card | None = None
    """None for an unseen card, and for a gap."""
    is_gap: bool = False


class Line(NamedTuple):
    number: int
    words: list[Word]

    @property
    def cards(self) -> list[Word]:
        return [word for word in self.words if not word.is_gap]


@dataclass
class BoardText:
    lines: list[Line] = field(default_factory=list)
    """The tableau. A blank line has no words, and a lone colon has one gap."""
    piles: dict[str, list[Word]] = field(default_factory=dict)
    """The cards under each heading. A foundation is given by its top card."""
    direction: Literal["rows", "columns"] | None = None
    game: Code | None = None
    pass_number: int = 1
    base: int | None = None
    """The rank that the foundations start from, where the deal sets it."""
    has_words: bool = False
    has_cards: bool = False
    """`has_words` and `has_cards` summarise `lines`, to save searching them after each new line."""

    def add(self, line: Line) -> None:
        self.lines.append(line)
        self.has_words |= bool(line.words)
        self.has_cards |= bool(line.cards)

    @property
    def cards(self) -> list[Card | None]:
        groups = (*(line.words for line in self.lines), *self.piles.values())
        return [word.card for words in groups for word in words if not word.is_gap]


def check_length(text: str) -> None:
    if len(text) > _LONGEST:
        raise UnreadableError(
            _("a board has a limit of {limit} characters").format(limit=grouped(_LONGEST))
        )


def split_board(text: str) -> BoardText:
    check_length(text)
    board = BoardText()
    for number, line in enumerate(text.removesuffix("\n").split("\n"), start=1):
        try:
            _take(board, number, line)
        except InputError as error:
            raise UnreadableError(
                _("line {line}: {cause}").format(line=number, cause=error)
            ) from error
    if not board.cards:
        raise UnreadableError(_("it has no cards in it. {forms}").format(forms=_(FORMS)))
    if len(board.cards) > MOST_CARDS:
        raise UnreadableError(_("a board has a limit of {limit} cards").format(limit=MOST_CARDS))
    return board


def _take(board: BoardText, number: int, line: str) -> None:
    plain = line.strip()
    label, colon, rest = plain.partition(":")
    if plain.startswith(":"):
        _point(board, "columns")
        board.add(Line(number, _words(number, rest) or [Word(number, 0, 1, is_gap=True)]))
    elif plain.startswith("#") or _RULE.fullmatch(plain):
        _drop_leading_blanks(board)
    elif colon:
        _take_headed(board, number, label, rest)
    elif found := _HEIGHT.search(line):
        # Freecell Solver's display has the cells and then the foundations, with no heading.
        _take_headed(board, number, "cells", line[: found.start()])
        _take_headed(board, number, "foundations", line[found.start() :])
    else:
        words = _words(number, line)
        if len(words) > 1 and all(word.is_gap for word in words) and not board.has_cards:
            # A row of dashes before any card is the rule that Freecell Solver draws over the
            # columns.
            board.lines.clear()
        board.add(Line(number, words))


def _take_headed(board: BoardText, number: int, label: str, rest: str) -> None:
    name = next((n for n, form in _HEADINGS.items() if re.fullmatch(form, identifier(label))), None)
    _drop_leading_blanks(board)
    if name is None:
        raise UnreadableError(
            _("{text} is not a heading that a board can have. {forms}").format(
                text=quoted(label + ":"), forms=_(FORMS)
            )
        )
    if name == "game":
        if board.game:
            raise UnreadableError(_("the game is named twice"))
        board.game = parse_game(rest)
    elif name == "pass":
        if not re.fullmatch(r"[0-9]{1,9}", rest.strip()):
            raise UnreadableError(
                _("{text} is not the number of a pass").format(text=quoted(rest.strip()))
            )
        board.pass_number = int(rest)
    elif name == "base":
        rank = rest.strip().upper().replace("10", "T")
        if rank not in list(RANK_LETTERS):
            raise UnreadableError(
                _("{text} is not a rank (write it like 8 or Q)").format(text=quoted(rest.strip()))
            )
        board.base = RANK_LETTERS.index(rank) + 1
    elif name in ("rows", "columns"):
        if rest.strip():
            raise UnreadableError(
                _("{text} must be on a line of its own").format(text=quoted(label + ":"))
            )
        _point(board, "rows" if name == "rows" else "columns")
    else:
        words = _words(number, rest, foundations=name == "foundations")
        board.piles.setdefault(name, []).extend(words)


def _point(board: BoardText, direction: Literal["rows", "columns"]) -> None:
    if board.direction not in (None, direction):
        raise UnreadableError(_("the board is marked both as rows and as columns"))
    board.direction = direction


def _drop_leading_blanks(board: BoardText) -> None:
    """Blank lines above a heading are not empty columns."""
    if not board.has_words:
        board.lines.clear()


def _words(number: int, text: str, *, foundations: bool = False) -> list[Word]:
    # Commas and semicolons become tabs, so that an empty field keeps its place in a row.
    first, *fields = re.split("[,;]", text)
    spaced = "\t".join([first.rstrip(), *map(str.strip, fields)]).expandtabs(8)
    words = []
    for found in re.finditer(r"\S+", spaced):
        spelling = found[0]
        if foundations and (height := _HEIGHT.fullmatch(spelling)):
            spelling = "-" if height[2] == "0" else height[2] + height[1]
        if _GAP.fullmatch(spelling):
            words.append(Word(number, *found.span(), is_gap=True))
            continue
        try:
            words.append(Word(number, *found.span(), _card(spelling)))
        except UnreadableError as error:
            if foundations:
                cause = _("{text} is not a foundation (write them like H-5 or C-0). {forms}")
            else:
                cause = _(
                    "{text} is not a card (write cards like AS, TD or, face down, <5H>). {forms}"
                )
            raise UnreadableError(cause.format(text=quoted(found[0]), forms=_(FORMS))) from error
    return words


def _card(spelling: str) -> Card | None:
    if spelling.startswith("<") and spelling.endswith(">"):
        spelling = "-" + spelling[1:-1]
    # Freecell Solver takes 1 for an ace.
    return None if is_unseen(spelling) else parse_card(re.sub(r"^(-?)1(?=\D$)", r"\1A", spelling))
