"""A message's plate, and its one home: in the middle, below the cards."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Final, NamedTuple

from pygame import Rect

from game.engine.offers import Spot
from game.engine.piles import Role
from game.render import layout as cards
from game.render.skin import Skin
from game.scenes.modern import bare_felt
from game.scenes.modern.geometry import Geometry
from game.translation import _
from game.ui.layout import Layout
from game.ui.nodes import CONTROL, Button, Column, FirstFit, Group, Icon, Node, Row, Space, Text

_EASY_WIDTH: Final = 1000
"""A longer line is hard to read, so a plate is wider only where that saves height."""
_NARROW: Final = 520
_ANY_HEIGHT: Final = 2000
_CLEARANCE: Final = 14


@dataclass(frozen=True)
class Message:
    words: str
    icon: str | Node = "info"
    action: Button | None = None
    other_actions: tuple[Button, ...] = ()
    about: Spot | None = None
    """The cards that a lesson speaks of."""
    closable: bool = True
    makes_room: bool = False
    """Whether the cards give way to words that are too long, instead of the words shrinking."""
    quiet: bool = False
    """Whether the words are only shown, because a listener has already heard them."""

    @property
    def actions(self) -> tuple[Button, ...]:
        return (self.action, *self.other_actions) if self.action else ()


class Plate(NamedTuple):
    tree: Group
    rect: Rect


def plate_for(
    skin: Skin,
    geometry: Geometry,
    message: Message,
    close: Callable[[], None],
    table: cards.Layout | None,
    stay: Rect | None = None,
) -> Plate:
    """Lay a message where it covers none of the cards of `table`.

    Its home is the strip that the cards leave free, and a long one grows upwards from there.
    In a tall window that strip is far from the columns, so the message rises to meet them.
    It keeps the place `stay` for as long as no card lies there.
    """
    layout, home = Layout(skin), geometry.message
    taken = list(bare_felt.taken(table)) if table else []

    def at_home(tree: Group, widest: int) -> Plate:
        size = layout.size(tree, (widest, geometry.below_header.h))
        return Plate(tree, Rect((0, 0), size).move_to(midbottom=home.midbottom))

    row = _row(skin, geometry, message, close, _ANY_HEIGHT)
    plates = [at_home(row, min(home.w, skin.px(_EASY_WIDTH)))]
    if plates[0].rect.h > home.h:
        plates = [at_home(row, home.w)]
        if message.other_actions or (message.action and geometry.tall):
            above = _row(skin, geometry, replace(message, action=None), close, _ANY_HEIGHT)
            stacked = at_home(_over_buttons(above, message.actions), home.w)
            # Beside several buttons, a narrow window leaves the words no room at all.
            crowded = message.other_actions and (geometry.tall or stacked.rect.h < plates[0].rect.h)
            plates = [stacked] if crowded else [stacked, *plates] if geometry.tall else plates
    for tree, rect in plates:
        if table and geometry.tall:
            # The name of a zone is printed just above its piles.
            clear = [pile.union(pile.move(0, -2 * skin.px(_CLEARANCE))) for pile in taken]
            places = [p for p in _below_columns(skin, table, rect) if p.collidelist(clear) < 0]
            if places:
                # This plate is not solid, so a card can still be put on the column behind it.
                kept = stay and stay.move_to(size=rect.size, x=rect.x)
                if kept and kept.bottom <= home.bottom and kept.collidelist(clear) < 0:
                    return Plate(replace(tree, solid=False), kept)
                return Plate(replace(tree, solid=False), _nearest(places, table, message.about))
        if rect.collidelist(taken) < 0:
            return Plate(tree, rect)
    if message.makes_room:
        return min(plates, key=lambda plate: plate.rect.h)
    if message.action and message.action.icon and home.w < skin.px(_NARROW):
        message = replace(message, action=replace(message.action, icon_only=True))
    free = home.bottom - max(rect.bottom for rect in taken)
    border = -skin.inside("message", Rect()).h
    tallest = (max(free, home.h) - border) / skin.unit - 2 * _padding(skin, geometry)
    return at_home(_row(skin, geometry, message, close, tallest), home.w)


def _below_columns(skin: Skin, table: cards.Layout, lowest: Rect) -> Iterator[Rect]:
    """The places between the end of the longest column and `lowest`, from the top down."""
    columns = (name for name, pile in table.piles.items() if pile.spec.role is Role.TABLEAU)
    foot = max(table.card_rect(table.top_spot(name)).bottom for name in columns)
    gap = skin.px(_CLEARANCE)
    return (lowest.move_to(y=y) for y in range(foot + 2 * gap, lowest.y + 1, gap))


def _nearest(places: list[Rect], table: cards.Layout, about: Spot | None) -> Rect:
    if about is None or about.pile not in table.cards:
        return places[0]
    y = table.card_rect(table.top_spot(about.pile)).centery
    return min(places, key=lambda place: abs(place.centery - y))


def _padding(skin: Skin, geometry: Geometry) -> float:
    """The space above and below the words, which is less in a low home."""
    return min(8, max(3, (geometry.message.h / skin.unit - CONTROL) / 2))


def _row(
    skin: Skin, geometry: Geometry, message: Message, close: Callable[[], None], tallest: float
) -> Group:
    points, icon = geometry.message_points, message.icon
    sign = (
        Icon(icon=icon, points=points + 5, name="message:icon") if isinstance(icon, str) else icon
    )
    lead = [Space(width=4), sign] if geometry.message.w >= skin.px(_NARROW) else [Space()]
    spoken = "" if message.quiet else None
    words = Text(message.words, points, name="message", spoken=spoken, tallest=tallest, grow=1)
    cross = Button(_("Close"), name="close_message", icon="close", bare=True, on_press=close)
    buttons = [*message.actions, *([cross] if message.closable else [])]
    padding = _padding(skin, geometry)
    parts: list[Node] = [
        Row([*lead, words, Space()], 8, padding=(0, padding), grow=1),
        *(Column([button], padding=(0, min(4, padding - 2)), centred=True) for button in buttons),
    ]
    return Row(parts if message.closable else [*parts, Space(width=4)], 2, "message", solid=True)


def _over_buttons(row: Group, buttons: Sequence[Button]) -> Group:
    """The buttons lie side by side under the words, or one above another if they must."""
    ways = [Row(buttons, 6, centred=True), Column(buttons, 4)]
    below = Row([FirstFit(ways)], padding=(8, 0), centred=True)
    return Column([replace(row, box=""), below, Space(height=8)], 0, "message", solid=True)
