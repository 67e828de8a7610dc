"""Every parser of outside input, with sound samples and what must hold of anything it accepts.

The fuzzer and the property tests both draw on this.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import asdict
from datetime import date, datetime
from functools import partial
from itertools import chain, islice
from typing import Final, NamedTuple

import msgspec

from game.engine.actions import parse_action
from game.engine.errors import InputError
from game.engine.game_info import GameInfo
from game.engine.goal_words import goal_sentence, headway_sentences
from game.engine.goals import Goal
from game.engine.match import Match, MatchRules
from game.engine.patience import Patience
from game.engine.piles import STOCK, WASTE, Role
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.engine.statistics import figures_with_help, result_of, summarise
from game.formats.boards.piles import is_cleared
from game.formats.boards.reading import board_setup
from game.formats.boards.writing import position_as_text
from game.formats.positions import Setup, read_position, read_setup, write_position
from game.formats.saves import BrokenSaveError, read_save, write_save
from game.formats.solvitaire import solvitaire_setup
from game.formats.text import PartlySoundError, decoded, encoded, json_value, stored_value
from game.kiosk.data.counts import read_counts, total
from game.kiosk.data.opening_hours import is_open, read_hours
from game.kiosk.data.plan import IDLE_RANGE, read_kiosk
from game.kiosk.data.visits import OperatorSettings, Visit
from game.play.challenge_offers import next_challenge
from game.play.challenge_titles import challenge_title
from game.play.outside import challenge_game, read_pasted
from game.play.restrictions import Restrictions
from game.rulesets.codes import Code, parse_code, parse_seed, write_code
from game.rulesets.names import called, search
from game.rulesets.registry import GAMES, patiences, ruleset
from game.scenes.classic.settings import ClassicSettings
from game.storage import progress
from game.storage.challenges import A_TOUR, puzzle_count
from game.storage.fair_deals import read_deals
from game.storage.files.folder import Folder
from game.storage.records import FORMAT, Ledger, Records, merged, read_ledger
from game.storage.salvage import whole_results
from game.storage.settings import Settings, read_stored, understood
from game.system.installation import Installation
from game.translation import LANGUAGES, nearest_language
from tools.example import fireworks_registered


class Parser(NamedTuple):
    check: Callable[[str], None]
    samples: Callable[[], Iterator[bytes]]

    def try_on(self, content: bytes) -> None:
        """Raises unless the input is soundly read, or refused in one line that can be printed."""
        try:
            self.check(decoded(content))
        except InputError as error:
            assert len(str(error).splitlines()) == 1 and len(str(error).encode()) < 1000, error


def _again(read: Callable[[object], object], data: object) -> object:
    """What was accepted, written and read back. A refusal now is a fault."""
    try:
        return read(stored_value(encoded(data)))
    except InputError as error:
        raise AssertionError(error) from error


@fireworks_registered()
def _check_code(text: str) -> None:
    def spelled(text: object) -> str:
        code = parse_code(str(text), GameInfo)
        return write_code(code.rules, code.seed)

    written = spelled(text)
    assert _again(spelled, written) == written


def _check_action(text: str) -> None:
    action = parse_action(text)
    assert _again(lambda text: parse_action(str(text)), str(action)) == action


def _check_save(text: str) -> None:
    try:
        game = read_save(json_value(text), resume_clock=True)
    except BrokenSaveError as error:
        game = error.legal_part
    save = write_save(game)
    again = _again(lambda data: write_save(read_save(data, resume_clock=True)), save)
    assert isinstance(again, dict) and (game.won or again == save)
    if not game.from_position:
        _again(read_ledger, Ledger(FORMAT, [result_of(game)]))
    while game.redo():
        continue
    _check_challenge(game)


def _progress(earned: progress.Earned) -> progress.Progress:
    folder = Folder(None)
    folder.write(progress.FILE, msgspec.structs.asdict(earned))
    return progress.Progress(folder, Records(folder))


def _check_challenge(game: Patience) -> None:
    """The table can name the challenge, say how it stands, and offer the next one."""
    if (challenge := game.challenge) and game.headway:
        assert challenge.is_proved() and challenge_title(challenge) and goal_sentence(challenge)
        headway_sentences(challenge, game.headway)
        next_challenge(challenge, _progress(progress.Earned()), Restrictions())


def _check_challenge_id(text: str) -> None:
    game = challenge_game(text)
    assert game.challenge
    again = _again(lambda link: write_save(challenge_game(str(link))), game.challenge.link)
    assert again == write_save(game)
    _check_challenge(game)


def _check_goal(text: str) -> None:
    goal = Goal.from_json(json_value(text))
    assert _again(Goal.from_json, goal.to_json()) == goal
    for game_id in ("klondike", "freecell", "golf"):
        game = Patience(ruleset(game_id), 617, game_id)
        assert goal.progress(game.rules, game).needed == goal.needed


def _check_progress(text: str) -> None:
    try:
        earned = progress.read_earned(json_value(text))
    except PartlySoundError as error:
        assert isinstance(error.sound_part, progress.Earned)
        earned = error.sound_part
    assert _again(progress.read_earned, earned) == earned == progress.merged(earned, earned)
    kept = _progress(earned)
    assert kept.streak(date(2028, 2, 29)) <= len(kept.days()) and kept.medal(2028, 2) >= 0
    assert kept.stars_in_variant(ruleset("golf")) <= kept.stars_in_game("golf")
    assert 0 <= kept.tour_stars("golf") <= A_TOUR and kept.puzzles_met() <= puzzle_count()
    number = kept.next_puzzle(50)
    assert number is None or not kept.is_met(f"puzzle:{number}")


def _check_number(text: str) -> None:
    seed = parse_seed(text)
    for mark in ",. ":
        assert parse_seed(f"{seed:,}".replace(",", mark)) == seed


def _check_name(text: str) -> None:
    games = list(GAMES.values())
    found = search(text, games)
    assert len(set(found)) == len(found) and set(called(text, games)) <= set(found)


def _check_pasted(text: str) -> None:
    found = read_pasted(text, ruleset("golf"))
    if isinstance(found, Patience):
        _check_playable(found.rules, found.position)
        _check_challenge(found)
    else:
        _check_code(write_code(found.rules, found.seed))


def _check_stamp(text: str) -> None:
    class Stamped(Installation):
        def _stamps(self) -> list[str]:
            return [text]

    assert not Stamped().replaced() or any(map(str.isdigit, text))


@fireworks_registered()
def _check_match(text: str) -> None:
    try:
        match = read_save(json_value(text), Match, resume_clock=True)
    except BrokenSaveError as error:
        match = error.legal_part
    save = write_save(match)
    assert _again(lambda data: write_save(read_save(data, Match, resume_clock=True)), save) == save
    match.view(0), encoded(match.rules.write_position(match.position))


def _check_playable(rules: Ruleset, position: Position) -> None:
    assert _again(lambda data: read_position(data)[1], write_position(rules, position)) == position
    rules.view(position), rules.key(position), rules.progress(position), rules.won(position)
    for action in rules.moves(position):
        assert rules.allows(position, action)
        assert sum(map(len, rules.apply(position, action).piles.values())) == len(rules.pack())


def _check_setup(setup: Setup) -> None:
    _check_playable(setup.rules, setup.position)
    assert setup.rules.view(setup.dealt_at_random()) == setup.rules.view(setup.position)


def _check_as_any_game(read: Callable[[Code | None], Setup]) -> None:
    """The refusal that counts is the one with no game named, if every game refuses."""
    found = []
    for game_id in patiences():
        with suppress(InputError):
            found.append(read(Code(ruleset(game_id))))
    try:
        found.append(read(None))
    except InputError:
        if not found:
            raise
    for setup in found:
        _check_setup(setup)


def _check_settings(text: str) -> None:
    stored = read_stored(json_value(text))
    again = _again(read_stored, stored)
    assert isinstance(again, dict)
    for kind in (Settings, ClassicSettings, OperatorSettings, Visit):
        assert understood(again, kind) == understood(stored, kind)


def _check_statistics(text: str) -> None:
    ledger = merged([read_ledger(json_value(text))])
    assert _again(read_ledger, ledger) == ledger
    rules, summary = ruleset("klondike"), summarise(ledger.results)
    figures_with_help(rules, summary), encoded(asdict(summary))
    assert all(result.is_of(rules) in (True, False) for result in ledger.results)


def _check_torn_statistics(text: str) -> None:
    if salvaged := whole_results(text.encode(errors="replace")):
        _check_statistics(encoded(salvaged).decode())


def _check_fair_deals(text: str) -> None:
    deals = read_deals(json_value(text))
    assert _again(read_deals, {"format": 1, "deals": msgspec.to_builtins(deals)}) == deals


def _check_kiosk(text: str) -> None:
    plan = read_kiosk(text)
    assert plan.games and set(plan.games) <= patiences().keys() and plan.idle_seconds in IDLE_RANGE
    assert plan.languages and set(plan.languages) <= LANGUAGES.keys()
    assert understood(dict(plan.preferences), Settings) == msgspec.structs.replace(
        Settings(), **plan.preferences
    )


def _check_counts(text: str) -> None:
    days = read_counts(json_value(text))
    assert _again(read_counts, {"format": 1, "days": msgspec.to_builtins(days)}) == days
    assert total(days.values()).visits >= 0


def _check_hours(text: str) -> None:
    """Each opening is open at its first minute, and lasts a day at most."""
    hours = read_hours(text)
    for start, length in hours:
        days, minutes = divmod(start, 24 * 60)
        assert is_open(hours, datetime(2029, 1, 1 + days, *divmod(minutes, 60)))  # From a Monday.
        assert 0 < length <= 24 * 60


def _check_locale(text: str) -> None:
    code = nearest_language(text)
    assert code is None or (code in LANGUAGES and nearest_language(code) == code)


def _games() -> Iterator[Patience]:
    for game_id in patiences():
        game = Patience(ruleset(game_id), 617, game_id)
        for place in range(6):
            for action in game.rules.moves(game.position)[:1]:
                game.clock_ms += 900
                game.play(action, automatic=place == 2)
        game.undo()
        yield game


def _texts(*texts: str) -> Callable[[], Iterator[bytes]]:
    return lambda: (text.encode() for text in texts)


def _boards() -> Iterator[bytes]:
    rules = ruleset("freecell")
    start = rules.deal(617)
    yield "\n".join(" ".join(map(repr, start[name])) for name in rules.tableau).encode()
    yield b"Foundations: H-Q C-K D-K S-10\nFreecells: - KH\n: KS\n:\n: QS JS\n"
    yield b"Founds: H-Q C-K D-K S-10\nRows:\nKS    QS KH\n      JS\n"
    yield b"Talon: 7S\nFoundations: 2H\n3S\n\n4C 5D\n\n\n\nKS\n"
    yield b"Game: golf,wrap=true\nWaste: 2H\nColumns:\n3S 4C\n5D\n:\n:\n:\n:\n:\n"
    yield from (position_as_text(game).encode() for game in _games())


_SOLVITAIRE_PILES: Final = {
    "cells": Role.CELL,
    "reserve": Role.RESERVE,
    "foundations": Role.FOUNDATION,
}


def _solvitaire_deals() -> Iterator[bytes]:
    for game in _games():
        piles = game.start.piles
        tableau = [
            [card.name.lower() if card.down else card.name for card in piles[name]]
            for name in game.rules.tableau
        ]
        stock, waste = ([card.name for card in piles.get(name, ())] for name in (STOCK, WASTE))
        rules = game.rules
        others = {
            key: [card.name for name in rules.named(role) for card in piles[name]]
            for key, role in _SOLVITAIRE_PILES.items()
        }
        played_on = {"hole": "".join(waste)} if is_cleared(rules) else {"waste": waste}
        yield encoded({"tableau piles": tableau, "stock": stock, **played_on, **others})


def _saves() -> Iterator[bytes]:
    for game in _games():
        yield encoded(write_save(game))
    later = Patience.at(game.rules, game.position)
    later.play(game.rules.moves(game.position)[0])
    yield encoded(write_save(later))


_CHALLENGES: Final = ("puzzle:17", "puzzle:900", "tour:golf:1", "tour:golf:3", "today:2026-12-31:1")


def _challenge_saves() -> Iterator[bytes]:
    for game in map(challenge_game, _CHALLENGES):
        assert game.challenge
        game.play(game.challenge.proof[0])
        yield encoded(write_save(game))


def _statistics() -> Iterator[bytes]:
    for game in _games():
        yield encoded(Ledger(FORMAT, [result_of(game)], ["gone"], ["fan:1"], [("golf", 739_974)]))


def _match_saves() -> Iterator[bytes]:
    with fireworks_registered():
        rules = ruleset("fireworks", {"seats": 2}, GameInfo)
    assert isinstance(rules, MatchRules)
    match = Match(rules, 7, "id")
    for text in ("clue:2:blue", "discard:2", "play:1"):
        match.clock_ms += 900
        match.play(rules.read_action(text))
        yield encoded(write_save(match))


def _positions() -> Iterator[bytes]:
    for game in _games():
        yield encoded(write_position(game.rules, game.position))
    rules = ruleset("klondike")
    yield encoded(write_position(rules, rules.deal(617)) | {"stock": ["??"] * 24})


PARSERS: Final = {
    "code": Parser(
        _check_code,
        _texts(
            *("cascade:spider:4711,suits=4", "#617-3", "Forty%20Thieves", "fireworks:5"),
            *("Try (cascade:freecell:11,982).", "`demon solitaire: 146 692`"),
        ),
    ),
    "number": Parser(_check_number, _texts("146,692", "1 46 692", "#8.589.934.591", "６１７")),
    "name": Parser(_check_name, _texts("40 thieves", "spider sol", "Baker's", "pasjans", "yukno")),
    "pasted": Parser(
        _check_pasted,
        lambda: chain(
            _texts("11,982", "Try cascade:tour:golf:2!", "spider:4,suits=2")(),
            (b"> ```\n> " + b.replace(b"\n", b"\n> ") + b"```" for b in islice(_boards(), 1, 6)),
            islice(_challenge_saves(), 1),
        ),
    ),
    "challenge id": Parser(
        _check_challenge_id, _texts(*_CHALLENGES, "Cascade: Tour: Forty Thieves: 5")
    ),
    "goal": Parser(
        _check_goal,
        _texts(
            '{"kind": "win", "within": 90}',
            '{"kind": "cards", "cards": ["AS", "10h"]}',
            '{"kind": "score", "score": -20}',
            '{"kind": "chain", "length": 8}',
        ),
    ),
    "challenge": Parser(_check_save, _challenge_saves),
    "progress": Parser(
        _check_progress,
        _texts(
            '{"format": 1, "challenges": {"today:2028-02-29:1": 2, "tour:golf:5": 1, '
            '"puzzle:17": 0}, "stars": {"golf:9": 3, "golf:2,wrap=true": 1}}'
        ),
    ),
    "stamp": Parser(_check_stamp, _texts("1.2.0\n", "99.0rc1")),
    "action": Parser(_check_action, _texts("t3-t5x4", "turn:t3", "draw1", "w-f2")),
    "save": Parser(_check_save, _saves),
    "match": Parser(_check_match, _match_saves),
    "position": Parser(lambda text: _check_setup(read_setup(json_value(text))), _positions),
    "board": Parser(lambda text: _check_as_any_game(partial(board_setup, text)), _boards),
    "solvitaire": Parser(
        lambda text: _check_as_any_game(partial(solvitaire_setup, json_value(text))),
        _solvitaire_deals,
    ),
    "settings": Parser(
        _check_settings,
        lambda: (
            encoded(msgspec.to_builtins(settings) | {"format": 1})
            for settings in (
                Settings(window_size=(800, 600), language="de", recent=("fan",)),
                Settings(window_place=(-40, 9), one_tap=False, way_back="fan", chosen_deal="fan:1"),
                OperatorSettings(volume=70),
                Visit(table="modern", game="fan"),
                ClassicSettings(vegas_deals={"a": 3}),
            )
        ),
    ),
    "statistics": Parser(_check_statistics, _statistics),
    "torn statistics": Parser(_check_torn_statistics, _statistics),
    "fair deals": Parser(
        _check_fair_deals,
        _texts('{"format": 1, "deals": [{"variant": "fan", "grade": "", "seed": 1, "moves": ""}]}'),
    ),
    "kiosk counts": Parser(
        _check_counts,
        _texts('{"format": 1, "days": {"2028-02-29": {"visits": 3, "games": 2, "won": 1}}}'),
    ),
    "hours": Parser(
        _check_hours,
        _texts(
            "Mon-Fri 9:00-12:00, 13.30 to 17h; Sat, Sun: 8pm-2 a.m.",
            "00:00-24:00",
            "Mon to Sat 10am - 5pm; Sun closed",
        ),
    ),
    "locale": Parser(_check_locale, _texts("de_AT.UTF-8@euro", "pt-br", "zh-Hant-TW", "C")),
    "kiosk": Parser(
        _check_kiosk,
        _texts(
            'games = ["golf", "spider"]\nclassic = false\nstyle = "retro"\n'
            'idle_seconds = 60\nsound = true\npin = "0451"\n',
            'games = ["klondike,draw=3"]\nname = "Rosewood"\nlogo = "a.png"\nrotate = 90\n'
            'languages = ["en", "de"]\nhours = ["Mon-Fri 9:00-17:30", "Sat 8pm-2am"]\n'
            'faces = "jumbo"\ntext_size = "150%"\nshow_clock = false\n',
            'challenges = false\nvolume = 60\nshow_stars = false\none_tap = true\nfelt = "style"\n'
            'games = "demon, 40 thieves"\nhours = ["Mon-Sat 10am-5pm", "Sun closed"]\n',
        ),
    ),
}
