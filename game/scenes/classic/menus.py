"""The menu bar, built from the table's commands."""

from functools import partial
from typing import Final

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.render.classic import look, widgets
from game.render.classic.frame import Parts
from game.scenes.table.scene import Table
from game.translation import N_, _
from game.ui import nodes
from game.ui.input.keys import key_name, key_words
from game.ui.input.touch import MOUSE_EVENTS, POINTER_LOST
from game.ui.sheet import Sheet, Shown, cut_top

MENUS: Final[dict[str, tuple[dict[str, str], ...]]] = {
    N_("&Game"): (
        {"deal": N_("Deal a new game")},
        {
            "undo": N_("Take back the last move"),
            "deck": N_("Choose the picture on the cards"),
            "options": N_("Change the draw, the scoring and the table"),
        },
        {
            "select_game": N_("Play a game by its number"),
            "earlier_game": N_("Return to the game that was set aside"),
            "statistics": N_("See how your games have gone"),
            "extras": N_("Turn extra features on or off"),
        },
        {"modern": N_("Go to Cascade's other table, with more games")},
        {"exit": N_("Close this window")},
    ),
    N_("&Help"): ({"contents": N_("Read how to play")}, {"about": N_("About this program")}),
}
"""Each menu's groups of commands, with what the status bar says of them."""

_ITEM_POINTS: Final = 19
_RULE_POINTS: Final = 8
_INDENT_POINTS: Final = 18
_TITLE_INDENT_POINTS: Final = 7


