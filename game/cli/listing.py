"""The commands that list: `games` and `challenges`."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from datetime import date

from game.cli.printing import emit, position_text, wrapped
from game.engine.goal_words import goal_sentence
from game.engine.goals import Challenge
from game.engine.options import Option, spelled
from game.formats.positions import write_position
from game.rulesets.codes import write_code
from game.rulesets.registry import GAMES, load_add_ons
from game.storage.challenges import of_day, parse_day, puzzle, puzzle_count, tour_of


def games(arguments: Namespace) -> None:
    load_add_ons_aloud()
    width = max(map(len, GAMES)) + 2
    for game in GAMES.values():
        options = game.known_options
        data: dict[str, object] = {
            "game": game.id,
            "title": game.title,
            "family": game.family.value,
            "options": {option.name: option.default for option in options},
            "choices": {option.name: list(option.choices) for option in options},
            "summary": game.summary,
            "difficulty": game.difficulty,
            "luck": game.luck,
        }
        heading = f"{game.title}. {game.summary}" if game.summary else game.title
        lines = [game.id.ljust(width) + heading, *(" " * width + _values(one) for one in options)]
        emit(arguments.json, data, "\n".join(lines))


def challenges(arguments: Namespace) -> None:
    for challenge in _asked_for(arguments):
        rules, start, moves = challenge.rules, challenge.start, list(map(str, challenge.proof))
        data: dict[str, object] = {
            "id": challenge.id,
            **write_position(rules, start),
            "goal": challenge.goal.to_json(),
            "moves": moves,
            "difficulty": challenge.difficulty,
        }
        heading = f"{challenge.id} ({write_code(rules)}): {goal_sentence(challenge)}"
        lines = [heading, position_text(rules, start), wrapped("line", moves)]
        emit(arguments.json, data, "\n".join(lines))


def _asked_for(arguments: Namespace) -> Iterator[Challenge]:
    if arguments.day is not None:
        yield from of_day(parse_day(arguments.day.strip()))
    elif not (arguments.tour or arguments.puzzles):
        yield from of_day(date.today())
    if arguments.tour:
        for game_id in GAMES:
            yield from tour_of(game_id)
    if arguments.puzzles:
        yield from map(puzzle, range(1, min(arguments.puzzles, puzzle_count()) + 1))


def load_add_ons_aloud() -> None:
    for failure in load_add_ons():
        print("cascade:", failure.sentence, file=sys.stderr)


def _values(option: Option) -> str:
    others = (spelled(value) for value in option.choices if value != option.default)
    return f"{option.name}={', '.join([f'{spelled(option.default)} (default)', *others])}"
