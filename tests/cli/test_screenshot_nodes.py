import json

import pytest
from pygame import Rect

from game.cli.main import run


@pytest.fixture
def shoot(tmp_path, capsys):
    def shoot(*flags):
        assert run(["screenshot", "klondike:617", str(tmp_path / "a.png"), "--json", *flags]) == 0
        return json.loads(capsys.readouterr().out)

    return shoot


def test_the_bare_table_has_its_header_and_status_line(shoot):
    report = shoot()
    found = {node["name"]: node for node in report["nodes"]}
    assert report["panel"] is None and not any(node["in_panel"] for node in found.values())
    assert (found["hint"]["role"], found["undo"]["state"]["enabled"]) == ("button", False)
    assert (found["status:deal"]["role"], found["status:deal"]["words"]) == ("text", "617")


@pytest.mark.parametrize(
    "flags",
    [
        *([panel] for panel in ("menu", "rules", "statistics", "today", "choose_deal")),
        *([panel, "--classic"] for panel in ("rules", "statistics", "settings", "looks")),
    ],
    ids=" ".join,
)
def test_an_open_panel_gives_its_nodes(shoot, flags):
    report = shoot("--size", "800x480", "--open", *flags)
    inside = [node for node in report["nodes"] if node["in_panel"]]
    assert report["panel"] == flags[0] and {"text", "button"} <= {node["role"] for node in inside}
    assert all(Rect(0, 0, 800, 480).contains(node["rect"]) for node in report["nodes"])


def test_classic_options_are_choices_and_switches(shoot):
    found = {n["name"]: n for n in shoot("--classic", "--open", "settings")["nodes"]}
    assert (found["draw"]["role"], found["draw"]["state"]["values"]) == ("choice", [1, 3])
    assert (found["timed"]["role"], found["timed"]["words"]) == ("switch", "Timed game")


@pytest.mark.parametrize(("panel", "cause"), [("shop", "unknown panel"), ("review", "nothing")])
def test_a_panel_that_cannot_open_is_refused(tmp_path, capsys, panel, cause):
    assert run(["screenshot", "golf:1", str(tmp_path / "a.png"), "--open", panel]) == 2
    assert cause in capsys.readouterr().err and not (tmp_path / "a.png").exists()


def test_a_panel_that_is_already_open_stays_so(cascade, file):
    save = file({"format": 1, "ruleset": "golf", "seed": 3, "actions": ["draw"] * 16})
    for asked in ((), ("--open", "over")):
        (report,) = cascade("screenshot", save, "out.png", "--json", *asked).objects
        assert report["panel"] == "over"
