"""The header, panels, style and saving round a match. An add-on fills the felt."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, Final, Generic, TypeVar

import msgspec
import pygame
from pygame import Rect
from pygame.event import Event

from game.engine.errors import InputError, quoted
from game.engine.match import Match
from game.play.current_match import CurrentMatch
from game.render.audio.sounds import Sounds
from game.render.backdrop import paint_backdrop
from game.render.compositor import Frame, Layer
from game.render.motion import STEP
from game.render.skin import shared_skin
from game.render.styles import all_styles
from game.scenes.commands import FULL_SCREEN, QUIT, Command
from game.scenes.language import follow_language
from game.scenes.match import panels
from game.scenes.modern.geometry import unit_for
from game.scenes.surroundings import HIDING, SHOWING, pace_for, style_and_felt
from game.scenes.switching.switcher import GAMES_PANEL
from game.storage.settings import Settings
from game.system.device import Device
from game.translation import N_, _
from game.ui.access.report import Report
from game.ui.building import build
from game.ui.gui import Gui
from game.ui.input.keys import key_name, key_words
from game.ui.input.text_input import TEXT_INPUT
from game.ui.input.touch import POINTER_LOST
from game.ui.nodes import CONTROL, Button, FirstFit, Node, Row, Space, Text, label
from game.ui.panels import PanelLayer
from game.ui.scene import Host
from game.ui.sheet import Sheet, cut_top
from game.ui.tooltips import Tooltips

P = TypeVar("P")
A = TypeVar("A")
V = TypeVar("V")

_MARGIN: Final = 6
_SHADE_OPACITY: Final = 110


def _opener(name: str, words: str, keys: tuple[str, ...], icon: str) -> Command[Any]:
    return Command(name, words, lambda scene: scene.open_panel(name), keys, icon)


_PANELS: Final = (
    _opener("menu", N_("New deal"), ("F2", "M"), "playing_cards"),
    _opener("rules", N_("Rules"), ("F1", "I"), "menu_book"),
    _opener("statistics", N_("Statistics"), ("F4", "S"), "bar_chart"),
)
_GAMES: Final = Command[Any](
    "games", N_("Games"), lambda scene: scene.host.switch_table(GAMES_PANEL), ("G",), "grid_view"
)
_COMMANDS: Final = (*_PANELS, _GAMES, replace(FULL_SCREEN, icon="fullscreen"), QUIT)


class MatchScene(ABC, Generic[P, A, V]):
    felt_colour: ClassVar[str] = ""
    """The felt's colour. If it is empty, the player's chosen felt is used."""
    keys: ClassVar[tuple[tuple[str, str], ...]] = ()
    """The add-on's keys, each with what it does, for the rules card."""

    def __init__(self, host: Host, current: CurrentMatch, device: Device) -> None:
        self.host, self.current, self.device = host, current, device
        follow_language(self.settings.language)
        TEXT_INPUT.switch(False)
        self._hearing = host.hearing
        self.sounds = Sounds()
        self.sounds.muted = not self.settings.sound
        self.sounds.volume = self.settings.volume
        self.gui = Gui(host.size)
        self.sheet, self._header_sheet = Sheet(self.gui, 1), Sheet(self.gui, 1)
        self._panels = PanelLayer[panels.MatchPanel](Gui(host.size), self.invalidate)
        self._tooltips = Tooltips(self.gui)
        self.hidden = False
        self.now = 0.0
        """Seconds of play, which stop while a panel is open."""
        self._needs_redraw = self._end_due = True
        self._unseen_seconds = 0.0
        self._shown: Match[P, A, V] | None = None
        self._painted_for: object = None

    # What an add-on supplies.

    @abstractmethod
    def dealt(self) -> None:
        """Called when the scene gets another match, which may be partly played."""

    @abstractmethod
    def arrange(self, felt: Rect) -> None:
        """Fill `self.sheet`. This is called again after a resize, an action or a new `state`."""

    @abstractmethod
    def ending(self) -> str:
        """How the match ended, in a sentence or two."""

    def state(self) -> Hashable:
        """Whatever else `arrange` depends on, such as a chosen card."""
        return None

    def layers(self, now: float) -> list[Layer]:
        """The pictures between the felt and the controls."""
        return []

    def buttons(self) -> list[Button]:
        """The add-on's own buttons, for the header."""
        return []

    def key(self, name: str) -> bool:
        """Handle one of the add-on's keys. Return True if the key was used."""
        return False

    def advance(self) -> None:
        """A step of time has passed. The computer's seats act here."""

    @property
    def busy(self) -> bool:
        """Whether something moves, or is about to. The ending waits for it."""
        return False

    # What an add-on may use.

    @property
    def match(self) -> Match[P, A, V]:
        return self.current.match

    @property
    def settings(self) -> Settings:
        return self.current.preferences.now

    @property
    def pace(self) -> float:
        """What the player's settings multiply an animation's length by."""
        return pace_for(self.settings, self.device)

    def play(self, action: A, seat: int) -> None:
        """Take an action, save, and count the result at the end."""
        self.current.play(action, seat)
        self.invalidate()
        self._sync()

    def show_panel(
        self, name: str, title: str, body: Callable[[], Sequence[Node]], width: float = 420
    ) -> None:
        gui = self._panels.gui
        self.gui.handle(Event(POINTER_LOST))
        gui.focus = gui.focus or self.gui.focus
        self._panels.replace(panels.MatchPanel(gui, name, title, body, width))

    # The `PlayerScene` protocol.

    @property
    def lively(self) -> bool:
        return not (self.hidden or self._panels.top) and (self.busy or self._tooltips.waiting)

    @property
    def front(self) -> object:
        return self._panels.top.name if self._panels.top else self.gui

    def invalidate(self) -> None:
        self._needs_redraw = True

    def settle(self) -> None:
        self.step()
        while self.busy and not self._panels.top:
            self.step()

    def open_panel(self, name: str) -> None:
        current = self.current
        known: dict[str, tuple[str, Callable[[], list[Node]], float]] = {
            "menu": (_("New deal"), panels.NewDeal(current).body, 420),
            "rules": (_(self.match.rules.title), self._rules_card, 720),
            "statistics": (_("Statistics"), partial(panels.statistics, current), 620),
        }
        if name not in known:
            raise InputError(f"unknown panel {quoted(name)} (this table has {', '.join(known)})")
        self.show_panel(name, *known[name])

    def report(self) -> Report:
        self._sync()
        return self._panels.report(self._header_sheet.shown + self.sheet.shown)

    def tell(self, sentence: str) -> None:
        self.current.folder.notices.append(sentence)

    def offer(self, question: str, answer: str, on_yes: Callable[[], object]) -> bool:
        if self._panels.top:
            return False
        no = Button(_("Not now"), name="no", box="tile", on_press=self._close_panel)
        buttons = Row([no, Button(answer, name="yes", on_press=on_yes)], even=True)
        self.show_panel("question", "Cascade", lambda: [Text(question, name="words"), buttons])
        return True

    def close(self) -> None:
        self.current.save()

    def handle(self, event: Event) -> None:
        self.invalidate()
        self._sync()
        if event.type in HIDING + SHOWING:
            self.hidden = event.type in HIDING
        if panel := self._panels.top:
            taken = panel.handle(event)
        elif event.type == pygame.KEYDOWN:
            key = key_name(event)
            stops = self.sheet.buttons + self._header_sheet.buttons
            taken = self.key(key) or self.gui.navigate(key, stops, arrows=True)
        else:
            taken = self.gui.handle(event)
        if event.type == pygame.KEYDOWN and not taken:
            self._shortcut(key_name(event))

    def step(self) -> None:
        self._unseen_seconds += STEP
        self._hearing.follow(self.settings.speak_moves, self.tell)
        if self._shown is not self.match:
            self._sync()
        if self._panels.top:
            return
        self.current.run_clock(int((self.now + STEP) * 1000) - int(self.now * 1000))
        self.now += STEP
        self.advance()
        if self.current.folder.notices:
            words = Text(self.current.folder.notices.popleft(), name="message")
            self.show_panel("notice", "Cascade", lambda: [words])
        elif self._end_due and self.match.over and not self.busy:
            self._end_due = False
            self._show_ending()

    def frame(self, blend: float) -> Frame | None:
        self.sounds.rest()
        if self._needs_redraw:
            self._sync()
        lively, resized = self.lively, self.host.size != self.gui.window_resolution
        if self.hidden or not (self._needs_redraw or lively or resized):
            return None
        self._needs_redraw = lively  # The frame after the last lively one shows everything at rest.
        self._sync()
        seconds, self._unseen_seconds = self._unseen_seconds, 0
        self._tooltips.pass_time(seconds)
        if self._panels.top:
            over = self._panels.over_shade(_SHADE_OPACITY, seconds)
        else:
            over = self._tooltips.layers(self.skin, self._backdrop.rect)
        own = self.layers(self.now + blend * STEP if lively else self.now)
        return Frame([self._backdrop, *own, *self.gui.layers(seconds), *over])

    def _sync(self) -> None:
        size, match = self.host.size, self.match
        if self._painted_for != (size, self.host.scale):
            self._painted_for = size, self.host.scale
            self._apply_style()
        if self._shown is not match:
            self._shown, self._end_due = match, True
            self._close_panel()
            self.dealt()
        if self.sheet.outdated(self.skin, size, match, len(match.steps), self.state()):
            self.arrange(self.skin.inside("rail", self._rail))
        if self._header_sheet.outdated(self.skin, size, match):
            build(self._header_sheet, self._header(), self._header_row)
        self._panels.sync(self.skin, size)

    def _apply_style(self) -> None:
        size, settings = self.host.size, self.settings
        style, felt_name = style_and_felt(settings)
        self.skin = shared_skin(all_styles()[style], unit_for(size, self.host.scale, settings.zoom))
        margin = self.skin.px(_MARGIN)
        self._rail = Rect((0, 0), size).inflate(-2 * margin, -2 * margin)
        self._header_row = cut_top(self._rail, self.skin.px(CONTROL), margin)
        surface = self.skin.style.tabletop(felt_name)
        if self.felt_colour:
            surface = msgspec.structs.replace(surface, colour=self.felt_colour)
        self._backdrop = Layer(paint_backdrop(self.skin, size, self._rail, surface), 0, 0)
        self.gui.fit(size)

    def _header(self) -> Node:
        title = label(_(self.match.rules.title), 19, "title", name="game")
        number = label(_("Deal {number}").format(number=self.match.seed), 13, name="deal")
        buttons = [*self.buttons(), *map(self._button, _COMMANDS)]
        icons = [replace(button, icon_only=True) for button in buttons]
        *others, games, _full_screen, leave = buttons
        plate = Row([title, number], 12, "plate")
        return FirstFit(
            [
                Row([plate, Space(grow=1), *others, games, icons[-2], leave]),
                Row([plate, Space(grow=1), *icons[:-3], games, icons[-2], leave]),
                Row([plate, Space(grow=1), *icons]),
                Row([Space(grow=1), *icons], 1),
            ]
        )

    def _button(self, command: Command[Any]) -> Button:
        press, tip = partial(command.run, self), key_words(command.keys[0])
        return Button(
            _(command.label), name=command.name, icon=command.icon, tip=tip, on_press=press
        )

    def _shortcut(self, key: str) -> None:
        for command in _COMMANDS:
            if key in command.keys:
                command.run(self)

    def _rules_card(self) -> list[Node]:
        shared = ((_(" or ").join(map(key_words, c.keys)), _(c.label)) for c in _COMMANDS)
        return panels.rules_card(self.current, [*self.keys, *shared])

    def _show_ending(self) -> None:
        deal = panels.NewDeal(self.current).deal
        again = Button(_("New deal"), name="new_deal", icon="playing_cards", on_press=deal)
        words = Text(self.ending(), 17, name="ending", align="centre", height=72)
        body = [words, Row([self._button(_GAMES), again], even=True)]
        if self.match.won:
            self.sounds.play("win")
            self.show_panel("won", _("You won"), lambda: body)
        else:
            self.show_panel("over", _("Game over"), lambda: body)

    def _close_panel(self) -> None:
        self._panels.replace(None)
