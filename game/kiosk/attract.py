"""Between visitors the solver plays, one game after another, on a table of its own."""

from collections.abc import Callable
from itertools import cycle
from typing import Final

from pygame import Rect
from pygame.event import Event

from game.kiosk.memory import release_memory
from game.render.compositor import Layer
from game.render.layout import Shape, metrics_for
from game.render.motion import STEP
from game.scenes.modern.appearance import Appearance
from game.scenes.table.profile import Chrome, Profile
from game.scenes.table.scene import Table
from game.solver.solve import can_hunt
from game.ui.access.report import Report

_MOVE_STEPS: Final = round(0.5 / STEP)
_DRAW_STEPS: Final = round(0.3 / STEP)
_PAUSE_STEPS: Final = round(1.5 / STEP)
_UNPROVED_STEPS: Final = round(10 / STEP)
"""How long a deal with no known win stays on show."""
_FELT_MARGIN: Final = 6


class AttractChrome(Appearance, Chrome):
    busy = False
    front = None

    def __init__(self, table: Table, area: Callable[[], Rect] | None = None) -> None:
        """The cards lie in `area`, or in their usual place if it is None."""
        super().__init__(table)
        self._area = area
        games = [code.rules for code in table.restrictions.offered]
        self._games = cycle([rules for rules in games if can_hunt(rules)] or games)
        self.games_won = 0
        self._wait = _PAUSE_STEPS
        if table.manager.dealing:
            self._deal_next()

    def rail(self) -> Rect:
        return self._area() if self._area else super().rail()

    def sync(self) -> None:
        self.apply_style()
        self.metrics = metrics_for(Shape.LOW, mirrored=self.table.manager.settings.left_handed)
        self.cascade_bounds = self.skin.inside("rail", self.rail())
        self.table_area = self.cascade_bounds.inflate((-2 * self.skin.px(_FELT_MARGIN),) * 2)

    def step(self) -> None:
        manager = self.table.manager
        game = manager.game
        if not (manager.dealing or (self.table.stage.moving and not game.steps)):
            self._wait -= 1
        if self._wait > 0 or game.won:
            return
        if game.proof:
            action = game.proof[len(game.steps)]
            self._wait = _MOVE_STEPS if action.source else _DRAW_STEPS
            game.counted = True  # Keep no result, or they would pile up while the kiosk runs.
            manager.play([action], then_safe_cards=False)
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
        return []

    def report(self) -> Report:
        return Report(())

    def _deal_next(self) -> None:
        self._wait = _PAUSE_STEPS
        self.table.manager.new_deal(next(self._games))


ATTRACT: Final = Profile(AttractChrome, ())
