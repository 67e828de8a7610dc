"""Items as AccessKit's nodes. It is loaded only once a screen reader has come."""

import sys
from itertools import count
from typing import Any, Final

from accesskit import (
    Action,
    ActionDataKind,
    Live,
    Node,
    Rect,
    Role,
    TextPosition,
    TextSelection,
    Toggled,
    Tree,
    TreeUpdate,
)
from pygame import Rect as Place

from game.ui.access.items import Item, ItemKind

_BY_DESCRIPTION: Final = sys.platform not in ("win32", "darwin")
"""Orca 43 ignores live regions, but says a change to the description of whatever has the focus."""
_ROLES: Final = {
    ItemKind.WINDOW: Role.WINDOW,
    ItemKind.DIALOGUE: Role.DIALOG,
    ItemKind.GROUP: Role.GROUP,
    ItemKind.TEXT: Role.LABEL,
    ItemKind.PICTURE: Role.IMAGE,
    ItemKind.BUTTON: Role.BUTTON,
    ItemKind.MENU_ITEM: Role.MENU_ITEM,
    ItemKind.SWITCH: Role.CHECK_BOX,
    ItemKind.CHOICE: Role.RADIO_GROUP,
    ItemKind.OPTION: Role.RADIO_BUTTON,
    ItemKind.FIELD: Role.TEXT_INPUT,
    ItemKind.SLIDER: Role.SLIDER,
    ItemKind.PILE: Role.LIST_BOX,
    ItemKind.CARD: Role.LIST_BOX_OPTION,
}
_ACTIONS: Final = (
    (Action.FOCUS, "focus"),
    (Action.CLICK, "press"),
    (Action.SET_VALUE, "set"),
    (Action.INCREMENT, "up"),
    (Action.DECREMENT, "down"),
)


class ReaderTree:
    def __init__(self) -> None:
        self._ids: dict[str, int] = {}
        self._numbers = count()
        self._announcement = self._announced_at = ""

    @staticmethod
    def bounds(rect: Place) -> Any:
        return Rect(rect.left, rect.top, rect.right, rect.bottom)

    def request(self, asked: Any) -> tuple[str, str, str] | None:
        """An item's key, an action and a value."""
        action = next((name for known, name in _ACTIONS if known == asked.action), None)
        key = next((key for key, number in self._ids.items() if number == asked.target), None)
        if action is None or key is None:
            return None
        kind, value = asked.data or (None, "")
        has_value = kind in (ActionDataKind.VALUE, ActionDataKind.NUMERIC_VALUE)
        return key, action, str(value) if has_value else ""

    def update(self, tree: Item, announcement: str) -> Any:
        """An update that holds the whole tree, since AccessKit works out what has changed."""
        focus = (tree.path_to_focus() or [tree])[-1]
        if announcement:
            # A reader says only changes, so a repeated text gets a trailing space to differ.
            repeated = announcement == self._announcement
            self._announcement = announcement + "\xa0" if repeated else announcement
            self._announced_at = focus.key
        elif focus.key != self._announced_at:
            self._announced_at = ""
        nodes: dict[int, Any] = {}
        self._add(tree, nodes)
        if not _BY_DESCRIPTION:
            live = nodes[self._id("announcement")] = Node(Role.LABEL)
            live.set_value(self._announcement)
            live.set_live(Live.POLITE)
            nodes[self._id(tree.key)].push_child(self._id("announcement"))
        elif self._announced_at:
            nodes[self._id(focus.key)].set_description(self._announcement)
        # Orca ignores an id once its node has gone, so an item that returns gets a new id.
        self._ids = {key: number for key, number in self._ids.items() if number in nodes}
        update = TreeUpdate(self._id(focus.key))
        update.tree = Tree(self._id(tree.key))
        for pair in nodes.items():
            update.nodes.append(pair)
        return update

    def _id(self, key: str) -> int:
        if key not in self._ids:
            self._ids[key] = next(self._numbers)
        return self._ids[key]

    def _add(self, item: Item, nodes: dict[int, Any]) -> None:
        node = nodes[self._id(item.key)] = _node(item)
        node.set_children([self._id(child.key) for child in item.children])
        if item.rect:
            node.set_bounds(self.bounds(item.rect))
        if item.kind is ItemKind.FIELD:
            run_id = self._id(f"{item.key}\0text")
            run = nodes[run_id] = Node(Role.TEXT_RUN)
            run.set_value(item.value)
            run.set_character_lengths([len(letter.encode()) for letter in item.value])
            node.push_child(run_id)
            node.set_text_selection(TextSelection(*(TextPosition(run_id, n) for n in item.place)))
        for child in item.children:
            self._add(child, nodes)


def _node(item: Item) -> Any:
    # Orca would read a dialogue's labels itself, and then again as our announcement.
    role = Role.PARAGRAPH if item.kind is ItemKind.TEXT and _BY_DESCRIPTION else _ROLES[item.kind]
    node = Node(role)
    (node.set_value if role == Role.LABEL else node.set_label)(item.words)
    if item.detail:
        node.set_description(item.detail)
    if not item.enabled:
        node.set_disabled()
    if item.kind is ItemKind.DIALOGUE:
        node.set_modal()
    if item.kind is ItemKind.CARD:
        node.set_selected(item.focused)
    elif item.on is not None:
        node.set_toggled(Toggled.TRUE if item.on else Toggled.FALSE)
    if item.kind is ItemKind.SLIDER:
        node.set_min_numeric_value(0)
        node.set_max_numeric_value(item.place[1])
        node.set_numeric_value(item.place[0])
        node.set_numeric_value_step(1)
        node.add_action(Action.INCREMENT)
        node.add_action(Action.DECREMENT)
    offered = (Action.FOCUS, item.focus or item.focused), (Action.CLICK, item.press)
    for action, possible in (*offered, (Action.SET_VALUE, item.change)):
        if possible:
            node.add_action(action)
    return node
