"""Works out what to say from how the listener's tree has changed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from game.translation import _, pgettext
from game.ui.access.items import Item, ItemKind

_DIGITS: Final = re.compile(r"[\d•]+")
_ENDINGS: Final = tuple(".!?…:。！？：")
_NAMED_ON_ENTERING: Final = (ItemKind.PILE, ItemKind.CHOICE)
_ORCA_MISSES: Final = (ItemKind.OPTION, ItemKind.FIELD)
"""Orca 43 says a change to these only if it has been sent the key that made it."""


class Announcer:
    def __init__(self, *, for_reader: bool) -> None:
        """With `for_reader`, the focus and titles are left out, as a screen reader says them."""
        self.for_reader = for_reader
        self._read: dict[str, Item] = {}
        self._heard: set[str] = set()
        """The messages that have been said since the screen last had nothing to read aloud."""
        self._offered = ""
        """The last button that was named. It is not named again, though each hint may bring it."""
        self._focus: Sequence[Item] = ()

    def changes(self, tree: Item, *, asked: bool) -> list[str]:
        """New messages, and the new texts of a panel. `asked` is whether input has just come."""
        before, self._read = self._read, {item.key: item for item in _read_aloud(tree)}
        closed = any(
            i.kind is ItemKind.DIALOGUE and key not in self._read for key, i in before.items()
        )
        new = [
            item
            for item in self._read.values()
            if self._is_news(item, before.get(item.key), asked and not (closed and item.live))
        ]
        live = {item.words for item in self._read.values() if item.live}
        self._heard = self._heard | live if self._read else set()
        said = []
        for item in new:
            said.append(item.words)
            if item.detail not in ("", self._offered):
                said.append(item.detail)
                self._offered = item.detail
        return said

    def _is_news(self, item: Item, old: Item | None, asked: bool) -> bool:
        """Whether to say an item. A message that reappears, or a ticking number, is not news."""
        if old and old.words == item.words:
            return False
        if item.live:
            return asked or item.words not in self._heard
        if old is None:
            return not (self.for_reader and item.kind is ItemKind.DIALOGUE)
        return asked or _shape(old.words) != _shape(item.words)

    def focus_words(self, tree: Item) -> list[str]:
        """What to say when the focus moves, or when the focused item changes."""
        before, path = self._focus, tree.path_to_focus()
        self._focus = path
        if not path or path[-1].kind in (ItemKind.DIALOGUE, ItemKind.GROUP):
            return []
        item, known = path[-1], {one.key for one in before}
        if item.key in known:
            changed = (before[-1].on, before[-1].value) != (item.on, item.value)
            ours = not self.for_reader or item.kind in _ORCA_MISSES
            return [_state(item)] if changed and ours else []
        if self.for_reader:
            return []
        entered = [one for one in path if one.kind in _NAMED_ON_ENTERING and one.key not in known]
        own = pgettext("between the items of a spoken list", ", ").join(
            filter(None, [*(one.words for one in entered), item.words, _state(item)])
        )
        # Neighbouring piles share a caption, which is said only on reaching the first of them.
        shared = {one.detail for one in before if one.kind is ItemKind.PILE}
        return [own, *(one.detail for one in entered if one.detail not in shared), item.detail]


def joined(first: str, parts: Iterable[str]) -> str:
    """Join the parts as sentences after `first`, leaving out any that `first` contains."""
    said = [first]
    for part in filter(None, map(str.strip, parts)):
        # Translators: only the full stop, to make a voice pause after a label or a heading.
        sentence = part if part.endswith(_ENDINGS) else _("{label}.").format(label=part)
        if f" {sentence}" not in f" {first}":
            said.append(sentence)
    return " ".join(filter(None, said))


def _read_aloud(item: Item, in_dialogue: bool = False) -> Iterator[Item]:
    in_dialogue |= item.kind is ItemKind.DIALOGUE
    if item.live or (
        in_dialogue and item.kind in (ItemKind.DIALOGUE, ItemKind.TEXT, ItemKind.PICTURE)
    ):
        yield item
    for child in item.children:
        yield from _read_aloud(child, in_dialogue)


def _shape(words: str) -> str:
    return _DIGITS.sub("", words)


def _state(item: Item) -> str:
    if not item.enabled:
        return pgettext("spoken, of a button", "unavailable")
    if item.kind is ItemKind.SWITCH:
        return _("On") if item.on else _("Off")
    if item.kind is ItemKind.FIELD:
        return item.value or pgettext("spoken, of a text field", "blank")
    return pgettext("spoken, of a button", "selected") if item.on else ""
