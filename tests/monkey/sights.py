"""What there is to reach, and what of it shows now."""

from inspect import isabstract

from game.engine.patience import is_fair
from game.kiosk.mistake import MistakeScene
from game.kiosk.timed_prompt import Prompt
from game.render.layout import Shape
from game.rulesets.registry import GAMES
from game.scenes.classic.dialogue import Dialogue
from game.scenes.modern.panels.base import Panel
from game.scenes.modern.panels.review import ReviewPanel
from game.translation import LANGUAGES, language

_ANYWHERE = {"a cascade", "a hint", "a lesson", "a spoken answer", "a change of language"}
_ANYWHERE |= {"a challenge", "a failed challenge", "an undo in a lesson", "the end of a lesson"}
_ANYWHERE |= {f"a {shape.value} window" for shape in Shape}
_ANYWHERE |= {f"the language {code}" for code in LANGUAGES}
_AT_HOME = {"the solver's bar", "a review's verdict", "a retry", "a game from a position"}
_AT_HOME |= {f"fireworks: {panel}" for panel in ("menu", "rules", "statistics", "history")}
_AT_HOME |= {"fireworks", "the end of fireworks", "a fair deal", "the desktop"}
_AT_HOME |= {"a way back from a challenge", "a star on disk", "a daily deal"}
_IN_A_KIOSK = {"Welcome", "the closed hours", "the mistake screen", "a page of games"}
_VISITORS_PANELS = {"VisitorGamesPanel", "RulesPanel", "WastePanel", "OverPanel", "WinPanel"}
_VISITORS_PANELS |= {"VisitorChallengesPanel", "MetPanel"}


def sights(*, kiosk):
    """Every panel, dialogue and prompt that there is, and what else a long run should reach."""
    common = {*GAMES, *(f"a win at {game}" for game in GAMES), *_ANYWHERE}
    if kiosk:
        return common | _kinds_of(Prompt) | _VISITORS_PANELS | {"QuestionPanel"} | _IN_A_KIOSK
    covers = _kinds_of(Panel) | _kinds_of(Dialogue)
    return (
        common | covers - {"VisitorGamesPanel", "VisitorChallengesPanel", "ReadingPanel"} | _AT_HOME
    )


def in_sight(seat):
    if isinstance(seat.program, MistakeScene):
        return {"the mistake screen"}
    if seat.dark:
        return {"the closed hours"}
    return {f"the language {language()}", *(_at_a_match if seat.match else _at_a_table)(seat)}


def _at_a_match(seat):
    game, front = seat.match.rules.id, seat.program.front
    yield game
    if isinstance(front, str):
        yield f"{game}: {front}"
    if seat.match.over:
        yield f"the end of {game}"


def _at_a_table(seat):
    table, game, cover = seat.table, seat.game, seat.cover
    coach, played = table.coach, not getattr(seat.program, "attract", None)
    yield from (type(table.chrome).__name__, game.rules.id)
    if cover:
        yield type(cover).__name__
    if geometry := getattr(table.chrome, "geometry", None):
        yield f"a {geometry.shape.value} window"
    states = {
        f"a win at {game.rules.id}": game.won,
        "a cascade": table.stage.cascade,
        "a search": not seat.solver.idle,
        "a hint": table.adviser.hint,
        "the desktop": getattr(table.manager, "window_closed", False),
        "a lesson": coach.lesson.running,
        "the end of a lesson": coach.lesson.finished,
        "a challenge": game.challenge,
        "a failed challenge": game.challenge and coach.end.over,
        "a daily deal": game.day,
        "the solver's bar": played and coach.demonstration.running,
        "a review's verdict": isinstance(cover, ReviewPanel) and not coach.busy,
        "a retry": coach.retry._puzzle is game,
        "a game from a position": game.from_position,
        "a fair deal": game.grade and is_fair(game.grade),
    }
    yield from (name for name, shown in states.items() if shown)


def _kinds_of(base):
    kinds = [kind for kind in base.__subclasses__() if kind.__module__.startswith("game.")]
    real = {k.__name__ for k in kinds if not (isabstract(k) or k.__name__.startswith("_"))}
    return real.union(*map(_kinds_of, kinds))
