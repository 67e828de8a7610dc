"""The three stars of a win, each over the words for what earns it."""

import math
from functools import partial
from typing import Final

from pygame import Surface

from game.engine.patience import Patience
from game.engine.stars import Par, Stars
from game.render.shapes import Size, drawn, filled, stroked
from game.render.skin import Skin
from game.translation import _, grouped, ngettext
from game.ui.nodes import Column, Picture, Row, Text

_GOLD: Final = "#ffc93c"
_LIGHT: Final = "#ffe9a3"
_EDGE: Final = "#9a6408"


def star_row(game: Patience, stars: Stars, par: Par | None, pending: bool, points: float) -> Row:
    captions = _("Won"), _("Without help"), _par_words(game, par, pending)
    missed = False, not stars.unaided, par is not None and not stars.par
    cells = []
    for name, earned, words, lost in zip(Stars._fields, stars, captions, missed, strict=True):
        said = _("Star earned: {what}") if earned else _("Star not earned: {what}")
        if name == "par" and par is None and pending:
            said = "{what}"
        caption = Text(words, 13, "bold", "ink" if earned else "faint", "centre", spoken="")
        picture = star(f"star:{name}", said.format(what=words), earned, points)
        note = Text(_("Not earned"), 12, "text", "faint", "centre", True, spoken="", height=16)
        cells.append(Column([picture, caption, *([note] if lost else [])], 0))
    return Row(cells, even=True)


def star(name: str, words: str, earned: bool, points: float) -> Picture:
    """An earned star is solid, and any other is only an outline."""
    return Picture(words, name=name, paint=partial(_paint, earned), shows=earned, height=points)


def _par_words(game: Patience, par: Par | None, pending: bool) -> str:
    if par is None:
        return _("Finding par…") if pending else _("No par is known")
    if par.kind == "moves":
        words = ngettext(
            "Par: win in {count} move", "Par: win in {count} moves or fewer", par.value
        )
        return words.format(count=grouped(par.value))
    scoring = game.rules.scoring
    return _("Par: score {score} or more").format(
        score=scoring.written(par.value) if scoring else par.value
    )


def _paint(earned: bool, skin: Skin, room: Size) -> Surface:
    side = min(room)
    middle = f"{side / 2:.1f} {side * 0.54:.1f}"
    corners = []
    for number in range(10):
        reach, angle = side * (0.22 if number % 2 else 0.46), number * math.pi / 5
        x, y = side / 2 + reach * math.sin(angle), side * 0.54 - reach * math.cos(angle)
        corners.append(f"{x:.1f} {y:.1f}")
    path = f"M{'L'.join(corners)}Z"
    if not earned:
        faint = skin.faint("panel")
        return drawn((side, side), filled(path, faint, 0.1), stroked(path, faint, 1.5 * skin.unit))
    facets = "".join(f"M{middle}L{corners[n]}L{corners[n - 1]}Z" for n in range(0, 10, 2))
    parts = filled(path, _GOLD), filled(facets, _LIGHT), stroked(path, _EDGE, 1.5 * skin.unit)
    return drawn((side, side), *parts)
