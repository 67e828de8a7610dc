"""The classic table's cards on screen, with outline dragging and inverted selections."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Final

import pygame
from pygame import Rect, Surface

from game.engine.offers import Spot
from game.engine.piles import Role
from game.engine.views import View
from game.render import art
from game.render.cards.cascade import Bouncer, Cascade
from game.render.cards.painter import Marks, paint_table
from game.render.cards.sprites import Sprites
from game.render.cards.stage import Entrance, Stage
from game.render.classic.cards import ClassicSprites, inverted
from game.render.compositor import Layer
from game.render.layout import Layout, Metrics
from game.render.motion import Pose

METRICS: Final = Metrics(
    pitch_x=1.15,
    widest_pitch_x=1.8,
    pitch_y=1.03,
    face_up_step=0.19,
    face_down_step=0.04,
    tightest_face_down_step=0.025,
    sideways_step=art.LEFT_STRIP,
    cards_a_stock_layer=10,
    stock_layer=(1 / 36, 1 / 60),
)


class ClassicCascade(Cascade):
    """One card flies at a time, and its trail stays on the table."""

    shortest_flight = 0

    def __init__(self, layout: Layout, sprites: Sprites, bounds: Rect, seed: int) -> None:
        super().__init__(layout, sprites, bounds, seed)
        self._trails = Surface(bounds.size, pygame.SRCALPHA)
        self._damage: list[Rect] = []
        self._parts: dict[str | None, list[tuple[Surface, int]]] = {}

    def layers(self) -> list[Layer]:
        return [Layer(self._trails, *self._bounds.topleft)]

    def take_damage(self) -> list[Rect]:
        damage, self._damage = self._damage, []
        return [rect.move(self._bounds.topleft) for rect in damage]

    def _moved(self, card: Bouncer) -> None:
        sprites, x, y = self._sprites, round(card.x), round(card.y)
        if card.face not in self._parts:
            # Without the shadow, which would build up to black along a trail.
            self._parts = {card.face: _in_parts(sprites.bare(card.face), math.ceil(sprites.radius))}
        self._trails.fblits([(part, (x, y + top)) for part, top in self._parts[card.face]])
        self._damage.append(Rect((x, y), sprites.size).clip(self._trails.get_rect()))


def _in_parts(card: Surface, corner: int) -> list[tuple[Surface, int]]:
    """Split a card into three strips, each with its y. The middle is opaque, to blit faster."""
    tops = (0, corner, card.height - corner, card.height)
    parts = [(card.subsurface(0, top, card.width, end - top), top) for top, end in pairwise(tops)]
    parts[1][0].set_alpha(None)
    return parts


class ClassicStage(Stage):
    sprites_class = ClassicSprites
    cascade_class = ClassicCascade

    drags_outlines = False
    shows_clicked_card = True
    adapt: Callable[[View], View] | None = None
    """Changes each view before it is laid out."""
    _outline: tuple[Spot, tuple[int, int]] | None = None
    _celebrated = False
    """Whether this game's cascade has run. Afterwards its cards are no longer drawn."""

    @property
    def celebrates(self) -> bool:
        """Always. The cascade is part of the classic game, even with animation turned off."""
        return True

    @property
    def back_frame(self) -> int:
        back = art.BACKS[self.sprites.card_look.back]
        return int(self.time / back.frame_seconds) % back.frames

    def poses(self, blend: float = 0) -> list[Pose]:
        return [] if self._celebrated and not self.cascade else super().poses(blend)

    def show(self, view: View, entrance: Entrance = Entrance.MOVE, sound: str = "") -> None:
        if self._celebrated:
            # Otherwise the next deal would gather the vanished cards from the foundations.
            self._motion.put([])
        # A game that is loaded already won has had its cascade.
        won = all(pile.spec.role is Role.FOUNDATION for pile in view if pile.cards)
        self._celebrated = won and (self._celebrated or entrance is not Entrance.MOVE)
        super().show(self.adapt(view) if self.adapt else view, entrance, sound)

    def start_cascade(self, bounds: Rect, seed: int) -> None:
        super().start_cascade(bounds, seed)
        self._celebrated = True

    def hold(self, spot: Spot, offset: tuple[int, int]) -> None:
        if self.drags_outlines:
            self._outline = spot, offset
        else:
            super().hold(spot, offset)

    def release(self) -> None:
        self._outline = None
        super().release()

    def paint(
        self, layout: Layout, poses: list[Pose], held: list[Pose], marks: Marks
    ) -> list[Layer]:
        layers = paint_table(layout, self.sprites, poses, held, Marks(), self.back_frame)
        if marks.ringed and (marks.cursor or self.shows_clicked_card):
            layers += self._inverted(layout, poses, marks.ringed)
        if self._outline:
            spot, offset = self._outline
            if marks.landing:
                layers += self._inverted(layout, poses, layout.top_spot(marks.landing))
            layers.append(self._ring("outline", self.layout.run_rect(spot).move(offset)))
        if marks.cursor:
            layers.append(self._ring("cursor", layout.run_rect(marks.cursor)))
        return layers

    def _inverted(self, layout: Layout, poses: list[Pose], spot: Spot) -> Iterator[Layer]:
        """A card and those on it, or an empty place, in negative."""
        sprites, margin = self.sprites, self.sprites.margin
        if spot.depth < 0:
            slot, picture = layout.slots[spot.pile], sprites.slot(layout.piles[spot.pile].mark)
            yield Layer(inverted(picture), slot.x - margin, slot.y - margin)
        run = {card.id for card in layout.cards[spot.pile][spot.depth :]}
        for pose in poses:
            if pose.id in run:
                yield Layer(inverted(sprites.card(pose.face)), pose.x - margin, pose.y - margin)

    def _ring(self, kind: str, rect: Rect) -> Layer:
        margin = self.sprites.margin
        return Layer(self.sprites.ring(kind, rect.size), rect.x - margin, rect.y - margin)
