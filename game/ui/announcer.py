"""Works out what to say from how the listener's tree has changed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from game.translation import _, pgettext
from game.ui.items import Item, Kind

_DIGITS: Final = re.compile(r"[\d•]+")
_ENDINGS: Final = tuple(".!?…:。！？：")
_NAMED_ON_ENTERING: Final = (Kind.PILE, Kind.CHOICE)


class Announcer:
    def __init__(self) -> None:
        self._words: dict[str, str] = {}
        self._focus: Sequence[Item] = ()

    def changes(self, tree: Item, *, asked: bool) -> list[str]:
        """New messages, and the new texts of a panel. `asked` is whether input has just come.

        A figure that changes by itself, such as a countdown, is not said again.
        """
        before, said = self._words, []
        self._words = {}
        for item in _read_aloud(tree):
            old = before.get(item.key)
            self._words[item.key] = item.words
            ticked = old and not (asked or item.live) and _shape(old) == _shape(item.words)
            if old != item.words and not ticked:
                said += [item.words, item.detail]
        return said

    def focus_words(self, tree: Item) -> list[str]:
        """What a screen reader would say by itself, when the focus moves or its item changes."""
        before, path = self._focus, tree.path_to_focus()
        self._focus = path
        if not path or path[-1].kind in (Kind.DIALOGUE, Kind.GROUP):
            return []
        item, known = path[-1], {one.key for one in before}
        if item.key in known:
            changed = (before[-1].on, before[-1].value) != (item.on, item.value)
            return [_state(item)] if changed and item.kind is not Kind.CARD else []
        entered = [one for one in path if one.kind in _NAMED_ON_ENTERING and one.key not in known]
        own = pgettext("between the items of a spoken list", ", ").join(
            filter(None, [*(one.words for one in entered), item.words, _state(item)])
        )
        return [own, *(one.detail for one in entered), item.detail]


def joined(first: str, parts: Iterable[str]) -> str:
    """As sentences, without any part that `first` has already said."""
    said = [first]
    for part in filter(None, map(str.strip, parts)):
        # Translators: only the full stop, to make a voice pause after a label or a heading.
        sentence = part if part.endswith(_ENDINGS) else _("{label}.").format(label=part)
        if f" {sentence}" not in f" {first}":
            said.append(sentence)
    return " ".join(filter(None, said))


def _read_aloud(item: Item, in_dialogue: bool = False) -> Iterator[Item]:
    in_dialogue |= item.kind is Kind.DIALOGUE
    if item.live or (in_dialogue and item.kind in (Kind.DIALOGUE, Kind.TEXT, Kind.PICTURE)):
        yield item
    for child in item.children:
        yield from _read_aloud(child, in_dialogue)


def _shape(words: str) -> str:
    return _DIGITS.sub("", words)


def _state(item: Item) -> str:
    if not item.enabled:
        return pgettext("spoken, of a button", "unavailable")
    if item.kind is Kind.SWITCH:
        return _("On") if item.on else _("Off")
    if item.kind is Kind.FIELD:
        return item.value or pgettext("spoken, of a text field", "blank")
    return pgettext("spoken, of a button", "chosen") if item.on else ""
