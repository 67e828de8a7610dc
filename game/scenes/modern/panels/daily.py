"""Today: every game's daily deal, with one calendar and one streak."""

from collections.abc import Hashable
from datetime import date, timedelta
from functools import partial
from typing import Final

from game.engine.daily import best_streak, streak
from game.engine.ruleset import Ruleset
from game.rulesets.codes import Code
from game.scenes.dates import day_words, month_words
from game.scenes.modern.context import Context
from game.scenes.modern.panels.base import Panel
from game.storage.daily import daily_seed
from game.translation import N_, _
from game.ui.frames import arrows
from game.ui.nodes import (
    CONTROL,
    Button,
    Column,
    FirstFit,
    Grid,
    Icon,
    Node,
    Row,
    Space,
    Text,
    label,
)

_WEEKS: Final = 6
_SIDE_BY_SIDE_FROM: Final = 680
_WEEKDAYS: Final = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))


def today() -> date:
    return date.today()


class DailyPanel(Panel):
    name = "today"
    width = 740

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.day = today()
        self.month = self.day.replace(day=1)
        offered = self.context.restrictions.games
        self._games = [game for game in offered if daily_seed(game.id, self.day)]
        self.first_focus = f"daily:{self.manager.game.rules.id}"

    @property
    def won(self) -> set[int]:
        """The days on which any game's deal has been won."""
        return set().union(*self._days_won().values())

    @property
    def streaks(self) -> str:
        return _("Days won in a row: {running}. Best: {best}.").format(
            running=streak(self.won, today().toordinal()), best=best_streak(self.won)
        )

    def state(self) -> Hashable:
        return self.month, self.day, today(), len(self.manager.records.results)

    def heading(self) -> str:
        return _("Today")

    def body(self) -> list[Node]:
        calendar, deals = self._calendar(), self._deals()
        wide = Row([calendar, deals], 16, even=True, width=_SIDE_BY_SIDE_FROM)
        return [FirstFit([wide, Column([deals, calendar], 12)])]

    def _days_won(self) -> dict[str, set[int]]:
        return {game.id: self.manager.records.days_won(game.id) for game in self._games}

    def _calendar(self) -> Node:
        month, won = self.month, self.won
        names = [label(_(day), 12, "text", tone="faint", align="centre") for day in _WEEKDAYS]
        days = [month + timedelta(n - month.weekday()) for n in range(7 * _WEEKS)]
        cells = [
            self._day(day, day.toordinal() in won)
            if day.month == month.month
            else Space(height=CONTROL)
            for day in days
        ]
        heading = label(month_words(month), 18, name="month", align="centre", grow=1)
        turning = arrows(heading, self._turn, more=month < today().replace(day=1))
        return Column([turning, Grid([*names, *cells], 0, across=(7, 7))])

    def _day(self, day: date, won: bool) -> Button:
        """A day's button in the calendar, with a tick if the day was won."""
        come = day <= today()
        parts: list[Node] = [
            Text(
                str(day.day),
                14,
                "bold" if come else "text",
                "ink" if come else "faint",
                "centre",
                True,
            )
        ]
        if won:
            parts.append(Icon(icon="check", points=15))
        return Button(
            _("{day}, won").format(day=day.day) if won else str(day.day),
            name=f"day:{day}",
            content=Column(parts, -3, centred=True),
            box="tile",
            chosen=day == self.day,
            enabled=come,
            on_press=partial(setattr, self, "day", day),
        )

    def _deals(self) -> Node:
        day, won = self.day, self._days_won()
        title = _("Today's deals") if day == today() else _("The deals of {date}")
        buttons = [
            Button(
                _(game.title),
                name=f"daily:{game.id}",
                icon="check" if day.toordinal() in won[game.id] else "play_arrow",
                box="tile" if day.toordinal() in won[game.id] else "button",
                on_press=partial(self._play, game),
            )
            for game in self._games
        ]
        title = title.format(date=day_words(day))
        rule = _("Each can be won, and is the same for everyone. Win any one to tick the day.")
        return Column(
            [
                label(title, 18, name="day", align="centre", height=CONTROL),
                Grid(buttons, across=(2, 2)),
                Space(height=4),
                Text(self.streaks, 15, "bold", name="streaks", align="centre", label=True),
                Text(rule, 13, name="rule", tone="faint", align="centre"),
            ]
        )

    def _turn(self, step: int) -> None:
        self.month = (self.month + timedelta(31 if step > 0 else -1)).replace(day=1)

    def _play(self, game: type[Ruleset]) -> None:
        self.close()
        self.manager.switch_to(game.id)  # Load the player's options first, to return to them.
        self.manager.open_daily(Code(game(), daily_seed(game.id, self.day)), self.day.toordinal())
