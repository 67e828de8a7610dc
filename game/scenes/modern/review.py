"""The review: a timeline along the bottom, with the table above showing the chosen position."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING, Final

import pygame
from pygame import Rect
from pygame.event import Event

from game.render.chart import timeline
from game.render.compositor import Layer
from game.render.controls import Look
from game.render.painter import Marks
from game.scenes.modern.geometry import CONTROL, GAP
from game.scenes.modern.panel import Panel
from game.solver.outcome import Verdict
from game.ui.gui import Picture
from game.ui.sheet import Sheet, columns, cut_top

if TYPE_CHECKING:
    from game.scenes.modern.chrome import ModernChrome

_WIDTH: Final = 1000
_ONE_ROW_FROM: Final = 660
_WORDS: Final = {Verdict.WIN: "winnable", Verdict.LOSS: "lost"}
_HEIGHTS: Final[dict[Verdict | None, int]] = {Verdict.WIN: 1, Verdict.LOSS: -1}


class ReviewPanel(Panel):
    first_focus = "play_from_here"
    outlasts_a_move = False

    def __init__(self, chrome: ModernChrome) -> None:
        super().__init__(chrome)
        self.review = chrome.reviewer.review()
        self.scrubbing = False
        self._chosen: int | None = None

    @property
    def index(self) -> int:
        """Until the player picks a position it is the turning point, once that is found."""
        if self._chosen is not None:
            return self._chosen
        turning = None if self.chrome.reviewer.searching else self.review.last_winnable
        return len(self.review.actions) if turning is None else turning

    @property
    def summary(self) -> str:
        review = self.review
        if self.chrome.reviewer.searching:
            return "Looking through the game…"
        return " ".join(filter(None, (review.finding(), review.advice(), review.comparison())))

    def choose(self, index: int) -> None:
        self._chosen = max(0, min(len(self.review.actions), index))

    def state(self) -> Hashable:
        return self.index, tuple(self.review.marks), self.chrome.reviewer.searching

    def key(self, name: str) -> bool:
        if name == "Enter" and self.chrome.gui.focus is None:
            self._play_from_here()
            return True
        last = len(self.review.actions)
        places = {"Left": self.index - 1, "Right": self.index + 1, "Home": 0, "End": last}
        if name in places:
            self.choose(places[name])
        return name in places

    def leave(self) -> None:
        self.chrome.reviewer.stop()
        self.table.preview(None)

    def docked_height(self) -> int:
        px = self.chrome.skin.px
        rows = px(CONTROL) if self._one_row else 2 * px(CONTROL) + px(GAP)
        return self.overhead()[1] + self._text_height + px(GAP) + rows

    def build(self, sheet: Sheet) -> None:
        skin, px, review, index = sheet.skin, sheet.skin.px, self.review, self.index
        rect = Rect(0, 0, self.body_room(_WIDTH)[0] + self.overhead()[0], self.docked_height())
        rect.midbottom = self.chrome.geometry.inner.midbottom
        standing = _WORDS.get(review.marks[index] or Verdict.UNKNOWN, "not known")
        body = self.framed(
            sheet, f"{f'After move {index}' if index else 'The deal'}: {standing}", rect
        )
        words = cut_top(body, self._text_height, px(GAP))
        sheet.picture(
            skin.paragraph(self.summary, 15, skin.ink("panel"), words.w, words.h),
            midleft=words.midleft,
        )

        row = cut_top(body, px(CONTROL), px(GAP))
        if self._one_row:
            row.w -= px(300)
            body = Rect(row.right + px(GAP), row.y, px(300) - px(GAP), row.h)
        earlier, later = (
            Rect(row.x, row.y, row.h, row.h),
            Rect(row.right - row.h, row.y, row.h, row.h),
        )
        sheet.button("earlier", earlier, Look(icon="chevron_left"), partial(self.choose, index - 1))
        sheet.add(_Timeline(self, sheet, row.inflate(-2 * (row.h + px(GAP)), 0)))
        sheet.button("later", later, Look(icon="chevron_right"), partial(self.choose, index + 1))
        turning, resume = columns(body, 2, px(GAP))
        to_turning = partial(self.choose, review.last_winnable or 0)
        sheet.button(
            "turning_point",
            turning,
            Look("Turning point"),
            to_turning,
            lambda: bool(review.turning_move),
        )
        sheet.button("play_from_here", resume, Look("Play from here"), self._play_from_here)
        self._show_position()

    @property
    def _one_row(self) -> bool:
        return self.body_room(_WIDTH)[0] >= self.chrome.skin.px(_ONE_ROW_FROM)

    @property
    def _text_height(self) -> int:
        return self.chrome.skin.px(40 if self._one_row else 72)

    def _show_position(self) -> None:
        review, index = self.review, self.index
        position, marks = review.positions[index], Marks()
        if (
            review.turning_move
            and index == review.last_winnable
            and (better := review.winning_move(index))
        ):
            offer = review.rules.offer(position, better)
            marks = Marks(offer.source, [offer.target] if offer.target else [])
        self.table.preview(position, marks)

    def _play_from_here(self) -> None:
        index = self.index
        self.chrome.close()
        self.desk.rewind(index, animated=False)


class _Timeline(Picture):
    def __init__(self, panel: ReviewPanel, sheet: Sheet, rect: Rect) -> None:
        skin, review = sheet.skin, panel.review
        self._panel, self.track = panel, rect.inflate(-skin.px(24), -skin.px(10))
        heights = [_HEIGHTS.get(mark, 0) for mark in review.marks]
        picture = timeline(
            heights,
            panel.index,
            self.track.size,
            skin.unit,
            skin.highlight,
            skin.faint("well"),
            skin.ink("well"),
        )
        layers = [skin.boxed("well", rect), Layer(picture, *self.track.topleft)]
        super().__init__(sheet.gui, sheet.height, rect, layers, solid=True)

    def process_event(self, event: Event) -> bool:
        # The panel holds the drag, because every step of it builds this anew.
        panel = self._panel
        if super().process_event(event):
            panel.scrubbing = True
        elif event.type == pygame.MOUSEBUTTONUP:
            panel.scrubbing = False
        if not panel.scrubbing or event.type not in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION):
            return False
        panel.choose((event.pos[0] - self.track.x) * len(panel.review.marks) // self.track.w)
        return True
