"""What the panels for a win and for a met challenge share: a tally, and rubber stamps."""

from functools import partial
from typing import Final

import pygame
from pygame import Surface
from pygame.event import Event

from game.render.shapes import Size, blit_at, drawn, filled, outline, stroked
from game.render.skin import Skin
from game.render.text import Lettering, text_picture
from game.scenes.modern.panels.base import Panel
from game.scenes.modern.tally import Tally
from game.ui.input.keys import key_name
from game.ui.nodes import Picture

_STAMP_HEIGHT: Final = 58
_STAMP_WIDTH: Final = 144


class ResultsPanel(Panel):
    width = 440
    outlasts_a_move = False
    tally: Tally

    def step(self) -> None:
        """Take in any result that has come since the panel opened."""

    def go_on(self) -> None:
        """Do what Enter does while no button has the focus."""
        raise NotImplementedError

    def handle(self, event: Event) -> bool:
        """Any press ends the tally. One that would also take the results away does no more."""
        if self.tally.running and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.tally.skip()
            if event.type == pygame.KEYDOWN and key_name(event) in ("Enter", "Space", "Esc"):
                return True
            if event.type == pygame.MOUSEBUTTONDOWN and not self.rect.collidepoint(event.pos):
                return True
        return super().handle(event)

    def key(self, name: str) -> bool:
        if name == "Enter" and self.gui.focus is None:
            self.go_on()
            return True
        return False


def stamp(name: str, words: str, icon: str, tilt: int, scale: float = 1) -> Picture:
    paint = partial(_paint_stamp, words, icon, tilt, scale)
    return Picture(words, name=name, paint=paint, height=_STAMP_HEIGHT * scale)


def _paint_stamp(words: str, icon: str, tilt: int, scale: float, skin: Skin, room: Size) -> Surface:
    def px(points: float) -> int:
        return skin.px(points * scale)

    ink = skin.highlight
    size = min(room[0], px(_STAMP_WIDTH)) - px(8), room[1] - px(14)
    path = outline(pygame.FRect((0, 0), size).inflate(-px(4), -px(4)), px(6))
    picture = drawn(size, filled(path, ink, 0.1), stroked(path, ink, skin.unit * 2 * scale))
    emblem = blit_at(picture, skin.icon(icon, 20 * scale, ink), midleft=(px(7), size[1] // 2))
    width, tallest = size[0] - emblem.right - px(8), (_STAMP_HEIGHT - 23) * scale
    lettering = Lettering(words, 13 * scale, "bold", align="centre", tallest=tallest)
    text = text_picture(skin, lettering, ink, width)
    blit_at(picture, text, center=(emblem.right + px(2) + width // 2, size[1] // 2))
    return pygame.transform.rotozoom(picture, tilt, 1)
