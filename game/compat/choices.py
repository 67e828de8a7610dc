"""The menu's tiles as 1.0 gave them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from game.render.controls import Look
from game.scenes.modern.chrome import ModernChrome
from game.scenes.modern.panels.looks import LooksPanel
from game.scenes.modern.panels.menu import option_controls
from game.scenes.modern.panels.settings import SettingsPanel
from game.scenes.modern.panels.settings import nearest_zoom as nearest_zoom
from game.ui.nodes import Choice, Switch

T = TypeVar("T")


class Item(NamedTuple):
    name: str
    look: Look
    on_press: Callable[[], object]
    on_reverse: Callable[[], object] | None = None
    available: Callable[[], bool] = lambda: True


def choice(
    name: str, title: str, choices: Mapping[T, str], value: T, choose: Callable[[T], object]
) -> Item:
    """A tile that steps through its choices."""
    values = list(choices)
    place = values.index(value)
    look = Look(choices[value], box="tile", caption=title)
    if isinstance(value, bool):
        look = replace(look, switch=value)
    elif len(values) <= 4:
        look = replace(look, choice=(place, len(values)))
    after, before = values[(place + 1) % len(values)], values[place - 1]
    return Item(name, look, partial(choose, after), partial(choose, before))


def option_items(chrome: ModernChrome) -> list[Item]:
    return list(map(_item, option_controls(chrome.table.desk)))


def play_items(chrome: ModernChrome) -> list[Item]:
    helping, playing, _screen = SettingsPanel(chrome.context).groups().values()
    return [_item(control) for control, _meaning in helping + playing]


def look_items(chrome: ModernChrome) -> list[Item]:
    *_others, screen = SettingsPanel(chrome.context).groups().values()
    controls = LooksPanel(chrome.context).controls() + [control for control, _meaning in screen]
    return list(map(_item, controls))


def _item(node: Switch | Choice) -> Item:
    if isinstance(node, Switch):
        return choice(node.name, node.words, {False: "Off", True: "On"}, node.on, node.on_change)
    return choice(node.name, node.words, node.values, node.value, node.on_choose)
