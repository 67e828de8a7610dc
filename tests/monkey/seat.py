"""The whole program off screen, fed through SDL's queue and the real loop."""

from collections import Counter, deque

from game.app.offscreen import Offscreen
from game.scenes.desktop_switcher import DesktopSwitcher
from game.scenes.kiosk.scene import Kiosk
from game.scenes.switcher import Environment
from game.scenes.updates import Updates
from game.storage.folder import Folder
from game.storage.kiosk import KioskPlan
from game.storage.settings import Preferences, Settings
from game.system.device import Device
from tests.player import Player

_STEPS_AFTER_AN_EVENT = (0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 8)
_SHARE_PAINTED = 0.04
_PLAN = KioskPlan(idle_seconds=8, pin="907153864201")


class Seat(Player):
    def __init__(self, chance, solver, path, kiosk):
        self.chance, self.solver, self.path, self.kiosk = chance, solver, path, kiosk
        self.events = 0
        self.latest = deque(maxlen=12)
        self.reached = Counter()
        self.update_installed = False
        self._in_sight = set()

    @property
    def cover(self):
        """The panel, dialogue or prompt that is open."""
        front = self.front
        if front is not self.chrome:
            return front
        return front.panel if hasattr(front, "panel") else getattr(front, "dialogue", None)

    @property
    def buttons(self):
        return self.front.gui.buttons if hasattr(self.front, "gui") else []

    def start(self, wanted, table, size, scale):
        host, self.folder = Offscreen(size, scale), Folder(self.path)
        self.update_installed = False
        device = Device(*(self.chance.random() < 0.15 for _ in range(2)))
        room, updates = (
            Environment(host, self.solver, device),
            Updates(lambda: self.update_installed),
        )
        if self.kiosk:
            program = Kiosk(room, self.folder, _PLAN, updates, wanted, table or "modern")
        else:
            preferences = Preferences(self.folder, Settings)
            preferences.change(**{"table": table} if table else {})
            program = DesktopSwitcher(room, self.folder, preferences, wanted, updates)
        self.begin(host, program)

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

    def wait(self, seconds):
        for _ in range(round(seconds * 4)):
            self.turn(20, False)
        self.look()

    def _count_what_shows(self):
        table, game = self.table, self.game
        sights = {type(table.chrome).__name__, game.rules.id}
        sights |= {type(self.cover).__name__} if self.cover else set()
        states = {
            f"a win at {game.rules.id}": game.won,
            "a cascade": table.stage.cascade,
            "a search": not self.solver.idle,
            "a hint": table.adviser.hint,
            "the desktop": getattr(table.desk, "window_closed", False),
        }
        sights |= {name for name, shown in states.items() if shown}
        self.reached.update(sights - self._in_sight)
        self._in_sight = sights
