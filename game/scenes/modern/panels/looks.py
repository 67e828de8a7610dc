"""Galleries of styles, felts, faces and backs, beside the table, which shows each at once."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Final

from pygame import Rect, Surface

from game.render import art
from game.render.cards.thumbnails import back_picture, colour_swatch, faces_picture, style_picture
from game.render.court_letters import LETTERS_BY_LANGUAGE
from game.render.styles import FELTS, all_styles
from game.scenes.modern.panels.base import Panel
from game.scenes.modern.panels.settings import explained, preference
from game.storage.settings import STYLES_OWN
from game.translation import N_, _, language
from game.ui.frames import section
from game.ui.layout import Layout
from game.ui.nodes import Choice, Node, Switch

# Translators: the table colour or card back that comes with the style. It must be short.
_OWN: Final = N_("Default")
_FELTS: Final = {
    "green": N_("Green"),
    "teal": N_("Teal"),
    "blue": N_("Blue"),
    "wine": N_("Wine"),
    "violet": N_("Violet"),
    "slate": N_("Slate"),
}
_FACES: Final = {"standard": N_("Standard"), "jumbo": N_("Jumbo")}


class LooksPanel(Panel):
    name = "looks"

    def heading(self) -> str:
        return _("Looks")

    def body(self) -> list[Node]:
        meanings = {
            "four_colour": _("Diamonds are orange and clubs blue."),
            "english_letters": _("Jacks, queens and kings show J, Q and K."),
        }
        return [
            section(c.words, c) if isinstance(c, Choice) else explained(c, meanings[c.name])
            for c in self.controls()
        ]

    def preferred_place(self, layout: Layout, tree: Node) -> Rect:
        return self.context.looks().geometry.drawer(540, 900, share=0.5)

    def controls(self) -> list[Switch | Choice]:
        looks = self.context.looks()
        px, cards, own = looks.skin.px, looks.cards, looks.skin.style
        styles = {
            name: (style.title, style_picture(style, (px(84), px(56))))
            for name, style in all_styles().items()
        }
        felts = {STYLES_OWN: (_OWN, colour_swatch(own.surface.colour, px(30)))}
        felts |= {name: (_FELTS[name], colour_swatch(FELTS[name], px(30))) for name in FELTS}
        faces = {
            name: (title, faces_picture(name, cards.four_colour, cards.letters, px(64)))
            for name, title in _FACES.items()
        }
        backs = {STYLES_OWN: (_OWN, back_picture(own.back, px(70)))}
        backs |= {name: (b.title, back_picture(name, px(70))) for name, b in art.BACKS.items()}
        back = self.manager.settings.back if self.manager.settings.back in backs else STYLES_OWN
        letters = preference(self.manager, "english_letters", _("English letters"))
        return [
            self._gallery("style", _("Style"), styles, looks.style_name, 92),
            self._gallery("felt", _("Table colour"), felts, looks.felt_name, 60),
            self._gallery("faces", _("Card faces"), faces, cards.faces, 130),
            preference(self.manager, "four_colour", _("Four colours")),
            *([letters] if language() in LETTERS_BY_LANGUAGE else []),
            self._gallery("back", _("Card back"), backs, back, 64),
        ]

    def _gallery(
        self, name: str, words: str, shown: Mapping[str, tuple[str, Surface]], now: str, cell: float
    ) -> Choice:
        choice = preference(self.manager, name, words, {k: _(v[0]) for k, v in shown.items()}, now)
        assert isinstance(choice, Choice)
        return replace(choice, pictures={key: value[1] for key, value in shown.items()}, cell=cell)
