"""Between visitors the solver plays, one game after another, on a table of its own."""

from collections.abc import Callable
from itertools import cycle
from typing import Final

from pygame import Rect
from pygame.event import Event

from game.render.compositor import Layer
from game.render.motion import STEP
from game.render.shapes import blit_at
from game.scenes.modern.dressing import Appearance
from game.scenes.modern.header import title_plate
from game.scenes.profile import Profile
from game.scenes.table import Table
from game.solver.solve import can_hunt
from game.system.memory import release_memory

_MOVE_STEPS: Final = round(0.5 / STEP)
_DRAW_STEPS: Final = round(0.3 / STEP)
_PAUSE_STEPS: Final = round(1.5 / STEP)
_UNPROVED_STEPS: Final = round(10 / STEP)
"""How long a deal with no known win stays on show."""
_PLATE_WIDTH: Final = 420
_INVITATION: Final = (420, 72)


class AttractChrome(Appearance):
    busy = False
    front = None

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        games = [game() for game in table.house.games]
        self._games = cycle([rules for rules in games if can_hunt(rules)] or games)
        self.games_won = 0
        self._wait = 0
        self._signs: list[Layer] = []
        self._signs_for: object = None
        self._deal_next()

    def sync(self) -> None:
        self.dress()
        skin, geometry, title = self.skin, self.geometry, self.table.desk.game.rules.title
        self.table_area = geometry.cards_above(skin.px(_INVITATION[1]))
        if self._signs_for != (geometry, title):
            self._signs_for = geometry, title
            row = geometry.plate_row.move(0, (geometry.button_row.y - geometry.plate_row.y) // 2)
            plate = row.inflate(min(0, skin.px(_PLATE_WIDTH) - row.w), 0)
            self._signs = [title_plate(skin, plate, title), self._invitation()]

    def step(self) -> None:
        desk = self.table.desk
        game = desk.game
        self._wait -= not (desk.dealing or (self.table.stage.moving and not game.steps))
        if self._wait > 0 or game.won:
            return
        if game.proof:
            action = game.proof[len(game.steps)]
            self._wait = _MOVE_STEPS if action.source else _DRAW_STEPS
            game.counted = True  # Or the results would pile up for as long as the kiosk runs.
            desk.play([action], then_safe_cards=False)
        elif self._wait < -_UNPROVED_STEPS:
            self._deal_next()

    def present_win(self) -> None:
        self.games_won += 1
        release_memory()
        self._deal_next()

    def handle(self, event: Event) -> bool:
        return True

    def offer(self, question: str, answer: str, on_yes: Callable[[], object]) -> bool:
        return False

    def under(self) -> list[Layer]:
        return [self.backdrop]

    def over(self) -> list[Layer]:
        return self._signs

    def _deal_next(self) -> None:
        self._wait = _PAUSE_STEPS
        self.table.desk.new_deal(next(self._games))

    def _invitation(self) -> Layer:
        skin, inner = self.skin, self.geometry.inner
        rect = Rect(0, 0, min(skin.px(_INVITATION[0]), inner.w), skin.px(_INVITATION[1]))
        rect.midbottom = inner.midbottom
        picture, box = skin.canvas("plate", rect.size)
        room = skin.inside("plate", box).w
        words = skin.label("Touch to play", "title", 36, skin.ink("plate"), room)
        blit_at(picture, words, center=box.center)
        return skin.boxed("plate", rect)._replace(image=picture)


ATTRACT: Final = Profile(AttractChrome, ())
