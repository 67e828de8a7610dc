"""A month's stamped days and its medal."""

from calendar import monthrange
from collections.abc import Callable, Set
from datetime import date, timedelta
from functools import partial
from typing import Final

from game.play.dates import day_words
from game.render import awards
from game.storage.progress import BRONZE_DAYS, SILVER_DAYS, Medal
from game.translation import N_, _, ngettext
from game.ui.nodes import CONTROL, Button, Column, Grid, Node, Picture, Row, Space, Text, label

_WEEKDAYS: Final = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))
_WEEKS: Final = 6
_MEDALS: Final = (N_("No medal yet"), N_("Bronze medal"), N_("Silver medal"), N_("Gold medal"))


def month_grid(
    month: date, stamped: Set[int], chosen: date, last: date, choose: Callable[[date], object]
) -> Grid:
    """The days of the month. Those after `last` cannot be chosen."""

    def cell(day: date) -> Node:
        if day.month != month.month:
            return Space(height=CONTROL)
        won, come = day.toordinal() in stamped, day <= last
        face: Node = Text(
            str(day.day), 14, "bold" if come else "text", "ink" if come else "faint", "centre", True
        )
        if won:
            face = Picture(paint=partial(awards.stamp, day=day.day), shows=day, height=36)
        return Button(
            _("{day}, won").format(day=day.day) if won else str(day.day),
            spoken=_("{day}, won").format(day=day_words(day)) if won else day_words(day),
            name=f"day:{day}",
            content=Column([face], centred=True),
            box="tile",
            bare=day != chosen,
            chosen=day == chosen,
            enabled=come,
            on_press=partial(choose, day),
        )

    names = [
        label(_(day), 12, "text", tone="faint", align="centre", spoken="") for day in _WEEKDAYS
    ]
    days = [month + timedelta(n - month.weekday()) for n in range(7 * _WEEKS)]
    return Grid([*names, *map(cell, days)], 0, across=(7, 7))


def medal_row(month: date, stamped: Set[int], medal: Medal, *lines: Node) -> Row:
    """The month's medal and what the next one needs, with `lines` below those words."""
    picture = Picture(paint=partial(awards.medal, rank=medal), shows=medal, width=56, height=56)
    words = [
        label(_(_MEDALS[medal]), 16, name="medal"),
        Text(_next_medal(month, stamped, medal), 13, name="next_medal"),
        *lines,
    ]
    return Row([picture, Column(words, 0, grow=1, width=1, centred=True)], 10, padding=(4, 0))


def _next_medal(month: date, stamped: Set[int], medal: Medal) -> str:
    if medal is Medal.GOLD:
        return _("You won every day of the month.")
    first, length = month.toordinal(), monthrange(month.year, month.month)[1]
    count = (BRONZE_DAYS, SILVER_DAYS, length)[medal]
    count -= sum(day in stamped for day in range(first, first + length))
    return (
        ngettext("{count} more day for bronze", "{count} more days for bronze", count),
        ngettext("{count} more day for silver", "{count} more days for silver", count),
        ngettext("{count} more day for gold", "{count} more days for gold", count),
    )[medal].format(count=count)
