"""The panel that says no useful move is left."""

from functools import partial
from typing import Final

from game.render.controls import Look
from game.scenes.modern.geometry import CONTROL, GAP
from game.scenes.modern.panel import Panel, control_row
from game.ui.sheet import Sheet, cut_top

_WIDTH: Final = 340
_WAYS_ON: Final = ("take_back", "restart", "new_deal")


class StuckPanel(Panel):
    first_focus = "stuck:take_back"
    outlasts_a_move = False

    def build(self, sheet: Sheet) -> None:
        skin, px = sheet.skin, sheet.skin.px
        width, _ = self.body_room(_WIDTH)
        words = "No useful move is left, and the game cannot be won from here."
        text = skin.paragraph(words, 15.5, skin.ink("panel"), width)
        height = text.height + px(8) + len(_WAYS_ON) * (px(CONTROL) + px(GAP))
        body = self.centred(sheet, "No way on", (width, height))
        sheet.picture(text, topleft=cut_top(body, text.height, px(8)).topleft)
        for command in map(self.table.commands.__getitem__, _WAYS_ON):
            look = Look(command.label, command.icon, "danger" if command.destructive else "button")
            row = control_row(skin, body)
            sheet.button(f"stuck:{command.name}", row, look, partial(self.table.run, command.name))