class MenuBar:
    """A menu opens on the press and an item is chosen on the release, so one drag does both."""

    def __init__(self, table: Table, sheet: Sheet) -> None:
        self._table, self._sheet = table, sheet
        self.open: str | None = None
        self.lit: str | None = None
        self._after_alt = False
        self._box = Rect(0, 0, 0, 0)

    @property
    def remark(self) -> str:
        return _(self._items(self.open)[self.lit]) if self.open and self.lit else ""

    @property
    def shown(self) -> list[Shown]:
        return self._sheet.shown

    def close(self) -> None:
        self.open = self.lit = None

    def sync(self, parts: Parts) -> None:
        usable = map(self._usable, self._items(self.open) if self.open else ())
        if not self._sheet.outdated(parts.skin, parts.framed, self.open, *usable):
            return
        left, indent = parts.menu.x, parts.skin.px(_TITLE_INDENT_POINTS)
        for title in MENUS:
            width = look.caption(parts.skin, _(title)).width + 2 * indent
            rect = Rect(left, parts.menu.y + 1, width, parts.menu.h - 2)
            self._entry(title, _(title), "", rect, indent)
            if title == self.open:
                self._drop(title, rect)
            left = rect.right

    def handle(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN:
            return self._key(key_name(event), event.key in (pygame.K_LALT, pygame.K_RALT))
        if event.type in (pygame.WINDOWFOCUSLOST, POINTER_LOST):
            self.close()
        return event.type in MOUSE_EVENTS and self._mouse(event)

    def _groups(self, title: str) -> list[dict[str, str]]:
        """A menu's groups of items, without the commands that this table lacks."""
        commands = self._table.commands
        groups = ({n: group[n] for n in group if n in commands} for group in MENUS[title])
        return [group for group in groups if group]

    def _items(self, title: str) -> dict[str, str]:
        return {name: remark for group in self._groups(title) for name, remark in group.items()}

    def _mouse(self, event: Event) -> bool:
        name = next((b.name for b in self._sheet.buttons if b.rect.collidepoint(event.pos)), None)
        was_open, item = self.open is not None, None if name in MENUS else name
        if event.type == pygame.MOUSEMOTION:
            if was_open:
                self.open, self.lit = name if name in MENUS else self.open, item
        elif event.type == pygame.MOUSEBUTTONUP:
            if item and event.button == pygame.BUTTON_LEFT:
                self._choose(item)
        elif name in MENUS and name != self.open and event.button == pygame.BUTTON_LEFT:
            self._show(name, None)
        elif self._box.collidepoint(event.pos) and was_open:
            self.lit = item
        else:
            self.close()
        return was_open or self.open is not None

    def _key(self, key: str, is_alt: bool) -> bool:
        after_alt, self._after_alt = self._after_alt, is_alt
        for title in MENUS:
            letter = look.mnemonic(_(title))
            if key == f"Alt+{letter}" or (key == letter and after_alt and not self.open):
                self._show(title, next(iter(self._items(title))))
                return True
        if self.open:
            self._key_in_menu(key.removeprefix("Alt+"), self.open)
        elif key == "F10":
            return self._key(f"Alt+{look.mnemonic(_(next(iter(MENUS))))}", False)
        else:
            return False
        return True

    def _key_in_menu(self, key: str, title: str) -> None:
        titles, items, commands = list(MENUS), list(self._items(title)), self._table.commands
        step = -1 if key in ("Up", "Left") else 1
        if key in ("Esc", "F10"):
            self.close()
        elif key in ("Left", "Right"):
            beside = titles[(titles.index(title) + step) % len(titles)]
            self._show(beside, next(iter(self._items(beside))))
        elif key in ("Up", "Down"):
            place = items.index(self.lit) + step if self.lit else min(step, 0)
            self.lit = items[place % len(items)]
        elif key == "Enter" and self.lit:
            self._choose(self.lit)
        for name in items:
            if key == look.mnemonic(_(commands[name].label)) or key in commands[name].keys:
                self._choose(name)

    def _show(self, title: str | None, lit: str | None) -> None:
        self._table.pointer.cancel()
        self.open, self.lit = title, lit

    def _choose(self, name: str) -> None:
        if self._usable(name):
            self.close()
            self._table.run(name)

    def _usable(self, name: str) -> bool:
        return name in MENUS or self._table.commands[name].available(self._table)

    def _drop(self, title: str, under: Rect) -> None:
        skin, groups = self._sheet.skin, self._groups(title)
        line, indent = look.hairline(skin), skin.px(_INDENT_POINTS)
        row, gap = skin.px(_ITEM_POINTS), skin.px(_RULE_POINTS)
        commands = {name: self._table.commands[name] for name in self._items(title)}
        shown_keys = 0 if self._table.restrictions.public else 1
        keys = {name: key_words("".join(c.keys[:shown_keys])) for name, c in commands.items()}
        widest = max(
            look.caption(skin, _(c.label) + keys[name]).width for name, c in commands.items()
        )
        room = Rect(0, 0, widest + 3 * indent, len(commands) * row + (len(groups) - 1) * gap)
        self._box = room.inflate(6 * line, 6 * line).move_to(topleft=under.bottomleft)
        room.center = self._box.center
        self._sheet.picture(look.slab(skin, self._box.size, look.WINDOW), center=room.center)
        rule = look.slab(skin, (room.w - 2 * line, 2 * line), look.ETCHED[:1], None)
        for group in groups:
            for name in group:
                self._entry(name, _(commands[name].label), keys[name], cut_top(room, row), indent)
            if room.h > 0:
                self._sheet.picture(rule, center=cut_top(room, gap).center)

    def _entry(self, name: str, label: str, keys: str, rect: Rect, indent: int) -> None:
        sheet = self._sheet

        def paint(_state: str, _focused: bool) -> Surface:
            lit, usable = name in (self.open, self.lit), self._usable(name)
            return widgets.menu_entry(sheet.skin, label, keys, rect.size, indent, lit, usable)

        press = partial(self._show, name, None) if name in MENUS else partial(self._choose, name)
        usable = partial(self._usable, name)
        node = nodes.MenuEntry(
            look.plain(label), name=name, on_press=press, enabled=usable(), tip=keys
        )
        sheet.control(node, rect, paint)
