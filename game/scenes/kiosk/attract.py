"""Between visitors the solver plays, one game after another, on a table of its own."""

from collections.abc import Callable
from dataclasses import replace
from itertools import cycle
from typing import Final

from pygame import Rect
from pygame.event import Event

from game.render.compositor import Layer
from game.render.motion import STEP
from game.scenes.modern.appearance import Appearance
from game.scenes.modern.header import plate
from game.scenes.profile import Profile
from game.scenes.table import Table
from game.solver.solve import can_hunt
from game.system.memory import release_memory
from game.translation import _
from game.ui.building import build
from game.ui.gui import Gui
from game.ui.layout import Layout
from game.ui.nodes import Column, label
from game.ui.report import Report
from game.ui.sheet import Sheet

_MOVE_STEPS: Final = round(0.5 / STEP)
_DRAW_STEPS: Final = round(0.3 / STEP)
_PAUSE_STEPS: Final = round(1.5 / STEP)
_UNPROVED_STEPS: Final = round(10 / STEP)
"""How long a deal with no known win stays on show."""
_SIGN_WIDTH: Final = 420
_INVITATION_HEIGHT: Final = 72


class AttractChrome(Appearance):
    busy = False
    front = None

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        games = [game() for game in table.house.games]
        self._games = cycle([rules for rules in games if can_hunt(rules)] or games)
        self.games_won = 0
        self._wait = 0
        self._signs = Sheet(Gui(table.host.size), 1)
        self._deal_next()

    def sync(self) -> None:
        self.dress()
        skin, geometry, title = self.skin, self.geometry, self.table.desk.game.rules.title
        self.table_area = geometry.cards_above(skin.px(_INVITATION_HEIGHT))
        if self._signs.outdated(skin, geometry, title):
            row = geometry.plate_row.union(geometry.button_row)
            words = label(_("Touch to play"), 36, "title", name="invitation", align="centre")
            invitation = Column([words], box="plate", centred=True, height=_INVITATION_HEIGHT)
            top = self._rect(plate(_(title))).move_to(center=row.center)
            bottom = self._rect(invitation).move_to(midbottom=geometry.inner.midbottom)
            build(self._signs, plate(_(title)), top)
            build(self._signs, invitation, bottom)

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
        return self._signs.gui.layers(0)

    def report(self) -> Report:
        return Report(self._signs.shown)

    def _deal_next(self) -> None:
        self._wait = _PAUSE_STEPS
        self.table.desk.new_deal(next(self._games))

    def _rect(self, sign: Column) -> Rect:
        size = Layout(self.skin).size(replace(sign, width=_SIGN_WIDTH), self.geometry.inner.size)
        return Rect((0, 0), size)


ATTRACT: Final = Profile(AttractChrome, ())
