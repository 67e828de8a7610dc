"""The Help window: a row of topics over a page that scrolls."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Final

import pygame
from pygame import Rect
from pygame.event import Event

from game.render.classic import look, widgets
from game.render.compositor import Layer
from game.render.skin import Skin
from game.scenes.classic.context import Context
from game.scenes.classic.dialogue import Dialogue
from game.scenes.classic.form import BUTTON, Form, Push
from game.scenes.classic.help_text import PUBLIC_TOPICS, TOPICS
from game.translation import N_, _
from game.ui import nodes
from game.ui.scroller import Scroller
from game.ui.sheet import Sheet

_LARGEST: Final = (440, 400)
_FRAME: Final = (10, 30)
_BAR_POINTS: Final = 16
_ARROW_POINTS: Final = 34
_MARGIN_POINTS: Final = 8


class _Page(Scroller):
    """A scroller with a 1990s scroll bar, which has an arrow button at each end."""

    def __init__(self, sheet: Sheet, rect: Rect, content: list[Layer], offset: int) -> None:
        skin, side = sheet.skin, sheet.skin.px(_BAR_POINTS)
        super().__init__(sheet.gui, sheet.height, rect, content, skin, offset)
        self.bar = Rect(rect.right - side, rect.top + side, side, rect.h - 2 * side)
        thumb = max(side, self.bar.h * rect.h // (rect.h + self.furthest))
        self._track = widgets.chequered(self.bar.size, look.hairline(skin))
        self._thumb = look.slab(skin, (side, thumb), look.WINDOW)
        sheet.add(self)
        arrows = (("up", rect.top, -1), ("down", self.bar.bottom, 1)) if self.furthest else ()
        for name, top, way in arrows:
            paint = partial(widgets.glyph_button, skin, name, (side, side))
            scroll = partial(self._scroll_by, way * skin.px(_ARROW_POINTS))
            place = Rect(self.bar.x, top, side, side)
            words = _("Scroll up") if way < 0 else _("Scroll down")
            sheet.control(nodes.Button(words, name=name, on_press=scroll), place, paint)

    def process_event(self, event: Event) -> bool:
        """A click on the track, above or below the thumb, turns a page."""
        if event.type == pygame.MOUSEBUTTONDOWN and self.bar.collidepoint(event.pos):
            below_top = (
                event.pos[1] - self.bar.y - self._travel * self.offset // (self.furthest or 1)
            )
            if event.button == pygame.BUTTON_LEFT and not 0 <= below_top < self._thumb.height:
                self._scroll_by(self.bar.h if below_top > 0 else -self.bar.h)
                return True
        return super().process_event(event)

    def _scroll_by(self, pixels: int) -> None:
        self._scroll_to(self.offset + pixels)


class Help(Dialogue):
    name = "rules"
    title = N_("Solitaire Help")
    repeats_keys = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.topic = next(iter(TOPICS))
        self.page: _Page | None = None

    def state(self) -> Hashable:
        return self.topic

    def sync(self, sheet: Sheet) -> None:
        parts = self.context.parts()
        width, height = (length / parts.skin.unit for length in parts.window.size)
        self.size = min(_LARGEST[0], width - _FRAME[0]), min(_LARGEST[1], height - _FRAME[1])
        super().sync(sheet)

    def fill(self, form: Form) -> None:
        width, height = self.size
        topics = PUBLIC_TOPICS if self.context.restrictions.public else TOPICS
        pitch = (width - 12) / len(topics)
        for place, topic in enumerate(topics):
            push = Push(topic.replace("&", "").lower(), _(topic), partial(self._turn_to, topic))
            form.push(push, (6 + place * pitch, 6, pitch - 1, BUTTON[1]))
        well = form.well((6, 34, width - 12, height - 74))
        content = _typeset(form.skin, self.topic, topics[self.topic], well.w)
        words = "\n".join(_(part) for section in topics[self.topic] for part in section)
        form.sheet.describe(
            nodes.Text(words, name="page"), well.move_to(w=well.w - form.skin.px(_BAR_POINTS))
        )
        self.page = _Page(form.sheet, well, content, self.page.offset if self.page else 0)
        form.pushes(Push("ok", _("Close"), self.close))

    def key(self, name: str) -> bool:
        """Up and Down scroll the page, so they must not move the focus."""
        return name not in ("Up", "Down") and super().key(name)

    def _turn_to(self, topic: str) -> None:
        if topic != self.topic:
            self.topic, self.page = topic, None


def _typeset(
    skin: Skin, topic: str, sections: Sequence[tuple[str, str]], width: int
) -> list[Layer]:
    margin = skin.px(_MARGIN_POINTS)
    width -= 2 * margin + skin.px(_BAR_POINTS)
    pictures = [(skin.line(look.plain(_(topic)), "bold", 17, look.NAVY), margin)]
    for heading, words in sections:
        pictures.append((look.caption(skin, _(heading), role="bold"), margin // 2))
        pictures.append((skin.paragraph(_(words), look.TEXT_POINTS, look.BLACK, width), 0))
    pictures.append((look.clear((1, margin)), 0))
    layers, y = [], 0
    for picture, space_above in pictures:
        layers.append(Layer(picture, margin, y + space_above))
        y += space_above + picture.height
    return layers
