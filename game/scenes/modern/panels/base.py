"""The base of the modern table's panels, which places them clear of the cards if it can."""

import math
from typing import Final

from pygame import Rect

from game.render.skin import Skin
from game.scenes.modern import bare_felt
from game.scenes.modern.context import Context
from game.ui.frames import BODY
from game.ui.layout import Layout
from game.ui.nodes import GAP, Node
from game.ui.panels import FramedPanel
from game.ui.scroller import Scroller

_WIDTHS: Final = (1, 0.8, 1.25)
"""The widths to try when keeping clear of the cards, as shares of a panel's usual width."""
_SEARCH_STEP: Final = 16
_COST_OF_A_POINT_AWAY: Final = 3
"""Lying one point from the usual place costs as much as covering this many square points."""


class Panel(FramedPanel):
    outlasts_a_move = True
    hides_cards = False
    message_height = 0
    """The height in pixels that the panel leaves free below it, for a message."""

    def __init__(self, context: Context) -> None:
        self.context = context
        super().__init__(self.context.gui)
        self.manager = self.context.manager

    @property
    def scroller(self) -> Scroller | None:
        found = self.sheet.named(BODY) if self.sheet else None
        return found if isinstance(found, Scroller) else None

    @property
    def spares_cards(self) -> bool:
        """Whether the panel is about the position, and so should leave the cards in sight."""
        return not (self.outlasts_a_move or self.hides_cards or self.manager.game.won)

    @property
    def shows_earlier_position(self) -> bool:
        return False

    def place(self, skin: Skin, tree: Node) -> Rect:
        """In a tall window, a panel that fits between the plate and the buttons stays there."""
        rect, geometry = self.preferred_place(Layout(skin), tree), self.context.looks().geometry
        fits = geometry.tall and rect.h <= geometry.below_header.h
        rect = rect.clamp(geometry.below_header) if fits else rect
        floor = geometry.message.bottom - self.message_height - skin.px(GAP)
        if self.message_height and rect.bottom > floor:
            top = max(floor - rect.h, min(rect.top, geometry.below_header.top))
            return Rect(rect.x, top, rect.w, floor - top)
        return rect

    def preferred_place(self, layout: Layout, tree: Node) -> Rect:
        geometry = self.context.looks().geometry
        usual = geometry.centred(layout.size(tree, geometry.panel_room))
        return self._clear_of_cards(layout, tree, usual) if self.spares_cards else usual

    def docked_height(self) -> int:
        """The height in pixels that the cards must leave free for the panel along the bottom."""
        return 0

    def _clear_of_cards(self, layout: Layout, tree: Node, usual: Rect) -> Rect:
        """The place that best trades covering few cards against staying near the usual place."""
        (skin, geometry), table = self.context.looks()[:2], self.context.cards()
        room = geometry.centred(geometry.panel_room) if geometry.tall else geometry.rail
        cards = [*bare_felt.taken(table), *bare_felt.indices(table)]

        def cost(rect: Rect) -> float:
            away = math.dist(rect.center, usual.center) + abs(rect.w - usual.w)
            return bare_felt.covered(rect, cards) + away * skin.px(_COST_OF_A_POINT_AWAY)

        found = [usual]
        for share in _WIDTHS:
            width = min(room.w, round(usual.w * share))
            size = width, layout.height(tree, width)
            # Try places from the bottom up, since the felt is most often bare there.
            places = bare_felt.places(room, size, skin.px(_SEARCH_STEP))
            found += [rect.move_to(bottom=room.bottom - rect.y + room.y) for rect in places]
        return min(found, key=cost)
