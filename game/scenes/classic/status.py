"""What the status bar says."""

import re

from game.render.classic.look import BLACK, RED
from game.scenes.classic.game_manager import ClassicGameManager
from game.scenes.classic.select_game import short_code
from game.translation import _


def remark(manager: ClassicGameManager, *, cascading: bool) -> str:
    if cascading:
        bonus = manager.game.score.bonus if manager.game.score else 0
        if bonus:
            return _("Bonus: {bonus}   Click or press a key to stop").format(bonus=bonus)
        return _("Click or press a key to stop")
    return _("Game {code}").format(code=short_code(manager)) if manager.own.now.show_number else ""


def figures(manager: ClassicGameManager) -> tuple[tuple[str, str], ...]:
    """The score and the time, as pieces of text with their colours."""
    rules, score = manager.game.rules, manager.score
    pieces: list[tuple[str, str]] = []
    if rules.scoring and score is not None:
        written = re.sub(r"(?<=\d)\D(?=\d)", "", rules.scoring.written(score))  # No separators.
        pieces += [(_("Score:") + " ", BLACK), (written, RED if score < 0 else BLACK)]
    if rules.options["timed"]:
        pieces.append(
            ("  " + _("Time: {seconds}").format(seconds=manager.game.clock_ms // 1000), BLACK)
        )
    return tuple(pieces)
