"""An area that scrolls, by wheel, key, finger or its bar. It can hold controls."""

from collections.abc import Sequence
from functools import partial
from typing import Final

import pygame
from pygame import Rect
from pygame.event import Event

from game.render.compositor import Layer
from game.render.shapes import rounded
from game.render.skin import Skin
from game.ui.gui import Button, Element, Gui, Picture, cropped
from game.ui.input.keys import key_name

_LINE_POINTS: Final = 44
_BAR_POINTS: Final = 6
_GRIP_POINTS: Final = 16
_SLIP_POINTS: Final = 14
"""A press on a control may slide this far before it scrolls instead."""


class Scroller(Picture):
    def __init__(
        self,
        gui: Gui,
        height: int,
        rect: Rect,
        content: Sequence[Layer],
        skin: Skin,
        offset: int = 0,
        length: int = 0,
        bar_inset: int = 0,
    ) -> None:
        """`content` is placed from the top left of `rect`, whose right edge carries the bar."""
        super().__init__(gui, height, rect, content, solid=True)
        self._skin, self._window = skin, rect
        length = max([length, 1, *(layer.rect.bottom for layer in content)])
        self.furthest = max(0, length - rect.h)
        self.offset = min(offset, self.furthest)
        self._held: list[Element] = []
        self._grip: tuple[int, int, float] | None = None
        """Where a drag began, the offset then, and how far a pixel of it scrolls."""
        self._pressed_at: int | None = None
        width = skin.px(_BAR_POINTS)
        self.bar = Rect(rect.right - width, rect.top, width, rect.h)
        self.bar = self.bar.inflate(0, -2 * bar_inset).move(-bar_inset // 5, 0)
        if self.furthest:
            thumb = min(self.bar.h, max(skin.px(36), self.bar.h * rect.h // length))
            self._track = rounded(self.bar.size, width / 2, skin.faint("panel") + "38")
            self._thumb = rounded((width, thumb), width / 2, skin.highlight)

    def hold(self, element: Element) -> None:
        """Make an element scroll with the content."""
        self._held.append(element)
        if self.furthest:
            element.window, element.reveal = self._window, partial(self._reveal, element)
            element.scroll(-self.offset)

    def carry_on_from(self, old: "Scroller") -> None:
        self._scroll_to(old.offset)
        if self.furthest:
            self._grip, self._pressed_at = old._grip, old._pressed_at

    def layers(self) -> list[Layer]:
        x, y = self._window.x, self._window.y - self.offset
        moved = [layer._replace(x=layer.x + x, y=layer.y + y) for layer in self._layers]
        shown = list(cropped(moved, self._window))
        if self.furthest:
            down = self._travel * self.offset // self.furthest
            shown += [
                Layer(self._track, *self.bar.topleft),
                Layer(self._thumb, self.bar.x, self.bar.y + down),
            ]
        return shown

    def observe(self, event: Event) -> None:
        """A drag that begins on a control scrolls too."""
        if event.type == pygame.MOUSEBUTTONDOWN and self.furthest:
            on_control = any(button.hover_point(*event.pos) for button in self._buttons)
            self._pressed_at = event.pos[1] if on_control else None
        elif event.type == pygame.MOUSEBUTTONUP:
            self._pressed_at = None
        elif (
            event.type == pygame.MOUSEMOTION
            and self._pressed_at is not None
            and abs(event.pos[1] - self._pressed_at) > self._skin.px(_SLIP_POINTS)
        ):
            self._grip, self._pressed_at = (self._pressed_at, self.offset, -1), None
            for button in self._buttons:
                button.let_go()

    def process_event(self, event: Event) -> bool:
        if not self.furthest:
            return super().process_event(event)
        line = self._skin.px(_LINE_POINTS)
        if event.type == pygame.MOUSEWHEEL:
            self._scroll_to(self.offset - getattr(event, "precise_y", event.y) * line)
        elif event.type == pygame.KEYDOWN:
            page = self._window.h - line
            steps = {"Page Up": -page, "Page Down": page}
            steps |= {"Home": -self.furthest, "End": self.furthest}
            if not self._buttons:  # Among controls, the arrows move the focus.
                steps |= {"Up": -line, "Down": line}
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

    @property
    def _buttons(self) -> list[Button]:
        return [element for element in self._held if isinstance(element, Button)]

    def _reveal(self, element: Element) -> None:
        wanted = Rect(element.rect).inflate(0, self._skin.px(_LINE_POINTS))
        self._scroll_to(self.offset + wanted.y - wanted.clamp(self._window).y)

    def _scroll_to(self, offset: float) -> None:
        before, self.offset = self.offset, round(max(0, min(self.furthest, offset)))
        for element in self._held:
            element.scroll(before - self.offset)
