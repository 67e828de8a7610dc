"""A pause, with the cards covered."""

from game.scenes.modern.panels.base import Panel
from game.translation import _
from game.ui.nodes import Button, Node


class PausePanel(Panel):
    name = "pause"
    width = 260
    first_focus = "resume"
    outlasts_a_move = False
    hides_cards = True

    def key(self, name: str) -> bool:
        if resumes := name in ("Enter", "Space"):
            self.close()
        return resumes

    def heading(self) -> str:
        return _("Paused")

    def body(self) -> list[Node]:
        return [
            Button(_("Play on"), name="resume", icon="play_arrow", on_press=self.close, height=56)
        ]
