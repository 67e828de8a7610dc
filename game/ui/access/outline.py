"""Turns a scene's report into the tree of items that a listener reads."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Final

import pygame
from pygame import Rect
from pygame.event import Event

from game.translation import _
from game.ui import nodes
from game.ui.access.items import Item, ItemKind
from game.ui.access.report import Report
from game.ui.gui import Element
from game.ui.sheet import Sheet, Shown
from game.ui.text_field import TextField

_MESSAGES: Final = ("message", "watch:words")
"""Outside a panel, texts of these names are said when they appear."""
_LABEL, _TITLE, _MEANING = ":label", ":title", ":meaning"


def outline(report: Report, title: str) -> Item:
    """The listener's tree. With a panel open, it holds only that, its tab stops and messages."""
    modal = report.modal
    around = list(_Widgets(report.around, report.focus, "around").items())
    if modal is None:
        board = report.board.items() if report.board else ()
        return Item("window", ItemKind.WINDOW, title, children=[*around, *board])
    key = f"panel:{modal.name}"
    inside = list(_Widgets(report.in_modal, None, key).items())
    heading = next((item for item in inside if item.key == f"{key}/title"), None)
    inside = [item for item in inside if item is not heading]
    if not any(part.focused for item in inside for part in item.walk()):
        inside = [replace(item, focused=item.kind is ItemKind.FIELD) for item in inside]
    stops = {f"around/{button.name}" for button in modal.tab_stops()}
    reachable = [item for item in around if item.live or item.key in stops]
    words = heading.words if heading else title
    dialogue = Item(key, ItemKind.DIALOGUE, words, modal.rect, [*inside, *reachable], focused=True)
    return Item("window", ItemKind.WINDOW, title, children=[dialogue])


class _Widgets:
    def __init__(self, shown: Sequence[Shown], focus: str | None, prefix: str) -> None:
        self._focus, self._prefix = focus, prefix
        self._all = list(_with_those_scrolled_away(shown))
        self._words = {one.name: one.node.words for one, _marker in self._all}
        self._keys = Counter[str]()

    def items(self) -> Iterator[Item]:
        for one, marker in self._all:
            owner, colon, part = one.name.rpartition(":")
            belongs = owner in self._words and colon + part in (_LABEL, _TITLE, _MEANING)
            if not belongs and (item := self._item(one, marker)):
                yield item

    def _item(self, one: Shown, marker: Element | None) -> Item | None:
        node, name, sheet = one.node, one.name, one.sheet
        words = node.words if node.spoken is None else node.spoken
        if label := self._words.get(name + _LABEL):
            words = _("{label}: {value}").format(label=label, value=words)
        item = Item(self._key(name), ItemKind.TEXT, words, one.rect)
        if isinstance(node, nodes.Control | nodes.Slider):
            item = replace(item, detail=self._words.get(name + _MEANING, ""))
            return self._control(item, node, name, sheet, marker)
        if not words:
            return None
        if not isinstance(node, nodes.Text):
            return replace(item, kind=ItemKind.PICTURE)
        if name not in _MESSAGES:
            return item
        return replace(item, live=True, detail=_offered(sheet) if name == "message" else "")

    def _control(
        self, item: Item, node: nodes.Leaf, name: str, sheet: Sheet | None, marker: Element | None
    ) -> Item:
        item = replace(item, enabled=getattr(node, "enabled", True))
        if isinstance(node, nodes.Choice):
            options = list(self._options(node, sheet, marker)) if sheet and marker else []
            return replace(item, kind=ItemKind.CHOICE, children=options)
        if isinstance(node, nodes.Slider):
            place = node.value, node.count - 1
            return replace(item, kind=ItemKind.SLIDER, place=place, change=partial(_slide, node))
        if isinstance(node, nodes.Field):
            return _field(replace(item, kind=ItemKind.FIELD, value=node.text), node, sheet)
        if isinstance(node, nodes.Switch):
            item = replace(item, kind=ItemKind.SWITCH, on=node.on)
        elif isinstance(node, nodes.Button):
            kind = ItemKind.MENU_ITEM if isinstance(node, nodes.MenuEntry) else ItemKind.BUTTON
            shown = [words for words in _texts(node.content) if words and words not in item.words]
            detail = ", ".join(filter(None, [*shown, item.detail, node.tip]))
            item = replace(item, kind=kind, detail=detail, on=node.chosen or None)
        return self._pressable(item, name, sheet, marker)

    def _options(self, node: nodes.Choice, sheet: Sheet, marker: Element) -> Iterator[Item]:
        """A choice's options. They are the buttons that lie on it, in the order of its values."""
        buttons = (
            button
            for button in sheet.buttons
            if button.window == marker.window and marker.rect.collidepoint(button.rect.center)
        )
        for button, (value, words) in zip(buttons, node.values.items(), strict=False):
            option = Item(self._key(button.name), ItemKind.OPTION, words, Rect(button.rect))
            option = replace(option, on=value == node.value, enabled=node.enabled)
            yield self._pressable(option, button.name, sheet, button)

    def _pressable(self, item: Item, name: str, sheet: Sheet | None, at: Element | None) -> Item:
        if not (sheet and at):
            return item
        gui = sheet.gui

        def focus() -> None:
            gui.focus = name
            at.reveal()

        focused = name == (self._focus or gui.focus)
        item = replace(item, focused=focused, press=partial(_tap, at) if item.enabled else None)
        return item if item.kind is ItemKind.MENU_ITEM else replace(item, focus=focus)

    def _key(self, name: str) -> str:
        self._keys[name] += 1
        return f"{self._prefix}/{name}" + "'" * (self._keys[name] - 1)


def _with_those_scrolled_away(shown: Sequence[Shown]) -> Iterator[tuple[Shown, Element | None]]:
    done: set[Sheet] = set()
    for one in shown:
        if one.sheet is None:
            yield one, None
        elif one.sheet not in done:
            done.add(one.sheet)
            yield from one.sheet.described


def _offered(sheet: Sheet | None) -> str:
    """The words that announce a message's button, or "" if it has none."""
    for one, _marker in sheet.described if sheet else ():
        if isinstance(button := one.node, nodes.Button) and not button.bare:
            # Translators: spoken after a message that has a button. {key} is a key's name.
            words = _("Button: {button}, or press {key}.") if button.tip else _("Button: {button}.")
            return words.format(button=button.words, key=button.tip)
    return ""


def _field(item: Item, node: nodes.Field, sheet: Sheet | None) -> Item:
    entry = sheet and sheet.named(node.name)
    if not (sheet and isinstance(entry, TextField)):
        return item

    def change(text: str) -> None:
        entry.set_text(text)
        entry.on_change(entry.get_text())

    start, end = (
        entry.select_range if len(set(entry.select_range)) > 1 else [entry.edit_position] * 2
    )
    place = min(start, len(item.value)), min(end, len(item.value))
    return replace(
        item, place=place, change=change, focus=partial(setattr, sheet.gui, "focus", None)
    )


def _slide(node: nodes.Slider, value: str) -> None:
    node.on_slide(max(0, min(node.count - 1, round(float(value)))))


def _texts(node: nodes.Node | None) -> Iterator[str]:
    if isinstance(node, nodes.Text):
        yield node.words
    elif isinstance(node, nodes.FirstFit):
        yield from _texts(node.options[0])
    elif isinstance(node, nodes.Group):
        for child in node.children:
            yield from _texts(child)


def _tap(element: Element) -> Sequence[Event]:
    element.reveal()
    at = {"pos": element.rect.center, "button": 1, "touch": True}
    return [Event(kind, dict(at)) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]
