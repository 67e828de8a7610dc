import os
from pathlib import Path
from subprocess import check_call

import pytest

from game.cli.main import run
from game.cli.parser import parse_arguments
from game.system import link_handler
from tests.packaging.desktop import AWKWARD_NAME, new_home, open_link
from tests.window.conftest import eventually


@pytest.fixture
def home(tmp_path, monkeypatch, request):
    env = new_home(tmp_path, getattr(request, "param", "plain"))
    for name in [name for name in os.environ if name.startswith(("XDG_", "DBUS_"))]:
        monkeypatch.delenv(name)
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    return Path(env["HOME"])


@pytest.mark.parametrize("home", ["plain", AWKWARD_NAME], indirect=True)
@pytest.mark.system
def test_a_link_reaches_the_program_while_it_is_registered(home, monkeypatch, capsys):
    program, heard = home / "cascade", home / "heard"
    program.write_text('#!/bin/sh\ncd; printf "%s\\n" "$@" > draft; mv draft heard\n')
    program.chmod(0o755)
    monkeypatch.setattr(link_handler, "command", lambda: [str(program)])
    link = "cascade:spider:4711,suits=4"
    assert not open_link(link, os.environ)

    assert run(["--register-links"]) == 0
    assert capsys.readouterr().out == "cascade: links now open Cascade.\n"
    check_call(["desktop-file-validate", *home.glob(".local/share/applications/*.desktop")])
    assert open_link(link, os.environ)
    eventually(heard.exists, "the program start")
    parsed = parse_arguments(heard.read_text().splitlines())
    assert (parsed.command, parsed.what) == ("play", link)

    assert [run(["--unregister-links"]), run(["--unregister-links"])] == [0, 0]
    assert not open_link(link, os.environ)


def test_a_refusal_is_one_line(home, capsys):
    (home / ".local").touch()
    assert run(["--register-links"]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith("cascade: cannot register links")
