"""The menu's tiles as 1.0 gave them."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

from game.render.controls import Look
from game.scenes.modern.chrome import ModernChrome
from game.scenes.modern.panels import preferences
from game.scenes.modern.panels.preferences import nearest_zoom as nearest_zoom
from game.ui.nodes import Stepper, Switch
from game.ui.painting import look_of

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
    item = _item(Stepper(title, name=name, values=choices, value=value, on_choose=choose))
    if isinstance(value, bool):
        return item._replace(look=Look(choices[value], "", "tile", title, switch=value))
    return item


def option_items(chrome: ModernChrome) -> list[Item]:
    return list(map(_item, preferences.option_controls(chrome.table.desk)))


def play_items(chrome: ModernChrome) -> list[Item]:
    return list(map(_item, preferences.play_controls(chrome.table.desk)))


def look_items(chrome: ModernChrome) -> list[Item]:
    return list(map(_item, preferences.look_controls(chrome.context)))


def _item(node: Switch | Stepper) -> Item:
    return Item(node.name, look_of(node, ""), partial(node.step, 1), partial(node.step, -1))
