"""The rules of the stock and the waste, which together are called the talon."""

from dataclasses import dataclass
from typing import Final

from game.engine.actions import DRAW, REDEAL, Action
from game.engine.piles import STOCK, WASTE
from game.engine.position import Position
from game.translation import _, ngettext

UNLIMITED: Final = 0


@dataclass(frozen=True)
class Talon:
    """A stock that turns `draw` cards at a time onto the waste, for `passes` passes."""

    draw: int = 1
    passes: int = 1

    def moves(self, position: Position) -> list[Action]:
        if position[STOCK]:
            return [DRAW]
        pass_left = self.passes == UNLIMITED or position.pass_number < self.passes
        return [REDEAL] if position[WASTE] and pass_left else []

    def apply(self, position: Position, action: Action) -> Position:
        stock, waste = position[STOCK], position[WASTE]
        if action == REDEAL:
            piles = {**position.piles, STOCK: waste[::-1], WASTE: ()}
            return Position(piles, position.pass_number + 1)
        size = self.draw if action == DRAW else 1
        return position.with_piles({STOCK: stock[:-size], WASTE: waste + stock[-size:][::-1]})

    def shifts(self, position: Position) -> bool:
        """Whether playing the waste's top card changes which cards a later pass turns up."""
        return self.draw > 1 and bool(position[STOCK]) and position.pass_number != self.passes

    def refusal(self, position: Position) -> str:
        """Why the player can neither draw nor redeal."""
        if position[STOCK]:
            return ""
        if not position[WASTE]:
            return _("The stock and the waste are both empty.")
        if self.passes == 1:
            return _("The stock is used up, and you can go through it only once.")
        return ngettext(
            "The stock is used up, and that was the last of {passes} pass.",
            "The stock is used up, and that was the last of {passes} passes.",
            self.passes,
        ).format(passes=self.passes)

    def key(self, position: Position) -> bytes:
        """The talon's part of a search key. The pass number counts only if passes are limited."""
        pass_number = 0 if self.passes == UNLIMITED else position.pass_number
        return b"%b\0%b\0%d" % (bytes(position[STOCK]), bytes(position[WASTE]), pass_number)

    def fault(self, position: Position) -> str | None:
        if self.passes != UNLIMITED and position.pass_number > self.passes:
            return _("pass {number} is beyond the limit of {limit}").format(
                number=position.pass_number, limit=self.passes
            )
        return None
