from datetime import datetime

import pytest

from game.app.offscreen import Offscreen
from game.kiosk.data.plan import KioskPlan
from game.kiosk.scene import Kiosk
from game.rulesets.codes import parse_code
from game.scenes.switching.switcher import Environment
from game.scenes.switching.updates import Updates
from game.storage.files.folder import Folder
from game.translation import ENGLISH, use_language
from tests.player import Player


@pytest.fixture
def walk_up(solver, tmp_path):
    """A visitor at a kiosk. Walking up again is a restart of the program."""
    visitors = []

    def walk_up(
        what=None,
        size=(900, 600),
        table="modern",
        replaced=lambda: False,
        clock=datetime.now,
        **plan,
    ):
        while visitors:
            visitors.pop().close()
        host, plan = Offscreen(size), KioskPlan(**{"sound": False, "idle_seconds": 10, **plan})
        wanted, disk = what and parse_code(what), Folder(tmp_path / "data")
        env = Environment(host, solver)
        kiosk = Kiosk(env, disk, plan, Updates(replaced), wanted, table, clock)
        visitors.append(Player.at(host, kiosk))
        visitors[-1].settle()
        return visitors[-1]

    yield walk_up
    while visitors:
        visitors.pop().close()
    use_language(ENGLISH)
