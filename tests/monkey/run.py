"""One run of the monkey: many starts of the program, all in one data folder."""

import logging
import random
import warnings
from contextlib import ExitStack, closing, suppress
from datetime import date
from functools import lru_cache
from unittest.mock import Mock, patch

import pygame

from game.app import listener
from game.engine.game_info import GameInfo
from game.play.spoken.narrator import Narrator
from game.render import art, shapes
from game.rulesets.codes import parse_code
from game.rulesets.registry import GAMES
from game.scenes.modern.panels import daily
from game.translation import ENGLISH, LANGUAGES, use_language
from game.worker.client import SolverClient
from tests.monkey import checks
from tests.monkey.gestures import HOSTILE_TEXTS, Gestures, window_size
from tests.monkey.lockstep import LockstepSolver
from tests.monkey.seat import NoTableError, Seat
from tools.example import fireworks_registered

_EVENTS_BETWEEN_CHECKS = 300
_EVENTS_A_WIN = 1000
_EVENTS_AT_A_MISTAKE = 40
_drawn = lru_cache(maxsize=5000)(art.draw_svg)
_TODAY = date(2028, 2, 29)
OPENINGS = (*GAMES, *("classic",) * 4, "fireworks")
"""Games, and the classic table."""


class _Complaints(logging.Handler):
    """An error that the program only logs is still an error."""

    def __init__(self):
        super().__init__(logging.WARNING)
        self.heard = []

    def emit(self, record):
        self.heard.append(self.format(record))


def run(
    seed,
    events,
    folder,
    *,
    kiosk=False,
    real_worker=False,
    events_a_start=2000,
    games=OPENINGS,
    errand=None,
):
    """Returns how often it reached each thing. A failure's notes say how to see it again.

    Each of the `games` begins with the `errand`, if one is named.
    """
    chance = random.Random(seed)
    random.seed(seed)  # For the numbers of new deals.
    solver = SolverClient() if real_worker else LockstepSolver(chance)
    seat, complaints = Seat(chance, solver, folder / "data", kiosk), _Complaints()
    gestures = Gestures(seat)
    openings = [game for game in games if not (kiosk and game == "fireworks")]
    with ExitStack() as stack:
        stack.enter_context(closing(solver))
        stack.enter_context(fireworks_registered())
        stack.callback(use_language, ENGLISH)
        stack.enter_context(patch.object(Narrator, "say", _counted(Narrator.say, seat)))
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
                if kiosk:
                    _meet_a_mistake(seat, gestures)
                for game in chance.sample(openings, len(openings)):
                    # Every opening gets a turn, even if long gestures have spent the events.
                    until = seat.events + max(1, min(events - seat.events, events_a_start))
                    _sit(seat, gestures, complaints, game, errand, until)
        except Exception as error:
            flags = " --kiosk" * kiosk + " --real-worker" * real_worker
            flags += f" --events-a-start {events_a_start}"
            flags += f" --games {' '.join(games)}" * (games != OPENINGS)
            flags += f" --errand {errand}" * bool(errand)
            error.add_note("The last events:\n  " + "\n  ".join(map(ascii, seat.latest)))
            error.add_note(
                f"It failed at event {seat.events}. To repeat it:\n"
                f"  python -m tests.monkey --seed {seed} --events {events}{flags}"
            )
            pygame.image.save(seat.host.surface, folder / "screen.png")
            raise
    seat.reached["an event"] = seat.events
    return +seat.reached


def _sit(seat, gestures, complaints, game, errand, until):
    """Play, and start the program again whenever it is quit and now and then besides."""
    left = None
    code, table = ("klondike", game) if game == "classic" else (game, "modern")
    opening = parse_code(code, GameInfo), table
    while seat.events < until:
        seat.start(*opening, window_size(seat.chance), 1)
        seat.look()
        if opening[0] and seat.at_table:
            seat.manager.preferences.change(**_habits(seat.chance))
            with suppress(NoTableError):
                if errand:
                    gestures.errands.begin_with(errand)
                elif until - seat.events > _EVENTS_A_WIN and seat.chance.random() < 0.6:
                    gestures.play_to_win()
        seat.reached["a start"] += 1
        if left:
            back = checks.summary(seat.match or seat.game)
            assert back == left, "another game came back after a restart"
        while seat.events < until and not seat.host.closed:
            _fidget(seat, gestures, min(until, seat.events + _EVENTS_BETWEEN_CHECKS))
            assert not complaints.heard, complaints.heard
            if seat.chance.random() < 0.05:
                break
        seat.look()
        left, opening = checks.game_to_resume(seat), (None, None)
        seat.close()
    assert not complaints.heard, complaints.heard


def _meet_a_mistake(seat, gestures):
    """In `kiosk.toml`. The screen stays until the file is mended, and then asks for a restart."""
    mistakes = [f"kiosk.toml: {seat.chance.choice(HOSTILE_TEXTS)!r:.900}"]
    seat.start_with_a_mistake(lambda: mistakes[-1], window_size(seat.chance))
    until = seat.events + _EVENTS_AT_A_MISTAKE
    while seat.events < until and not seat.host.closed:
        seat.chance.choice([gestures.mouse, gestures.finger, gestures.wheel, gestures.key])()
    gestures.let_go()
    checks.the_screen_settles(seat)
    assert not seat.host.closed, "the mistake screen was left"
    mistakes.append("")
    seat.wait(2.5)
    assert seat.host.restarting, "the mended kiosk did not start"


def _counted(say, seat):
    def counted(narrator, words):
        seat.reached["a spoken answer"] += seat.host.hearing.on
        say(narrator, words)

    return counted


def _draw_svg_once(markup, size):
    """A quarter of a run's time would go on drawing the same pictures again."""
    return (_drawn if size[0] * size[1] < 20_000 else _drawn.__wrapped__)(markup, size).copy()


def _habits(chance):
    """Settings that the monkey would otherwise take long to come upon."""
    switches = ("win_light", "fair_hints", "gentle_hints", "safe_cards", "english_letters")
    habits = {name: chance.random() < 0.35 for name in switches}
    habits["one_tap"] = chance.choice([None, None, True, False])
    habits["show_stars"] = chance.random() < 0.8
    language = chance.choice(list(LANGUAGES))
    return habits | {"speak_moves": chance.random() < 0.15, "language": language}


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
    checks.nothing_earned_is_lost(seat)
    checks.a_challenge_leaves_the_rest_alone(seat)
