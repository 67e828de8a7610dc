"""Today: the day's challenges and deals, the calendar, and the ways to the tour and the puzzles."""

from collections.abc import Hashable
from datetime import date, timedelta
from functools import partial
from typing import Final

from game.engine.daily import best_streak, streak
from game.engine.ruleset import Ruleset
from game.play.dates import day_words, month_words
from game.rulesets.codes import Code
from game.scenes.modern.context import Context
from game.scenes.modern.panels.calendar import medal_row, month_grid
from game.scenes.modern.panels.challenge_tiles import ChallengesPanel, way_in
from game.storage.daily import daily_seed
from game.translation import _
from game.ui.frames import arrows, section
from game.ui.nodes import CONTROL, Button, Column, FirstFit, Grid, Node, Row, Text, label

_WIDTH: Final = 1040
_CALENDAR: Final = 7 * CONTROL + 4
_LEAST_CHALLENGES: Final = 350
_PICTURED_FROM: Final = 520
"""In a lower room than this, pictures would push Puzzles and Tour out of sight."""


def today() -> date:
    return date.today()


class DailyPanel(ChallengesPanel):
    name = "today"
    width = _WIDTH

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.show(today())
        offered = self.context.restrictions.games
        self._games = [game for game in offered if daily_seed(game.id, self.day)]

    def show(self, day: date) -> None:
        self.day, self.month = day, day.replace(day=1)
        self.first_focus = self.first_to_do(self.tiles_of_day(day))

    @property
    def won(self) -> set[int]:
        """The days on which a challenge was met or a deal won."""
        return self.manager.progress.days()

    @property
    def streaks(self) -> str:
        return _("Days won in a row: {running}. Best: {best}.").format(
            running=streak(self.won, today().toordinal()), best=best_streak(self.won)
        )

    @property
    def _is_roomy(self) -> bool:
        skin, geometry = self.context.looks()[:2]
        return geometry.panel_room[1] >= skin.px(_PICTURED_FROM)

    def state(self) -> Hashable:
        results = len(self.manager.records.results)
        return self.month, self.day, today(), results, self.manager.game.succeeded

    def heading(self) -> str:
        return _("Today")

    def body(self) -> list[Node]:
        tiles, calendar = self._challenges(), self._calendar()
        sides = [
            Column(tiles, 6, width=_LEAST_CHALLENGES, grow=1),
            Column(calendar, width=_CALENDAR),
        ]
        stacked = Column([Column(tiles, 6), Column(calendar)], 12)
        return [FirstFit([Row(sides, 20), stacked]), self._deals()]

    def _challenges(self) -> list[Node]:
        title = _("Today's challenges") if self.day == today() else _("The challenges of {date}")
        title = title.format(date=day_words(self.day))
        to_tour = partial(self.context.commands.run, "tour")
        tour = way_in("tour", "star", _("Tour"), _("Five challenges in every game"), to_tour)
        rule = _(
            "A day counts as won if you complete a challenge or win a daily deal. You can catch "
            "up on missed days."
        )
        return [
            Column([label(title, 18, name="day"), Text(rule, 13, name="rule", tone="faint")], 0),
            *self.tiles_of_day(self.day, pictured=self._is_roomy),
            Grid([*self.puzzles(), tour], 6, across=(1, 2), cell=170),
        ]

    def _calendar(self) -> list[Node]:
        month, won = self.month, self.won
        heading = label(month_words(month), 18, name="month", align="centre", grow=1)
        streaks = Text(self.streaks, 13, name="streaks", tone="faint")
        ways = _("Previous month"), _("Next month")
        return [
            arrows(heading, self._turn, ways, more=month < today().replace(day=1)),
            medal_row(month, won, self.manager.progress.medal(month.year, month.month), streaks),
            month_grid(month, won, self.day, today(), partial(setattr, self, "day")),
        ]

    def _deals(self) -> Node:
        title = _("Today's deals") if self.day == today() else _("The deals of {date}")
        skin, geometry = self.context.looks()[:2]
        # At the panel's full width the deals lie in one row, so that a laptop need not scroll.
        across = (8, 8) if geometry.panel_room[0] >= skin.px(_WIDTH) else (2, 4)
        return section(
            title.format(date=day_words(self.day)),
            Grid([self._deal(game) for game in self._games], across=across, cell=150),
        )

    def _deal(self, game: type[Ruleset]) -> Button:
        won = self.day.toordinal() in self.manager.records.days_won(game.id)
        name = _("{game}, daily deal of {date}").format(
            game=_(game.title), date=day_words(self.day)
        )
        return Button(
            _(game.title),
            spoken=_("{day}, won").format(day=name) if won else name,
            name=f"daily:{game.id}",
            icon="check" if won else "",
            box="tile",
            on_press=partial(self._play, game),
        )

    def _turn(self, step: int) -> None:
        if step > 0 or self.month > date.min:
            self.month = (self.month + timedelta(31 if step > 0 else -1)).replace(day=1)

    def _play(self, game: type[Ruleset]) -> None:
        self.close()
        self.manager.switch_to(game.id)  # Load the player's options first, to return to them.
        self.manager.open_daily(Code(game(), daily_seed(game.id, self.day)), self.day.toordinal())
