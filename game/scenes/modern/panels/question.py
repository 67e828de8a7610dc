"""A panel that asks a question, with a button to agree and one to decline."""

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
        *,
        gives_up: bool = False,
    ) -> None:
        """`gives_up` means that agreeing loses the game on the table."""
        super().__init__(context)
        self.words = words
        self._gives_up = gives_up
        self._yes = Button(
            answer, name="yes", box="danger" if gives_up else "button", on_press=on_yes
        )

    def heading(self) -> str:
        return _("Solitaire") if self.context.restrictions.public else "Cascade"

    def body(self) -> list[Node]:
        words = _("Keep playing") if self._gives_up else _("Not now")
        no = Button(words, name="no", box="tile", on_press=self.close)
        return [Text(self.words, name="words"), Space(height=2), Row([no, self._yes], even=True)]
