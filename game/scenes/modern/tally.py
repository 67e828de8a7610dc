"""Plays a win's results in order: the score counts up, the bonus flies in, each best is stamped.

The panel is built once, as it will finally stand, so a listener hears the true figures at once.
While the tally runs it only replaces the pictures of some of the panel's nodes.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Final

import pygame
from pygame import Rect, Vector2

from game.engine.scoring import Score
from game.render.cards.effects import Sparks, edged_words, faded
from game.render.compositor import Layer
from game.scenes.modern.context import Looks
from game.scenes.table.arcade import NOTES
from game.ui.nodes import Text
from game.ui.painting import layer_of
from game.ui.sheet import Shown

TOTAL: Final = "total"
BONUS: Final = "bonus"
_COUNT_SECONDS: Final = 0.9
_FLIGHT_SECONDS: Final = 0.7
_ADDING_SECONDS: Final = 0.5
_STAMP_SECONDS: Final = 0.45
_FALLING: Final = 0.4
"""The share of a stamp's time in which it comes down. It rests for the remainder."""


class Tally:
    def __init__(
        self, score: Score | None, written: Callable[[int], str], stamps: Sequence[str]
    ) -> None:
        """`stamps` names the nodes to stamp, in order."""
        self._score, self._written = score or Score(0), written
        self._time = 0.0
        self._flight = _COUNT_SECONDS if score else 0
        self._landing = self._flight + (_FLIGHT_SECONDS if self._score.bonus else 0)
        self._counted = self._landing + (_ADDING_SECONDS if self._score.bonus else 0)
        self._stamps = {name: self._counted + n * _STAMP_SECONDS for n, name in enumerate(stamps)}
        self._end = self._counted + len(stamps) * _STAMP_SECONDS
        notes = NOTES[: len(NOTES) - 2] if score else ()
        self._sounds = [(n * _COUNT_SECONDS / len(notes), note) for n, note in enumerate(notes)]
        if self._score.bonus:
            self._sounds.append((self._landing, "suit"))
        self._sounds += [(at + _FALLING * _STAMP_SECONDS, "stamp") for at in self._stamps.values()]

    @property
    def running(self) -> bool:
        return self._time < self._end

    @property
    def bonus_due(self) -> bool:
        return self._time < self._landing

    @property
    def count(self) -> int:
        """The score so far."""
        base = self._score.base * _eased(self._time / _COUNT_SECONDS)
        added = self._score.bonus * _eased((self._time - self._landing) / _ADDING_SECONDS)
        return round(base + added) if self.running else self._score.total

    def advance(self, seconds: float) -> list[str]:
        """Let time pass, and return the sounds that fall due."""
        before, self._time = self._time, self._time + seconds
        return [name for at, name in self._sounds if before <= at < self._time]

    def skip(self) -> None:
        self._time = self._end

    def played(self, layers: list[Layer], nodes: Sequence[Shown], looks: Looks) -> list[Layer]:
        """The finished panel's layers, changed to show this moment."""
        if not self.running:
            return layers
        moving: list[Layer] = []
        for shown in nodes:
            if shown.name in (TOTAL, BONUS, *self._stamps):
                own = [layer for layer in layers if shown.rect.inflate(2, 2).contains(layer.rect)]
                layers = [layer for layer in layers if layer not in own]
                moving += self._total(shown, looks) if shown.name == TOTAL else ()
                for layer in own:
                    moving += self._arriving(shown.name, layer)
        return layers + moving

    def _total(self, shown: Shown, looks: Looks) -> Iterator[Layer]:
        node, rect = shown.node, shown.rect
        assert isinstance(node, Text)
        words = self._written(self.count)
        counting = Text(words, node.points, node.font, node.tone, node.align, node.label)
        if layer := layer_of(looks.skin, counting, rect, "panel"):
            yield layer
        if not self._score.bonus:
            return
        if 0 <= (done := (self._time - self._flight) / _FLIGHT_SECONDS) < 1:
            bonus, cards = f"+{self._written(self._score.bonus)}", looks.cards
            picture = edged_words(bonus, cards, looks.skin.px(34), cards.accent)
            start = Vector2(rect.right - picture.width / 2, rect.bottom + rect.h / 2)
            place = picture.get_rect(center=start.lerp(rect.center, done**3))
            yield Layer(faded(picture, done * 5), *place.topleft)
        elif 0 <= (done := (self._time - self._landing) / _ADDING_SECONDS) < 1:
            burst = Rect(0, 0, rect.h * 1.5, rect.h * 0.7).move_to(center=rect.center)
            yield from Sparks(burst).layers(done, looks.cards, looks.geometry.window)

    def _arriving(self, name: str, layer: Layer) -> Iterator[Layer]:
        if name == BONUS and self._time >= self._flight:
            yield layer._replace(image=faded(layer.image, (self._time - self._flight) * 4))
        elif name in self._stamps and self._time >= self._stamps[name]:
            done = (self._time - self._stamps[name]) / (_STAMP_SECONDS * _FALLING)
            if done >= 1:
                yield layer
            else:
                large = pygame.transform.smoothscale_by(layer.image, 2.2 - 1.2 * done**2)
                yield Layer(faded(large, done), *large.get_rect(center=layer.rect.center).topleft)


def _eased(done: float) -> float:
    return 1 - (1 - min(1, max(0, done))) ** 2
