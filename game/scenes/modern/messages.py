"""A message's plate, and its place: beside the cards that it is about, or along the bottom."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Final

from pygame import Rect

from game.engine.offers import Spot
from game.render import layout as cards
from game.render.skin import Skin
from game.scenes.modern import bare_felt
from game.scenes.modern.geometry import Geometry
from game.translation import _
from game.ui.layout import Layout
from game.ui.nodes import CONTROL, Button, Column, Group, Icon, Node, Row, Space, Text

_LARGE: Final = 19
_WIDTHS: Final = (460, 340, 250, 760)
_LEAST_STRIP: Final = 520
_SEARCH_STEP: Final = 14
_CLEARANCE: Final = 6
_COST_OF_A_WORSE_WIDTH: Final = 50
"""Each later width in `_WIDTHS` costs as much as lying this many points further from the cards."""


@dataclass(frozen=True)
class Message:
    words: str
    icon: str = "info"
    action: Button | None = None
    about: Spot | None = None
    """The cards that the message should lie near."""
    closable: bool = True


def beside_cards(
    skin: Skin,
    geometry: Geometry,
    table: cards.Layout,
    message: Message,
    close: Callable[[], None],
    stay: Rect | None = None,
) -> tuple[Node, Rect] | None:
    """Place a large message on the bare felt nearest its cards, or return None if none is free.

    The message keeps the place `stay` for as long as no card lies there.
    """
    if message.about is None or message.about.pile not in table.cards:
        return None
    layout, room = Layout(skin), geometry.felt.inflate(-skin.px(8), -skin.px(8))
    pile, depth = message.about
    target = table.run_rect(Spot(pile, min(depth, table.top_spot(pile).depth)))
    taken = [rect.inflate([2 * skin.px(_CLEARANCE)] * 2) for rect in bare_felt.taken(table)]
    best: tuple[float, Node, Rect] | None = None
    for place, width in enumerate(_WIDTHS):
        if width == min(_WIDTHS) and message.closable:
            tree = _narrow_bubble(message, close)
        else:
            tree = _bubble(message, close, stacked=width < _WIDTHS[0])
        size = layout.size(tree, (min(skin.px(width), room.w), 2 * room.h))
        if stay and stay.size == size and room.contains(stay) and stay.collidelist(taken) < 0:
            return tree, stay
        for rect in bare_felt.places(room, size, skin.px(_SEARCH_STEP)):
            cost = _distance(rect, target) + place * skin.px(_COST_OF_A_WORSE_WIDTH)
            if (best is None or cost < best[0]) and rect.collidelist(taken) < 0:
                best = cost, tree, rect
    return best and best[1:]


def in_strip(
    skin: Skin, geometry: Geometry, room: Rect, message: Message, close: Callable[[], None]
) -> tuple[Node, Rect]:
    layout, roomy = Layout(skin), room.w >= skin.px(_LEAST_STRIP)
    if geometry.large_messages and room == geometry.message:
        large = _bubble(message, close, stacked=False, tallest=room.h / skin.unit - 14)
        width = min(room.w, layout.width(large))
        plate = Rect(0, 0, width, layout.height(large, width))
        return replace(large, solid=True), plate.move_to(midbottom=room.midbottom)
    lead = [Space(width=8), _sign(message, 22)] if roomy else [Space(width=6)]
    words = Text(message.words, 16, name="message", tallest=CONTROL - 8, grow=1)
    said = [*lead, words, Space()] if message.action else [*lead, words]
    parts = [
        Row(said, 8, padding=(0, 4), grow=1),
        *_buttons(message, close),
    ]
    tree = Row(parts if message.closable else [*parts, Space(width=8)], 2, "message", solid=True)
    wanted = layout.width(tree)
    # Wrap onto two lines if that keeps the ends of the status line uncovered.
    width = min(room.w, wanted, max(room.w // 2, wanted * 3 // 4, skin.px(_LEAST_STRIP)))
    width = min(room.w, wanted) if message.action else width
    plate = Rect(0, 0, width, layout.height(tree, width)).move_to(center=room.center)
    plate.bottom = min(plate.bottom, max(room.bottom, plate.h))
    return tree, plate.clamp(geometry.window)


def _bubble(
    message: Message, close: Callable[[], None], *, stacked: bool, tallest: float = 300
) -> Group:
    """A large message. It is not solid, so a tap on it still reaches the column behind it."""
    words = Text(message.words, _LARGE, name="message", tallest=tallest, grow=1)
    said = Row([Space(width=4), _sign(message, 26), words, Space()], 8, padding=(0, 7), grow=1)
    buttons = _buttons(message, close)
    if stacked and message.action:
        top = Row([said, *buttons[1:], Space(width=6)], 0)
        return Column(
            [top, Row([buttons[0]], padding=(8, 0), centred=True), Space(height=8)], 0, "message"
        )
    end = [] if message.closable else [Space(width=8)]
    return Row(
        [said, *(Column([b], padding=(0, 4), centred=True) for b in buttons), *end], 6, "message"
    )


def _narrow_bubble(message: Message, close: Callable[[], None]) -> Group:
    """A narrow message, with its words across the whole width and its buttons below them."""
    words = Text(message.words, _LARGE, name="message", tallest=300, grow=1)
    *action, cross = _buttons(message, close)
    lead = action[0] if action else _sign(message, 26)
    below = Row([Space(width=10), lead, Space(grow=1), cross], 0)
    return Column([Row([words], padding=(10, 6)), below, Space(height=6)], 0, "message")


def _sign(message: Message, points: float) -> Icon:
    return Icon(icon=message.icon, points=points, name="message:icon")


def _buttons(message: Message, close: Callable[[], None]) -> list[Button]:
    cross = Button(_("Close"), name="close_message", icon="close", bare=True, on_press=close)
    return [*filter(None, [message.action]), *([cross] if message.closable else [])]


def _distance(rect: Rect, target: Rect) -> float:
    """The gap between two rectangles, plus a little for lying off centre, to break ties."""
    across = max(0, rect.left - target.right, target.left - rect.right)
    down = max(0, rect.top - target.bottom, target.top - rect.bottom)
    return math.hypot(across, down) + math.dist(rect.center, target.center) / 10
