"""Turns a layout, the cards' poses and the markings into layers."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest
from typing import Final
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface

from game.engine.offers import Spot
from game.engine.piles import Role
from game.engine.views import CLOSED
from game.render.art import LEFT_STRIP
from game.render.cards.printing import closed_place, zone_layers
from game.render.cards.sprites import Sprites
from game.render.compositor import Layer
from game.render.layout import Layout
from game.render.motion import Pose
from game.render.shapes import Size, disc, drawn, filled, outline, stroked

# These two lengths are in card widths.
_RISE: Final = 0.045
_CARD_EDGE: Final = 0.024
_INDEX_HEIGHT: Final = 0.29
_right_indices: Final[WeakKeyDictionary[Surface, Surface]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Marks:
    ringed: Spot | None = None
    """A chosen or hinted card, with those that lie on it."""
    targets: Collection[str] = ()
    lit: Collection[int] = ()
    """The ids of the cards to highlight."""
    cursor: Spot | None = None
    landing: str | None = None
    """Where the dragged cards would go."""
    shaded: Collection[int] = ()
    """The ids of the cards to dim."""
    chain: str = ""
    """The words of the counter on the waste."""
    shaken: Spot | None = None
    shift: int = 0
    """How far the shaken card and those on it, or the empty place, now lie to the right."""
    lifted: bool = False
    """Whether the ringed cards are picked up, and so float above the table."""
    wanted: Collection[int] = ()
    """The ids of the cards that a challenge's goal names. Only those that show are marked."""


def paint_table(
    layout: Layout,
    sprites: Sprites,
    poses: Sequence[Pose],
    held: Sequence[Pose],
    marks: Marks,
    back_frame: int = 0,
) -> list[Layer]:
    """Return the table's layers. Piles and marks follow `layout`, and cards follow `poses`."""
    resting = {(pose.x, pose.y) for pose in poses if pose.still}
    slots = layout.slots
    if marks.shaken:
        pile, depth = marks.shaken
        run = {card.id for card in layout.cards[pile][depth:]}
        poses = [p._replace(x=p.x + marks.shift) if p.id in run else p for p in poses]
        if depth <= 0:
            slots = slots | {pile: slots[pile].move(marks.shift, 0)}
    outlined = {name: slot for name, slot in slots.items() if layout.piles[name].spec.outlined}
    # Once the tableau is cleared, a sign that a column takes no cards has nothing to warn of.
    cleared = not any(p.cards for p in layout.piles.values() if p.spec.role is Role.TABLEAU)
    layers = list(zone_layers(layout, sprites.card_look))
    layers += [
        _empty_place(sprites, layout.piles[name].mark, slot, outlined.get(following))
        for (name, slot), following in zip(outlined.items(), [*outlined, ""][1:], strict=True)
        if layout.slots[name].topleft not in resting
        and not (cleared and layout.piles[name].mark == CLOSED)
    ]
    leftwards = {c.id for n, cards in layout.cards.items() if layout.fans_left(n) for c in cards}

    def cards(some: Sequence[Pose]) -> Iterator[Layer]:
        return _cards(some, sprites, marks, back_frame, leftwards)

    chosen = marks.ringed if marks.lifted and not held else None
    lifted = {card.id for card in layout.cards[chosen.pile][chosen.depth :]} if chosen else set()
    rise = max(2, round(_RISE * sprites.size[0])) if lifted else 0
    low = [pose for pose in poses if not pose.flying]
    layers += cards([pose for pose in low if pose.id not in lifted])
    layers += [
        Layer(sprites.veil, *slot.topleft)
        for name, slot in slots.items()
        if layout.piles[name].spec.out_of_play and layout.slots[name].topleft in resting
    ]
    layers += _stock_counts(layout, sprites, resting)
    for pile in marks.targets:
        kind = "chosen" if pile == marks.landing else "target"
        layers.append(_ring(sprites, kind, _visible_top(layout, pile)))
    if chosen and lifted:
        under = layout.run_rect(chosen).move(rise, rise)
        shadow = sprites.cast_shadow(under.size)
        layers.append(Layer(shadow, *shadow.get_rect(center=under.center).topleft))
        layers += cards([pose._replace(y=pose.y - rise) for pose in low if pose.id in lifted])
    for kind, spot in (("chosen", marks.ringed), ("cursor", marks.cursor)):
        if spot is not None:
            up = rise if spot == chosen else 0
            layers.append(_ring(sprites, kind, layout.run_rect(spot).move(0, -up)))
    layers += cards([*poses[len(low) :], *held])
    return layers


def _visible_top(layout: Layout, pile: str) -> Rect:
    """A pile's top card or outline, without the part that the following pile overlaps."""
    top, names = layout.card_rect(layout.top_spot(pile)), list(layout.slots)
    for name in names[names.index(pile) + 1 :][:1]:
        following = layout.slots[name]
        # A card lies over an empty pile's outline, so then all of the card shows.
        covers = layout.cards[name] or not layout.cards[pile]
        if covers and _overlaps_from_below(following, top):
            top.h = following.top - top.top
    return top


