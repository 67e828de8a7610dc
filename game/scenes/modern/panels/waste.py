"""The waste spread out, with the cards in it that the player has seen."""

from collections.abc import Hashable
from functools import partial

from pygame import Surface

from game.engine.card_names import card_name
from game.engine.cards import parse_card
from game.engine.piles import WASTE, Role
from game.render import art
from game.render.shapes import Size
from game.render.skin import Skin
from game.scenes.modern.panels.base import Panel
from game.translation import _
from game.ui.nodes import Grid, Node, Picture, Text


class WastePanel(Panel):
    name = "waste"
    width = 620
    outlasts_a_move = False

    def state(self) -> Hashable:
        return len(self.manager.game.position.piles.get(WASTE, ()))

    def heading(self) -> str:
        return self.manager.game.rules.pile_title(Role.WASTE)

    def body(self) -> list[Node]:
        (waste,) = (pile for pile in self.manager.game.view() if pile.spec.name == WASTE)
        cards = [
            Picture(
                card_name(parse_card(face)) if face else _("Not seen"),
                name=f"card:{place}",
                paint=partial(self._paint, face),
                height=92,
            )
            for place, (_id, face) in enumerate(reversed(waste.cards), start=1)
        ]
        return [Text(_("The top card comes first."), 14, tone="faint"), Grid(cards, cell=68)]

    def _paint(self, face: str | None, skin: Skin, size: Size) -> Surface:
        look, size = self.context.looks().cards, (size[1] * 5 // 7, size[1])
        return art.face(face, size, *look.deck) if face else art.back(look.back, size)
