"""Every parser of outside input, with sound samples and what must hold of anything it accepts.

The fuzzer and the property tests both draw on this.
"""

from collections.abc import Callable, Iterator
from dataclasses import asdict
from typing import Final, NamedTuple

import msgspec

from game.engine.actions import parse_action
from game.engine.errors import InputError
from game.engine.patience import Patience
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.engine.statistics import figures_with_help, result_of, summarise
from game.rulesets.codes import parse_code, write_code
from game.rulesets.registry import GAMES, ruleset
from game.scenes.classic.settings import ClassicSettings
from game.storage.boards import read_board
from game.storage.kiosk import IDLE_RANGE, read_kiosk
from game.storage.positions import read_position, write_position
from game.storage.records import FORMAT, Ledger, merged, read_ledger
from game.storage.saves import BrokenSaveError, read_save, write_save
from game.storage.settings import Settings, read_stored, understood
from game.storage.text import decoded, encoded, json_value, stored_value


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


def _check_code(text: str) -> None:
    code = parse_code(text)
    written = write_code(code.rules, code.seed)
    assert _again(lambda text: write_code(*parse_code(str(text))[:2]), written) == written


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
    _again(read_ledger, Ledger(FORMAT, [result_of(game)]))
    while game.redo():
        continue


def _check_playable(rules: Ruleset, position: Position) -> None:
    assert _again(lambda data: read_position(data)[1], write_position(rules, position)) == position
    rules.view(position), rules.key(position), rules.progress(position), rules.won(position)
    for action in rules.moves(position):
        assert rules.allows(position, action)
        assert sum(map(len, rules.apply(position, action).piles.values())) == len(rules.pack())


def _check_settings(text: str) -> None:
    stored = read_stored(json_value(text))
    again = _again(read_stored, stored)
    assert isinstance(again, dict)
    for kind in (Settings, ClassicSettings):
        assert understood(again, kind) == understood(stored, kind)


def _check_statistics(text: str) -> None:
    ledger = merged([read_ledger(json_value(text))])
    assert _again(read_ledger, ledger) == ledger
    rules, summary = ruleset("klondike"), summarise(ledger.results)
    figures_with_help(rules, summary), encoded(asdict(summary))
    assert all(result.is_of(rules) in (True, False) for result in ledger.results)


def _check_kiosk(text: str) -> None:
    plan = read_kiosk(text)
    assert plan.games and set(plan.games) <= GAMES.keys() and plan.idle_seconds in IDLE_RANGE


def _games() -> Iterator[Patience]:
    for game_id in GAMES:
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


PARSERS: Final = {
    "code": Parser(_check_code, _texts("cascade:spider:4711,suits=4", "#617-3", "Forty%20Thieves")),
    "action": Parser(_check_action, _texts("t3-t5x4", "turn:t3", "draw1", "w-f2")),
    "save": Parser(_check_save, lambda: (encoded(write_save(game)) for game in _games())),
    "position": Parser(
        lambda text: _check_playable(*read_position(json_value(text))),
        lambda: (encoded(write_position(game.rules, game.position)) for game in _games()),
    ),
    "board": Parser(lambda text: _check_playable(*read_board(text)), _boards),
    "settings": Parser(
        _check_settings,
        lambda: (
            encoded(msgspec.to_builtins(settings) | {"format": 1})
            for settings in (
                Settings(window_size=(800, 600)),
                ClassicSettings(vegas_deals={"a": 3}),
            )
        ),
    ),
    "statistics": Parser(
        _check_statistics,
        lambda: (encoded(Ledger(FORMAT, [result_of(game)], ["gone"])) for game in _games()),
    ),
    "kiosk": Parser(
        _check_kiosk,
        _texts(
            'games = ["golf", "spider"]\nclassic = false\nstyle = "retro"\n'
            'idle_seconds = 60\nsound = true\npin = "0451"\n'
        ),
    ),
}
