"""The whole program off screen, fed through SDL's queue and the real loop."""

from collections import Counter, deque
from dataclasses import replace
from datetime import datetime

import pygame

from game.app.offscreen import Offscreen
from game.kiosk.data.opening_hours import read_hours
from game.kiosk.data.plan import KioskPlan
from game.kiosk.mistake import MistakeScene
from game.kiosk.scene import Kiosk
from game.scenes.switching.desktop_switcher import DesktopSwitcher
from game.scenes.switching.switcher import Environment
from game.scenes.switching.updates import Updates
from game.storage.files.folder import Folder
from game.storage.progress import Earned
from game.storage.settings import Preferences, Settings
from game.system.device import Device
from game.ui.nodes import Control
from tests.monkey.sights import in_sight
from tests.player import Player

_STEPS_AFTER_AN_EVENT = (0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 8)
_SHARE_PAINTED = 0.04
PIN = "907153864201"
OPEN, CLOSED = datetime(2028, 2, 29, 12), datetime(2028, 2, 29, 23)
_PLAN = KioskPlan(idle_seconds=8, pin=PIN, hours=read_hours("09:00-17:00"))


class NoTableError(Exception):
    """What was aimed at a table has met another scene."""


class Seat(Player):
    def __init__(self, chance, solver, path, kiosk):
        self.chance, self.solver, self.path, self.kiosk = chance, solver, path, kiosk
        self.events = 0
        self.latest = deque(maxlen=12)
        self.reached = Counter()
        self.update_installed = False
        self.now = OPEN
        self.earned = Earned()
        """What the progress file held at the last check."""
        self.own_game = None
        """The last game on the table that was not a challenge."""
        self._in_sight = set()

    @property
    def match(self):
        return getattr(getattr(self.program, "scene", None), "match", None)

    @property
    def dark(self):
        return getattr(self.program, "dark", False)

    @property
    def at_table(self):
        return not (self.match or isinstance(self.program, MistakeScene))

    @property
    def table(self):
        if not self.at_table:
            raise NoTableError
        return self.program.table

    @property
    def report(self):
        return self.program.report()

    @property
    def cover(self):
        """The panel, dialogue or prompt that is open."""
        if not self.at_table:
            return self.report.modal
        front = self.front
        if front is not self.chrome:
            return front
        return front.panel if hasattr(front, "panel") else getattr(front, "dialogue", None)

    @property
    def buttons(self):
        if not self.at_table:
            return [one for one, _ in self.report.nodes if isinstance(one.node, Control)]
        return self.front.gui.buttons if hasattr(self.front, "gui") else []

    def button(self, name):
        self.look()
        return next((button for button in self.buttons if button.name == name), None)

    def start(self, wanted, table, size, scale):
        host, self.folder = Offscreen(size, scale), Folder(self.path)
        self.update_installed = False
        device = Device(*(self.chance.random() < 0.15 for _ in range(2)))
        env, updates = (
            Environment(host, self.solver, device),
            Updates(lambda: self.update_installed),
        )
        if self.kiosk:
            plan, table = self._plan(), table or "modern"
            program = Kiosk(env, self.folder, plan, updates, wanted, table, lambda: self.now)
        else:
            preferences = Preferences(self.folder, Settings)
            preferences.change(**{"table": table} if table else {})
            program = DesktopSwitcher(env, self.folder, preferences, wanted, updates)
        self.begin(host, program)

    def start_with_a_mistake(self, mistake, size):
        host = Offscreen(size)
        scene = MistakeScene(host, mistake)
        scene.begin = lambda: None
        self.begin(host, scene)

    def close(self):
        super().close()
        self.solver.close()

    def send(self, kind, **details):
        if self.host.closed:
            return
        self.events += 1
        self.latest.append(self.post(kind, **details))
        self.turn(self.chance.choice(_STEPS_AFTER_AN_EVENT), self.chance.random() < _SHARE_PAINTED)

    def point(self, pile, size=1):
        """The first half of a gesture may have changed the game, and so the piles."""
        return super().point(pile, size) if pile in self.stage.layout.cards else (0, 0)

    def turn(self, steps, painting):
        super().turn(steps, painting)
        self._count_what_shows()
        if self.at_table and not (self.kiosk or self.game.challenge):
            self.own_game = self.game

    def wait(self, seconds):
        for _ in range(round(seconds * 4)):
            self.turn(20, False)
        self.look()

    def _plan(self):
        if self.chance.random() < 0.5:
            return _PLAN
        logo = pygame.Surface(self.chance.choice([(1, 1), (600, 20), (20, 600), (90, 90)]))
        pygame.image.save(logo, file := self.path.parent / "logo.png")
        name = self.chance.choice(["", "<b>Rose & Crown</b>", "W" * 60])
        greeting = self.chance.choice(["", "Добро пожаловать!", "Welcome to {0} %s. " * 8])
        plan = replace(_PLAN, name=name, greeting=greeting, logo=str(file))
        return replace(plan, challenges=self.chance.random() < 0.8)

    def _count_what_shows(self):
        sights = in_sight(self)
        self.reached.update(sights - self._in_sight)
        self._in_sight = sights
