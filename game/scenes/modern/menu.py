"""The menu: one flat panel beside the table. Where it cannot fit at once, it turns pages."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from functools import cache, partial
from typing import TYPE_CHECKING, Final, NamedTuple

from pygame import Rect

from game.engine.views import View
from game.render.controls import Look
from game.render.styles import FELTS
from game.render.thumbnails import game_picture
from game.rulesets.registry import ruleset
from game.scenes.modern.choices import Item, look_items, option_items, play_items
from game.scenes.modern.geometry import CONTROL, GAP
from game.scenes.modern.panel import Panel
from game.ui.sheet import Sheet, columns, cut_top

if TYPE_CHECKING:
    from game.scenes.modern.chrome import ModernChrome

_WIDEST: Final = 700
_NARROWEST: Final = 400
_LEAST_TILE: Final = 130
_GAME_CARD: Final = 68
_GAMES_A_ROW: Final = 4
_CAPTION: Final = 20
_FIRST_COMMANDS: Final = (
    *("rules", "statistics", "choose_deal", "copy_link"),
    *("daily", "take_back", "review", "show_me"),
)
_LAST_COMMANDS: Final = ("restart", "classic", "quit")
_SHARE_OF_WINDOW: Final = 0.62


class _Row(NamedTuple):
    caption: str
    items: Sequence[Item]
    across: int
    height: int


class MenuPanel(Panel):
    def __init__(self, chrome: ModernChrome) -> None:
        super().__init__(chrome)
        self.page = 0
        self.page_count = 1

    def state(self) -> Hashable:
        return self.page, self.desk.game.rules, self.desk.settings, self.desk.aside

    def key(self, name: str) -> bool:
        if name in ("Page Up", "Page Down"):
            self._turn(1 if name == "Page Down" else -1)
            return True
        return False

    def build(self, sheet: Sheet) -> None:
        skin, px, room = sheet.skin, sheet.skin.px, self.chrome.geometry.below_header
        extra_width, extra_height = self.overhead()
        # It takes the right of a wide window and the bottom of a tall one: the cards stay in sight.
        tall = room.h > room.w
        width = min(
            room.w,
            px(_WIDEST) if tall else min(px(_WIDEST), max(px(_NARROWEST), round(room.w * 0.52))),
        )
        most = min(room.h, max(px(400), round(room.h * _SHARE_OF_WINDOW))) if tall else room.h
        pages = self._paginated(self._rows(width - extra_width, _GAMES_A_ROW), most - extra_height)
        if len(pages) > 1 and not tall and px(_WIDEST) <= room.w * _SHARE_OF_WINDOW:
            # In a low window, rather go wider than turn pages.
            width = px(_WIDEST)
            pages = self._paginated(
                self._rows(width - extra_width, 2 * _GAMES_A_ROW), most - extra_height
            )
        self.page_count = len(pages)
        self.page = min(self.page, len(pages) - 1)
        rect = Rect(
            0,
            0,
            width,
            extra_height + max(map(self._height, pages if tall else [pages[self.page]])),
        )
        rect.right, rect.top = room.right, room.bottom - rect.h if tall else room.top

        body = self.framed(sheet, "Menu", rect, reserved=px(3 * CONTROL) * (len(pages) > 1))
        if len(pages) > 1:
            self._build_pager(sheet)
        for row in pages[self.page]:
            if row.caption:
                caption = skin.label(row.caption, "bold", 12, skin.faint("panel"), body.w)
                sheet.picture(caption, midleft=cut_top(body, px(_CAPTION)).move(px(4), 0).midleft)
            cells = columns(cut_top(body, row.height, px(GAP)), row.across, px(GAP))
            for item, cell in zip(row.items, cells, strict=False):
                sheet.button(
                    item.name, cell, item.look, item.on_press, item.available, item.on_reverse
                )

    def _rows(self, width: int, games_a_row: int) -> Iterator[_Row]:
        px = self.chrome.skin.px
        across = max(2, (width + px(GAP)) // px(_LEAST_TILE))
        sections = (
            ("", self._way_back(), 1, CONTROL),
            (
                "",
                self._commands(*_FIRST_COMMANDS),
                min(4, across),
                CONTROL,
            ),
            ("Games", self._games(width // games_a_row), games_a_row, _GAME_CARD),
            (
                f"{self.desk.game.rules.title} options: a change deals again",
                option_items(self.chrome),
                across,
                CONTROL,
            ),
            ("Preferences", play_items(self.chrome) + look_items(self.chrome), across, CONTROL),
            ("", self._commands(*_LAST_COMMANDS), across, CONTROL),
        )
        for caption, items, count, height in sections:
            for start in range(0, len(items), count):
                row = items[start : start + count]
                yield _Row(
                    "" if start else caption, row, count if caption else len(row), px(height)
                )

    def _height(self, rows: Sequence[_Row]) -> int:
        px = self.chrome.skin.px
        return sum(row.height + px(GAP) + px(_CAPTION) * bool(row.caption) for row in rows) - px(
            GAP
        )

    def _paginated(self, rows: Iterator[_Row], height: int) -> list[list[_Row]]:
        pages: list[list[_Row]] = [[]]
        for row in rows:
            if pages[-1] and self._height([*pages[-1], row]) > height:
                pages.append([])
            pages[-1].append(row)
        return pages

    def _build_pager(self, sheet: Sheet) -> None:
        skin, side = sheet.skin, self.heading.h
        after = Rect(self.heading.right - 2 * side, self.heading.y, side, side)
        before = after.move(-side - skin.px(34), 0)
        for name, rect, icon, step in (
            ("previous", before, "chevron_left", -1),
            ("next", after, "chevron_right", 1),
        ):
            sheet.button(
                name, rect, Look(icon=icon, box="heading", bare=True), partial(self._turn, step)
            )
        number = skin.line(
            f"{self.page + 1}/{self.page_count}", "bold", 14, skin.ink("heading"), skin.px(34)
        )
        sheet.picture(number, center=before.union(after).center)

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % self.page_count

    def _commands(self, *names: str) -> list[Item]:
        commands = [self.table.commands[name] for name in names if name in self.table.commands]
        return [
            Item(
                command.name,
                Look(command.label, command.icon, "danger" if command.destructive else "button"),
                partial(self.table.run, command.name),
                available=partial(command.available, self.table),
            )
            for command in commands
        ]

    def _games(self, width: int) -> list[Item]:
        px = self.chrome.skin.px
        size = min(px(84), width - px(16)), px(_GAME_CARD - 28)
        felt, playing = FELTS[self.chrome.felt_name], self.desk.game.rules.id
        return [
            Item(
                f"game:{game.id}",
                Look(
                    game.title,
                    box="chosen" if game.id == playing else "tile",
                    picture=game_picture(_sample(game.id), size, felt),
                ),
                partial(self.desk.switch_to, game.id),
            )
            for game in self.table.house.games
        ]

    def _way_back(self) -> list[Item]:
        if not (aside := self.desk.aside):
            return []
        return [Item("bring_back", Look(f"Back to deal {aside.save.seed}"), self.desk.bring_back)]


@cache
def _sample(game_id: str) -> View:
    rules = ruleset(game_id)
    return rules.view(rules.deal(1))
