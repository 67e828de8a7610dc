"""The arguments that `cascade` takes."""

import argparse
import math
import re
from typing import Final, NoReturn

from game import __version__
from game.cli.printing import write_out
from game.engine.errors import InputError, quoted
from game.formats.named_games import parse_game
from game.rulesets.codes import Code
from game.storage.settings import LARGEST_SIDE, SMALLEST_SIDE
from game.translation import LANGUAGES

_WHAT: Final = (
    "a code such as freecell:617 or spider,suits=4, a challenge such as puzzle:17, "
    "a cascade: link, or the path of a save, a position or a board"
)
_POSITIONS: Final = f"{_WHAT}; a file of many positions; - for standard input"
_TAKE_A_VALUE: Final = ("--data-dir", "--size", "--style", "--open", "--game", "--language")
_SOLVE_SECONDS: Final = 5.0
_UPKEEP: Final = {
    "self-test": "check that this installation works",
    "register-links": "make cascade: links open this program",
    "unregister-links": "undo --register-links",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(message)

    def _print_message(self, message: str, file: object = None) -> None:
        """Help and the version are written like any other output, which may meet a closed pipe."""
        write_out(message)


def parse_arguments(arguments: list[str]) -> argparse.Namespace:
    parser, commands = make_parser()
    parsed = parser.parse_args(_command_first(arguments, list(commands)))
    if parsed.command == "solve" and parsed.seconds is None:
        parsed.seconds = math.inf if parsed.fair else _SOLVE_SECONDS
    return parsed


def make_parser() -> tuple[argparse.ArgumentParser, dict[str, argparse.ArgumentParser]]:
    """The main parser, and each command's own parser by name."""
    shared = _Parser(add_help=False)
    shared.add_argument("--version", action="version", version=f"cascade {__version__}")
    shared.add_argument("--data-dir", metavar="DIR", help="where games and settings are kept")
    shared.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser = _Parser(
        prog="cascade",
        description="Thirty games of solitaire. With no command, it opens the game.",
        parents=[shared],
    )
    upkeep = parser.add_mutually_exclusive_group()
    for name, summary in _UPKEEP.items():
        upkeep.add_argument(
            f"--{name}", dest="upkeep", action="store_const", const=name, help=summary
        )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, parents=[shared])

    play = command("play", "open the table")
    play.add_argument("what", metavar="WHAT", nargs="?", help=_WHAT)
    play.add_argument("--fullscreen", action="store_true", help="fill the screen")
    play.add_argument("--kiosk", action="store_true", help="run unattended on a touch screen")
    play.add_argument("--size", type=_size, metavar="WxH", help="the window's size")

    command("games", "list the games and their options")

    challenges = command("challenges", "print today's challenges, each with a solution")
    challenges.add_argument("--day", metavar="YYYY-MM-DD", help="the challenges of another day")
    challenges.add_argument("--tour", action="store_true", help="the whole tour")
    challenges.add_argument("--puzzles", type=_positive, metavar="N", help="the first N puzzles")

    deal = command("deal", "print a deal")
    deal.add_argument("what", metavar="CODE", help="GAME[:NUMBER][,option=value...]")
    deal.add_argument("--winnable", action="store_true", help="only deals that the solver has won")
    deal.add_argument("--par", action="store_true", help="winnable deals, each with its par")
    deal.add_argument("--fair", action="store_true", help="only deals that fair hints win")
    deal.add_argument(
        "--grade",
        type=str.lower,
        choices=("easy", "medium", "hard"),
        help="only winnable deals of this difficulty",
    )
    deal.add_argument("--count", type=_positive, default=1, metavar="N", help="how many deals")

    solve = command("solve", "say whether a game can be won, and how")
    solve.add_argument("what", metavar="WHAT", help=_POSITIONS)
    solve.add_argument(
        "--seconds",
        type=_seconds,
        metavar="S",
        help="CPU seconds for each position (default: 5, or no limit with --fair)",
    )
    solve.add_argument(
        "--fair", action="store_true", help="play only fair hints, and say whether they win"
    )
    solve.add_argument("--jobs", type=_positive, default=1, metavar="N", help="how many processes")

    hint = command("hint", "suggest a move")
    hint.add_argument("what", metavar="WHAT", help=_POSITIONS)
    hint.add_argument("--fair", action="store_true", help="use only cards that have been seen")
    chances = command("chances", "compare the moves without looking at hidden cards")
    chances.add_argument("what", metavar="WHAT", help=_POSITIONS)
    review = command(
        "review", "find where a game was lost, and whether it was a mistake or bad luck"
    )
    review.add_argument("what", metavar="SAVE", help="a save's path")
    command("replay", "check a save and print its last position").add_argument(
        "what", metavar="SAVE", help="a save's path"
    )
    command("stats", "print the statistics").add_argument(
        "--kiosk", action="store_true", help="a kiosk's visits and games, by day"
    )

    screenshot = command("screenshot", "draw the table into a PNG file")
    screenshot.add_argument("what", metavar="WHAT", help=_WHAT)
    screenshot.add_argument("out", metavar="OUT.png", help="the file to write")
    screenshot.add_argument(
        "--size",
        type=_size,
        default=(1366, 768),
        metavar="WxH",
        help="in pixels (default: 1366x768)",
    )
    screenshot.add_argument(
        "--open",
        dest="panel",
        type=str.lower,
        metavar="PANEL",
        help="the panel to show, such as menu or rules",
    )
    screenshot.add_argument(
        "--kiosk", action="store_true", help="the kiosk's welcome; --open table shows its table"
    )
    for drawing in (play, screenshot):
        drawing.add_argument(
            "--style", metavar="NAME", help="steampunk, cyberpunk, sci-fi or retro"
        )
        drawing.add_argument(
            "--language", metavar="LL", help=f"{', '.join(LANGUAGES)}; any other is English"
        )
        drawing.add_argument(
            "--classic",
            dest="table",
            action="store_const",
            const="classic",
            help="the classic table",
        )
    for reading in (play, solve, hint, chances, screenshot):
        reading.add_argument(
            "--game",
            type=_game,
            metavar="CODE",
            help="a board's game, such as golf or klondike,draw=3 (default: freecell)",
        )

    return parser, dict(commands.choices)


def _command_first(arguments: list[str], commands: list[str]) -> list[str]:
    """Move the command in front of any flags. If there is no command, it is `play`."""
    place = 0
    while place < len(arguments) and arguments[place].startswith("--"):
        place += 2 if arguments[place] in _TAKE_A_VALUE else 1
    if place < len(arguments) and arguments[place].lower() in commands:
        return [arguments[place].lower(), *arguments[:place], *arguments[place + 1 :]]
    if arguments[:1] in (["-h"], ["--help"]):
        return arguments
    if flag := next((word for word in arguments[:place] if word[2:] in _UPKEEP), None):
        if place < len(arguments):
            raise InputError(f"{flag} does not take {quoted(arguments[place])}")
        return arguments
    return ["play", *arguments]


def _game(text: str) -> Code:
    try:
        return parse_game(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", text)
    if not found:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a size such as 1366x768")
    size = int(found[1]), int(found[2])
    if min(size) < SMALLEST_SIDE or max(size) > LARGEST_SIDE:
        raise argparse.ArgumentTypeError(
            f"{quoted(text)} is out of range: each side is {SMALLEST_SIDE} to {LARGEST_SIDE}"
        )
    return size


def _positive(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,12}", text.strip()) or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number of 1 or more")
    return int(text)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds above 0")
    return seconds
