"""The daily deal, with a calendar of the days won."""

from collections.abc import Hashable
from dataclasses import replace
from datetime import date, timedelta
from typing import Final

from pygame import Surface

from game.engine.daily import best_streak, days_won, streak
from game.render.shapes import Size, blit_at
from game.render.skin import Skin
from game.rulesets.codes import Code
from game.scenes.modern.context import Context
from game.scenes.modern.panels.base import Panel
from game.storage.daily import daily_seed
from game.translation import N_, _
from game.ui.frames import arrows
from game.ui.nodes import Button, Grid, Node, Picture, Space, Text, label

_WEEKS: Final = 6
_WEEK: Final = 34
_CAPTION: Final = 22
_WEEKDAYS: Final = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))
_MONTHS: Final = (
    *(N_("January {year}"), N_("February {year}"), N_("March {year}"), N_("April {year}")),
    *(N_("May {year}"), N_("June {year}"), N_("July {year}"), N_("August {year}")),
    *(N_("September {year}"), N_("October {year}"), N_("November {year}"), N_("December {year}")),
)


def today() -> date:
    return date.today()


class DailyPanel(Panel):
    name = "today"
    width = 420
    first_focus = "play_daily"

    def __init__(self, chrome: Context) -> None:
        super().__init__(chrome)
        self.month = today().replace(day=1)

    @property
    def won(self) -> set[int]:
        return days_won(self.desk.records.results, self.desk.game.rules.id)

    @property
    def streaks(self) -> str:
        return _("Days won in a row: {running}. Best: {best}.").format(
            running=streak(self.won, today().toordinal()), best=best_streak(self.won)
        )

    def state(self) -> Hashable:
        return self.month, today(), self.desk.game.rules.id, len(self.desk.records.results)

    def heading(self) -> str:
        return _("Daily {game}").format(game=_(self.desk.game.rules.title))

    def body(self) -> list[Node]:
        month, won = self.month, self.won
        title = _(_MONTHS[month.month - 1]).format(year=month.year)
        again = today().toordinal() in won
        play = _("Play today's deal again") if again else _("Play today's deal")
        weekdays = [
            label(_(day), 12, "text", tone="faint", align="centre", height=_CAPTION)
            for day in _WEEKDAYS
        ]
        days = [month + timedelta(n - month.weekday()) for n in range(7 * _WEEKS)]
        cells = [_day(d, d.toordinal() in won) if d.month == month.month else Space() for d in days]
        return [
            arrows(
                label(title, 18, name="month", align="centre", grow=1),
                self._turn,
                more=month < today().replace(day=1),
            ),
            Grid([*weekdays, *(replace(cell, height=_WEEK) for cell in cells)], 0, across=(7, 7)),
            Text(self.streaks, 14, name="streaks", align="centre", label=True, height=_CAPTION),
            Button(play, name="play_daily", icon="play_arrow", on_press=self._play),
        ]

    def _turn(self, step: int) -> None:
        self.month = (self.month + timedelta(31 if step > 0 else -1)).replace(day=1)

    def _play(self) -> None:
        rules, day = type(self.desk.game.rules)(), today()
        self.close()
        self.desk.open_daily(Code(rules, daily_seed(rules.id, day)), day.toordinal())


def _day(day: date, won: bool) -> Picture:
    """A day won has a tick, and today is underlined."""

    def paint(skin: Skin, size: Size) -> Surface:
        box, come = "chosen" if won else "well", day <= today()
        picture, rect = skin.canvas(box, size)
        ink = skin.ink(box) if come else skin.faint(box)
        number = skin.line(str(day.day), "bold" if come else "text", 13, ink)
        place = blit_at(picture, number, center=rect.move(-skin.px(7) * won, 0).center)
        if won:
            blit_at(picture, skin.icon("check", 15, ink), midleft=place.midright)
        if day == today():
            picture.fill(ink, (place.x, place.bottom - skin.px(2), place.w, skin.px(2)))
        return picture

    words = _("{day}, won").format(day=day.day) if won else str(day.day)
    return Picture(words, name=f"day:{day}", paint=paint)
