"""The menu's tiles for a game's options and the player's preferences."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from game.play.desk import GameManager
from game.render import art
from game.render.controls import Look
from game.render.styles import FELTS, all_styles
from game.render.thumbnails import back_picture, colour_swatch
from game.solver.grades import Grade
from game.storage.settings import ZOOMS

if TYPE_CHECKING:
    from game.scenes.modern.chrome import ModernChrome

T = TypeVar("T")

_OFF_ON = {False: "Off", True: "On"}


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
    desk = chrome.table.desk
    rules = desk.game.rules
    return [
        choice(
            f"option:{option.name}",
            option.title,
            option.choices,
            rules.options[option.name],
            partial(desk.change_option, option.name),
        )
        for option in rules.known_options
    ]


def play_items(chrome: ModernChrome) -> list[Item]:
    items = [
        _deals_item(chrome.table.desk),
        _preference(chrome, "win_light", "Can I still win?", _OFF_ON),
        _preference(chrome, "gentle_hints", "Gentle hints", _OFF_ON),
        _preference(chrome, "fair_hints", "Fair hints", _OFF_ON),
        _preference(chrome, "one_tap", "One-tap play", _OFF_ON),
        _preference(chrome, "left_handed", "Left-handed", _OFF_ON),
    ]
    if chrome.table.desk.game.rules.has_safe_cards:
        items.append(_preference(chrome, "safe_cards", "Safe cards", _OFF_ON))
    return items


def _deals_item(desk: GameManager) -> Item:
    """A graded deal is a winnable one, so one tile sets both."""
    settings, kinds = desk.settings, ("winnable", *(grade.value for grade in Grade), "random")

    def choose(kind: str) -> None:
        graded = kind not in ("winnable", "random")
        desk.preferences.change(
            deals="winnable" if graded else kind, grade=kind if graded else None
        )
        desk.look_ahead()

    now: str = settings.deals if settings.deals == "random" else settings.grade or settings.deals
    return choice("deals", "New deals", {kind: kind.title() for kind in kinds}, now, choose)


def look_items(chrome: ModernChrome) -> list[Item]:
    px, pack, settings = chrome.skin.px, chrome.pack, chrome.table.desk.settings
    styles = {name: style.title for name, style in all_styles().items()}
    felts = {name: name.title() for name in FELTS}
    backs = {name: back.title for name, back in art.BACKS.items()}
    felt = _preference(chrome, "felt", "Table colour", felts, chrome.felt_name)
    back = _preference(chrome, "back", "Card back", backs, pack.back)
    paces = {pace: pace.title() for pace in ("device", "normal", "fast", "off")}
    zooms = {zoom: f"{zoom:.0%}" for zoom in ZOOMS}
    table = chrome.table
    items = [
        _preference(chrome, "style", "Style", styles, chrome.style_name),
        felt._replace(
            look=replace(felt.look, picture=colour_swatch(FELTS[chrome.felt_name], px(22)))
        ),
        back._replace(look=replace(back.look, picture=back_picture(pack.back, px(34)))),
        _preference(
            chrome,
            "faces",
            "Card faces",
            {name: name.title() for name in art.FACE_SETS},
            pack.faces,
        ),
        _preference(chrome, "four_colour", "Four colours", _OFF_ON),
        _preference(chrome, "animation", "Animation", paces),
        _preference(chrome, "sound", "Sound", _OFF_ON),
        _preference(chrome, "zoom", "Text size", zooms, nearest_zoom(settings.zoom)),
        _preference(chrome, "show_score", "Show score", _OFF_ON),
        _preference(chrome, "show_clock", "Show clock", _OFF_ON),
        choice(
            "fullscreen",
            "Full screen",
            _OFF_ON,
            settings.fullscreen,
            lambda _: table.run("fullscreen"),
        ),
    ]
    withheld = {"sound": table.house.silent, "fullscreen": table.house.public}
    return [item for item in items if not withheld.get(item.name)]


def nearest_zoom(zoom: float) -> float:
    return min(ZOOMS, key=lambda step: abs(step - zoom))


def _preference(
    chrome: ModernChrome, name: str, title: str, choices: Mapping[T, str], value: T | None = None
) -> Item:
    preferences = chrome.table.desk.preferences
    now = getattr(preferences.now, name) if value is None else value
    return choice(name, title, choices, now, lambda chosen: preferences.change(**{name: chosen}))
