"""The `games` command."""

import sys
from argparse import Namespace

from game.cli.printing import emit
from game.engine.options import Option, spelled
from game.rulesets.registry import GAMES, load_add_ons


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


def load_add_ons_aloud() -> None:
    for failure in load_add_ons():
        print("cascade:", failure.sentence, file=sys.stderr)


def _values(option: Option) -> str:
    others = (spelled(value) for value in option.choices if value != option.default)
    return f"{option.name}={', '.join([f'{spelled(option.default)} (default)', *others])}"
