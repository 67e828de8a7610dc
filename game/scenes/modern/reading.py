"""Panels of text."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Final, NamedTuple

from pygame import Rect

from game.render.compositor import Layer
from game.scenes.modern.panel import Panel
from game.ui.scroller import Scroller
from game.ui.sheet import Sheet

_WIDTH: Final = 620
_TEXT: Final = 15.5
_BAR_ROOM: Final = 10


class Heading(NamedTuple):
    text: str


class Entry(NamedTuple):
    term: str
    meaning: str


Block = str | Heading | Entry


class ReadingPanel(Panel):
    scroller: Scroller | None = None

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def blocks(self) -> Iterable[Block]: ...

    def build(self, sheet: Sheet) -> None:
        skin = sheet.skin
        width, most = self.body_room(_WIDTH)
        content = self._typeset(width - skin.px(_BAR_ROOM))
        under_header = self.chrome.geometry.rail.h - self.overhead()[1]
        body = self.centred(
            sheet, self.title(), (width, min(content[-1].rect.bottom, most, under_header))
        )
        window = Rect(body.x, body.y, self.inside.right - skin.px(2) - body.x, body.h)
        offset = self.scroller.offset if self.scroller else 0
        self.scroller = sheet.add(Scroller(sheet.gui, sheet.height, window, content, skin, offset))

    def _typeset(self, width: int) -> list[Layer]:
        skin, px = self.chrome.skin, self.chrome.skin.px
        ink, term_width = skin.ink("panel"), min(px(190), width * 2 // 5)
        layers: list[Layer] = []
        y = 0
        for block in self.blocks():
            if isinstance(block, Heading):
                y += px(10)
                layers.append(
                    Layer(skin.label(block.text, "title", 17, skin.highlight, width), 0, y)
                )
            elif isinstance(block, Entry):
                term = skin.line(block.term, "bold", _TEXT - 1, ink, term_width - px(10))
                meaning = skin.paragraph(
                    block.meaning, _TEXT - 1, skin.faint("panel"), width - term_width
                )
                layers += [Layer(term, 0, y), Layer(meaning, term_width, y)]
            else:
                layers.append(Layer(skin.paragraph(block, _TEXT, ink, width), 0, y))
            y = layers[-1].rect.bottom + px(4 if isinstance(block, Entry) else 9)
        return layers
