"""cascade(6), from the command line's own help."""

import argparse
from collections.abc import Iterator
from datetime import date
from typing import Final

from game import __version__
from game.cli.parser import make_parser

_ENDING: Final = """\
.SH ENVIRONMENT
.TP
.B CASCADE_DATA_DIR
Where games and settings are kept, in place of ~/.local/share/Cascade.
.SH EXIT STATUS
Bad input is named in one line on standard error, and the status is 2.
.SH SEE ALSO
The manual is in /usr/share/doc/cascade\\-solitaire/manual.
"""


def manual_page(day: date) -> str:
    parser, commands = make_parser()
    lines = [f'.TH CASCADE 6 {day} "Cascade {__version__}"', ".SH NAME"]
    lines += [r"cascade \- thirty games of solitaire", ".SH SYNOPSIS"]
    lines += [r"\fBcascade\fR [\fICOMMAND\fR] [\fIARGUMENTS\fR]", ".SH DESCRIPTION"]
    lines += [_plain(parser.description or ""), *_arguments(parser), ".SH COMMANDS"]
    shared = {action.dest for action in parser._actions}
    for name, command in commands.items():
        lines += [f".SS {name}", _plain(command.description or ""), *_arguments(command, *shared)]
    return "\n".join([*lines, _ENDING])


def _arguments(parser: argparse.ArgumentParser, *told: str) -> Iterator[str]:
    for action in parser._actions:
        if action.help and action.dest not in told:
            spelling = " ".join(
                filter(None, (*action.option_strings[-1:], str(action.metavar or "")))
            )
            yield from (".TP", f".B {_plain(spelling)}", _plain(action.help))


def _plain(words: str) -> str:
    return words.replace("-", r"\-")
