"""Dates in words. Each month has its own messages, since many languages decline it."""

from datetime import date
from typing import Final

from game.translation import N_, _

_MONTHS: Final = (
    (N_("January {year}"), N_("{day} January")),
    (N_("February {year}"), N_("{day} February")),
    (N_("March {year}"), N_("{day} March")),
    (N_("April {year}"), N_("{day} April")),
    (N_("May {year}"), N_("{day} May")),
    (N_("June {year}"), N_("{day} June")),
    (N_("July {year}"), N_("{day} July")),
    (N_("August {year}"), N_("{day} August")),
    (N_("September {year}"), N_("{day} September")),
    (N_("October {year}"), N_("{day} October")),
    (N_("November {year}"), N_("{day} November")),
    (N_("December {year}"), N_("{day} December")),
)


def month_words(day: date) -> str:
    return _(_MONTHS[day.month - 1][0]).format(year=day.year)


def day_words(day: date) -> str:
    return _(_MONTHS[day.month - 1][1]).format(day=day.day)
