"""The status line, and the message that may lie over it."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Final

from pygame import SRCALPHA, Rect, Surface

from game.engine.statistics import clock_text
from game.play.desk import Standing
from game.render.compositor import Layer
from game.render.controls import Look
from game.render.motion import STEP
from game.render.shapes import blit_at
from game.render.skin import Skin
from game.scenes.modern.geometry import CONTROL
from game.solver.outcome import Verdict
from game.ui.sheet import Sheet

if TYPE_CHECKING:
    from game.scenes.modern.chrome import ModernChrome

_BRIEF_SECONDS: Final = 3.0
_TEXT: Final = 14
_LIGHT: Final = {
    Verdict.WIN: "Can still win",
    Verdict.LOSS: "Lost",
    Verdict.UNKNOWN: "Not known",
    None: "Thinking…",
}
_ICONS: Final = {
    Standing.WINNABLE: "verified",
    Standing.RANDOM: "shuffle",
    Standing.LOST: "block",
    _LIGHT[Verdict.WIN]: "check",
    _LIGHT[Verdict.LOSS]: "block",
}
_LEAST_MESSAGE: Final = 520


class Footer:
    def __init__(self, chrome: ModernChrome, sheet: Sheet) -> None:
        self._chrome, self.sheet = chrome, sheet
        self._covered = Rect()
        self.notice = ""
        self._about_position = False
        self._seconds_left: float | None = None
        self._hint_when_noticed: object = None

    @property
    def fading(self) -> bool:
        return self._seconds_left is not None

    @property
    def message(self) -> str:
        chrome = self._chrome
        if chrome.demonstration.running:
            return "The solver is playing. Any key or tap stops it."
        return self.notice or ("" if chrome.panel else chrome.table.adviser.words)

    @property
    def status(self) -> list[tuple[str, str]]:
        """Labels and values; the first two stand on the left."""
        desk = self._chrome.table.desk
        game, settings = desk.game, desk.settings
        if desk.dealing:
            return []
        # The light is about this position; beside the deal's standing it would seem to argue.
        light = self._chrome.light
        verdict = _LIGHT[light.verdict] if light.on and not game.won else desk.standing.value
        items = [("Daily" if game.day else "Deal", str(game.seed)), ("", verdict)]
        if settings.show_score and game.rules.scoring and (score := game.score) is not None:
            items.append(("Score", game.rules.scoring.written(score.total)))
        items.append(("Moves", str(len(game.steps))))
        return items + [("Time", clock_text(game.clock_ms))] * settings.show_clock

    def mention(self, sentence: str) -> None:
        """Say something that needs no answer, briefly."""
        self._notice(sentence, _BRIEF_SECONDS)

    def say(self, sentence: str) -> None:
        """Say something about this position. It stays until the position changes."""
        self._notice(sentence)
        self._about_position = True

    def forget_what_was_said(self) -> None:
        if self._about_position:
            self._notice("")

    def close_message(self) -> None:
        if self.notice:
            self._notice("")
        else:
            self._chrome.table.adviser.dismiss()

    def step(self) -> None:
        if self._seconds_left is not None:
            self._seconds_left -= STEP
            if self._seconds_left <= 0:
                self._notice("")

    def sync(self) -> None:
        chrome = self._chrome
        notices, hint = chrome.table.desk.folder.notices, chrome.table.adviser.hint
        if hint is not None and hint is not self._hint_when_noticed:
            self._notice("")
        elif notices and not self.notice:
            self._notice(notices.popleft())

        message = self.message
        if self.sheet.outdated(
            chrome.skin, chrome.geometry, message, bool(self.notice), chrome.panel is None
        ):
            self._covered = self._build_message(message) if message else Rect()

    def figures(self) -> list[Layer]:
        """The status line, less whatever the message or a panel would partly cover."""
        skin, line = self._chrome.skin, self._chrome.geometry.status
        items = self.status
        for points in (_TEXT, 12, 11, 10, 9):
            pictures = [_figure(skin, label, value, points) for label, value in items]
            gap = skin.px(points * (1.6 if points == _TEXT else 0.8))
            if sum(picture.width + gap for picture in pictures) - gap <= line.w:
                break
        layers, x = [], line.left
        for place, picture in enumerate(pictures):
            if place == 2:
                x = line.right + gap - sum(later.width + gap for later in pictures[place:])
            layers.append(Layer(picture, x, line.centery - picture.height // 2))
            x += picture.width + gap
        covers = [self._covered, self._chrome.panel.rect if self._chrome.panel else Rect()]
        return [layer for layer in layers if layer.rect.collidelist(covers) < 0]

    def _notice(self, sentence: str, seconds: float | None = None) -> None:
        self.notice, self._seconds_left, self._about_position = sentence, seconds, False
        self._hint_when_noticed = self._chrome.table.adviser.hint

    def _build_message(self, message: str) -> Rect:
        sheet, skin, geometry = self.sheet, self._chrome.skin, self._chrome.geometry
        room = geometry.plate_row if self._chrome.panel else geometry.message
        px, ink = skin.px, skin.ink("message")
        lead = px(14 if room.w < px(_LEAST_MESSAGE) else 46)
        wanted = skin.font("text", 15).size(message)[0] + lead + px(CONTROL + 14)
        # Rather two lines than cover the status line's ends.
        width = (
            wanted
            if wanted < room.w // 2
            else max(room.w // 2, wanted * 2 // 3, px(_LEAST_MESSAGE))
        )
        plate = Rect(0, room.y, min(room.w, wanted, width), room.h)
        plate.centerx = room.centerx
        sheet.box("message", plate, solid=True)
        if lead > px(14):
            icon = skin.icon("info" if self.notice else "lightbulb", 22, ink)
            sheet.picture(icon, midleft=(plate.x + px(16), plate.centery))
        text = skin.paragraph(message, 15, ink, plate.w - lead - px(CONTROL + 2), plate.h - px(8))
        sheet.picture(text, midleft=(plate.x + lead, plate.centery))
        close = Rect(plate.right - px(CONTROL), plate.y, px(CONTROL), plate.h)
        sheet.button(
            "close_message", close, Look(icon="close", box="message", bare=True), self.close_message
        )
        return plate


@lru_cache(maxsize=32)
def _figure(skin: Skin, label: str, value: str, points: float) -> Surface:
    """A label and its value; with no label, a verdict and its sign."""
    desk = skin.style.desk
    if label:
        ink, lead = desk.ink, skin.label(label, "text", points - 1, desk.faint)
    else:
        ink = skin.style.accent if value in (Standing.WINNABLE, _LIGHT[Verdict.WIN]) else desk.faint
        lead = skin.icon(_ICONS.get(value, "help"), points + 3, ink)
    text = skin.label(value, "bold", points, ink)
    size = lead.width + skin.px(points * 0.35) + text.width, max(lead.height, text.height)
    picture = Surface(size, SRCALPHA)
    blit_at(picture, lead, midleft=picture.get_rect().midleft)
    blit_at(picture, text, midright=picture.get_rect().midright)
    return picture
