"""Finds a text board's tableau, whose lines may be columns or rows.

If a board does not say which, it is read in the only way that play could have led to. If both
ways are possible, it is refused.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile, pairwise
from math import gcd
from operator import attrgetter
from typing import Final

from game.engine.cards import ACE, KING
from game.engine.errors import UnreadableError
from game.engine.piles import STOCK, WASTE, Fan
from game.engine.ruleset import Ruleset
from game.formats.boards.piles import has_dealt_base
from game.formats.boards.text import BoardText, Line, Word
from game.formats.positions import deals_face_down
from game.rulesets.building import BuildingGame, hidden_count
from game.translation import _

Columns = list[list[Word]]
_Row = dict[int, Word]
"""Words by the column that they stand in."""

_WIDEST_SPACE: Final = 3
"""The most spaces between neighbouring cards. More could stand for an empty place in the row."""


class TooWideError(UnreadableError):
    """A board with more columns or cells than the game has, so perhaps of another game."""


def tableau_of(rules: Ruleset, board: BoardText) -> Columns:
    """The board's columns. Empty columns at the end may be missing from the list."""
    written = [line for line in board.lines if line.words]
    if rules.piles[rules.tableau[0]].fan is Fan.NONE:
        return _one_card_piles(rules, board.lines)
    if board.direction == "columns":
        return _from_columns(rules, board.lines, marked=True)
    has_gaps = any(len(line.words) > max(1, len(line.cards)) for line in written)
    if board.direction == "rows" or has_gaps or _are_rows(rules, board.lines):
        return _from_rows(rules, written)
    return _from_columns(rules, board.lines, marked=False)


def could_arise(rules: Ruleset, columns: Columns) -> bool:
    """Whether no column has more hidden or unordered cards than the deal could have put there."""
    hides = deals_face_down(rules)

    def dealt_part(column: list[Word]) -> int:
        if hides:
            return max((n for n, word in enumerate(column, 1) if _is_hidden(word)), default=0)
        loose = (n for n, pair in enumerate(pairwise(column), 2) if not _built(rules, *pair))
        return max(loose, default=0)

    depths = sorted(map(dealt_part, columns), reverse=True)
    limits = sorted(_dealt_depths(rules), reverse=True)
    return all(depth <= limit for depth, limit in zip(depths, limits, strict=False))


def _are_rows(rules: Ruleset, lines: list[Line]) -> bool:
    written = [line for line in lines if line.words]
    columns, width = [line.cards for line in written], len(rules.tableau)
    lengths = list(map(len, columns))
    dealt = [len(rules.deal(1)[name]) for name in rules.tableau]
    if lengths in (dealt, [1]) or not 0 < max(lengths, default=0) <= width or 0 in lengths:
        return False
    if lengths != sorted(lengths, reverse=True):
        return False
    as_columns = len(columns) <= width and could_arise(rules, columns)
    rows = _aligned(written, width)
    if not _could_arise_as_rows(rules, columns):
        if as_columns or lengths[0] < width or len(columns) > width:
            return False
    elif any(max(row) - min(rows[0]) >= len(row) for row in rows):
        return True
    elif as_columns:
        # Programs write a blank line for each empty column, but one final blank line proves
        # nothing.
        blanks = [line for line in lines if not line.words]
        if len(lines) == width > lengths[0] and blanks not in ([], lines[-1:]):
            return False
    elif set(lengths) == {width} or (
        dealt == sorted(dealt, reverse=True)
        and lengths == [sum(depth > row for depth in dealt) for row in range(dealt[0])]
    ):
        return True
    raise UnreadableError(
        _(
            "the lines could be rows or columns: for rows, put 'Rows:' on a line above "
            "them, with '-' for each gap in a row; for columns, start each with ':'"
        )
    )


def _could_arise_as_rows(rules: Ruleset, rows: Columns) -> bool:
    """Whether play could lead to these rows, with the gaps of the short rows in any places."""
    depths = _dealt_depths(rules)
    if deals_face_down(rules):
        hidden = [sum(map(_is_hidden, row)) for row in rows]
        return hidden == sorted(hidden, reverse=True) and not any(hidden[max(depths) :])
    for above, row in pairwise(rows[max(depths) - 1 :]):
        unders = iter(above)
        if not all(any(_built(rules, under, word) for under in unders) for word in row):
            return False
    return True


def _dealt_depths(rules: Ruleset) -> list[int]:
    """For each column, the cards dealt face down; in a game without any, all that are dealt."""
    deal = rules.deal(1)
    if deals_face_down(rules):
        return [hidden_count(deal[name]) for name in rules.tableau]
    # A stock with no waste deals onto the columns.
    later = 0 if WASTE in rules.piles else len(deal.piles.get(STOCK, ()))
    return [len(deal[name]) + later for name in rules.tableau]