def _overlaps_from_below(lower: Rect, upper: Rect) -> bool:
    return lower.x == upper.x and upper.top < lower.top < upper.bottom


def _empty_place(sprites: Sprites, mark: str, slot: Rect, following: Rect | None) -> Layer:
    """An empty pile's outline. It is cut off where the following pile overlaps it."""
    if mark == CLOSED:
        return Layer(closed_place(slot.size, sprites.card_look), *slot.topleft)
    picture, margin, crop = sprites.slot(mark), sprites.margin, None
    if following and _overlaps_from_below(following, slot):
        crop = (0, 0, picture.width, margin + following.top - slot.top)
    return Layer(picture, slot.x - margin, slot.y - margin, crop)


def _cards(
    poses: Sequence[Pose],
    sprites: Sprites,
    marks: Marks,
    back_frame: int,
    leftwards: Collection[int],
) -> Iterator[Layer]:
    margin = sprites.margin
    for pose, above in zip_longest(poses, poses[1:]):
        x, y = pose.x - margin, pose.y - margin
        crop = None
        if above and pose.breadth == above.breadth == 1 and above.x == pose.x:
            # Draw only the strip that shows: it is faster, and shadows do not pile up.
            strip = above.y - pose.y
            if strip == 0:
                continue
            if 0 < strip < sprites.size[1] - sprites.radius * 2:
                crop = (0, 0, sprites.size[0] + 2 * margin, margin + strip + round(sprites.radius))
        image = sprites.card(pose.face, back_frame)
        if pose.breadth < 1:
            width = max(1, round(image.width * pose.breadth))
            x += (image.width - width) // 2
            image = pygame.transform.scale(image, (width, image.height))
        yield Layer(image, x, y, crop)
        covered = above and above.y == pose.y and 0 < pose.x - above.x < sprites.size[0]
        if covered and pose.id in leftwards and pose.face and pose.breadth == 1:
            yield _right_index(sprites, pose)
        face = (margin, margin, sprites.size[0], crop[3] - margin if crop else sprites.size[1])
        if pose.id in marks.lit and pose.breadth == 1:
            yield Layer(sprites.lamp, pose.x, pose.y, face, pygame.BLEND_RGB_MULT)
            yield Layer(sprites.ring("lit", sprites.size), x, y, crop)
        elif pose.id in marks.shaded and pose.face and pose.breadth == 1:
            yield Layer(sprites.shade, pose.x, pose.y, face, pygame.BLEND_RGB_MULT)
        if pose.id in marks.wanted and pose.face and pose.breadth == 1:
            yield Layer(_goal_mark(sprites.size, sprites.radius), pose.x, pose.y)


@lru_cache(maxsize=1)
def _goal_mark(size: Size, radius: float) -> Surface:
    """A gold wash and edge, and a bull's-eye in the strip that shows when the card is covered."""
    line, eye = max(2, size[0] * 0.035), size[0] * 0.1
    edge = outline(pygame.FRect((0, 0), size).inflate(-line, -line), radius)
    rings = ((1, "#7a3d00"), (0.72, "#ffffff"), (0.42, "#d9480f"))
    target = (disc(size[0] * 0.56, line + eye, eye * share, ink) for share, ink in rings)
    return drawn(size, filled(edge, "#ffc93c", 0.22), stroked(edge, "#f5a300", line), *target)


def _right_index(sprites: Sprites, pose: Pose) -> Layer:
    """A copy of a card's rank and suit in its top right corner, for a fan that covers its left."""
    (width, height), card = sprites.size, sprites.card(pose.face)
    edge = math.ceil(width * _CARD_EDGE)
    if card not in _right_indices:
        index = Rect(edge, edge, round(width * LEFT_STRIP) - edge, height * _INDEX_HEIGHT)
        picture = card.subsurface(index.move(sprites.margin, sprites.margin)).copy()
        # Both top corners are cut off, so that the card keeps its own round one.
        for x, cut in ((0, edge * 0.7), (index.w - 1, -edge * 0.7)):
            pygame.draw.polygon(picture, (0, 0, 0, 0), [(x, 0), (x + cut, 0), (x, abs(cut))])
        _right_indices[card] = picture
    picture = _right_indices[card]
    return Layer(picture, pose.x + width - edge - picture.width, pose.y + edge)


def _stock_counts(
    layout: Layout, sprites: Sprites, resting: Collection[tuple[int, int]]
) -> Iterator[Layer]:
    for name, pile in layout.piles.items():
        top = layout.card_rect(layout.top_spot(name))
        if pile.spec.role is Role.STOCK and pile.cards and layout.slots[name].topleft in resting:
            badge = sprites.badge(math.ceil(len(pile.cards) / pile.spec.packet))
            place = badge.get_rect(midbottom=(top.centerx, top.bottom + badge.height // 4))
            yield Layer(badge, *place.topleft)


def _ring(sprites: Sprites, kind: str, rect: Rect) -> Layer:
    ring = sprites.ring(kind, rect.size)
    return Layer(ring, *ring.get_rect(center=rect.center).topleft)
