"""Opens a deal by its number, or a pasted code or position, with a number pad for fingers."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Final

from game.engine.errors import InputError
from game.engine.game_info import GameInfo
from game.engine.patience import Patience
from game.engine.ruleset import Ruleset
from game.play.outside import challenge_game, is_position, names_challenge, read_pasted
from game.render.layout import Shape
from game.rulesets.codes import AnyCode, Code, bare_code, is_link, is_number, parse_code, parse_seed
from game.rulesets.pasted import unwrapped
from game.scenes.modern.context import Context
from game.scenes.modern.panels.base import Panel
from game.system import clipboard
from game.translation import _
from game.ui.frames import number_pad
from game.ui.nodes import GAP, Button, Field, Grid, Node, Row, Text, Tone
from game.ui.text_field import TextField

_WAY: Final = 160
_SHORT_REMARK: Final = 120


class DealEntryPanel(Panel):
    name = "choose_deal"
    typing = True
    first_focus = "open_deal"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._numbers_only = self.context.restrictions.public
        self.problem = self._typed = ""

    @property
    def field(self) -> TextField | None:
        found = self.sheet.named("deal") if self.sheet else None
        return found if isinstance(found, TextField) else None

    @property
    def text(self) -> str:
        return self.field.get_text() if self.field else ""

    def state(self) -> Hashable:
        return self.problem

    def key(self, name: str) -> bool:
        if name == "Enter" and self.gui.focus is None:
            self._open()
        elif name == "Ctrl+V" and not self._numbers_only:
            self._paste()
        else:
            return False
        return True

    def describe(self) -> Node:
        # A low window has no height for a second row of buttons.
        low = self.context.looks().geometry.shape is Shape.LOW
        self.width = 3 * (_WAY + GAP) if low else type(self).width
        return super().describe()

    def heading(self) -> str:
        return _("Choose a deal")

    def body(self) -> list[Node]:
        if self._numbers_only:
            advice = _("A deal number for {game}")
            corner = Button(_("Clear"), name="clear", box="tile", on_press=lambda: self._set(""))
        else:
            advice = _("A deal number for {game}, a code such as freecell:617, or a pasted board")
            corner = Button(
                _("Paste"), name="paste", icon="content_paste", box="tile", on_press=self._paste
            )
        words = self.problem or advice.format(game=_(self.manager.game.rules.title))
        tone: Tone = "highlight" if self.problem else "faint"
        height = 96 if len(words) > _SHORT_REMARK else 48
        remark = Text(words, 13.5, name="advice", tone=tone, height=height, tallest=height, grow=1)
        play = Button(_("Play this deal"), name="open_deal", icon="play_arrow", on_press=self._open)
        commands = self.context.commands
        copies = [
            replace(commands.button(name), box="tile")
            for name in ("copy_link", "copy_position")
            if name in commands
        ]
        return [
            Field(
                _("Deal"),
                name="deal",
                text=self._typed,
                digits_only=self._numbers_only,
                on_change=self._keep,
            ),
            Row([remark], padding=(3, 0)),
            number_pad(self._type, lambda: self._set(self.text[:-1]), corner),
            Grid([*copies, play], across=(2, 3), cell=_WAY, fill=True),
        ]

    def _keep(self, text: str) -> None:
        self._typed = text

    def _set(self, text: str) -> None:
        if self.field:
            self.field.set_text(text)
        self._typed, self.problem = self.text, ""

    def _type(self, digit: str) -> None:
        self._set(self.text + digit)

    def _paste(self) -> None:
        text = clipboard.paste()
        try:
            if not is_position(text):
                # Keep only the link from a pasted message, since the field has one short line.
                self._set(
                    f"cascade:{bare_code(text)}" if is_link(text) else unwrapped(text).strip()
                )
                return
            # A board would not fit in the field, so it is opened at once.
            wanted = read_pasted(text, self.manager.game.rules)
        except InputError as error:
            self.problem = error.sentence
        else:
            self.close()
            self.manager.open(wanted)

    def _open(self) -> None:
        text = self.text.strip()
        if not text:
            self.problem = (
                _("Type a deal number.")
                if self._numbers_only
                else _("Type a deal number, or paste a code.")
            )
            return
        try:
            rules = self.manager.game.rules
            code: AnyCode | Patience
            if names_challenge(text):
                code = challenge_game(text)
            elif is_number(text):
                code = Code(rules, parse_seed(text))
            else:
                code = parse_code(text, GameInfo)
        except InputError as error:
            self.problem = error.sentence
        else:
            self.close()
            if isinstance(code.rules, Ruleset):
                self.manager.open(code)
            elif not self.context.restrictions.public:
                self.context.host.switch_table(f"cascade:{bare_code(text)}")
