"""The fixed-timestep loop. The scene steps at a fixed rate, and frames are interpolated."""

from time import perf_counter
from typing import TYPE_CHECKING, Final

import pygame
from pygame.event import Event

from game.app.pacing import WAKE, Pacer
from game.app.screen import Screen
from game.render.compositor import Compositor
from game.render.motion import STEP
from game.ui.input.double_taps import DoubleTaps
from game.ui.input.held_keys import HeldKeys
from game.ui.input.mac_menu import MacMenu
from game.ui.input.text_input import TEXT_INPUT
from game.ui.input.touch import MOUSE_EVENTS, Touches
from game.ui.scene import Restful, Scene

if TYPE_CHECKING:
    from game.app.listener import Listener

_LONGEST_REST: Final = round(1 / STEP)
"""In steps. Whatever has no deadline of its own, such as an update, is noticed within this."""
_IDLE_RATE: Final = 15
_RESTING_RATE: Final = 8
_HIDDEN_RATE: Final = 4
_READER_RATE: Final = 30
"""The rate with a screen reader on. On Windows and macOS each of its queries waits for a turn."""
_RESTING_AFTER_SECONDS: Final = 10.0
_ALERT_SECONDS: Final = 2.0
"""The loop stays at full rate for this long after any input, as more is likely to follow."""
_LONGEST_FRAME: Final = 0.25
"""The most game time that a turn can add beyond its planned wait.

More, as after the machine sleeps, is dropped.
"""
_LONGEST_SEEN: Final = 0.1
"""The most that one turn adds to the clock for double taps.

The screen is frozen during a slow turn, so a tap made then was aimed at the previous picture.
"""
_RESIZING: Final = (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED)


class Loop:
    def __init__(self, screen: Screen, scene: Scene) -> None:
        self.screen, self.scene = screen, scene
        self._compositor = Compositor()
        self._touches, self._double_taps = Touches(), DoubleTaps()
        self._held_keys = HeldKeys()
        self._mac_menu = MacMenu() if pygame.display.get_driver() == "cocoa" else None
        self._lag = self._now = self._seen_time = self._last_input = 0.0
        self._planned = 0.0
        self._quiet_steps = 0
        self._exposed = False
        self._listener: Listener | None = None

    def run(self) -> None:
        pacer = Pacer()
        last_turn = perf_counter()
        try:
            while not self.screen.closed:
                before, last_turn = last_turn, perf_counter()
                self.turn(last_turn - before)
                if not self.screen.closed:
                    pacer.wait(1 / self.screen.rate, last_turn + self.plan_wait())
        finally:
            self.close()

    def close(self) -> None:
        """Silence the voice."""
        if self._listener:
            self._listener.close()

    @property
    def rate(self) -> int:
        """How many turns a second are wanted, of a scene that cannot name its next deadline."""
        if self.scene.hidden:
            return _HIDDEN_RATE
        untouched = self._now - self._last_input
        if self.scene.lively or untouched < _ALERT_SECONDS:
            return self.screen.rate
        if self.screen.hearing.reader:
            return _READER_RATE
        return _IDLE_RATE if untouched < _RESTING_AFTER_SECONDS else _RESTING_RATE

    def plan_wait(self) -> float:
        """How long after this turn's start the next is due, if no event comes. 0 at full rate."""
        scene, rate = self.scene, self.rate
        if rate == self.screen.rate:
            return 0
        if isinstance(scene, Restful) and not (scene.hidden or self.screen.hearing.on):
            self._quiet_steps = scene.quiet_steps(_LONGEST_REST)
        self._planned = self._quiet_steps * STEP - self._lag if self._quiet_steps else 1 / rate
        return self._planned

    def turn(self, seconds: float) -> None:
        """Let this much time pass, take the input that has come, and show the result."""
        started, screen = perf_counter(), self.screen
        self._pass_time(seconds)

        events = [event for event in TEXT_INPUT.events() if event.type != WAKE]
        if self._mac_menu:
            events = self._mac_menu.without_doubles(events)
        if events:
            self._last_input = self._now
            self._follow_screen()
        for event in events:
            for corrected in TEXT_INPUT.corrected(event):
                if translated := self._held_keys.translate(corrected, self.scene.front, started):
                    self._dispatch(translated)
        listener = self._listening()
        obeyed = bool(listener and listener.obey())
        screen.remember()

        frame = self.scene.frame(self._lag / STEP)
        painted = [] if frame is None else self._compositor.draw(screen.surface, frame)
        if painted or self._exposed:
            if self._exposed:
                screen.flip()
            else:
                screen.present(painted)
            self._exposed = False
            screen.frame_ms += ((perf_counter() - started) * 1000 - screen.frame_ms) / 10
        if listener:
            listener.follow(events, self._now, asked=obeyed, drawn=frame is not None)

    def _pass_time(self, seconds: float) -> None:
        planned, self._planned = self._planned, 0
        quiet, self._quiet_steps = self._quiet_steps, 0
        self._now += seconds
        self._seen_time += min(seconds, planned + _LONGEST_SEEN)
        self._lag += 0 if self.scene.hidden else min(seconds, planned + _LONGEST_FRAME)
        # The last quiet step is a real one, in which the scene notices what has changed.
        skipped = min(quiet, int(self._lag / STEP)) - 1
        if skipped > 0 and isinstance(self.scene, Restful):
            self._lag -= skipped * STEP
            self.scene.skip(skipped)
        while self._lag >= STEP:
            self._lag -= STEP
            self.scene.step()

    def _listening(self) -> "Listener | None":
        """The listener. It is not even imported until a screen reader or speech is on."""
        hearing, arrived = self.screen.hearing, self.screen.reader.arrived()
        hearing.reader = self.screen.reader.on
        if hearing.on and not self._listener:
            from game.app.listener import Listener

            self._listener = Listener(self.screen, self.scene)
        if arrived and self._listener:
            self._listener.begin_again()
        return self._listener

    def _dispatch(self, event: Event) -> None:
        self.screen.observe(event)
        if event.type == pygame.QUIT and self._mac_menu:
            self.screen.quit()  # Quit in the menu or the Dock cannot be told from a signal.
        elif event.type == pygame.QUIT:
            self.screen.close()  # QUIT means a signal or a lost display, so do not ask first.
        elif event.type == pygame.WINDOWCLOSE:
            self.screen.close_requested()
        elif event.type == pygame.WINDOWEXPOSED:
            self._exposed = True
        elif event.type in _RESIZING:
            self._compositor.forget()
        size, now = self.screen.size, self._now
        for translated in self._touches.translate(
            self._in_pixels(self.screen.upright(event)), size, now
        ):
            if not self._double_taps.is_echo(translated, self.scene.front, size, self._seen_time):
                self.scene.handle(translated)
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONUP):
            self._follow_screen()  # The event may have switched to full screen.

    def _in_pixels(self, event: Event) -> Event:
        scale = self.screen.pointer_scale
        if event.type not in MOUSE_EVENTS or scale == 1:
            return event
        x, y = event.pos
        return Event(event.type, {**event.dict, "pos": (round(x * scale), round(y * scale))})

    def _follow_screen(self) -> None:
        if self.screen.refresh():
            self._compositor.forget()
