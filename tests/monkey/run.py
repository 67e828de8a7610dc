"""One run of the monkey: many starts of the program, all in one data folder."""

import logging
import random
import warnings
from contextlib import ExitStack, closing
from datetime import date
from functools import lru_cache
from inspect import isabstract
from unittest.mock import Mock, patch

import pygame

from game.app import listener
from game.render import art, shapes
from game.rulesets.codes import parse_code
from game.rulesets.registry import GAMES
from game.scenes.classic.dialogue import Dialogue
from game.scenes.kiosk.timed_prompt import Prompt
from game.scenes.modern.panels import daily
from game.scenes.modern.panels.base import Panel
from game.solver.process.client import SolverClient
from tests.monkey import checks
from tests.monkey.gestures import Gestures, window_size
from tests.monkey.lockstep import LockstepSolver
from tests.monkey.seat import Seat

_EVENTS_BETWEEN_CHECKS = 300
_EVENTS_A_WIN = 1000
_drawn = lru_cache(maxsize=5000)(art.draw_svg)
_TODAY = date(2028, 2, 29)


def sights(*, kiosk):
    """Every panel, dialogue and prompt that there is, and what else a long run should reach."""
    covers = _kinds_of(Panel) | _kinds_of(Dialogue)
    if kiosk:
        covers = (covers | _kinds_of(Prompt) | {"Welcome"}) - {
            "QuestionPanel",
            "Notice",
            "OperatorPage",
        }
    wins = {f"a win at {game}" for game in GAMES}
    return covers | wins | {"a cascade", "a hint", "the desktop"}


def _kinds_of(base):
    kinds = [kind for kind in base.__subclasses__() if kind.__module__.startswith("game.scenes")]
    real = {k.__name__ for k in kinds if not (isabstract(k) or k.__name__.startswith("_"))}
    return real.union(*map(_kinds_of, kinds))


class _Complaints(logging.Handler):
    """An error that the program only logs is still an error."""

    def __init__(self):
        super().__init__(logging.WARNING)
        self.heard = []

    def emit(self, record):
        self.heard.append(self.format(record))


def run(seed, events, folder, *, kiosk=False, real_worker=False, events_a_start=2000):
    """Returns how often it reached each thing. A failure's notes say how to see it again."""
    chance = random.Random(seed)
    random.seed(seed)  # For the numbers of new deals.
    solver = SolverClient() if real_worker else LockstepSolver(chance)
    seat, complaints = Seat(chance, solver, folder / "data", kiosk), _Complaints()
    gestures = Gestures(seat)
    openings = [(game, "modern") for game in GAMES] + [("klondike", "classic")] * 4
    with ExitStack() as stack:
        stack.enter_context(closing(solver))
        for name in ("get_text", "put_text"):
            stack.enter_context(patch.object(pygame.scrap, name, gestures.use_the_clipboard))
        for module in (art, shapes):
            stack.enter_context(patch.object(module, "draw_svg", _draw_svg_once))
        stack.enter_context(patch.object(daily, "today", lambda: _TODAY))
        stack.enter_context(patch.object(listener, "Voice", _mute_voice))
        stack.enter_context(warnings.catch_warnings(action="error", category=UserWarning))
        logging.getLogger("game").addHandler(complaints)
        stack.callback(logging.getLogger("game").removeHandler, complaints)
        try:
            while seat.events < events:
                for game, table in chance.sample(openings, len(openings)):
                    # Every opening gets a turn, even if long gestures have spent the events.
                    until = seat.events + max(1, min(events - seat.events, events_a_start))
                    _sit(seat, gestures, complaints, (parse_code(game), table), until)
        except Exception as error:
            flags = " --kiosk" * kiosk + " --real-worker" * real_worker
            flags += f" --events-a-start {events_a_start}"
            error.add_note("The last events:\n  " + "\n  ".join(map(ascii, seat.latest)))
            error.add_note(
                f"It failed at event {seat.events}. To repeat it:\n"
                f"  python -m tests.monkey --seed {seed} --events {events}{flags}"
            )
            pygame.image.save(seat.host.surface, folder / "screen.png")
            raise
    seat.reached["an event"] = seat.events
    return seat.reached


def _sit(seat, gestures, complaints, opening, until):
    """Play, and start the program again whenever it is quit and now and then besides."""
    left = None
    while seat.events < until:
        seat.start(*opening, window_size(seat.chance), 1)
        seat.look()
        if opening[0]:
            seat.desk.preferences.change(**_habits(seat.chance))
            if until - seat.events > _EVENTS_A_WIN and seat.chance.random() < 0.6:
                gestures.play_to_win()
        seat.reached["a start"] += 1
        if left:
            assert checks.summary(seat.game) == left, "another game came back after a restart"
        while seat.events < until and not seat.host.closed:
            _fidget(seat, gestures, min(until, seat.events + _EVENTS_BETWEEN_CHECKS))
            assert not complaints.heard, complaints.heard
            if seat.chance.random() < 0.05:
                break
        seat.look()
        resumes = not (seat.desk.dealing or seat.game.won or getattr(seat.program, "attract", None))
        left, opening = resumes and checks.summary(seat.game), (None, None)
        seat.close()
    assert not complaints.heard, complaints.heard


def _draw_svg_once(markup, size):
    """A quarter of a run's time would go on drawing the same pictures again."""
    return (_drawn if size[0] * size[1] < 20_000 else _drawn.__wrapped__)(markup, size).copy()


def _habits(chance):
    """Settings that the monkey would otherwise take long to come upon."""
    switches = ("win_light", "fair_hints", "gentle_hints", "safe_cards", "one_tap")
    habits = {name: chance.random() < 0.35 for name in switches}
    return habits | {"speak_moves": chance.random() < 0.1}


def _mute_voice(language, volume):
    return Mock(language=language, volume=volume, missing=False)


def _fidget(seat, gestures, until):
    while seat.events < until and not seat.host.closed:
        gestures.any()
        checks.no_card_is_lost(seat)
        if seat.kiosk:
            checks.the_kiosk_holds(seat)
    gestures.let_go()
    if not seat.host.closed:
        checks.the_screen_settles(seat)
    checks.the_save_replays(seat)
