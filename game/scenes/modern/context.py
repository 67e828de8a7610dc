"""The parts of the modern table that its panels, header and footer may use."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec import Struct

from game.engine.position import Position
from game.play.coach.coach import Coach
from game.play.game_manager import GameManager
from game.play.restrictions import Restrictions
from game.render.cards.painter import Marks
from game.render.cards.sprites import CardLook
from game.render.layout import Layout
from game.render.skin import Skin
from game.scenes.commands import Commands
from game.scenes.modern.geometry import Geometry
from game.system.device import Device
from game.ui.gui import Gui
from game.ui.modals import Modals
from game.ui.scene import Host


class Looks(NamedTuple):
    """The table's present look, which follows from the settings and the window's size."""

    skin: Skin
    geometry: Geometry
    style_name: str
    felt_name: str
    cards: CardLook


class Context(Struct, frozen=True):
    gui: Gui
    panels: Modals[Any]
    manager: GameManager
    coach: Coach
    commands: Commands[Any]
    restrictions: Restrictions
    host: Host
    device: Device
    cards: Callable[[], Layout]
    """Where the cards lie now."""
    looks: Callable[[], Looks]
    preview: Callable[[Position | None, Marks | None], None]
    """Shows another position of the game on the table. Passing None ends the preview."""
