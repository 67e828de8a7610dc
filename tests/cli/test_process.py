"""The command as a process of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game import __version__

pytestmark = pytest.mark.system

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "game"]
SAVE = json.dumps({"format": 1, "ruleset": "golf", "seed": 1, "actions": ["draw"] * 16})


def ran(command, stdin=""):
    return subprocess.run(command, input=stdin, capture_output=True, text=True, cwd=ROOT)


def test_version():
    done = ran([*COMMAND, "--version"])
    assert (done.returncode, done.stdout) == (0, f"cascade {__version__}\n")


def test_deals_pipe_into_the_solver():
    deals = ran([*COMMAND, "deal", "tripeaks:1", "--winnable", "--count", "3", "--json"]).stdout
    done = ran([*COMMAND, "solve", "-", "--jobs", "2", "--seconds", "60", "--json"], deals)
    assert [json.loads(line)["verdict"] for line in done.stdout.splitlines()] == ["win"] * 3
    assert done.returncode == 0
    assert "%" not in done.stderr, "the progress bar is for terminals"


def test_bad_input_gives_one_line_and_status_2():
    done = ran([*COMMAND, "replay", "-"], SAVE.replace('"draw"]', '"redeal"]'))
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.splitlines() == [
        "cascade: standard input: action 16: redeal is not legal in this position"
    ]


def test_a_reader_that_leaves_causes_no_traceback():
    command = [*COMMAND, "deal", "golf:1", "--count", "100000"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, cwd=ROOT
    ) as process:
        assert process.stdout.readline().strip() == b"golf:1"
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize("words", ["--help", "--version", "stats", "stats --kiosk", "games"])
def test_a_reader_that_has_already_left_is_no_error(words):
    ours, theirs = os.pipe()
    os.close(ours)
    with os.fdopen(theirs, "wb") as closed:
        command = [*COMMAND, *words.split()]
        done = subprocess.run(command, stdout=closed, stderr=subprocess.PIPE, cwd=ROOT)
    assert (done.returncode, done.stderr) == (141, b"")


def test_output_that_cannot_be_written_gives_one_line(tmp_path):
    (tmp_path / "out").touch()
    with (tmp_path / "out").open("rb") as read_only:
        done = subprocess.run(
            [*COMMAND, "deal", "golf:1"], stdout=read_only, stderr=subprocess.PIPE, cwd=ROOT
        )
    [line] = done.stderr.splitlines()
    assert (done.returncode, line.startswith(b"cascade: cannot write the output")) == (1, True)


def test_no_command_here_loads_pygame(tmp_path):
    save = tmp_path / "save.json"
    save.write_text(SAVE)
    commands = [["deal", "golf:1"], ["stats"]]
    commands += [[name, str(save)] for name in ("solve", "hint", "replay")]
    script = (
        "import sys; from game.cli.main import run;"
        f"print([run(arguments) for arguments in {commands}], 'pygame' in sys.modules)"
    )
    assert ran([sys.executable, "-c", script]).stdout.splitlines()[-1] == "[0, 0, 0, 0, 0] False"
