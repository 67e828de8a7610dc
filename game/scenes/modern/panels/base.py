"""What every panel shares: its frame, and its place in the window."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence

from pygame import Rect

from game.scenes.modern.context import Context
from game.scenes.released import context_of
from game.ui.building import build
from game.ui.frames import BODY, frame
from game.ui.layout import Layout
from game.ui.modals import Modal
from game.ui.nodes import Node
from game.ui.scroller import Scroller
from game.ui.sheet import Sheet


class Panel(Modal, ABC):
    width: float = 340
    """Of its body, in points, where the window has the room."""
    outlasts_a_move = True
    hides_cards = False

    def __init__(self, chrome: Context) -> None:
        self.context = context_of(chrome, self)
        super().__init__(self.context.gui)
        self.desk = self.context.desk
        self.sheet: Sheet | None = None

    @abstractmethod
    def heading(self) -> str: ...

    @abstractmethod
    def body(self) -> Sequence[Node]:
        """From the top down."""

    def top(self) -> Node | None:
        """What stays in sight over a body that scrolls."""
        return None

    def bottom(self) -> Node | None:
        return None

    @property
    def scroller(self) -> Scroller | None:
        found = self.sheet.named(BODY) if self.sheet else None
        return found if isinstance(found, Scroller) else None

    def describe(self) -> Node:
        return frame(
            self.name,
            self.heading(),
            self.body(),
            self.width,
            self.close,
            self.top(),
            self.bottom(),
        )

    def state(self) -> Hashable:
        """A panel that is costly to describe gives something cheaper that changes with it."""
        return self.describe()

    def place(self, layout: Layout, tree: Node) -> Rect:
        geometry = self.context.looks().geometry
        return geometry.centred(layout.size(tree, geometry.panel_room))

    def docked_height(self) -> int:
        """How much of the window's bottom the cards must leave to it."""
        return 0

    def build(self, sheet: Sheet) -> None:
        if self.sheet is None:
            sheet.forget()
        self.sheet, tree = sheet, self.describe()
        self.rect = self.place(Layout(sheet.skin), tree)
        build(sheet, tree, self.rect)
