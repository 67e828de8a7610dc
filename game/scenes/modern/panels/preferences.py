"""Controls for a game's options and the player's preferences."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, Final

from game.play.desk import GameManager
from game.render import art
from game.render.styles import FELTS, all_styles
from game.render.thumbnails import back_picture, colour_swatch
from game.scenes.modern.context import Context
from game.storage.settings import ZOOMS
from game.translation import N_, _
from game.ui.nodes import Stepper, Switch

_DEALS: Final = {
    "winnable": N_("Winnable"),
    "easy": N_("Easy"),
    "medium": N_("Medium"),
    "hard": N_("Hard"),
    "random": N_("Random"),
}
_FELTS: Final = {
    "green": N_("Green"),
    "teal": N_("Teal"),
    "blue": N_("Blue"),
    "wine": N_("Wine"),
    "violet": N_("Violet"),
    "slate": N_("Slate"),
}
_FACES: Final = {"standard": N_("Standard"), "jumbo": N_("Jumbo")}
_PACES: Final = {
    "device": N_("Device"),
    "normal": N_("Normal"),
    "fast": N_("Fast"),
    "off": N_("Off"),
}


def nearest_zoom(zoom: float) -> float:
    return min(ZOOMS, key=lambda step: abs(step - zoom))


def option_controls(desk: GameManager) -> list[Switch | Stepper]:
    rules = desk.game.rules
    return [
        _control(
            f"option:{option.name}",
            _(option.title),
            rules.options[option.name],
            partial(desk.change_option, option.name),
            option.choices,
        )
        for option in rules.known_options
    ]


def play_controls(desk: GameManager) -> list[Switch | Stepper]:
    switches = {
        "win_light": _("Can I still win?"),
        "gentle_hints": _("Gentle hints"),
        "fair_hints": _("Fair hints"),
        "one_tap": _("One-tap play"),
        "left_handed": _("Left-handed"),
    }
    if desk.game.rules.has_safe_cards:
        switches["safe_cards"] = _("Safe cards")
    return [_deals(desk), *(_preference(desk, name, words) for name, words in switches.items())]


def look_controls(context: Context) -> list[Switch | Stepper]:
    desk, looks = context.desk, context.looks()
    px, cards, preference = looks.skin.px, looks.cards, partial(_preference, desk)
    styles = {name: style.title for name, style in all_styles().items()}
    backs = {name: back.title for name, back in art.BACKS.items()}
    zooms = {zoom: f"{zoom:.0%}" for zoom in ZOOMS}
    felt = preference("felt", _("Table colour"), _FELTS, looks.felt_name)
    back = preference("back", _("Card back"), backs, cards.back)
    assert isinstance(felt, Stepper) and isinstance(back, Stepper)
    controls = [
        preference("style", _("Style"), styles, looks.style_name),
        replace(felt, picture=colour_swatch(FELTS[looks.felt_name], px(22))),
        replace(back, picture=back_picture(cards.back, px(34))),
        preference("faces", _("Card faces"), _FACES, cards.faces),
        preference("four_colour", _("Four colours")),
        preference("animation", _("Animation"), _PACES),
        preference("sound", _("Sound")),
        preference("zoom", _("Text size"), zooms, nearest_zoom(desk.settings.zoom)),
        preference("show_score", _("Show score")),
        preference("show_clock", _("Show clock")),
        Switch(
            _("Full screen"),
            name="fullscreen",
            on=desk.settings.fullscreen,
            on_change=lambda on: context.commands.run("fullscreen"),
        ),
    ]
    withheld = {"sound": context.restrictions.silent, "fullscreen": context.restrictions.public}
    return [control for control in controls if not withheld.get(control.name)]


def _deals(desk: GameManager) -> Switch | Stepper:
    """A graded deal is a winnable one, so one control sets both."""

    def choose(kind: str) -> None:
        graded = kind not in ("winnable", "random")
        desk.preferences.change(
            deals="winnable" if graded else kind, grade=kind if graded else None
        )
        desk.look_ahead()

    settings = desk.settings
    now = settings.deals if settings.deals == "random" else settings.grade or settings.deals
    return _control("deals", _("New deals"), now, choose, _DEALS)


def _preference(
    desk: GameManager,
    name: str,
    words: str,
    values: Mapping[Any, str] | None = None,
    value: object = None,
) -> Switch | Stepper:
    now = getattr(desk.preferences.now, name) if value is None else value
    return _control(name, words, now, lambda new: desk.preferences.change(**{name: new}), values)


def _control(
    name: str,
    words: str,
    value: object,
    choose: Callable[[Any], object],
    values: Mapping[Any, str] | None,
) -> Switch | Stepper:
    if isinstance(value, bool) or values is None:
        return Switch(words, name=name, on=bool(value), on_change=choose)
    shown = {key: _(title) for key, title in values.items()}
    return Stepper(words, name=name, values=shown, value=value, on_choose=choose)
