"""Tells a screen reader what is on screen, or speaks it with the system's voice if none is on."""

from collections.abc import Sequence
from typing import Final

import pygame
from pygame.event import Event

from game.app.screen import Screen
from game.render.audio.speaker import SPEAKER
from game.system.screen_readers import screen_reader_runs
from game.system.voice import Voice
from game.translation import language
from game.ui.access.announcer import Announcer, joined
from game.ui.access.items import Item, ItemKind
from game.ui.access.outline import outline
from game.ui.access.reader import Request
from game.ui.input.keys import KEY_REPEAT
from game.ui.scene import Scene

_ASKING: Final = (pygame.KEYDOWN, KEY_REPEAT, pygame.TEXTINPUT, pygame.MOUSEBUTTONUP)
_HUSHING: Final = (pygame.K_LCTRL, pygame.K_RCTRL)
_CHANGED: Final = pygame.event.custom_type()
_LOOK_EVERY_SECONDS: Final = 0.1
"""How often the scene is checked for changes that the player did not cause."""
_ASK_SYSTEM_EVERY_SECONDS: Final = 1.0
_READING_SECONDS: Final = 1.0
"""The pause after an announcement.

A screen reader fetches each one a little later, and would miss one that had already been replaced.
"""


class Listener:
    """The loop creates this when a screen reader or speech is first turned on."""

    def __init__(self, screen: Screen, scene: Scene) -> None:
        self._screen, self._scene = screen, scene
        self._hearing, self._reader = screen.hearing, screen.reader
        self._reader_runs, self._next_asking = False, 0.0
        self._announcer = Announcer(for_reader=self._for_reader)
        self._voice: Voice | None = None
        self._told_of: Voice | None = None
        self._tree: Item | None = None
        self._window: object = None
        self._next_look, self._announced = 0.0, False
        self._stale = self._new = True

    @property
    def _for_reader(self) -> bool:
        """Whether words go to the program that reads the window, and not to the voice."""
        return self._hearing.reader and (self._reader_runs or not self._hearing.voice)

    def begin_again(self) -> None:
        """Forget what has been announced, so that a new listener is told everything."""
        self._announcer = Announcer(for_reader=self._for_reader)
        self._tree = self._window = None
        self._stale = self._new = True

    def obey(self) -> bool:
        """Carry out the screen reader's requests. Return True if there were any."""
        requests = self._reader.requests()
        for request in requests:
            self._do(request)
            self._scene.handle(Event(_CHANGED))
        return bool(requests)

    def follow(self, events: Sequence[Event], now: float, *, asked: bool, drawn: bool) -> None:
        """Announce what has changed. The loop calls this after each turn."""
        if self._hearing.reader and self._hearing.voice and now >= self._next_asking:
            self._reader_runs = screen_reader_runs()
            self._next_asking = now + _ASK_SYSTEM_EVERY_SECONDS
        self._keep_voice()
        if not self._hearing.on or self._for_reader != self._announcer.for_reader:
            self.begin_again()
        if not self._hearing.on:
            return
        keys = (event.key for event in events if event.type == pygame.KEYDOWN)
        if self._voice and any(key in _HUSHING for key in keys):
            self._voice.hush()
        asked |= any(event.type in _ASKING for event in events)
        self._stale |= drawn
        # The pause starts now, because the turn that made the announcement may have been slow.
        if self._announced:
            self._announced, self._next_look = False, now + _READING_SECONDS
        if self._new and self._for_reader:
            # Show an empty window first. Orca misses a focus that arrives together with its window.
            self._reader.show(Item("window", ItemKind.WINDOW, self._screen.title_words), "")
            self._next_look = now + _READING_SECONDS
        elif asked or (self._stale and now >= self._next_look):
            self._announced = self._look(asked) and self._for_reader
            self._stale, self._next_look = False, now + _LOOK_EVERY_SECONDS
        self._new = False
        if self._hearing.reader and (window := self._screen.desktop_place) != self._window:
            self._window = window
            self._reader.place_window(window[0], focused=window[1])

    def close(self) -> None:
        if self._voice:
            self._voice.close(wait=True)

    def _look(self, asked: bool) -> bool:
        """Compare the scene with the last look, and announce it. True if there were words."""
        report = self._scene.report()
        before, self._tree = self._tree, outline(report, self._screen.title_words)
        tree, board = self._tree, report.board
        news = board.news() if board else ""
        if board and before is None:
            news = joined(board.greeting(), [news])
        changes = self._announcer.changes(tree, asked=asked)
        focus = self._announcer.focus_words(tree)
        on_card = any(item.kind is ItemKind.CARD for item in tree.path_to_focus())
        words = joined(news, changes if news and on_card else changes + focus)
        if self._hearing.reader and (words or tree != before):
            self._reader.show(tree, words if self._for_reader else "")
        if self._voice and words:
            self._voice.say(words, interrupt=asked)
        return bool(words)

    def _do(self, request: Request) -> None:
        item = self._find(request.key)
        if item is None:
            return  # The item has gone since the reader last saw the tree.
        if request.action in ("focus", "press") and item.focus:
            item.focus()
        if request.action == "press" and item.press:
            for event in item.press():
                self._scene.handle(event)
            # A press is sent as a tap, which clears the focus. Put it back to keep the player's
            # place.
            if item.kind is not ItemKind.CARD and (same := self._find(item.key)) and same.focus:
                same.focus()
        elif request.action == "set" and item.change:
            item.change(request.value)
        elif request.action in ("up", "down") and item.change and item.kind is ItemKind.SLIDER:
            item.change(str(item.place[0] + (1 if request.action == "up" else -1)))

    def _find(self, key: str) -> Item | None:
        tree = outline(self._scene.report(), self._screen.title_words)
        return next((item for item in tree.walk() if item.key == key), None)

    def _keep_voice(self) -> None:
        hearing, voice = self._hearing, self._voice
        wanted = hearing.voice and not self._for_reader
        asked = language(), SPEAKER.volume
        if voice and not (wanted and (voice.language, voice.volume) == asked):
            voice.close()
            self._voice = None
        if wanted and not self._voice:
            self._voice = Voice(*asked)
        if self._voice and self._voice.missing and self._voice is not self._told_of:
            self._told_of, hearing.voice_failed = self._voice, True
