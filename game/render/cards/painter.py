"""Turns a layout, the cards' poses and the markings into layers."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Final

import pygame
from pygame import Rect

from game.engine.offers import Spot
from game.engine.piles import Role
from game.render.cards.sprites import Sprites
from game.render.compositor import Layer
from game.render.layout import Layout
from game.render.motion import Pose

_NUMERALS_IN: Final = 0.38
"""A numeral lies this share of the way from its pile to the centre of the numbered piles."""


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
    layers = [
        _empty_place(sprites, layout.piles[name].mark, slot, outlined.get(following))
        for (name, slot), following in zip(outlined.items(), [*outlined, ""][1:], strict=True)
        if layout.slots[name].topleft not in resting
    ]
    layers += _numerals(layout, sprites)
    low = [pose for pose in poses if not pose.flying]
    layers += _cards(low, sprites, marks, back_frame)
    layers += [
        Layer(sprites.veil, *slot.topleft)
        for name, slot in slots.items()
        if layout.piles[name].spec.out_of_play and layout.slots[name].topleft in resting
    ]
    layers += _stock_counts(layout, sprites, resting)
    layers += _rings(layout, sprites, marks)
    layers += _cards([*poses[len(low) :], *held], sprites, marks, back_frame)
    return layers


def _empty_place(sprites: Sprites, mark: str, slot: Rect, following: Rect | None) -> Layer:
    """An empty pile's outline. It is cut off where the following pile overlaps it."""
    picture, margin, crop = sprites.slot(mark), sprites.margin, None
    if following and following.x == slot.x and slot.top < following.top < slot.bottom:
        crop = (0, 0, picture.width, margin + following.top - slot.top)
    return Layer(picture, slot.x - margin, slot.y - margin, crop)


def _cards(
    poses: Sequence[Pose], sprites: Sprites, marks: Marks, back_frame: int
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
        face = (margin, margin, sprites.size[0], crop[3] - margin if crop else sprites.size[1])
        if pose.id in marks.lit and pose.breadth == 1:
            yield Layer(sprites.lamp, pose.x, pose.y, face, pygame.BLEND_RGB_MULT)
            yield Layer(sprites.ring("lit", sprites.size), x, y, crop)
        elif pose.id in marks.shaded and pose.face and pose.breadth == 1:
            yield Layer(sprites.shade, pose.x, pose.y, face, pygame.BLEND_RGB_MULT)


def _numerals(layout: Layout, sprites: Sprites) -> Iterator[Layer]:
    slots = {p.spec.numeral: layout.slots[n] for n, p in layout.piles.items() if p.spec.numeral}
    for numeral, slot in slots.items():
        middle = slot.unionall(list(slots.values())).center
        picture = sprites.numeral(numeral)
        place = picture.get_rect(center=pygame.Vector2(slot.center).lerp(middle, _NUMERALS_IN))
        yield Layer(picture, *place.topleft)


def _stock_counts(
    layout: Layout, sprites: Sprites, resting: Collection[tuple[int, int]]
) -> Iterator[Layer]:
    for name, pile in layout.piles.items():
        top = layout.card_rect(layout.top_spot(name))
        if pile.spec.role is Role.STOCK and pile.cards and layout.slots[name].topleft in resting:
            badge = sprites.badge(math.ceil(len(pile.cards) / pile.spec.packet))
            place = badge.get_rect(midbottom=(top.centerx, top.bottom + badge.height // 4))
            yield Layer(badge, *place.topleft)


def _rings(layout: Layout, sprites: Sprites, marks: Marks) -> Iterator[Layer]:
    rings: list[tuple[str, Rect]] = [
        ("chosen" if pile == marks.landing else "target", layout.card_rect(layout.top_spot(pile)))
        for pile in marks.targets
    ]
    for kind, spot in (("chosen", marks.ringed), ("cursor", marks.cursor)):
        if spot is not None:
            rings.append((kind, layout.run_rect(spot)))
    for kind, rect in rings:
        yield Layer(sprites.ring(kind, rect.size), rect.x - sprites.margin, rect.y - sprites.margin)
