"""The large score, which rolls to each new value."""

from functools import lru_cache
from typing import Final

import pygame
from pygame import Rect, Surface

from game.render.compositor import Layer
from game.render.motion import STEP
from game.render.skin import Skin
from game.scenes.modern.context import Context
from game.scenes.modern.status_line import SCORE, shows_score
from game.scenes.table.arcade import signed
from game.scenes.table.scene import Table
from game.translation import _
from game.ui.nodes import Text
from game.ui.sheet import Shown

_ROLL_SECONDS: Final = 0.5
_POINTS: Final = 32
_CAPTION_POINTS: Final = 13


class ScoreBoard:
    def __init__(self, table: Table, context: Context) -> None:
        self._table, self._context = table, context
        self._from = self._to = 0
        self._done = 1.0
        self._followed: tuple[object, object] = None, None
        self._room = Rect()
        self._clock = Rect()

    @property
    def rolling(self) -> bool:
        return self._done < 1

    @property
    def value(self) -> int:
        """The number on show."""
        return round(self._to + (self._from - self._to) * (1 - self._done) ** 2)

    @property
    def shown(self) -> list[Shown]:
        """A kiosk's status line keeps the score's place, and reports it."""
        game = self._context.manager.game
        scoring, score = game.rules.scoring, game.score
        if self._context.restrictions.public or not (self._room and scoring and score):
            return []
        rect = self.layers()[0].rect.clip(self._room)
        words = scoring.written(score.total)
        said = _("{label}: {value}").format(label=_("Score"), value=words)
        return [Shown(Text(words, _POINTS, spoken=said), SCORE, rect)]

    def place(self, header_room: Rect, status: list[Shown]) -> None:
        """Lie in the place that the status line keeps for the score, or else in the header."""
        manager, panel = self._context.manager, self._context.panels.top
        places = {one.name: one.rect for one in status}
        wanted = shows_score(manager) and manager.game.rules.scoring and not manager.dealing
        room = places.get(SCORE, Rect()) if self._context.restrictions.public else header_room
        self._room = room if wanted and not (panel and panel.shows_earlier_position) else Rect()
        self._clock = places.get("status:time", self._room)

    def follow(self, *, bonus_due: bool) -> None:
        """Catch up with the game. A win's bonus is left out until the results have shown it."""
        game, stage = self._context.manager.game, self._table.stage
        scoring, score = game.rules.scoring, game.score
        if not (scoring and score):
            return
        goal = score.base if bonus_due else score.total
        same_game = self._followed[0] is game
        if goal != self._to:
            if same_game and self._followed[1] is game.position and goal < self._to and self._room:
                # Only the clock takes points without a move.
                stage.float_points(self._clock, signed(scoring, goal - self._to))
            self._from, self._to, self._done = self.value, goal, 0
        if not (same_game and stage.pace and self._room):
            self._done = 1
        self._followed = game, game.position

    def step(self) -> None:
        if self.rolling:
            self._done = min(
                1, self._done + STEP / (_ROLL_SECONDS * self._table.stage.pace or STEP)
            )

    def layers(self) -> list[Layer]:
        scoring = self._context.manager.game.rules.scoring
        if not (self._room and scoring):
            return []
        skin, window = self._context.looks().skin, self._context.looks().geometry.window
        picture = _picture(skin, scoring.written(self.value), self._room.size, self.rolling)
        place = picture.get_rect(center=(window.centerx, self._room.centery))
        margin = min(skin.px(16), (self._room.w - place.w) // 2)
        return [Layer(picture, *place.clamp(self._room.inflate(-2 * margin, 0)).topleft)]


@lru_cache(maxsize=2)
def _picture(skin: Skin, number: str, room: tuple[int, int], lit: bool) -> Surface:
    """The caption and the number. The caption gives way if both do not fit."""
    desk, gap = skin.style.desk, skin.px(8)
    points = min(_POINTS, room[1] / skin.unit * 0.8)
    digits = skin.line(number, "bold", points, skin.style.accent if lit else desk.ink, room[0])
    caption = skin.label(_("Score"), "text", _CAPTION_POINTS, desk.faint)
    # Measuring zeros keeps the caption still while digits of other widths roll by.
    zeros = skin.font("bold", points).size("".join("0" if c.isdigit() else c for c in number))[0]
    width = min(room[0], max(zeros, digits.width))
    left = caption.width + gap if caption.width + gap + width <= room[0] else 0
    picture = Surface((left + width, room[1]), pygame.SRCALPHA)
    if left:
        picture.blit(caption, (0, (room[1] - caption.height) // 2))
    picture.blit(digits, (left, (room[1] - digits.height) // 2))
    return picture
