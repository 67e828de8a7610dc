"""Serves whoever plays by ear: a screen reader if one is on, and otherwise the system's voice."""

from collections.abc import Sequence
from typing import Final

import pygame
from pygame.event import Event

from game.app.screen import Screen
from game.render.audio.speaker import SPEAKER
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
"""While things move by themselves."""
_READING_SECONDS: Final = 1.0
"""A reader fetches an announcement a little later, and would miss one that the next replaced."""


class Listener:
    """The loop makes one when somebody first listens."""

    def __init__(self, screen: Screen, scene: Scene) -> None:
        self._screen, self._scene = screen, scene
        self._hearing, self._reader = screen.hearing, screen.reader
        self._announcer = Announcer(for_reader=self._hearing.reader)
        self._voice: Voice | None = None
        self._told_of: Voice | None = None
        self._tree: Item | None = None
        self._window: object = None
        self._next_look, self._announced = 0.0, False
        self._stale = self._new = True

    def begin_again(self) -> None:
        """The next to listen knows nothing."""
        self._announcer = Announcer(for_reader=self._hearing.reader)
        self._tree = self._window = None
        self._stale = self._new = True

    def obey(self) -> bool:
        """Do what a reader has asked. True if it has asked anything."""
        requests = self._reader.requests()
        for request in requests:
            self._do(request)
            self._scene.handle(Event(_CHANGED))
        return bool(requests)

    def follow(self, events: Sequence[Event], now: float, *, asked: bool, drawn: bool) -> None:
        """After each turn of the loop."""
        self._keep_voice()
        if not self._hearing.on or self._hearing.reader != self._announcer.for_reader:
            self.begin_again()
        if not self._hearing.on:
            return
        keys = (event.key for event in events if event.type == pygame.KEYDOWN)
        if self._voice and any(key in _HUSHING for key in keys):
            self._voice.hush()
        asked |= any(event.type in _ASKING for event in events)
        self._stale |= drawn
        if self._announced:  # Counted from here, since the turn that made it may have been long.
            self._announced, self._next_look = False, now + _READING_SECONDS
        if self._new and self._hearing.reader:
            # The bare window first: Orca misses a focus that comes together with its window.
            self._reader.show(Item("window", ItemKind.WINDOW, self._screen.title_words), "")
            self._next_look = now + _READING_SECONDS
        elif asked or (self._stale and now >= self._next_look):
            self._announced = self._look(asked) and self._hearing.reader
            self._stale, self._next_look = False, now + _LOOK_EVERY_SECONDS
        self._new = False
        if self._hearing.reader and (window := self._screen.desktop_place) != self._window:
            self._window = window
            self._reader.place_window(window[0], focused=window[1])

    def close(self) -> None:
        if self._voice:
            self._voice.close(wait=True)

    def _look(self, asked: bool) -> bool:
        """True if there was anything to say."""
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
            self._reader.show(tree, words)
        elif self._voice and words:
            self._voice.say(words, interrupt=asked)
        return bool(words)

    def _do(self, request: Request) -> None:
        item = self._find(request.key)
        if item is None:
            return  # It has gone since the reader last looked.
        if request.action in ("focus", "press") and item.focus:
            item.focus()
        if request.action == "press" and item.press:
            for event in item.press():
                self._scene.handle(event)
            # A tap takes the focus away, which would lose the listener's place.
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
        wanted = hearing.voice and not hearing.reader
        asked = language(), SPEAKER.volume
        if voice and not (wanted and (voice.language, voice.volume) == asked):
            voice.close()
            self._voice = None
        if wanted and not self._voice:
            self._voice = Voice(*asked)
        if self._voice and self._voice.missing and self._voice is not self._told_of:
            self._told_of, hearing.voice_failed = self._voice, True
