"""Text that scrolls, by wheel, key, finger or its bar."""

from collections.abc import Sequence
from typing import Final

import pygame
from pygame import Rect
from pygame.event import Event

from game.render.compositor import Layer
from game.render.shapes import rounded
from game.render.skin import Skin
from game.ui.gui import Gui, Picture
from game.ui.keys import key_name

_LINE_POINTS: Final = 44
_BAR_POINTS: Final = 6
_GRIP_POINTS: Final = 16


class Scroller(Picture):
    def __init__(
        self,
        gui: Gui,
        height: int,
        rect: Rect,
        content: Sequence[Layer],
        skin: Skin,
        offset: int = 0,
    ) -> None:
        """`content` is placed from the top left of `rect`, whose right edge carries the bar."""
        super().__init__(gui, height, rect, content, solid=True)
        self._skin, self._window = skin, rect
        length = max(layer.rect.bottom for layer in content)
        self.furthest = max(0, length - rect.h)
        self.offset = min(offset, self.furthest)
        self._grip: tuple[int, int, float] | None = None
        """Where a drag began, the offset then, and how far a pixel of it scrolls."""
        width = skin.px(_BAR_POINTS)
        thumb = min(rect.h, max(skin.px(36), rect.h * rect.h // length))
        self.bar = Rect(rect.right - width, rect.top, width, rect.h)
        self._track = rounded(self.bar.size, width / 2, skin.faint("panel") + "38")
        self._thumb = rounded((width, thumb), width / 2, skin.highlight)

    def layers(self) -> list[Layer]:
        window, shown = self._window, []
        for layer in self._layers:
            whole = layer.rect.move(window.x, window.y - self.offset)
            if part := whole.clip(window):
                shown.append(
                    Layer(
                        layer.image,
                        part.x,
                        part.y,
                        (part.x - whole.x, part.y - whole.y, part.w, part.h),
                    )
                )
        if self.furthest:
            down = self._travel * self.offset // self.furthest
            shown += [
                Layer(self._track, *self.bar.topleft),
                Layer(self._thumb, self.bar.x, self.bar.y + down),
            ]
        return shown

    def process_event(self, event: Event) -> bool:
        line = self._skin.px(_LINE_POINTS)
        if event.type == pygame.MOUSEWHEEL:
            self._scroll_to(self.offset - getattr(event, "precise_y", event.y) * line)
        elif event.type == pygame.KEYDOWN:
            page = self._window.h - line
            steps = {"Up": -line, "Down": line, "Page Up": -page, "Page Down": page}
            steps |= {"Home": -self.furthest, "End": self.furthest}
            if key_name(event) not in steps:
                return False
            self._scroll_to(self.offset + steps[key_name(event)])
        elif super().process_event(event):
            on_bar = event.pos[0] >= self.bar.right - self._skin.px(_GRIP_POINTS)
            if event.button == pygame.BUTTON_LEFT:
                self._grip = (
                    event.pos[1],
                    self.offset,
                    self.furthest / max(1, self._travel) if on_bar else -1,
                )
        elif event.type == pygame.MOUSEMOTION and self._grip:
            start, offset, rate = self._grip
            self._scroll_to(offset + (event.pos[1] - start) * rate)
        elif event.type == pygame.MOUSEBUTTONUP and self._grip:
            self._grip = None
        else:
            return False
        return True

    @property
    def _travel(self) -> int:
        return self.bar.h - self._thumb.height

    def _scroll_to(self, offset: float) -> None:
        self.offset = round(max(0, min(self.furthest, offset)))
