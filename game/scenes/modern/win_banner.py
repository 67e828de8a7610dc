"""Says that the game is won, and how to go on, while the cards cascade."""

from pygame import Rect

from game.scenes.modern.context import Context
from game.translation import _
from game.ui.building import build
from game.ui.layout import Layout
from game.ui.nodes import Column, Text, label
from game.ui.sheet import Sheet


def sync_banner(context: Context, sheet: Sheet, shown: bool) -> None:
    looks = context.looks()
    if not (sheet.outdated(looks.skin, looks.geometry, shown) and shown):
        return
    skip = _("Tap to go on") if context.restrictions.public else _("Tap or press any key to go on")
    lines = [
        label(_("You won"), 46, "title", name="banner", align="centre", tone="highlight"),
        Text(skip, 16, name="banner:skip", align="centre", label=True),
    ]
    tree = Column(lines, 0, "panel", (36, 14))
    size = Layout(looks.skin).size(tree, looks.geometry.inner.size)
    build(sheet, tree, Rect((0, 0), size).move_to(center=looks.geometry.felt.center))
