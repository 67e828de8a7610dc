"""The table scene: one game, its cards on the stage, and the chrome of a profile round them."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Final

import pygame
from pygame.event import Event

from game.engine.errors import InputError, quoted
from game.engine.piles import STOCK
from game.engine.position import Position
from game.play.coach.coach import Coach
from game.play.controller import Controller
from game.play.current_game import Change, ChangeKind
from game.play.cursor import Cursor
from game.play.game_manager import GameManager
from game.render import art
from game.render.audio.sounds import Sounds
from game.render.cards.painter import Marks
from game.render.cards.stage import BACKLOG_SECONDS, RETRACING_SECONDS, Entrance, as_many_as_fit
from game.render.compositor import Frame
from game.render.motion import STEP
from game.scenes.commands import Commands
from game.scenes.language import follow_language
from game.scenes.surroundings import HIDING, SHOWING, pace_for
from game.scenes.table import arcade
from game.scenes.table.highlights import Highlights, rank_of_key
from game.scenes.table.pointer import Pointer
from game.scenes.table.profile import Profile
from game.system.device import Device
from game.translation import _
from game.ui.access.report import Report
from game.ui.input.keys import KEY_REPEAT, key_name
from game.ui.input.text_input import TEXT_INPUT
from game.ui.input.touch import MOUSE_EVENTS, POINTER_LOST
from game.ui.scene import Host, Restful

if TYPE_CHECKING:
    from game.scenes.table.by_ear import TableByEar

_INTERRUPTING: Final = (*HIDING, pygame.WINDOWFOCUSLOST, POINTER_LOST)
_REPEATING: Final = ("undo", "redo")


class Table(Restful):
    def __init__(
        self, host: Host, manager: GameManager, profile: "Profile[Table]", device: Device
    ) -> None:
        self.host: Host = host
        self.manager, self.device = manager, device
        self.restrictions = profile.restrictions
        self._language = manager.settings.language
        follow_language(self._language)
        self._name = object()
        """Identifies this table in `front`, without keeping the table in memory."""
        self.commands = {command.name: command for command in profile.allowed_commands}
        self.bound_commands = Commands(self, self.commands)
        TEXT_INPUT.switch(False)  # SDL starts with it on, and the last scene may have left it so.
        self.sounds = Sounds()
        self.sounds.volume = manager.settings.volume
        self.stage = profile.stage(manager.game.view(), self.sounds.play)
        self.coach = Coach(manager)
        self.adviser = self.coach.adviser
        self.controller = Controller(manager, self.adviser, lambda: self.sounds.play("refuse"))
        self.controller.helpful, self.controller.shake = self.stage.expressive, self.stage.shake
        self.cursor = Cursor(manager, self.controller)
        self.cursor.piles_shown = lambda: self.stage.layout.piles
        self.pointer = Pointer(manager, self.stage, self.controller)
        self.highlights = Highlights(manager, self.controller, self.adviser)
        self._preview_marks: Marks | None = None
        self.hearing = host.hearing
        self._previewed: Position | None = None
        self._rank_asked_for = False
        self.chrome = profile.chrome(self)
        self._keys = {key: command for command in self.commands.values() for key in command.keys}
        self._pressed_key = ""
        """The last key pressed, if the table and not its chrome handled it."""
        self._could_redo = False
        self.hidden = False
        self._celebration_due = self.results_due = False
        self._last_position: Position | None = None
        self._needs_redraw = True
        self._drawn_for: object = None
        self._clock_fraction = 0.0
        manager.listeners += [self._changed, self.adviser.changed]
        self._sync()
        if manager.resumed:
            self.stage.pace, self.sounds.muted = 0, True  # Its cards were dealt long ago.
        self._changed(Change(ChangeKind.CLEARED))
        if not manager.dealing:
            self._changed(Change(ChangeKind.DEALT, [manager.game.position]))
        self._sync()

    @cached_property
    def by_ear(self) -> "TableByEar":
        """The table for a listener. Its module is imported only when somebody listens."""
        from game.scenes.table.by_ear import TableByEar

        parts = self.hearing, self.manager, self.coach, self.controller, self.cursor, self.stage
        public, adapt = self.restrictions.public, self.chrome.adapt
        return TableByEar(*parts, public, lambda: self._previewed, self._make_way, adapt)

    @property
    def lively(self) -> bool:
        waiting = self.manager.dealing or self.coach.busy or self.results_due
        return not self.hidden and (waiting or self.stage.busy or self.chrome.busy)

    @property
    def front(self) -> object:
        return self._name, self.stage.cascade is None, self.chrome.front

    def invalidate(self) -> None:
        """Something has changed without any input: draw the next frame."""
        self._needs_redraw = True

    def settle(self) -> None:
        """Step until the cards are at rest and the chrome knows what to show."""
        self.step()
        while self.stage.moving or self.chrome.unsettled:
            self.step()

    def run(self, name: str) -> None:
        self.bound_commands.run(name)

    def open_panel(self, name: str) -> None:
        """Raises if this table has no such panel, or cannot show it now."""
        commands = {command.panel: command for command in self.commands.values() if command.panel}
        if name not in commands:
            panels = ", ".join(commands)
            raise InputError(f"unknown panel {quoted(name)} (this table has {panels})")
        if not commands[name].available(self):
            raise InputError(f"this game has nothing to show in the panel {name}")
        if not commands[name].switched_on(self):  # Running it would close the panel.
            commands[name].run(self)

    def report(self) -> Report:
        self._sync()
        # Without commands, as between a kiosk's visitors, there is no game to follow.
        heard = self.hearing.on and self.commands and not self.chrome.window_closed
        return self.chrome.report()._replace(board=self.by_ear if heard else None)

    def ask_for_rank(self) -> None:
        """Start Find a rank. The next key press names the rank, so no key has to be held."""
        self._rank_asked_for = True
        words = _("Press the rank to look for: A, 2 to 9, J, Q or K. For a 10, press 0 or T.")
        self.controller.explain(words)
        if self.hearing.on:
            self.by_ear.narrator.say(words)

    def tell(self, sentence: str) -> None:
        self.manager.tell(sentence)

    def offer(self, question: str, answer: str, on_yes: Callable[[], object]) -> bool:
        self.invalidate()
        return not self.pointer.pressed and self.chrome.offer(question, answer, on_yes)

    def close(self) -> None:
        self.coach.close()
        self.manager.close()

    def preview(self, position: Position | None, marks: Marks | None = None) -> None:
        """Show another position of the game in place of the present one; None ends that."""
        shown = position or self.manager.game.position
        self._previewed = position
        self._preview_marks = None if position is None else marks or Marks()
        if (view := self.manager.game.rules.view(shown)) != self.stage.layout.view:
            self.stage.show(view)
            self.stage.catch_up()

    def back_out(self) -> None:
        """Cancel the first that applies: cards in hand, a found rank, the hint or the cursor."""
        if self.controller.chosen:
            self.pointer.cancel()
            self.controller.put_back()
        elif self.highlights.found_rank:
            self.highlights.found_rank = ""
        elif self.adviser.hint:
            self.adviser.dismiss()
        else:
            self.cursor.hide()

    def handle(self, event: Event) -> None:
        self._needs_redraw = True
        self._sync()
        if event.type == pygame.KEYDOWN:
            self._pressed_key = ""
        if event.type in HIDING + SHOWING:
            self.hidden = event.type in HIDING
        if event.type in _INTERRUPTING:
            self.pointer.cancel()
            self.highlights.release_keys()
            self.chrome.handle(Event(POINTER_LOST))
            if self.hidden:
                self.manager.save()  # Save the clock too, as the machine may never wake again.
        elif event.type == pygame.KEYUP:
            self.highlights.key_up(event)
        elif self.stage.cascade and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.stage.cascade = None
        elif (self.pointer.pressed and event.type in MOUSE_EVENTS) or not self.chrome.handle(event):
            self._on_table(event)
        self.coach.follow()
        self._present_win()

    def step(self) -> None:
        self._run_clock(1)
        self._needs_redraw |= self.coach.step(STEP)
        self.stage.step()
        self.chrome.step()
        self.hearing.follow(self.manager.settings.speak_moves, self.tell)
        self._present_win()

    def quiet_steps(self, most: int) -> int:
        coach, manager = self.coach, self.manager
        # A search needs frequent turns for its deadline and for the worker's watchdog.
        working = not manager.solver.idle or coach.lesson.running or coach.demonstration.running
        if working or self._needs_redraw or self.lively or self.chrome.unsettled:
            return 0
        waits = []
        if manager.clock_runs:
            waits.append((1000 - manager.game.clock_ms % 1000 - self._clock_fraction) / 1000)
        if (back := art.BACKS[self.stage.sprites.card_look.back]).frames > 1:
            waits.append(back.frame_seconds - self.stage.time % back.frame_seconds)
        return min([most, *(math.ceil(seconds / STEP) for seconds in waits)])

    def skip(self, steps: int) -> None:
        self._run_clock(steps)
        self.stage.time += steps * STEP

    def frame(self, blend: float) -> Frame | None:
        self._needs_redraw |= bool(self.manager.folder.notices)
        self.sounds.rest()
        ticking = self.manager.game.clock_ms // 1000, self.stage.back_frame, self.host.size
        lively = self.lively
        if self.hidden or not (self._needs_redraw or lively or ticking != self._drawn_for):
            return None
        # The frame after the last lively one shows everything at rest.
        self._needs_redraw, self._drawn_for = lively, ticking
        self._sync()
        self.stage.refine()
        marks = self._preview_marks or self.highlights.marks(self.cursor.spot, self.pointer)
        cards = self.stage.frame(blend, marks)
        return Frame([*self.chrome.under(), *cards.layers, *self.chrome.over()], cards.damage)

    def _run_clock(self, steps: int) -> None:
        if not self.hidden:
            whole_ms, self._clock_fraction = divmod(self._clock_fraction + steps * (STEP * 1000), 1)
            self.manager.run_clock(int(whole_ms))

    def _sync(self) -> None:
        settings, chrome = self.manager.settings, self.chrome
        if settings.language != self._language:
            self._language = settings.language
            follow_language(settings.language)
        self.stage.pace = pace_for(settings, self.device)
        self.sounds.muted = self.restrictions.silent or not settings.sound
        if settings.volume != self.sounds.volume:
            self.sounds.volume = settings.volume
            self.sounds.play("home")  # So that the player hears the new volume.
        chrome.sync()
        if (chrome.table_area, chrome.metrics) != (
            self.stage.layout.area,
            self.stage.layout.metrics,
        ):
            self.pointer.cancel()
        self.stage.arrange(chrome.table_area, chrome.metrics, chrome.card_look)

    def _on_table(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN:
            self.highlights.key_down(event)
            self._pressed_key = key_name(event)
            self._key(self._pressed_key)
        elif event.type == KEY_REPEAT and key_name(event) == self._pressed_key:
            command = self._keys.get(self._pressed_key)
            if command and command.name in _REPEATING:
                self.stage.catch_up()
                self.run(command.name)
        elif event.type == pygame.MOUSEMOTION:
            self.pointer.move(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self.pointer.release(event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self.cursor.hide()
            if event.button == pygame.BUTTON_LEFT:
                self.pointer.press(event.pos, by_finger=getattr(event, "touch", False))
            elif event.button == pygame.BUTTON_RIGHT:
                self.pointer.right_click(event.pos)

    def _make_way(self) -> None:
        self.chrome.handle(Event(POINTER_LOST))
        self.chrome.drop_focus()

    def _key(self, key: str) -> None:
        asked, self._rank_asked_for = self._rank_asked_for, False
        if asked and (rank := rank_of_key(key)):
            self.highlights.found_rank = rank
            if self.hearing.on:
                self.by_ear.say_rank(rank)
        elif command := self._keys.get(key):
            if self.hearing.on and not command.available(self) and not self.report().modal:
                self.by_ear.say_unavailable(command.name, command.label)
            self.run(command.name)
        elif key.isdecimal() and self.hearing.on and not self.report().modal:
            self.by_ear.jump(int(key))

    def _changed(self, change: Change) -> None:
        game = self.manager.game
        self._needs_redraw = True
        self.results_due = game.succeeded and change.event is not ChangeKind.CLEARED
        self._celebration_due = (
            game.succeeded and change.event is ChangeKind.PLAYED and not game.played_out
        )
        self._preview_marks = self._previewed = None
        self.highlights.found_rank = ""
        if change.event is ChangeKind.CLEARED:
            self.stage.show(game.view(), Entrance.GATHER)
        # A redo looks like any other play here, so hurry every play that could be one.
        retracing = change.event is ChangeKind.UNDONE or self._could_redo
        self.stage.backlog_seconds = RETRACING_SECONDS if retracing else BACKLOG_SECONDS
        self._could_redo, self.stage.chain = bool(game.undone), game.chain
        numbered = list(enumerate(change.positions, len(game.steps) - len(change.positions)))
        for index, position in as_many_as_fit(numbered, self.stage.backlog_seconds):
            view = game.rules.view(position)
            if change.event is ChangeKind.DEALT:
                self.stage.show(view, Entrance.DEAL, "deal")
            elif change.event is ChangeKind.PLAYED:
                before = self.stage.layout
                self.stage.show(view, sound=arcade.note(game, index) or self._sound_of(position))
                awards = arcade.awards(game, index) if self.manager.settings.show_score else []
                self.stage.reward(before, awards, arcade.chain_at(game, index))
            else:
                self.stage.show(view, sound=self._sound_of(position))
            self._last_position = position

    def _sound_of(self, position: Position) -> str:
        before, rules = self._last_position or position, self.manager.game.rules
        if any(len(position[name]) > len(before[name]) for name in rules.foundations):
            return "home"
        return "place" if position.piles.get(STOCK) == before.piles.get(STOCK) else "flip"

    def _present_win(self) -> None:
        """After a win, start the cascade when the cards are at rest, and then show the results."""
        if not self.results_due or self.stage.moving or self.stage.cascade:
            return
        if self._celebration_due:
            self._celebration_due = False
            self.sounds.play("win")
            if self.stage.celebrates and not self.manager.game.challenge:
                self.stage.start_cascade(self.chrome.cascade_bounds, self.manager.game.seed)
                return
        self.results_due, self._needs_redraw = False, True
        self.chrome.present_win()
