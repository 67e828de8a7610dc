"""The daily deal, with a calendar of the days won."""

from __future__ import annotations

from collections.abc import Hashable
from datetime import date, timedelta
from functools import partial
from typing import TYPE_CHECKING, Final

from pygame import Rect

from game.engine.daily import best_streak, days_won, streak
from game.render.controls import Look
from game.render.shapes import blit_at
from game.rulesets.codes import Code
from game.scenes.modern.geometry import CONTROL, GAP
from game.scenes.modern.panel import Panel
from game.storage.daily import daily_seed
from game.ui.gui import Picture
from game.ui.sheet import Sheet, columns, cut_top

if TYPE_CHECKING:
    from game.scenes.modern.chrome import ModernChrome

_WIDTH: Final = 420
_WEEKS: Final = 6
_WEEK: Final = 34
_CAPTION: Final = 22
_WEEKDAYS: Final = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def today() -> date:
    return date.today()


class DailyPanel(Panel):
    first_focus = "play_daily"

    def __init__(self, chrome: ModernChrome) -> None:
        super().__init__(chrome)
        self.month = today().replace(day=1)

    @property
    def won(self) -> set[int]:
        return days_won(self.desk.records.results, self.desk.game.rules.id)

    @property
    def streaks(self) -> str:
        running = streak(self.won, today().toordinal())
        return f"Days won in a row: {running}. Best: {best_streak(self.won)}."

    def state(self) -> Hashable:
        return self.month, today(), self.desk.game.rules.id, len(self.desk.records.results)

    def build(self, sheet: Sheet) -> None:
        skin, px, gap = sheet.skin, sheet.skin.px, sheet.skin.px(GAP)
        height = 2 * px(CONTROL) + 2 * px(_CAPTION) + _WEEKS * px(_WEEK) + 3 * gap
        title = f"Daily {self.desk.game.rules.title}"
        body = self.centred(sheet, title, (self.body_room(_WIDTH)[0], height))
        ink, faint = skin.ink("panel"), skin.faint("panel")

        row = cut_top(body, px(CONTROL), gap)
        earlier, later = (
            Rect(row.x, row.y, row.h, row.h),
            Rect(row.right - row.h, row.y, row.h, row.h),
        )
        sheet.button("previous", earlier, Look(icon="chevron_left"), partial(self._turn, -1))
        sheet.button(
            "next",
            later,
            Look(icon="chevron_right"),
            partial(self._turn, 31),
            lambda: self.month < today().replace(day=1),
        )
        sheet.picture(
            skin.label(f"{self.month:%B %Y}", "bold", 18, ink, row.w - 2 * row.h), center=row.center
        )
        for name, cell in zip(_WEEKDAYS, columns(cut_top(body, px(_CAPTION)), 7, 0), strict=True):
            sheet.picture(skin.label(name, "text", 12, faint, cell.w), center=cell.center)
        day, won = self.month - timedelta(self.month.weekday()), self.won
        for _ in range(_WEEKS):
            for cell in columns(cut_top(body, px(_WEEK)), 7, 0):
                if day.month == self.month.month:
                    self._build_day(sheet, cell, day, day.toordinal() in won)
                day += timedelta(1)

        cut_top(body, gap)
        line = cut_top(body, px(_CAPTION), gap)
        sheet.picture(skin.line(self.streaks, "text", 14, ink, line.w), center=line.center)
        again = today().toordinal() in won
        sheet.button(
            "play_daily",
            body,
            Look(f"Play today's deal{' again' * again}", "play_arrow"),
            self._play,
        )

    def _build_day(self, sheet: Sheet, cell: Rect, day: date, won: bool) -> None:
        """A day won has a tick, and today is underlined."""
        skin, box = sheet.skin, "chosen" if won else "well"
        picture, rect = skin.canvas(box, cell.size)
        ink = skin.ink(box) if day <= today() else skin.faint(box)
        number = skin.line(str(day.day), "bold" if day <= today() else "text", 13, ink)
        place = blit_at(picture, number, center=rect.move(-skin.px(7) * won, 0).center)
        if won:
            blit_at(picture, skin.icon("check", 15, ink), midleft=place.midright)
        if day == today():
            picture.fill(ink, (place.x, place.bottom - skin.px(2), place.w, skin.px(2)))
        sheet.add(
            Picture(sheet.gui, sheet.height, cell, [skin.boxed(box, cell)._replace(image=picture)])
        )

    def _turn(self, days: int) -> None:
        self.month = (self.month + timedelta(days)).replace(day=1)

    def _play(self) -> None:
        rules, day = type(self.desk.game.rules)(), today()
        self.chrome.close()
        self.desk.open_daily(Code(rules, daily_seed(rules.id, day)), day.toordinal())
