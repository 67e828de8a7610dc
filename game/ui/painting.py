"""How each kind of node looks in a skin."""

from pygame import Rect

from game.render.compositor import Layer
from game.render.controls import Look
from game.render.skin import Skin
from game.render.text import Lettering, in_style, text_picture
from game.translation import _
from game.ui.nodes import Button, Group, Icon, Node, Picture, Switch, Text, Tone


def lettering_of(skin: Skin, text: Text) -> Lettering:
    words = in_style(skin, text.words) if text.styled else text.words
    return Lettering(words, text.points, text.font, text.label, text.align, text.tallest)


def look_of(node: Button | Switch, box: str) -> Look:
    """How a control looks when it lies on the style's `box`."""
    if isinstance(node, Switch):
        caption = node.words if node.captioned else ""
        return Look(_("On") if node.on else _("Off"), "", "tile", caption, switch=node.on)
    words = "" if node.icon_only or node.bare or node.content else node.words
    if not node.box and not node.bare:
        return Look(words, node.icon, box, bare=True, underlined=node.chosen, warns=node.warns)
    own_box = box if node.bare else "chosen" if node.chosen else node.box
    if node.content:
        return Look(box=own_box or "panel", bare=node.bare)
    return Look(
        words,
        node.icon,
        own_box,
        picture=node.picture,
        bare=node.bare,
        points=node.points,
        warns=node.warns,
    )


def colour(skin: Skin, tone: Tone, box: str) -> str:
    """The colour of a tone on the style's `box`, or on the background if `box` is empty."""
    if tone in ("highlight", "accent"):
        return skin.highlight if tone == "highlight" else skin.style.accent
    if not box:
        return skin.style.desk.ink if tone == "ink" else skin.style.desk.faint
    return skin.ink(box) if tone == "ink" else skin.faint(box)


def layer_of(skin: Skin, node: Node, rect: Rect, box: str) -> Layer | None:
    """The picture of a box, text, icon or picture node. Controls and spaces give None."""
    if isinstance(node, Group):
        return skin.boxed(node.box, rect) if node.box else None
    if isinstance(node, Text):
        image = text_picture(skin, lettering_of(skin, node), colour(skin, node.tone, box), rect.w)
        spare = rect.w - image.width
        x = rect.x + {"left": 0, "centre": spare // 2, "right": spare}[node.align]
        return Layer(image, x, rect.y if node.top else rect.centery - image.height // 2)
    if isinstance(node, Icon):
        image = skin.icon(node.icon, node.points, colour(skin, node.tone, box))
    elif isinstance(node, Picture) and min(rect.size) > 0:  # A small window may leave it no room.
        image = node.paint(skin, rect.size)
    else:
        return None
    return Layer(image, *image.get_rect(center=rect.center).topleft)
