"""Panels of text."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Iterator
from typing import Final, NamedTuple

from game.scenes.modern.panels.base import Panel
from game.ui.nodes import Node, Row, Space, Text, label

_TEXT: Final = 15.5


class Heading(NamedTuple):
    text: str


class Entry(NamedTuple):
    term: str
    meaning: str


Block = str | Heading | Entry


class ReadingPanel(Panel):
    width = 620

    @abstractmethod
    def blocks(self) -> Iterable[Block]: ...

    def state(self) -> Hashable:
        return None

    def body(self) -> list[Node]:
        return [node for block in self.blocks() for node in _nodes(block)]


def _nodes(block: Block) -> Iterator[Node]:
    if isinstance(block, Heading):
        yield from (Space(height=6), label(block.text, 17, "title", tone="highlight"), Space())
    elif isinstance(block, Entry):
        term = Text(block.term, _TEXT - 1, "bold", label=True, top=True, width=180)
        yield Row([term, Text(block.meaning, _TEXT - 1, tone="faint", top=True, width=430)], 10)
    else:
        yield from (Text(block, _TEXT), Space())
