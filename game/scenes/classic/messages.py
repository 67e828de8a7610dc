"""Dialogues that only say or ask something."""

from collections.abc import Callable

import game
from game.render import art
from game.render.classic import widgets
from game.scenes.classic.context import Context
from game.scenes.classic.dialogue import Dialogue
from game.scenes.classic.form import Form, Push
from game.translation import N_, _, grouped


class Notice(Dialogue):
    name = "notice"
    size = 300, 116

    def __init__(self, context: Context, words: str) -> None:
        super().__init__(context)
        self.words = words

    def fill(self, form: Form) -> None:
        form.picture(widgets.sign(form.skin, "!", form.skin.px(34)), 14, 24)
        form.paragraph(self.words, (60, 6, 230, 70))
        form.pushes(Push("ok", _("OK"), self.close))


class Question(Dialogue):
    name = "question"
    size = 280, 100
    default = "yes"
    first_focus = "yes"

    def __init__(
        self, context: Context, words: str, on_yes: Callable[[], object], detail: str = ""
    ) -> None:
        super().__init__(context)
        self.words, self.detail, self._on_yes = words, detail, on_yes

    def fill(self, form: Form) -> None:
        form.picture(widgets.sign(form.skin, "?", form.skin.px(34)), 14, 16)
        form.paragraph(self.words, (60, 12, 212, 20 if self.detail else 40))
        form.paragraph(self.detail, (60, 32, 212, 20))
        form.pushes(Push("yes", _("&Yes"), self._ok), Push("no", _("&No"), self.close))

    def accept(self) -> None:
        self._on_yes()


class Victory(Question):
    name = "won"

    def __init__(self, context: Context) -> None:
        score, detail = context.manager.game.score, ""
        if score and score.bonus:
            detail = _("Score {base} + bonus {bonus} = {total}").format(
                base=grouped(score.base), bonus=grouped(score.bonus), total=grouped(score.total)
            )
        super().__init__(
            context, _("Congratulations! Deal again?"), context.manager.new_deal, detail
        )


class About(Dialogue):
    name = "about"
    title = N_("About Solitaire")
    size = 300, 172

    def fill(self, form: Form) -> None:
        form.picture(art.app_icon(form.skin.px(40)), 12, 14)
        form.text(_("Solitaire"), 64, 14, role="bold")
        form.text(
            _("The classic table of Cascade {version}").format(version=game.__version__), 64, 32
        )
        form.paragraph(
            _(
                "A tribute to the card game that came with the desktops of the 1990s, written "
                "from scratch. It is free software under the MIT licence, and has no connection "
                "with Microsoft."
            ),
            (64, 54, 226, 76),
        )
        form.pushes(Push("ok", _("OK"), self.close))
