import json
import re

import pygame
import pytest

from game.rulesets.codes import parse_code
from game.scenes.classic.menus import MENUS
from game.scenes.switching.profiles import PROFILES
from game.system import clipboard
from tests.lines import play_out, winnable

CLASSIC_BAR = ("games", "rules", "finished", "language")
EVERY_KEY = sorted(
    {key for profile in PROFILES.values() for c in profile.commands for key in c.keys}
    | {"Alt+F4", "Alt+Tab", "Ctrl+V", "Ctrl+W"}
)


def confined(visitor):
    host = visitor.host
    return not (host.closed or host.minimised or host.fullscreen)


def names(visitor):
    visitor.look()
    return {button.name for button in visitor.chrome.gui.buttons}


@pytest.fixture(autouse=True)
def copied(monkeypatch):
    texts = []
    monkeypatch.setattr(clipboard, "copy", texts.append)
    monkeypatch.setattr(clipboard, "paste", lambda: "cascade:klondike:4242")
    return texts


@pytest.mark.parametrize("table", PROFILES)
def test_no_key_leaves_the_game(walk_up, table, copied):
    visitor = walk_up("klondike:1", table=table, size=(640, 480))
    for key in EVERY_KEY:
        visitor.key(key)
        visitor.key("Esc")
    assert confined(visitor) and copied == []


def test_games_offers_only_what_the_operator_does(walk_up):
    visitor = walk_up("golf:1", codes=("golf", "pyramid"))
    visitor.press("games")
    offered = {"game:golf", "game:pyramid", "challenges", "large_cards", "title", "close"}
    assert set(visitor.words(in_panel=True)) == offered and visitor.table.sounds.muted


@pytest.mark.parametrize("classic", [True, False])
def test_the_classic_table_is_the_operators_choice(walk_up, classic):
    visitor = walk_up("klondike:1", codes=("klondike",), classic=classic, sound=True)
    visitor.press("games")
    assert ("classic" in names(visitor)) == classic
    visitor.press("sound")
    assert visitor.table.sounds.muted


def test_no_panel_has_what_means_nothing_to_a_visitor(walk_up):
    code, line = winnable("golf")
    visitor = walk_up(code, codes=("golf",))
    panels = {command.panel for command in visitor.table.commands.values()} - {""}
    assert panels == {"games", "rules", "waste", "over", "today"}
    said = list(visitor.words().values())
    visitor.press("rules")
    said += visitor.words().values()
    visitor.press("close")
    while not visitor.table.coach.end.over:
        visitor.manager.play(visitor.game.rules.moves(visitor.game.position)[-1:])
        visitor.table.settle()
    visitor.until(lambda: visitor.chrome.panel)
    said += visitor.words().values()
    visitor.manager.restart()
    play_out(visitor, line)
    visitor.chrome.present_win()
    said += visitor.words().values()
    assert {"Game over", "You won"} <= set(said)
    assert not re.search("(?i)streak|link|solver|statistic|record|review|ctrl", " ".join(said))


def test_the_classic_menus_are_short(walk_up):
    visitor = walk_up("klondike:1", table="classic")
    visitor.key("Alt+G")
    assert names(visitor) - {"close", *MENUS, *CLASSIC_BAR} == {
        "deal",
        "undo",
        "deck",
        "options",
        "modern",
        "exit",
    }


def test_nothing_on_the_classic_table_leaves_the_game(walk_up, copied):
    visitor = walk_up("klondike:1", table="classic")
    assert names(visitor) == {"close", *MENUS, *CLASSIC_BAR}
    for _ in range(2):
        visitor.click(visitor.chrome.parts.title.center, touch=True)
    visitor.press("close")
    assert visitor.program.welcome
    visitor.key("Ctrl+Q")
    assert confined(visitor) and copied == []


def test_what_is_dropped_on_it_is_not_opened(walk_up, tmp_path):
    save = tmp_path / "save.json"
    save.write_text(json.dumps({"format": 1, "ruleset": "golf", "seed": 2, "actions": []}))
    visitor = walk_up("klondike:1")
    visitor.send(pygame.DROPFILE, file=str(save))
    visitor.send(pygame.DROPTEXT, text="cascade:golf:2")
    assert visitor.game.rules.id == "klondike"


@pytest.mark.parametrize("table", PROFILES)
def test_one_tap_plays_a_card(walk_up, table):
    rules = parse_code("klondike").rules
    seed, move = next(
        (seed, move)
        for seed in range(1, 50)
        for move in rules.moves(rules.deal(seed))
        if move.target in rules.foundations
    )
    visitor = walk_up(f"klondike:{seed}", table=table)
    visitor.click(visitor.point(move.source), touch=True)
    assert visitor.actions == [f"{move.source}-f1"]
