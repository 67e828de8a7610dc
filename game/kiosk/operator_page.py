"""The operator's page, behind the PIN: the volume, usage counts, Restart and Quit."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial
from typing import Final, NamedTuple

import pygame
from msgspec.structs import astuple
from pygame.event import Event

from game import __version__
from game.kiosk.data.counts import Counts, Day, total
from game.kiosk.data.visits import OperatorSettings
from game.kiosk.timed_prompt import Prompt
from game.render.audio.speaker import SPEAKER
from game.storage.settings import Preferences
from game.translation import _, grouped, percentage, pgettext
from game.ui.frames import icon_button
from game.ui.gui import Gui
from game.ui.nodes import Button, Column, Node, Row, Space, Text, label

OPEN_SECONDS: Final = 60
_VOLUME_STEP: Final = 10
_WEEK: Final = 7


class Machine(NamedTuple):
    """The parts of the kiosk that the operator's page shows and controls."""

    settings: Preferences[OperatorSettings]
    has_sound: bool
    counts: Counts
    problems: Sequence[str]
    restart: Callable[[], object]
    leave: Callable[[], object]


class OperatorPage(Prompt):
    name = "operator"
    width = 620

    def __init__(self, gui: Gui, machine: Machine, today: date) -> None:
        super().__init__(gui, OPEN_SECONDS)
        self._machine, self._today = machine, today
        self._weeks_back = 0

    def handle(self, event: Event) -> bool:
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            self.seconds_left = OPEN_SECONDS
        return super().handle(event)

    def state(self) -> tuple[int, int]:
        return self._weeks_back, self._machine.settings.now.volume

    def heading(self) -> str:
        return _("Operator")

    def body(self) -> list[Node]:
        problems = [
            Text(words, 14, name=f"problem:{place}", tone="highlight")
            for place, words in enumerate(self._machine.problems)
        ]
        return [*problems, self._week()]

    def bottom(self) -> Node:
        machine = self._machine
        version = _("Cascade {version}").format(version=__version__)
        ways_out = [
            Text(version, name="version", tone="faint", label=True, grow=1),
            Button(
                pgettext("the program", "Restart"),
                name="restart",
                icon="refresh",
                on_press=machine.restart,
            ),
            Button(_("Quit"), name="leave", icon="logout", box="danger", on_press=machine.leave),
        ]
        return Row(ways_out, 8)

    def top(self) -> Node:
        if not self._machine.has_sound:
            return Text(_("The sound is turned off in kiosk.toml."), name="volume", tone="faint")
        volume = self._machine.settings.now.volume
        quieter, louder = (partial(self._turn_up, step) for step in (-_VOLUME_STEP, _VOLUME_STEP))
        parts = [
            label(_("Volume"), 17, name="volume:title", grow=1),
            icon_button("quieter", _("Quieter"), "remove", quieter, enabled=volume > 0),
            label(percentage(volume / 100), 19, name="volume", align="centre", width=84),
            icon_button("louder", _("Louder"), "add", louder, enabled=volume < 100),
        ]
        return Row(parts)

    def _turn_up(self, step: int) -> None:
        settings = self._machine.settings
        settings.change(volume=max(0, min(100, settings.now.volume + step)))
        SPEAKER.volume = settings.now.volume / 100
        SPEAKER.play("home")

    def _week(self) -> Node:
        counted = self._machine.counts.days
        days = [self._today - timedelta(_WEEK * self._weeks_back + n) for n in range(_WEEK)]
        # Translators: the columns of a table. A visit is one person's stay at the kiosk.
        headings = (_("Day"), _("Visits"), _("Games played"), _("Games won"))
        rows = [
            _row("heading", headings, "bold"),
            *(_counts(str(day), str(day), counted.get(day, Day()), "text") for day in days),
            _counts("total", _("All days"), total(counted.values()), "bold"),
        ]
        later, earlier = (partial(self._turn, weeks) for weeks in (-1, 1))
        more = any(day < days[-1] for day in counted)
        turning = [
            icon_button(
                "later", _("Later days"), "expand_less", later, enabled=self._weeks_back > 0
            ),
            Space(grow=1),
            icon_button("earlier", _("Earlier days"), "expand_more", earlier, enabled=more),
        ]
        return Row([Column(rows, 2, "well", (10, 6), width=1, grow=1), Column(turning)], 8)

    def _turn(self, weeks: int) -> None:
        self._weeks_back += weeks


def _counts(name: str, title: str, day: Day, font: str) -> Row:
    return _row(name, (title, *map(grouped, astuple(day))), font)


def _row(name: str, cells: Sequence[str], font: str) -> Row:
    texts = [
        Text(words, 16, font, align="right" if place else "left", label=True, name=f"{name}:{key}")
        for place, (key, words) in enumerate(
            zip(("day", *Day.__struct_fields__), cells, strict=True)
        )
    ]
    return Row(texts, even=True)
