"""The modern table's chrome: it keeps the backdrop, header, footer and the one open panel."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

import pygame
from pygame.event import Event

from game.play.coach.lesson.instructions import Controls
from game.play.current_game import Change, ChangeKind
from game.render.compositor import Layer
from game.render.motion import STEP
from game.scenes.modern.appearance import Appearance
from game.scenes.modern.context import Context
from game.scenes.modern.footer import Footer
from game.scenes.modern.goal_bar import GoalBar
from game.scenes.modern.header import Header
from game.scenes.modern.panels.base import Panel
from game.scenes.modern.panels.chances import ChancesPanel
from game.scenes.modern.panels.met import MetPanel
from game.scenes.modern.panels.over import OverPanel
from game.scenes.modern.panels.question import QuestionPanel
from game.scenes.modern.panels.results import ResultsPanel
from game.scenes.modern.panels.won import WinPanel
from game.scenes.modern.score_board import ScoreBoard
from game.scenes.modern.search_dialogue import SearchDialogue
from game.scenes.modern.tally import Tally
from game.scenes.modern.watch_bar import WatchBar
from game.scenes.modern.win_banner import sync_banner
from game.scenes.table.profile import Chrome
from game.scenes.table.scene import Table
from game.translation import _
from game.ui.access.report import Report
from game.ui.gui import Button, Gui, cropped
from game.ui.input.keys import key_name
from game.ui.panels import PanelLayer
from game.ui.sheet import Sheet, Shown
from game.ui.tooltips import Tooltips

_HEADER, _PANEL, _MESSAGE, _DIALOGUE = range(1, 5)
_PLAYS_CARDS: Final = ("Enter", "Space", "D", "F")


class ModernChrome(Appearance, Chrome):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.gui = Gui(table.host.size)
        self._panels = PanelLayer[Panel](self.gui, self._panel_changed, _PANEL)
        self._panels.tab_stops = self._tab_stops
        coach = table.coach
        self.context = Context(
            self.gui,
            self._panels,
            table.manager,
            coach,
            table.bound_commands,
            table.restrictions,
            table.host,
            table.device,
            lambda: table.stage.layout,
            self.looks,
            table.preview,
        )
        self.header = Header(self.context, Sheet(self.gui, _HEADER))
        self.goal_bar = GoalBar(self.context, Sheet(self.gui, _HEADER))
        self.dialogue = SearchDialogue(self.context)
        self.footer = Footer(self.context, Sheet(self.gui, _MESSAGE), self.dialogue)
        self.score_board = ScoreBoard(table, self.context)
        self.watch_bar = WatchBar(self.context, Sheet(self.gui, _DIALOGUE))
        self.panel_sheet = self._panels.sheet
        self._banner = Sheet(self.gui, _DIALOGUE)
        self.tooltips = Tooltips(self.gui)
        self.tooltips.buttons = lambda: self._tab_stops() if self.panel else self.gui.buttons
        self._results_wait = False
        """Whether another panel has taken the results' place, so that they come back after it."""
        self._refusal = ""
        self._chosen_at_refusal = table.controller.chosen
        self._unseen_seconds = 0.0
        self._stopped_clock = self._last_input_was_key = False
        coach.end.watching = coach.stars.watching = True
        coach.say, coach.on_stuck = self.footer.say, self._stuck
        coach.reviewer.offers_redo = not table.restrictions.public
        coach.demonstration.on_no_win = self._no_win_to_show
        table.controller.asked = lambda: coach.demonstration.offer or coach.lesson.offer
        table.controller.explain = self._explain
        table.manager.listeners.append(self._changed)
        if not table.manager.dealing:
            self._greet_deal()

    @property
    def panel(self) -> Panel | None:
        return self._panels.top

    @property
    def tally(self) -> Tally | None:
        """The counting of a win's results, while it runs."""
        panel = self.panel
        return panel.tally if isinstance(panel, ResultsPanel) and panel.tally.running else None

    @property
    def busy(self) -> bool:
        if self.score_board.rolling or self.tally:
            return True
        typing = bool(self.panel and self.panel.typing)
        return self.dialogue.shown or self.footer.fading or self.tooltips.waiting or typing

    @property
    def unsettled(self) -> bool:
        end, stars = self.table.coach.end, self.table.coach.stars
        return end.thinking or self._game_over_due or (stars.pending and stars.stars.won)

    @property
    def front(self) -> object:
        coach = self.table.coach
        return type(self.panel), coach.demonstration.running, coach.lesson.phase

    @property
    def hides_cards(self) -> bool:
        return self.panel is not None and self.panel.hides_cards

    @property
    def _game_over_due(self) -> bool:
        """Game over comes back after any other panel, until the player has answered it."""
        coach = self.table.coach
        return coach.end.unanswered and not (
            self.panel or coach.busy or coach.demonstration.running
        )

    @property
    def _goal_shown(self) -> list[Shown]:
        cover = self.panel.rect if self.panel else pygame.Rect()
        return [one for one in self.goal_bar.sheet.shown if not one.rect.colliderect(cover)]

    def drop_focus(self) -> None:
        self.gui.focus = None

    def open(self, panel: Panel | None) -> None:
        if panel and isinstance(self.panel, ResultsPanel):
            self._results_wait = not isinstance(panel, ResultsPanel)
        self._panels.replace(panel)

    def close(self) -> None:
        self.open(None)

    def toggle(self, kind: type[Panel]) -> None:
        if self.panel and type(self.panel) is kind is OverPanel:
            self.panel.close()  # This answers it, so it does not come back.
        else:
            self.open(None if type(self.panel) is kind else kind(self.context))

    def present_win(self) -> None:
        self.open((MetPanel if self.table.manager.game.challenge else WinPanel)(self.context))
        if self.tally and not self.table.stage.pace:
            self.tally.skip()

    def offer(self, question: str, answer: str, on_yes: Callable[[], object]) -> bool:
        free = not (self.panel or self.table.lively or self.table.controller.chosen)
        if free:
            self.open(QuestionPanel(self.context, question, answer, on_yes))
        return free

    def report(self) -> Report:
        bottom = self.watch_bar.sheet.shown or self.footer.shown
        around = self.header.sheet.shown + self.score_board.shown + self._goal_shown + bottom
        return self._panels.report(around + self._banner.shown)

    def sync(self) -> None:
        panel = self.panel
        self.apply_style(
            docked=isinstance(panel, ChancesPanel) or bool(panel and panel.docked_height())
        )
        self.gui.fit(self.table.host.size)
        self.header.sync()
        self.goal_bar.sync()
        self._drop_old_refusal()
        self._sync_controls()
        self.footer.sync()
        cards = self.table.stage.layout if panel and panel.spares_cards else None
        if panel:  # The panel keeps this room, so that it does not jump back under a finger.
            panel.message_height = max(panel.message_height, self.footer.plate.h)
        below = panel.message_height if panel else 0
        self._panels.sync(self.skin, self.table.host.size, self.geometry, cards, below)
        self.watch_bar.sync(hidden=bool(self.footer.plate))
        docked = max(self.watch_bar.rect.h, self.footer.room_needed)
        if panel and panel.docked_height():
            docked = panel.docked_height() + below
        beside = panel.cards_area() if isinstance(panel, ChancesPanel) else None
        self.table_area = beside or self.goal_bar.below(self.geometry.cards_above(docked))
        self._sync_score()
        sync_banner(self.context, self._banner, self.table.stage.cascade is not None)

    def step(self) -> None:
        self._unseen_seconds += STEP
        self.footer.step()
        self.score_board.step()
        self._step_tally()
        self.dialogue.step()
        if self._game_over_due and not (self.table.stage.moving or self.table.pointer.pressed):
            self.table.adviser.dismiss()
            self.footer.forget_what_was_said()
            self.open(OverPanel(self.context))
        elif isinstance(self.panel, OverPanel) and self.footer.notice == self.panel.words:
            self.footer.forget_what_was_said()
        self._stop_clock()

    def handle(self, event: Event) -> bool:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._last_input_was_key = event.type == pygame.KEYDOWN
        if self.watch_bar.handle(event):
            return True
        key = key_name(event) if event.type == pygame.KEYDOWN else ""
        if self.panel:
            return self.panel.handle(event) or key in _PLAYS_CARDS
        return self._key(key) if event.type == pygame.KEYDOWN else self.gui.handle(event)

    def under(self) -> list[Layer]:
        figures = [] if self.table.coach.demonstration.running else self.footer.figures()
        return [self.backdrop, *figures, *self.score_board.layers()]

    def over(self) -> list[Layer]:
        seconds, self._unseen_seconds = self._unseen_seconds, 0
        if not self.table.restrictions.public:  # Tooltips name keys, and a kiosk has none.
            self.tooltips.pass_time(seconds)
        cover = cropped([self.backdrop], self.geometry.felt) if self.hides_cards else ()
        tips = self.tooltips.layers(self.skin, self.geometry.window)
        controls = self.gui.layers(seconds)
        if self.tally:
            controls = self.tally.played(controls, self.panel_sheet.shown, self.looks())
        return [*cover, *controls, *tips]

    def _sync_controls(self) -> None:
        """Tell the lesson how the player plays, but not during a press: new words move buttons."""
        table = self.table
        if table.pointer.pressed or any(button.held for button in self.footer.sheet.buttons):
            return
        # A screen reader presses a button by tapping it, though its user has only keys.
        reader = table.hearing.reader and not table.restrictions.public
        table.coach.lesson.controls = Controls(
            keys=self._last_input_was_key or reader,
            one_tap=table.manager.settings.one_tap is not False,
            by_ear=table.hearing.on,
        )

    def _sync_score(self) -> None:
        status = [] if self.table.coach.demonstration.running else self.footer.shown
        self.score_board.place(self.header.score_room, status)
        bonus_due = self.table.results_due or bool(self.tally and self.tally.bonus_due)
        self.score_board.follow(bonus_due=bonus_due)

    def _step_tally(self) -> None:
        if isinstance(self.panel, ResultsPanel):
            self.panel.step()
        if tally := self.tally:
            for sound in tally.advance(STEP / (self.table.stage.pace or STEP)):
                self.table.sounds.play(sound)

    def _tab_stops(self) -> list[Button]:
        return self.panel_sheet.buttons + self.footer.sheet.buttons

    def _key(self, key: str) -> bool:
        if key == "Esc":
            return self._escape()
        lesson, buttons = self.table.coach.lesson, self.gui.buttons
        if lesson.page:  # Tab reaches the lesson's own buttons first.
            buttons.sort(key=lambda button: not button.name.startswith("lesson:"))
        if self.gui.navigate(key, buttons, arrows=False):
            self.table.cursor.hide()
            return True
        if key in ("Enter", "Space") and lesson.waiting:
            lesson.go_on()
            return True
        if key in ("Left", "Right", "Up", "Down"):
            self.gui.focus = None
        return False

    def _escape(self) -> bool:
        if self.dialogue.searching:
            self.dialogue.cancel()
        elif self.gui.focus:
            self.gui.focus = None
        elif self.footer.closes_on_escape and not self.table.controller.chosen:
            self.footer.close_message()
        else:
            return False
        return True

    def _panel_changed(self) -> None:
        if self._results_wait and not self.panel:
            self._results_wait = False
            self.present_win()
            if self.tally:
                self.tally.skip()
        self.table.pointer.cancel()
        self.table.invalidate()
        self._stop_clock()

    def _stop_clock(self) -> None:
        coach = self.table.coach
        stopped = self.panel is not None or coach.end.over or coach.demonstration.running
        if stopped != self._stopped_clock:
            self.table.manager.clock_stopped = self._stopped_clock = stopped

    def _explain(self, sentence: str) -> None:
        lesson, about_cards = self.table.coach.lesson, self.table.controller.attention is not None
        if about_cards and lesson.running and not lesson.searching:
            lesson.remark(sentence)  # The step stays in sight, and nothing has to be read in time.
        else:
            self.footer.mention(sentence, about_cards=about_cards)
        self._refusal, self._chosen_at_refusal = sentence, self.table.controller.chosen

    def _drop_old_refusal(self) -> None:
        """A refusal is about one card, so it goes once the player picks up another."""
        controller, lesson = self.table.controller, self.table.coach.lesson
        another = controller.chosen not in (None, controller.attention, self._chosen_at_refusal)
        if another and self._refusal and self.footer.notice == self._refusal:
            self.footer.forget_what_was_said()
        elif another and lesson.page and lesson.page.remark == self._refusal:
            lesson.remark("")

    def _stuck(self) -> None:
        if not self.table.coach.end.over:
            way_back = replace(self.context.commands.button("take_back"), name="stuck:take_back")
            words = _("No useful move is left, and the game can't be won from here.")
            self.footer.offer(words, way_back)

    def _no_win_to_show(self, sentence: str) -> None:
        way_back = replace(self.context.commands.button("take_back"), name="watch:take_back")
        self.footer.say(sentence, way_back if way_back.enabled else None)

    def _greet_deal(self) -> None:
        previous = self.table.manager.game.previous
        if previous and previous.in_progress:
            undo = replace(self.context.commands.button("undo"), name="undo_deal")
            words = _("Undo brings back your last game, until you make a move.")
            self.footer.offer(words, undo, briefly=True)
        else:
            self.footer.lessons.offer_once()

    def _changed(self, change: Change) -> None:
        self._results_wait = False
        self.footer.forget_what_was_said()
        if change.event is ChangeKind.DEALT:
            self._greet_deal()
        revived = isinstance(self.panel, OverPanel) and not self.table.coach.end.over
        if revived or (self.panel and not self.panel.outlasts_a_move):
            self.close()
