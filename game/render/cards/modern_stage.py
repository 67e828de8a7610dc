"""The modern table's cards on screen, with drag swing, shakes, floating points and sparks."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Final

from pygame import Rect

from game.engine.offers import Spot
from game.engine.piles import Role
from game.engine.views import View
from game.render.cards.effects import Effect, Points, Sparks, counter, finished_piles
from game.render.cards.hand import Hand
from game.render.cards.painter import Marks
from game.render.cards.sprites import CardLook
from game.render.cards.stage import Entrance, Stage
from game.render.compositor import Layer
from game.render.layout import Layout, Metrics
from game.render.motion import Pose

_SHAKE_SECONDS: Final = 0.36
_SHAKES: Final = 3
_SHAKE_WIDTH: Final = 0.06


class ModernStage(Stage):
    expressive = True

    def __init__(self, view: View, play_sound: Callable[[str], None]) -> None:
        super().__init__(view, play_sound)
        self.effects: list[tuple[float, Effect]] = []
        """The running effects, each with its start time."""
        self._due: list[tuple[Layout, Layout, str, str]] = []
        """Effects that wait for their move to be shown: (before, after, pile, points)."""
        self._shaken: tuple[float, Spot] | None = None
        self._hand: Hand | None = None

    @property
    def busy(self) -> bool:
        swaying = self._hand is not None and not (self._held and self._hand.steady)
        return super().busy or swaying or bool(self.effects or self._shaken)

    def arrange(self, area: Rect, metrics: Metrics, card_look: CardLook) -> None:
        if (area, metrics) != (self.layout.area, self.layout.metrics):
            self.effects = []
        super().arrange(area, metrics, card_look)

    def show(self, view: View, entrance: Entrance = Entrance.MOVE, sound: str = "") -> None:
        self._shaken = None
        if entrance is not Entrance.MOVE:
            self.effects, self._due = [], []
        super().show(view, entrance, sound)

    def shake(self, spot: Spot) -> None:
        if self.pace:
            self.catch_up()
            self._shaken = self._arrival(spot.pile), spot

    def mark_gains(self, before: Layout, pile: str, points: str) -> None:
        if self.pace:
            self._due.append((before, self.layout, pile, points))
            self._start_due_effects()

    def step(self) -> None:
        super().step()
        self._start_due_effects()
        self.effects = [(at, e) for at, e in self.effects if self._done(at, e.seconds) < 1]
        if self._shaken and self._done(self._shaken[0], _SHAKE_SECONDS) >= 1:
            self._shaken = None
        if not self._hand:
            return
        if self.pace and self._held:
            self._hand.carry(self._held_cards()[0].x + self._held[1][0], self.pace)
        elif self.pace and not self._hand.down:
            self._hand.lower(self.pace)
        else:
            self._hand = None

    def paint(
        self, layout: Layout, poses: list[Pose], held: list[Pose], marks: Marks
    ) -> list[Layer]:
        carried = self._carried(poses, held)
        if self._hand:
            poses, held = [pose for pose in poses if pose.id not in self._hand.ids], []
        if self._shaken and 0 < (done := self._done(self._shaken[0], _SHAKE_SECONDS)) < 1:
            swing = math.sin(2 * math.pi * _SHAKES * done) * (1 - done)
            shift = round(swing * _SHAKE_WIDTH * layout.card_size[0])
            marks = replace(marks, shaken=self._shaken[1], shift=shift)
        layers = super().paint(layout, poses, held, marks)
        layers += self._chain_counter(layout, marks.chain)
        if self._hand:
            layers += self._hand.layers(carried[0])
        for at, effect in self.effects:
            if 0 <= (done := self._done(at, effect.seconds)) < 1:
                layers += effect.layers(done, self.sprites.card_look, layout.area)
        return layers

    def _carried(self, poses: list[Pose], held: list[Pose]) -> list[Pose]:
        """The cards that are held, or that have just been let go and still fly as one."""
        hand = self._hand
        cards = held or [pose for pose in poses if hand and pose.id in hand.ids and pose.flying]
        if not (self.pace and hand and hand.sprites is self.sprites and hand.fits(cards)):
            self._hand = Hand(self.sprites, held) if held and self.pace else None
        return cards

    def _chain_counter(self, layout: Layout, words: str) -> Iterator[Layer]:
        for name, pile in layout.piles.items():
            if words and pile.spec.role is Role.WASTE:
                top = layout.card_rect(layout.top_spot(name))
                pill = counter(words, self.sprites.card_look, top.w)
                place = pill.get_rect(midbottom=(top.centerx, top.bottom + pill.height // 4))
                yield Layer(pill, *place.topleft)

    def _start_due_effects(self) -> None:
        for before, after, pile, points in self._due:
            if after is self._shown.layout:
                if points:
                    card = before.card_rect(before.top_spot(pile))
                    self.effects.append((self.time, Points(card, points)))
                for name in finished_piles(before, after):
                    self.effects.append((self._arrival(name), Sparks(after.slots[name])))
        waiting = [beat.layout for beat in self._beats]
        self._due = [gains for gains in self._due if gains[1] in waiting]

    def _arrival(self, pile: str) -> float:
        return max(self.time, self._motion.arrival(pile))

    def _done(self, start: float, seconds: float) -> float:
        return (self.time - start) / (seconds * self.pace) if self.pace else 1
