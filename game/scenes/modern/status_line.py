"""The figures along the bottom of the window."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from pygame import Rect

from game.engine.patience import Patience
from game.engine.statistics import clock_text
from game.play.coach.win_light import WinLight
from game.play.desk import GameManager, Standing
from game.render.skin import Skin
from game.solver.outcome import Verdict
from game.translation import N_, _, ngettext
from game.ui.layout import Layout, Placed
from game.ui.nodes import FirstFit, Icon, Node, Row, Space, Tone, label

_SIZES: Final = (14, 12, 11, 10, 9)
_ON_THE_LEFT: Final = 2
_VERDICTS: Final[dict[Standing | Verdict | None, tuple[str, str]]] = {
    Standing.WINNABLE: (N_("Winnable"), "verified"),
    Standing.RANDOM: (N_("Random"), "shuffle"),
    Standing.CHECKING: (N_("Checking…"), "help"),
    Standing.UNPROVED: (N_("Not proved"), "help"),
    Standing.LOST: (N_("Cannot be won"), "block"),
    Verdict.WIN: (N_("Can still win"), "check"),
    Verdict.LOSS: (N_("Lost"), "block"),
    Verdict.UNKNOWN: (N_("Not known"), "help"),
    None: (N_("Thinking…"), "help"),
}


class Figure(NamedTuple):
    name: str
    label: str
    value: str
    icon: str = ""
    """It stands in place of the label."""
    good: bool = False


def status_figures(desk: GameManager, light: WinLight) -> tuple[Figure, ...]:
    game, settings = desk.game, desk.settings
    if desk.dealing:
        return ()
    # The light is about this position; beside the deal's standing it would seem to argue.
    verdict = light.verdict if light.on and not game.won else desk.standing
    words, icon = _VERDICTS[verdict]
    if game.from_position and verdict is Standing.RANDOM:
        words, icon = N_("Not checked"), "help"
    figures = [
        _origin(game),
        Figure("verdict", "", _(words), icon, verdict in (Standing.WINNABLE, Verdict.WIN)),
    ]
    if settings.show_score and game.rules.scoring and (score := game.score) is not None:
        figures.append(Figure("score", _("Score"), game.rules.scoring.written(score.total)))
    figures.append(Figure("moves", _("Moves"), str(len(game.steps))))
    if settings.show_clock:
        figures.append(Figure("time", _("Time"), clock_text(game.clock_ms)))
    return tuple(figures)


def _origin(game: Patience) -> Figure:
    if not game.from_position:
        return Figure("deal", _("Daily") if game.day else _("Deal"), str(game.seed))
    if not game.guessed:
        return Figure("deal", _("Position"), _("Your own"))
    guessed = ngettext("{count} card guessed", "{count} cards guessed", game.guessed)
    return Figure("deal", _("Position"), guessed.format(count=game.guessed))


@lru_cache(maxsize=1)
def placed_figures(
    skin: Skin, figures: tuple[Figure, ...], area: tuple[int, ...]
) -> Sequence[Placed]:
    line = FirstFit([_line(figures, points) for points in _SIZES])
    return [part for part in Layout(skin).place(line, Rect(area)).children if part.children]


def _line(figures: Sequence[Figure], points: float) -> Row:
    gap = points * (1.6 if points == _SIZES[0] else 0.8)
    parts: list[Node] = [_figure(figure, points) for figure in figures]
    return Row([*parts[:_ON_THE_LEFT], Space(grow=1), *parts[_ON_THE_LEFT:]], gap)


def _figure(figure: Figure, points: float) -> Row:
    tone: Tone = "accent" if figure.good else "faint" if figure.icon else "ink"
    name = f"status:{figure.name}"
    lead: Node = label(figure.label, points - 1, "text", tone="faint", name=f"{name}:label")
    if figure.icon:
        lead = Icon(icon=figure.icon, points=points + 3, tone=tone, name=f"{name}:icon")
    return Row([lead, label(figure.value, points, tone=tone, name=name)], points * 0.35)
