"""Panels of text."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Iterator
from typing import Final, NamedTuple

from game.scenes.modern.panels.base import Panel
from game.ui.nodes import Node, Row, Space, Text, label

_TEXT: Final = 15.5
_USUAL_WIDTH: Final = 620


class Heading(NamedTuple):
    text: str


class Entry(NamedTuple):
    term: str
    meaning: str


Block = str | Heading | Entry


class ReadingPanel(Panel):
    width: float = _USUAL_WIDTH

    @abstractmethod
    def blocks(self) -> Iterable[Block]: ...

    def state(self) -> Hashable:
        return None

    def body(self) -> list[Node]:
        return self.typeset(self.blocks())

    def typeset(self, blocks: Iterable[Block]) -> list[Node]:
        geometry = self.context.looks().geometry
        points = geometry.message_points if geometry.tall else _TEXT
        self.width = _USUAL_WIDTH * points / _TEXT
        return [node for block in blocks for node in _nodes(block, points)]


def _nodes(block: Block, points: float) -> Iterator[Node]:
    if isinstance(block, Heading):
        heading = label(block.text, points + 1.5, "title", tone="highlight")
        yield from (Space(height=6), heading, Space())
    elif isinstance(block, Entry):
        term = Text(block.term, points - 1, "bold", label=True, top=True, width=180)
        meaning = Text(block.meaning, points - 1, tone="faint", top=True, width=430)
        yield Row([term, meaning], 10)
    else:
        yield from (Text(block, points), Space())
