"""Opens a deal by its number or link, and copies the link of the one on the table."""

from collections.abc import Hashable
from contextlib import suppress
from functools import partial
from typing import Final

from game.engine.errors import InputError
from game.engine.shuffle import LAST_NEW_DEAL
from game.play.outside import names_challenge
from game.render.classic import look
from game.rulesets.codes import Code, bare_code, is_link, parse_code, parse_seed, write_link
from game.scenes.classic.context import Context
from game.scenes.classic.dialogue import Dialogue
from game.scenes.classic.form import Form, Push
from game.scenes.classic.game_manager import ClassicGameManager, plays
from game.system import clipboard
from game.translation import N_, _, grouped
from game.ui.nodes import Field
from game.ui.text_field import TextField

_PAD_HEIGHT: Final = 62


def short_code(manager: ClassicGameManager) -> str:
    return f"#{manager.game.seed}-{manager.game.rules.options['draw']}"


def read_choice(text: str, manager: ClassicGameManager) -> Code:
    """Read a number, `617-1` or a link.

    A number keeps the player's options, and `-1` or `-3` changes only the draw. A link brings its
    own options.
    """
    number = bare_code(text).removeprefix("#").strip()
    if not number:
        raise InputError(_("type a game number"))
    if names_challenge(text):
        raise InputError(_("challenges are played on the modern table"))
    if is_link(text) or text[0].isalpha() or ":" in number:
        code = parse_code(text)
        if not plays(code.rules):
            raise InputError(
                _("{game} is played on the modern table").format(game=_(code.rules.title))
            )
        return code
    digits, dash, draw = number.partition("-")
    seed = 0
    with suppress(InputError):
        seed = parse_seed(digits)
    if not 1 <= seed <= LAST_NEW_DEAL:
        raise InputError(
            _("games are numbered from 1 to {limit}").format(limit=grouped(LAST_NEW_DEAL))
        )
    return Code(manager.variant(draw=draw) if dash else manager.game.rules, seed, True)


class SelectGame(Dialogue):
    name = "choose_deal"
    title = N_("Select Game")
    size = 276, 146
    first_focus = None
    typing = repeats_keys = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._by_touch = self.context.restrictions.public
        if self._by_touch:
            self.size = self.size[0], self.size[1] + _PAD_HEIGHT
            remark = _("This is {code}.")
        else:
            remark = _("This is {code}. End a number with -1 or -3 for Draw one or three.")
        self.remark = remark.format(code=short_code(self.manager))
        self._ink = look.BLACK
        self.field: TextField | None = None

    def state(self) -> Hashable:
        return self.remark

    def fill(self, form: Form) -> None:
        if self._by_touch:
            prompt = _("Game number (1 to {last}):").format(last=grouped(LAST_NEW_DEAL))
        else:
            prompt = _("Game number (1 to {last}) or link:").format(last=grouped(LAST_NEW_DEAL))
        form.text(prompt, 12, 10)
        text = self.field.get_text() if self.field else str(self.manager.game.seed)
        well = form.well((12, 30, 252, 26))
        self.field = form.sheet.add(TextField(form.sheet, well, text, look.TEXT_POINTS + 1))
        self.field.select_range, self.field.name = [0, len(text)], "deal"
        form.sheet.describe(
            Field(prompt, name="deal", text=text, on_change=self.field.set_text), well
        )
        top = 60 + _PAD_HEIGHT if self._by_touch else 60
        form.paragraph(self.remark, (12, top, 252, 48), self._ink)
        cancel = self.ok_and_cancel()[1]
        if self._by_touch:
            self.field.take_digits_only()
            self._fill_pad(form)
            last = Push("clear", _("Clear"), partial(self._type, None))
        else:
            last = Push("copy", _("&Copy link"), self._copy)
        form.pushes(Push("ok", _("OK"), self._open), cancel, last)

    def _fill_pad(self, form: Form) -> None:
        for place, digit in enumerate("1234567890"):
            row, column = divmod(place, 5)
            push = Push(digit, digit, partial(self._type, digit))
            form.push(push, (12 + 51 * column, 62 + row * _PAD_HEIGHT / 2, 48, _PAD_HEIGHT / 2 - 3))

    def _type(self, digit: str | None) -> None:
        """A digit replaces text that is selected. None clears it all."""
        if field := self.field:
            selected = field.select_range[0] != field.select_range[1]
            kept = "" if selected or digit is None else field.get_text()
            field.select_range = [0, 0]
            field.set_text(kept + (digit or ""))

    def _copy(self) -> None:
        link = write_link(self.manager.game.rules, self.manager.game.seed)
        copied = clipboard.copy(link)
        words = (
            _("Copied {link}") if copied else _("The clipboard isn't available. The link is {link}")
        )
        self.remark, self._ink = words.format(link=link), look.BLACK

    def _open(self) -> None:
        try:
            code = read_choice(self.field.get_text().strip() if self.field else "", self.manager)
        except InputError as error:
            self.remark, self._ink = error.sentence, "#a00000"
        else:
            self.close()
            self.manager.open(code)
