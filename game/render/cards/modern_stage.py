"""The modern table's cards on screen, with drag swing, shakes, floating points and sparks."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from pygame import Rect

from game.engine.cards import KING
from game.engine.offers import Spot
from game.engine.piles import Role
from game.engine.views import View
from game.render.cards.effects import (
    Award,
    Effect,
    Points,
    Ripple,
    Sparks,
    chain_glow,
    counter,
    filled_homes,
    finished_piles,
    heat,
)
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
_SUIT_CLEARS_SECONDS: Final = 0.25
"""How long after a suit's last card sets off the card beneath it turns."""
_SPARKING_CHAIN: Final = 4
_HOME_SPARKS: Final = 0.3
_CHIME_DELAY: Final = 0.06
"""Keeps the chime clear of the move's own sound, since sounds too close together are dropped."""


class _Due(NamedTuple):
    """A move whose effects wait until it is shown."""

    before: Layout
    after: Layout
    awards: Sequence[Award]
    chain: int


class ModernStage(Stage):
    expressive = True

    def __init__(self, view: View, play_sound: Callable[[str], None]) -> None:
        super().__init__(view, play_sound)
        self.effects: list[tuple[float, Effect]] = []
        """The running effects, each with its start time."""
        self._due: list[_Due] = []
        self._chimes: list[float] = []
        """When each finished suit or peak is to be heard."""
        self._shaken: tuple[float, Spot] | None = None
        self._hand: Hand | None = None

    @property
    def busy(self) -> bool:
        swaying = self._hand is not None and not (self._held and self._hand.steady)
        return super().busy or swaying or bool(self.effects or self._shaken or self._chimes)

    def arrange(self, area: Rect, metrics: Metrics, card_look: CardLook) -> None:
        if (area, metrics) != (self.layout.area, self.layout.metrics):
            self.effects = []
        super().arrange(area, metrics, card_look)

    def show(self, view: View, entrance: Entrance = Entrance.MOVE, sound: str = "") -> None:
        self._shaken = None
        if entrance is not Entrance.MOVE:
            self.effects, self._due, self._chimes = [], [], []
        super().show(view, entrance, sound)

    def shake(self, spot: Spot) -> None:
        if self.pace:
            self.catch_up()
            self._shaken = self._arrival(spot.pile), spot

    def reward(self, before: Layout, awards: Sequence[Award], chain: int) -> None:
        self._due.append(_Due(before, self.layout, awards, chain))
        self._start_due_effects()

    def float_points(self, near: Rect, words: str) -> None:
        if self.pace:
            card = Rect((0, 0), self.layout.card_size).move_to(center=near.center)
            self.effects.append((self.time, Points(card.clamp(self.layout.area), words)))

    def step(self) -> None:
        super().step()
        self._start_due_effects()
        self.effects = [(at, e) for at, e in self.effects if self._done(at, e.seconds) < 1]
        if any(at + _CHIME_DELAY <= self.time for at in self._chimes):
            self._chimes = [at for at in self._chimes if at + _CHIME_DELAY > self.time]
            self._play_sound("suit")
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
        layers += self._chain_counter(layout, poses, marks.chain)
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

    def _chain_counter(self, layout: Layout, poses: list[Pose], words: str) -> Iterator[Layer]:
        for name, pile in layout.piles.items():
            if words and pile.spec.role is Role.WASTE:
                top = layout.card_rect(layout.top_spot(name))
                glow = chain_glow(top.size, self.sprites.card_look, self.chain)
                last = [card.id for card in layout.cards[name][-1:]]
                for pose in (pose for pose in poses if pose.id in last):
                    card = top.move_to(topleft=(pose.x, pose.y))  # It may still be on its way.
                    yield Layer(glow, *glow.get_rect(center=card.center).topleft)
                pill = counter(words, self.sprites.card_look, top.w, self.chain)
                place = pill.get_rect(midbottom=(top.centerx, top.bottom + pill.height // 4))
                yield Layer(pill, *place.topleft)

    def _move_delays(self, layout: Layout) -> dict[int, float]:
        """A column that a whole suit leaves, as in Spider, waits until the suit has gone."""
        delays, was_in = super()._move_delays(layout), self._motion.piles
        for name, cards in layout.cards.items():
            suit = [card.id for card in cards if card.id in delays]
            if layout.piles[name].spec.role is Role.FOUNDATION and len(suit) == KING:
                turns = max(delays[card] for card in suit) + _SUIT_CLEARS_SECONDS
                columns = {was_in[card] for card in suit}
                staying = (card.id for card in layout.placements if card.pile in columns)
                delays |= dict.fromkeys(staying, turns)
        return delays

    def _start_due_effects(self) -> None:
        for due in self._due:
            if due.after is self._shown.layout:
                self._chimes += map(self._arrival, finished_piles(due.before, due.after))
                self.effects += self._effects_of(due) if self.pace else ()
        waiting = [beat.layout for beat in self._beats]
        self._due = [due for due in self._due if due.after in waiting]

    def _effects_of(self, due: _Due) -> Iterator[tuple[float, Effect]]:
        before, after = due.before, due.after

        def top(layout: Layout, pile: str) -> Rect:
            return layout.card_rect(layout.top_spot(pile))

        finished = list(finished_piles(before, after))
        for name in dict.fromkeys((*filled_homes(before, after), *finished)):
            yield self._arrival(name), Ripple(top(after, name))
            strength = 1 if name in finished else _HOME_SPARKS
            yield self._arrival(name), Sparks(top(after, name), strength)
        for name, pile in after.piles.items():
            if due.chain >= _SPARKING_CHAIN and pile.spec.role is Role.WASTE:
                yield self._arrival(name), Sparks(top(after, name), 0.7 * heat(due.chain))
        for name, words in due.awards:
            if len(after.cards[name]) > len(before.cards[name]):
                yield self._arrival(name), Points(top(after, name), words, due.chain)
            else:
                yield self.time, Points(top(before, name), words, due.chain)

    def _arrival(self, pile: str) -> float:
        return max(self.time, self._motion.arrival(pile))

    def _done(self, start: float, seconds: float) -> float:
        return (self.time - start) / (seconds * self.pace) if self.pace else 1
