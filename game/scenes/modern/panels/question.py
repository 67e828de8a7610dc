"""A panel that asks a question, with a button to agree and one for Not now."""

from collections.abc import Callable

from game.scenes.modern.context import Context
from game.scenes.modern.panels.base import Panel
from game.translation import _
from game.ui.nodes import Button, Node, Row, Space, Text


class QuestionPanel(Panel):
    name = "question"

    def __init__(
        self,
        context: Context,
        words: str,
        answer: str,
        on_yes: Callable[[], object],
        box: str = "button",
    ) -> None:
        super().__init__(context)
        self.words = words
        self._yes = Button(answer, name="yes", box=box, on_press=on_yes)

    def heading(self) -> str:
        return _("Solitaire") if self.context.restrictions.public else "Cascade"

    def body(self) -> list[Node]:
        later = Button(_("Not now"), name="no", box="tile", on_press=self.close)
        return [Text(self.words, name="words"), Space(height=2), Row([later, self._yes], even=True)]
