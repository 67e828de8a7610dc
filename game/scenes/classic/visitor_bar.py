"""A kiosk's buttons along the bottom of the classic table. A visitor may never open a menu."""

from collections.abc import Callable
from functools import partial
from typing import Final

from pygame import Rect, Surface

from game.render.classic import look, widgets
from game.render.classic.frame import Parts
from game.render.shapes import Size, blit_at
from game.render.skin import Skin
from game.scenes.classic.context import Context
from game.scenes.classic.messages import Question
from game.scenes.table.scene import Table
from game.translation import _
from game.ui import nodes
from game.ui.sheet import Sheet, columns

_HEIGHT: Final = 30
_GAP: Final = 4


def cards_above_bar(parts: Parts) -> Rect:
    return parts.cards.move_to(h=parts.cards.h - parts.skin.px(_HEIGHT + _GAP))


def build_visitor_bar(sheet: Sheet, context: Context, table: Table) -> None:
    parts, skin = context.parts(), sheet.skin
    side, gap = skin.px(_HEIGHT), skin.px(_GAP)
    bar = Rect(parts.cards.x, parts.cards.bottom - side, parts.cards.w, side)
    buttons: list[tuple[str, str, Callable[[], object]]] = [
        ("games", _("Games"), partial(table.host.switch_table, "games")),
        ("rules", _("How to play"), partial(table.run, "contents")),
        ("finished", _("I have finished"), partial(_finish, context)),
    ]
    choose = table.restrictions.choose_language
    places = columns(bar.move_to(w=bar.w - side - gap) if choose else bar, len(buttons), gap)
    faces = [
        skin.line(words, "text", 13, look.BLACK, places[0].w - 2 * gap)
        for _name, words, _press in buttons
    ]
    if choose:
        buttons.append(("language", _("Language"), choose))
        places.append(Rect(bar.right - side, bar.y, side, side))
        faces.append(skin.icon("language", 23, look.BLACK))
    for (name, words, press), rect, face in zip(buttons, places, faces, strict=True):
        paint = partial(_button, skin, face, rect.size)
        sheet.control(nodes.Button(words, name=name, on_press=press), rect, paint)


def _finish(context: Context) -> None:
    """Ask first, since the button lies near the cards and is easily touched by accident."""
    if context.manager.game.in_progress:
        question = _("Give up this game and clear the table for the next visitor?")
        context.dialogues.open(Question(context, question, context.restrictions.end_visit))
    else:
        context.restrictions.end_visit()


def _button(skin: Skin, face: Surface, size: Size, state: str, focused: bool) -> Surface:
    picture = widgets.push_button(skin, "", size, False, state, focused).copy()
    blit_at(picture, face, center=picture.get_rect().center)
    return picture
