"""The self-test from source. test_linux_package.py takes files out of the real package."""

import io
import json
import subprocess
import sys

import pytest

from game.app import self_test
from game.cli import main, message_box
from game.render import art
from game.rulesets.registry import SHIPPED, ruleset
from game.solver.accelerators import kernel_for


@pytest.mark.system
def test_it_passes_and_leaves_the_players_data_alone(compiled, tmp_path, pytestconfig):
    command = [sys.executable, "-m", "game", "--self-test", "--json"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=pytestconfig.rootpath)
    assert (done.returncode, done.stderr) == (0, "")
    checks = {json.loads(line)["check"] for line in done.stdout.splitlines()}
    for rules in map(ruleset, SHIPPED):
        assert {
            f"draw {rules.title} on the modern table",
            f"prove a deal of {rules.title}",
        } < checks
    assert {"draw Klondike on the classic table", "save and reload"} < checks
    assert not (tmp_path / "data").exists()


@pytest.fixture
def only(monkeypatch):
    checks = self_test._checks

    def only(*names):
        def chosen(*arguments):
            return (check for check in checks(*arguments) if check[0] in names)

        monkeypatch.setattr(self_test, "_checks", chosen)

    return only


def test_a_missing_asset_is_named_and_the_rest_still_runs(only, monkeypatch, capsys):
    only("load the fonts", "save and reload")
    monkeypatch.setitem(art.FONTS, "retro-text", "Gone")
    assert main.run(["--self-test"]) == 1
    out, err = capsys.readouterr()
    assert [line.split()[0] for line in out.splitlines()] == ["FAILED", "ok"]
    assert err.startswith("cascade: the self-test could not load the fonts:")
    assert "Gone.ttf" in err


def test_a_blank_card_fails(only, monkeypatch, capsys):
    only("load the cards")
    blank = b'<svg viewBox="0 0 5 7"><rect width="5" height="7" fill="#fff"/></svg>'
    monkeypatch.setattr(art, "_read", lambda *parts: blank)
    assert main.run(["--self-test"]) == 1
    assert "the standard AC is blank" in capsys.readouterr().err


def test_a_missing_kernel_fails(only, monkeypatch, capsys):
    only("prove a deal of Golf")
    monkeypatch.setattr(self_test, "kernel_for", lambda rules: None)
    assert main.run(["--self-test"]) == 1
    assert "Golf: its compiled kernel is missing" in capsys.readouterr().err


def test_a_worker_that_searches_another_way_fails(compiled, only, monkeypatch, capsys):
    class Other:
        hunt_nodes = staticmethod(kernel_for(ruleset("golf")).hunt_nodes)

        def solve(self, rules, position, budget):
            return None

    only("prove a deal of Golf")
    monkeypatch.setattr(self_test, "kernel_for", lambda rules: Other())
    assert main.run(["--self-test"]) == 1
    assert "did not use the kernel" in capsys.readouterr().err


@pytest.mark.parametrize(
    "arguments", [["--self-test", "golf:1"], ["--self-test", "--register-links"]]
)
def test_it_takes_nothing_else(arguments, capsys):
    assert main.run(arguments) == 2
    assert arguments[1] in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "status", "text"),
    [
        (["deal", "snap:1"], 2, "unknown game 'snap'"),
        (["--version"], 0, "cascade "),
        (["deal", "golf:1", "--count", "50"], 0, "golf:1"),
    ],
)
def test_without_a_console_it_speaks_in_a_box(monkeypatch, arguments, status, text):
    boxes = []
    monkeypatch.setattr(message_box, "show", lambda *box: boxes.append(box))
    monkeypatch.setattr(sys, "stdout", io.StringIO())
    assert message_box.without_console(lambda: main.run(arguments)) == status
    [(shown, is_error)] = boxes
    assert text in shown
    assert len(shown.splitlines()) <= 41
    assert is_error == bool(status)
    assert sys.stdout.getvalue() == ""