def _is_hidden(word: Word) -> bool:
    return word.card is None or word.card.down


def _built(rules: Ruleset, under: Word, word: Word) -> bool:
    if not (isinstance(rules, BuildingGame) and under.card and word.card):
        return False
    if has_dealt_base(rules) and (word.card.rank, under.card.rank) == (KING, ACE):
        return True
    return rules.builds(word.card, under.card)


def _from_columns(rules: Ruleset, lines: list[Line], *, marked: bool) -> Columns:
    """A blank line is an empty column, unless there are enough columns without it."""
    width = len(rules.tableau)
    written = [line for line in lines if line.words]
    if len(written) > width:
        raise TooWideError(
            _(
                "line {line}: the game has {limit} columns, one on each line, but the board has "
                "{count}"
            ).format(line=written[width].number, limit=width, count=len(written))
        )
    if len(written) == width:
        return [line.cards for line in written]
    from_first = list(dropwhile(lambda line: not line.words, lines))
    if marked or len(lines) < width or (from_first[width - 1 :] and from_first[width - 1].words):
        lines = from_first
    if any(line.words for line in lines[width:]):
        blank = next(line for line in lines if not line.words)
        raise UnreadableError(
            _(
                "line {line} is blank, but there are too many lines for {limit} columns: write "
                "each empty column as a lone ':', and leave no line blank"
            ).format(line=blank.number, limit=width)
        )
    return [line.cards for line in lines[:width]]


def _from_rows(rules: Ruleset, lines: list[Line]) -> Columns:
    width = len(rules.tableau)
    for line in lines:
        if len(line.words) > width:
            raise TooWideError(
                _("line {line}: a row has room for {limit} cards, but this one has {count}").format(
                    line=line.number, limit=width, count=len(line.words)
                )
            )
    columns: Columns = [[] for _ in range(width)]
    rows = _aligned(lines, width) or [_in_order(line, lines[0], width) for line in lines]
    cards = [{place: word for place, word in row.items() if not word.is_gap} for row in rows]
    for depth, row in enumerate(filter(None, cards)):
        for place, word in row.items():
            if len(columns[place]) < depth:
                raise UnreadableError(
                    _(
                        "line {line}: read as a row, it has a card under a gap, in column {number}"
                    ).format(line=word.line, number=place + 1)
                )
            columns[place].append(word)
    return columns


def _aligned(lines: list[Line], width: int) -> list[_Row]:
    """The rows, if their words line up in evenly spaced columns, or else an empty list."""
    words = [word for line in lines for word in line.words]
    for edge in (attrgetter("start"), attrgetter("end")):
        left = min(map(edge, words), default=0)
        pitch = gcd(*(edge(word) - left for word in words))
        if not pitch or any(word.end - word.start >= pitch for word in words):
            continue
        spare = width - 1 - (max(map(edge, words)) - left) // pitch
        if spare >= 0:
            # An indent stands for empty columns, as long as the row still fits the tableau.
            first = min(min(word.start for word in words) // pitch, spare)
            return [{first + (edge(w) - left) // pitch: w for w in line.words} for line in lines]
    return []


def _in_order(line: Line, first: Line, width: int) -> _Row:
    spaces = [after.start - before.end for before, after in pairwise(line.words)]
    spaces.append(abs(line.words[0].start - first.words[0].start) + 1)
    if len(line.words) < width and max(spaces) > _WIDEST_SPACE:
        raise UnreadableError(
            _("line {line}: the cards do not line up in columns, so write '-' for each gap").format(
                line=line.number
            )
        )
    return dict(enumerate(line.words))


def _one_card_piles(rules: Ruleset, lines: Sequence[Line]) -> Columns:
    """Read one-card piles. They may be written one to a line, all on one line, or row by row."""
    places = len(rules.tableau)
    written = [line for line in lines if line.words]
    lengths = [len(line.words) for line in written]
    rows = list(Counter(rules.piles[name].y for name in rules.tableau).values())
    if lengths in (rows, [places], [1] * places):
        return [[] if word.is_gap else [word] for line in written for word in line.words]
    if len(lines) == places and set(lengths) <= {1}:
        return [line.cards for line in lines]
    raise UnreadableError(
        _(
            "{game} has rows of {list} cards: write each row on its own line, from the top, with "
            "'-' for a card that has been removed"
        ).format(game=rules.id, list=", ".join(map(str, rows)))
    )
