"""The classic table's chrome: its window, the dialogues over it and the desktop behind it."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Final

import pygame
from pygame.event import Event

from game.engine.views import View
from game.render.cards.sprites import CardLook
from game.render.classic import frame, look, widgets
from game.render.classic.look import skin_for
from game.render.classic.stage import METRICS, ClassicStage
from game.render.compositor import Layer
from game.render.motion import STEP
from game.scenes.classic import status
from game.scenes.classic.clicks import Clicks, DoubleClicks
from game.scenes.classic.context import Context
from game.scenes.classic.deck import BACKS
from game.scenes.classic.desktop import build_desktop
from game.scenes.classic.dialogue import Dialogue
from game.scenes.classic.echoes import Echoes
from game.scenes.classic.game_manager import ClassicGameManager
from game.scenes.classic.menus import MenuBar
from game.scenes.classic.messages import Notice, Question, Victory
from game.scenes.classic.settings import ClassicSettings
from game.scenes.classic.views import classic_view
from game.scenes.classic.visitor_bar import build_visitor_bar, cards_above_bar
from game.scenes.commands import FULL_SCREEN, QUIT
from game.scenes.surroundings import court_letters
from game.scenes.table.profile import Chrome
from game.scenes.table.scene import Table
from game.translation import _, language
from game.ui import nodes
from game.ui.access.report import Report
from game.ui.gui import Gui
from game.ui.input.keys import key_name
from game.ui.modals import Modals
from game.ui.sheet import Sheet, Shown

_FRAME, _MENUS, _COVER = range(1, 4)
_FRAME_BUTTONS: Final = {"close": "exit", "maximise": "fullscreen", "minimise": "minimise"}
_EVER_PRESENT_KEYS: Final = (*FULL_SCREEN.keys, *QUIT.keys)
_SCALE_FOR_FINGERS: Final = 2.4
"""It makes a menu's rows about as tall as the modern table's buttons."""


class ClassicChrome(Chrome):
    def __init__(self, table: Table) -> None:
        assert isinstance(table.manager, ClassicGameManager) and isinstance(
            table.stage, ClassicStage
        )
        self.table, self.manager, self._stage = table, table.manager, table.stage
        self._stage.adapt = self.adapt
        self.gui = Gui(table.host.size)
        self.metrics = METRICS
        self.menus = MenuBar(table, Sheet(self.gui, _MENUS))
        self._dialogues = Modals[Dialogue](self._hand_over)
        self.context = Context(
            self.gui,
            self._dialogues,
            self.manager,
            table.restrictions,
            table.stage,
            lambda: self.parts,
        )
        self._frame_sheet, self._cover = Sheet(self.gui, _FRAME), Sheet(self.gui, _COVER)
        self._clicks, self._title_clicks = Clicks(table), DoubleClicks(table.stage)
        self._echoes = Echoes(table.stage)
        self._painted_for: Hashable = None
        self._unseen_seconds = 0.0

    @property
    def dialogue(self) -> Dialogue | None:
        return None if self.manager.window_closed else self._dialogues.top

    @property
    def busy(self) -> bool:
        return bool(self.dialogue and self.dialogue.typing)

    @property
    def front(self) -> object:
        return type(self.dialogue), self.menus.open, self.manager.window_closed

    @property
    def window_closed(self) -> bool:
        return self.manager.window_closed

    def adapt(self, view: View) -> View:
        return classic_view(self.manager.game, view)

    def drop_focus(self) -> None:
        self.gui.focus = None

    def open(self, dialogue: Dialogue) -> None:
        self._dialogues.open(dialogue)

    def show_desktop(self, shown: bool) -> None:
        self.manager.window_closed = shown
        self.manager.save()
        self._dialogues.hand_over(self.gui)

    def present_win(self) -> None:
        self.open(Victory(self.context))

    def offer(self, question: str, answer: str, on_yes: Callable[[], object]) -> bool:
        free = not (self._dialogues.top or self.menus.open or self.table.lively)
        if free:
            self.open(Question(self.context, question, on_yes))
        return free

    def sync(self) -> None:
        self._follow_settings()
        if self.manager.folder.notices and not self._dialogues.top:
            self.open(Notice(self.context, self.manager.folder.notices.popleft()))
        self.menus.sync(self.parts)
        if self.dialogue:
            self.dialogue.sync(self._cover)
        elif self._cover.outdated(self.parts.skin, closed := self.manager.window_closed) and closed:
            build_desktop(self._cover, self.parts.window, self.table)

    def step(self) -> None:
        self._unseen_seconds += STEP

    def handle(self, event: Event) -> bool:
        key = key_name(event) if event.type == pygame.KEYDOWN else ""
        if self._echoes.caught(event, typing=self.busy, on_desktop=self.manager.window_closed):
            return True
        if key in _EVER_PRESENT_KEYS:
            return False
        if self.dialogue:
            self.dialogue.handle(event)
        elif not self.manager.window_closed:
            return self.menus.handle(event) or self.gui.handle(event) or self._pressed(event)
        elif key:
            self.gui.navigate(key, self._cover.buttons, arrows=True)
        else:
            self.gui.handle(event)
        return True

    def under(self) -> list[Layer]:
        return [self._backdrop]

    def over(self) -> list[Layer]:
        parts, skin = self.parts, self.parts.skin
        layers = parts.surround(self._backdrop.image)
        if parts.framed:
            title = frame.title_bar(
                skin, parts.title.size, _("Solitaire"), active=not self.dialogue, icon=True
            )
            layers.append(Layer(title, *parts.title.topleft))
        if self.manager.own.now.status_bar:
            bar = frame.status_bar(
                skin, parts.status.size, self._remark, status.figures(self.manager)
            )
            layers.append(Layer(bar, *parts.status.topleft))
        seconds, self._unseen_seconds = self._unseen_seconds, 0
        return layers + self.gui.layers(seconds)

    def report(self) -> Report:
        if self.manager.window_closed:
            return Report(self._cover.shown)
        texts = [("title", _("Solitaire"), self.parts.title)] if self.parts.framed else []
        if self.manager.own.now.status_bar:
            figures = "".join(piece[0] for piece in status.figures(self.manager))
            texts.append(("status", f"{self._remark}  {figures}".strip(), self.parts.status))
        around = [Shown(nodes.Text(words, name=name), name, rect) for name, words, rect in texts]
        around += self._frame_sheet.shown + self.menus.shown
        return Report(around, self.dialogue, self._cover.shown, self.menus.lit or self.menus.open)

    @property
    def _remark(self) -> str:
        cascading = self._stage.cascade is not None
        return self.menus.remark or status.remark(self.manager, cascading=cascading)

    def _hand_over(self) -> None:
        self.table.pointer.cancel()
        self.menus.close()
        if self.manager.window_closed:
            self.gui.focus = "reopen"

    def _pressed(self, event: Event) -> bool:
        if event.type != pygame.MOUSEBUTTONDOWN:
            return False
        left = event.button == pygame.BUTTON_LEFT
        if self.parts.felt.collidepoint(event.pos):
            return left and self._clicks.press(
                event.pos, click_moves=self.manager.own.now.click_moves
            )
        on_title = left and self.parts.title.collidepoint(event.pos)
        if on_title and self._title_clicks.doubled(True) and "fullscreen" in self.table.commands:
            self.table.run("fullscreen")
        return True

    def _follow_settings(self) -> None:
        host, own, shared = self.table.host, self.manager.own.now, self.manager.settings
        framed, public = not host.has_title_bar, self.table.restrictions.public
        if self._painted_for != (host.size, host.scale, own.status_bar, framed, language()):
            self._painted_for = host.size, host.scale, own.status_bar, framed, language()
            self.gui.fit(host.size)
            scale = max(host.scale, _SCALE_FOR_FINGERS if public else 0)
            self.parts = frame.Parts(skin_for(host.size, scale), host.size, own.status_bar, framed)
            self.table_area, self.cascade_bounds = self.parts.cards, self.parts.felt
            if public:
                self.table_area = cards_above_bar(self.parts)
            self._backdrop = Layer(self.parts.paint(), 0, 0)
        if self._frame_sheet.outdated(self.parts.skin, shared.fullscreen, self._painted_for):
            if framed:
                self._build_frame_buttons(shared.fullscreen)
            if public:
                build_visitor_bar(self._frame_sheet, self.context, self.table)
        self._stage.drags_outlines = own.outline_dragging
        self._stage.shows_clicked_card = own.click_moves
        jumbo = shared.faces == "jumbo" if shared.faces else self.table.device.high_contrast
        self.card_look = CardLook(
            back=own.back if own.back in BACKS else ClassicSettings().back,
            faces="jumbo" if jumbo else "classic",
            four_colour=shared.four_colour,
            letters=court_letters(shared),
        )

    def _build_frame_buttons(self, fullscreen: bool) -> None:
        sheet, skin, table = self._frame_sheet, self.parts.skin, self.table
        shown = [button for button in _FRAME_BUTTONS.items() if button[1] in table.commands]
        for place, (name, command) in enumerate(shown):
            rect = frame.title_button(skin, self.parts.title, place)
            glyph = "restore" if fullscreen and name == "maximise" else name
            paint = partial(widgets.glyph_button, skin, glyph, rect.size)
            words, press = look.plain(_(table.commands[command].label)), partial(table.run, command)
            sheet.control(nodes.Button(words, name=name, on_press=press), rect, paint)
