"""What a click on the classic table means, where that differs from the shared pointer."""

from typing import Final

import pygame

from game.engine.actions import DRAW_ONE
from game.engine.piles import STOCK
from game.render.cards.stage import Stage
from game.scenes.table.scene import Table
from game.ui.input.double_taps import LastTap

DOUBLE_CLICK_SECONDS: Final = 0.5
_CHEAT_KEYS: Final = (pygame.KMOD_CTRL | pygame.KMOD_GUI, pygame.KMOD_ALT, pygame.KMOD_SHIFT)


class DoubleClicks:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._last = LastTap()

    def doubled(self, thing: object) -> bool:
        """Note a click on something. True if it is the second of a pair."""
        now = self._stage.time
        second = thing == self._last.on and self._last.is_doubled(now, DOUBLE_CLICK_SECONDS)
        if second:
            self._last.forget()
        else:
            self._last.note(now, on=thing)
        return second


def draw_one(table: Table) -> bool:
    """Draw a single card in Draw Three, as the old game's cheat did. False if that cannot be."""
    game = table.manager.game
    possible = game.rules.options["draw"] != 1 and game.rules.allows(game.position, DRAW_ONE)
    if possible:
        table.manager.play([DRAW_ONE])
    return possible


class Clicks(DoubleClicks):
    def __init__(self, table: Table) -> None:
        super().__init__(table.stage)
        self._table = table

    def press(self, point: tuple[int, int], *, click_moves: bool) -> bool:
        """Handle a cheat or a double click. True means that the shared pointer must not get it."""
        table, spot = self._table, self._stage.layout.spot_at(point)
        held = pygame.key.get_mods()
        if spot and spot.pile == STOCK and all(held & key for key in _CHEAT_KEYS):
            return draw_one(table)
        if not click_moves:
            table.controller.put_back()
        return self.doubled(spot) and spot is not None and table.controller.send_home(spot)
