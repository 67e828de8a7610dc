"""The figures along the bottom of the window."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

import pygame
from pygame import Rect, Surface

from game.engine.goals import Kind
from game.engine.patience import Patience
from game.engine.piles import WASTE, Role
from game.engine.statistics import clock_text
from game.play.challenge_titles import challenge_title
from game.play.coach.coach import Coach
from game.play.game_manager import GameManager, Standing
from game.play.game_over.judge import cards_cleared
from game.play.restrictions import plain_title
from game.render.skin import Skin
from game.solver.arrival import ARRIVAL
from game.solver.outcome import Verdict
from game.translation import N_, _, ngettext
from game.ui.layout import Layout, Placed
from game.ui.nodes import Icon, Node, Picture, Row, Space, Tone, label

SCORE: Final = "status:score"
_SCORE_WIDTH: Final = 130
_SIZES: Final = (14, 11.5, 9)
_DISPENSABLE: Final = ("left", "moves", "deal", "solver", "pass", "game", "waste")
"""A narrow window drops these figures, in this order, before the words get very small."""
_NOT_FOR_VISITORS: Final = ("deal", "verdict")
_ON_THE_LEFT: Final = ("game", "deal", "verdict", "over")
_VERDICTS: Final[dict[Standing | Verdict | None, tuple[str, str]]] = {
    # Translators: the deal could be won as it was dealt. This must say nothing about now.
    Standing.WINNABLE: (N_("Winnable at the start"), "verified"),
    Standing.RANDOM: (N_("Random deal"), "shuffle"),
    Standing.CHECKING: (N_("Checking the deal…"), "help"),
    Standing.UNPROVED: (N_("Might not be winnable"), "help"),
    Standing.LOST: (N_("Unwinnable deal"), "block"),
    # Translators: some cards of a pasted position were unseen, and were dealt at random.
    Standing.GUESSED: (N_("Not known: cards were guessed"), "help"),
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
    good: bool = False
    in_line: bool = True
    """False for a figure that shows elsewhere, and is only spoken with the others."""


def shows_score(manager: GameManager) -> bool:
    """A challenge to reach a score has the score in its goal bar, and nowhere else."""
    challenge = manager.game.challenge
    return manager.settings.show_score and not (challenge and challenge.goal.kind is Kind.SCORE)


def status_figures(manager: GameManager, coach: Coach) -> tuple[Figure, ...]:
    game, settings = manager.game, manager.settings
    if manager.dealing:
        return ()
    figures = [_origin(game, coach), *filter(None, [_verdict(manager, coach)]), *_counts(game)]
    if ARRIVAL.on_its_way:
        # Translators: on a first run the solver is still being compiled while the game is played.
        figures.append(Figure("solver", "", _("Fast solver on its way")))
    if shows_score(manager) and game.rules.scoring and (score := game.score) is not None:
        words = game.rules.scoring.written(score.total)
        figures.append(Figure("score", _("Score"), words, in_line=False))
    figures.append(Figure("moves", _("Moves"), str(len(game.steps))))
    if settings.show_clock:
        figures.append(Figure("time", _("Time"), clock_text(game.clock_ms)))
    return tuple(figures)


def visitors_figures(manager: GameManager, coach: Coach, *, named: bool) -> tuple[Figure, ...]:
    """A kiosk's figures, which omit the deal and the verdict. `named` adds the game's name.

    A kiosk's header has no room for the score, so the line keeps a place for it.
    """
    name = [Figure("game", "", plain_title(manager.game.rules), good=True)] if named else []
    kept = (f for f in status_figures(manager, coach) if f.name not in _NOT_FOR_VISITORS)
    return (*name, *(figure._replace(in_line=True) for figure in kept))


def _origin(game: Patience, coach: Coach) -> Figure:
    deal = _deal(game)
    if coach.retry.running:
        # Translators: {deal} is the number of a deal that is played again from one of its moves.
        return deal._replace(value=_("{deal}, another try").format(deal=deal.value))
    return deal


def _deal(game: Patience) -> Figure:
    if game.challenge:
        return Figure("deal", "", challenge_title(game.challenge), good=True)
    if not game.from_position:
        return Figure("deal", _("Daily deal") if game.day else _("Deal"), str(game.seed))
    if not game.guessed:
        return Figure("deal", _("Position"), _("Your own"))
    guessed = ngettext("{count} card guessed", "{count} cards guessed", game.guessed)
    return Figure("deal", _("Position"), guessed.format(count=game.guessed))


def _verdict(manager: GameManager, coach: Coach) -> Figure | None:
    if coach.end.over:
        return Figure("over", "", _("Game over"), "block")
    if manager.game.challenge or manager.game.won:
        return None
    # The win light replaces the deal's standing, since the two could seem to disagree.
    light = coach.light
    verdict = light.verdict if light.on else manager.standing
    words, icon = _VERDICTS[verdict]
    if manager.game.from_position and verdict is Standing.RANDOM:
        words, icon = N_("Not checked"), "help"
    elif verdict is Standing.WINNABLE and manager.fair_deal and manager.hides_cards:
        # Translators: a deal of the kind that the menu calls "No peeking".
        words = N_("No peeking deal")
    if verdict is Standing.WINNABLE and manager.game.steps:
        # The words stay true, but any move may have lost the game, so they lose their gold tick.
        return Figure("verdict", "", _(words), "playing_cards")
    return Figure("verdict", "", _(words), icon, verdict in (Standing.WINNABLE, Verdict.WIN))


def _counts(game: Patience) -> Iterator[Figure]:
    """The counts that apply to this game: the pass, the waste and the cards left."""
    rules, position = game.rules, game.position
    if game.won:
        return
    if rules.pass_limit and rules.pass_limit > 1:
        words = _("{number} of {limit}").format(number=position.pass_number, limit=rules.pass_limit)
        yield Figure("pass", _("Pass"), words)
    if waste := position.piles.get(WASTE):
        yield Figure("waste", rules.pile_title(Role.WASTE), str(len(waste)), "visibility")
    cleared, total = cards_cleared(game)
    if total < sum(map(len, position.piles.values())):  # No foundation shows how far it has come.
        yield Figure("left", _("Cards left"), str(total - cleared))


@lru_cache(maxsize=1)
def placed_figures(
    skin: Skin, figures: tuple[Figure, ...], area: tuple[int, ...]
) -> Sequence[Placed]:
    fewer = [
        [figure for figure in figures if figure.name not in _DISPENSABLE[:count]]
        for count in range(len(_DISPENSABLE) + 1)
    ]
    options = [
        (figures, _SIZES[0]),
        *((kept, _SIZES[1]) for kept in fewer),
        (fewer[-1], _SIZES[-1]),
    ]
    # This works like FirstFit, but builds only the lines that it tries, as it runs every second.
    layout, rect = Layout(skin), Rect(area)
    for kept, points in options:
        if layout.width(line := _line(kept, points)) <= rect.w:
            break
    return [part for part in layout.place(line, rect).children if part.children]


def _line(figures: Sequence[Figure], points: float) -> Row:
    gap = points * (1.6 if points == _SIZES[0] else 0.8)
    figures = [figure for figure in figures if figure.in_line]
    left = [_figure(figure, points) for figure in figures if figure.name in _ON_THE_LEFT]
    right = [
        _score_place(figure) if figure.name == "score" else _figure(figure, points)
        for figure in figures
        if figure.name not in _ON_THE_LEFT
    ]
    return Row([*left, Space(grow=1), *right], gap)


def _score_place(score: Figure) -> Row:
    """An empty place, in which the score board draws."""
    said = _("{label}: {value}").format(label=score.label, value=score.value)
    place = Picture(score.value, spoken=said, name=SCORE, paint=_nothing, width=_SCORE_WIDTH)
    return Row([place], name=score.name)


@lru_cache(maxsize=1)
def _nothing(_skin: Skin, _size: tuple[int, int]) -> Surface:
    return Surface((1, 1), pygame.SRCALPHA)


@lru_cache(maxsize=16)
def _figure(figure: Figure, points: float) -> Row:
    tone: Tone = "accent" if figure.good else "ink" if figure.label else "faint"
    name = f"status:{figure.name}"
    parts: list[Node] = [label(figure.value, points, tone=tone, name=name)]
    if figure.label:
        parts.insert(0, label(figure.label, points - 1, "text", tone="faint", name=f"{name}:label"))
    if figure.icon:
        parts.insert(0, Icon(icon=figure.icon, points=points + 3, tone=tone, name=f"{name}:icon"))
    return Row(parts, points * 0.35, name=figure.name)
