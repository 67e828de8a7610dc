"""The parts of the classic table that its dialogues may use."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.play.restrictions import Restrictions
from game.render.cards.stage import Stage
from game.render.classic.frame import Parts
from game.scenes.classic.game_manager import ClassicGameManager
from game.ui.gui import Gui
from game.ui.modals import Modals


@dataclass(frozen=True)
class Context:
    gui: Gui
    dialogues: Modals[Any]
    manager: ClassicGameManager
    restrictions: Restrictions
    stage: Stage
    parts: Callable[[], Parts]
