"""The player's preferences, each with what it does and all of its choices."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, Final

from game.play.game_manager import GameManager
from game.scenes.modern.panels.base import Panel
from game.storage.settings import ZOOMS
from game.translation import LANGUAGES, _, language, percentage
from game.ui.nodes import Choice, Column, FirstFit, Node, Row, Space, Switch, Text, label

_BESIDE_FROM: Final = 680
_SWITCH: Final = 104
_VOLUMES: Final = (20, 40, 60, 80, 100)


def nearest_zoom(zoom: float) -> float:
    return min(ZOOMS, key=lambda step: abs(step - zoom))


def preference(
    manager: GameManager,
    name: str,
    words: str,
    values: Mapping[Any, str] | None = None,
    value: object = None,
) -> Switch | Choice:
    now = getattr(manager.preferences.now, name) if value is None else value
    return control(name, words, now, lambda new: manager.preferences.change(**{name: new}), values)


def control(
    name: str,
    words: str,
    value: object,
    choose: Callable[[Any], object],
    values: Mapping[Any, str] | None,
) -> Switch | Choice:
    if isinstance(value, bool) or values is None:
        return Switch(words, name=name, on=bool(value), on_change=choose, captioned=False)
    cell = 84 if max(map(len, values.values())) > 4 else 50
    return Choice(words, name=name, values=values, value=value, on_choose=choose, cell=cell)


def explained(setting: Switch | Choice, meaning: str) -> Node:
    """A control beside its name and explanation, or under them in a narrow panel."""
    lines = [
        Text(setting.words, 15.5, "bold", name=f"{setting.name}:title", label=True),
        Text(meaning, 13, name=f"{setting.name}:meaning", tone="faint"),
    ]
    words = Column(lines, 0, padding=(4, 2), centred=True, width=200, grow=1)
    if isinstance(setting, Switch):
        return Row([words, Column([setting], centred=True, width=_SWITCH)], 8)
    beside = Column([setting], centred=True, width=440)
    return FirstFit([Row([words, beside], 8, width=_BESIDE_FROM), Column([words, setting])])


class SettingsPanel(Panel):
    name = "settings"
    width = 820

    def heading(self) -> str:
        return _("Settings")

    def body(self) -> list[Node]:
        nodes: list[Node] = []
        for title, settings in self.groups().items():
            nodes += [Row([label(title, 17, "title", tone="highlight")], padding=(4, 0))]
            nodes += [*(explained(*setting) for setting in settings), Space(height=8)]
        if "diagnostics" in self.context.commands:
            button = replace(self.context.commands.button("diagnostics"), box="tile")
            nodes.append(Row([Space(grow=1), button]))
        return nodes

    def groups(self) -> dict[str, list[tuple[Switch | Choice, str]]]:
        restrictions = self.context.restrictions
        withheld = dict.fromkeys(("sound", "volume"), restrictions.silent)
        withheld |= dict.fromkeys(("fullscreen", "language"), restrictions.public)
        groups = {
            _("Playing"): self._playing(),
            _("Screen and sound"): self._screen(),
        }
        return {
            title: [setting for setting in settings if not withheld.get(setting[0].name)]
            for title, settings in groups.items()
        }

    def _one_tap(self) -> tuple[Switch | Choice, str]:
        preferences = self.manager.preferences
        stored = {"obvious": None, "always": True, "never": False}
        words = {"obvious": _("If obvious"), "always": _("Always"), "never": _("Never")}
        now = next(way for way in stored if stored[way] is preferences.now.one_tap)

        def choose(way: str) -> None:
            preferences.change(one_tap=stored[way])

        meanings = {
            "obvious": _("A tap moves a card if there's only one good place for it."),
            "always": _("A tap moves a card, and chooses the place for you."),
            "never": _("Tap a card, then tap where it should go."),
        }
        return control("one_tap", _("One-tap play"), now, choose, words), meanings[now]

    def _playing(self) -> list[tuple[Switch | Choice, str]]:
        switch = partial(preference, self.manager)
        return [
            self._one_tap(),
            (
                switch("safe_cards", _("Safe cards")),
                _("In many games, cards you no longer need move to the foundations automatically."),
            ),
            (
                switch("shade_cards", _("Shade blocked cards")),
                _("In games such as Spider, cards you can't pick up are a little darker."),
            ),
            (switch("left_handed", _("Left-handed")), _("The table is mirrored.")),
        ]

    def _screen(self) -> list[tuple[Switch | Choice, str]]:
        settings, setting = self.manager.settings, partial(preference, self.manager)
        paces = {
            "device": _("Automatic"),
            "normal": _("Normal"),
            "fast": _("Fast"),
            "off": _("Off"),
        }
        zooms = {zoom: percentage(zoom) for zoom in ZOOMS}
        volumes = {volume: percentage(volume / 100) for volume in _VOLUMES}
        volume = min(_VOLUMES, key=lambda step: abs(step - settings.volume))

        def full_screen(_on: bool) -> None:
            self.context.commands.run("fullscreen")

        return [
            (self._language(), _("Automatic uses your computer's language.")),
            (
                setting("zoom", _("Text size"), zooms, nearest_zoom(settings.zoom)),
                _("The size of text and buttons. A small window limits how large they get."),
            ),
            (
                setting("animation", _("Animation"), paces),
                _(
                    "How fast the cards move. Automatic follows your computer's setting for "
                    "reduced motion."
                ),
            ),
            (setting("sound", _("Sound")), _("Plays sound effects.")),
            (setting("volume", _("Volume"), volumes, volume), _("How loud the sound effects are.")),
            (
                setting("speak_moves", _("Speak moves")),
                _("Reads each move aloud, unless a screen reader is on."),
            ),
            (setting("show_score", _("Show score")), _("Turn this off to hide scores everywhere.")),
            (setting("show_stars", _("Show stars")), _("Turn this off to hide stars everywhere.")),
            (setting("show_clock", _("Show clock")), _("Turn this off to hide times everywhere.")),
            (
                control("fullscreen", _("Full screen"), settings.fullscreen, full_screen, None),
                _("The table fills the screen."),
            ),
        ]

    def _language(self) -> Switch | Choice:
        def choose(code: str) -> None:
            self.manager.preferences.change(language=code if code in LANGUAGES else None)

        now = language() if self.manager.settings.language else "device"
        return control(
            "language", _("Language"), now, choose, {"device": _("Automatic"), **LANGUAGES}
        )
