"""The panel with which 1.0 said that no useful move was left."""

from dataclasses import replace
from typing import Final

from game.scenes.modern.panels.base import Panel
from game.translation import _
from game.ui.nodes import Node, Space, Text

_WAYS_ON: Final = ("take_back", "restart", "new_deal")


class StuckPanel(Panel):
    name = "stuck"
    first_focus = "stuck:take_back"
    outlasts_a_move = False

    def heading(self) -> str:
        return _("No way on")

    def body(self) -> list[Node]:
        words = _("No useful move is left, and the game cannot be won from here.")
        ways = (replace(self.context.commands.button(w), name=f"stuck:{w}") for w in _WAYS_ON)
        return [Text(words, name="words"), Space(), *ways]
