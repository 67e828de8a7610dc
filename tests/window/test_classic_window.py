"""A twin, off screen, gets the same input. It says where things lie and how they should look."""

import json

import pygame
import pytest

from game.engine.actions import DRAW, REDEAL
from game.scenes.classic.menus import MENUS
from tests.player import Player
from tests.programs import needs
from tests.rigs.virtual_display import virtual_display
from tests.scenes.classic import hands
from tests.scenes.classic.hands import DEAL, VEGAS, WIN, count, pixels

SIZE = (800, 600)
X_KEYS = {"Enter": "Return", "Esc": "Escape", "Space": "space"}


class Pair:
    def __init__(self, program, twin):
        self.program, self.twin = program, twin

    def click(self, *names):
        for name in names:
            self.program.click(self.twin.button(name).rect.center)
            hands.click(self.twin, name)
            self.twin.wait(1)
            self.agree()

    def keys(self, *names):
        for name in names:
            *held, last = name.split("+")
            last = X_KEYS.get(last, last.lower() if len(last) == 1 else last)
            self.program.key("+".join([*map(str.lower, held), last]))
            hands.keys(self.twin, name)
            self.agree()

    def agree(self):
        """Whatever is in front looks the same in both; failing that, the menu bar does."""
        chrome, picture = self.twin.chrome, self.twin.look()
        rect = chrome.parts.menu
        if chrome.dialogue:
            rect = chrome.dialogue.rect
        elif chrome.menus.open:
            items = [self.twin.button(n).rect for group in MENUS[chrome.menus.open] for n in group]
            rect = items[0].unionall(items)
        wanted = pixels(picture, rect)
        self.program.eventually(
            lambda: pixels(self.program.picture(), rect) == wanted,
            hands.shown(self.twin) or chrome.menus.open or "the table",
        )

    def save(self, condition, what):
        self.program.eventually(lambda: condition(self.program.stored("games/classic.json")), what)

    def own(self, **values):
        self.program.eventually(
            lambda: values.items() <= self.program.stored("classic-settings.json").items(), values
        )


@pytest.fixture
def pair(launch, solver):
    def pair(code, what=None):
        program = launch(what or code, "--classic", "--size", "{}x{}".format(*SIZE))
        twin = Player(solver, None, code, size=SIZE, table="classic", animation="normal")
        twin.host.has_title_bar = True
        twin.settle()
        return Pair(program, twin)

    return pair


BY_MOUSE = {
    "deck": ("castle", "ok"),
    "options": ("outline_dragging", "ok"),
    "extras": ("sound", "show_number", "sound", "ok"),
    "statistics": ("ok",),
    "contents": ("down", "scoring", "keyboard", "additions", "close_dialogue"),
    "about": ("ok",),
    "exit": ("reopen",),
}
BY_KEYBOARD = {
    "deck": ("Left", "Enter"),
    "options": ("Tab", "Tab", "Tab", "Tab", "Space", "Enter"),
    "extras": ("Alt+N", "Enter"),
    "statistics": ("Esc",),
    "contents": ("Down", "S", "K", "A", "Esc"),
    "about": ("Space",),
    "exit": ("Enter",),
}


@pytest.mark.parametrize("mouse", [True, False], ids=["mouse", "keyboard"])
def test_every_menu_item_and_dialogue(pair, mouse):
    both = pair(DEAL)
    program, twin = both.program, both.twin
    work = both.click if mouse else both.keys

    def choose(item):
        if mouse:
            both.click(hands.menu_of(item), item)
        else:
            both.keys(*hands.mnemonics(twin, item))

    def answer(button, key):
        work(button if mouse else key)

    both.keys("Space")
    program.save_with(1, "classic")
    choose("undo")
    program.save_with(0, "classic")

    choose("select_game")
    answer("copy", "Alt+C")
    program.key("6", "1", "7")
    twin.chrome.dialogue.field.set_text("617")
    if not mouse:
        both.keys("Shift+Tab", "Shift+Tab")
    answer("ok", "Enter")
    both.save(lambda save: save["seed"] == 617, "game 617")
    choose("earlier_game")
    both.save(lambda save: save["seed"] == 4, "the earlier game")

    for item, steps in (BY_MOUSE if mouse else BY_KEYBOARD).items():
        choose(item)
        work(*steps)
    both.own(back="castle", outline_dragging=True, show_number=False)

    choose("deal")
    both.save(lambda save: not save["begun"], "a new deal")
    both.keys("F4")
    answer("reset", "R")
    answer("yes", "Y")
    answer("ok", "Enter")
    program.eventually(
        lambda: (program.stored("classic-statistics.json") or {}).get("results") == [],
        "no statistics",
    )

    if mouse:
        both.click("&Game")
        program.click(twin.button("modern").rect.center)
    else:
        program.key("F10", "Up", "Up", "Return")
    program.eventually(lambda: program.stored("settings.json")["table"] == "modern", "the way back")


def test_vegas_is_played_to_its_cross_and_the_total_outlasts_a_quit(pair, launch):
    both = pair(VEGAS)
    program, twin = both.program, both.twin
    both.keys("F5", "K", "Enter")
    stock = twin.stage.layout.slots["s"]
    program.click(twin.point("t6"), times=2)
    program.save_with(1, "classic")

    # The keys are read as the click is handled, so they stay down until it has been.
    program.xdotool("keydown", "ctrl+alt+shift")
    try:
        program.click(stock.center)
        assert program.save_with(2, "classic")["actions"] == ["t6-f1", "draw1"]
    finally:
        program.xdotool("keyup", "ctrl+alt+shift")
    program.click(stock.center, times=8)
    program.eventually(lambda: count(program.picture(), "#00ff00", stock), "the ring")
    program.click(stock.center, times=20)
    program.eventually(lambda: count(program.picture(), "#ff0000", stock) > 500, "the cross")
    line = [str(action) for action in [REDEAL, *[DRAW] * 8] * 2]
    assert program.save_with(28, "classic")["actions"][10:] == line

    both.keys("F2")
    both.click("&Game", "exit")
    program.click(twin.button("quit").rect.center)
    assert program.process.wait(60) == 0

    program = launch()
    bar = twin.chrome.parts.status
    total = bar.clip(bar.move(bar.w // 2, 0))
    twin.manager.own.change(vegas_deals={"earlier": -47, twin.game.id: -52})
    hands.click(twin, "reopen")
    assert hands.figures(twin) == "Score: -$99"
    program.eventually(
        lambda: pixels(program.picture(), total) == pixels(twin.look(), total), "-$99"
    )


def test_standard_is_played_to_its_bonus(pair, tmp_path):
    # One move was made half a minute ago, which spares the test the wait for a bonus.
    save = tmp_path / "save.json"
    options = {"draw": 3, "timed": True}
    begun = {"actions": [str(WIN[0])], "times_ms": [30_000]}
    save.write_text(
        json.dumps({"format": 1, "ruleset": "klondike", "options": options, "seed": 4, **begun})
    )
    both = pair(DEAL, str(save))
    program, twin = both.program, both.twin
    twin.manager.play(WIN[:1])
    for action in WIN[1:]:
        if action.target:
            program.drag(twin.point(action.source, action.size), twin.point(action.target))
        else:
            program.click(twin.point("s"))
        twin.manager.play([action])
        assert program.save_with(len(twin.actions), "classic")["actions"] == twin.actions

    felt = twin.chrome.parts.felt
    below = felt.clip(felt.move(0, felt.h * 3 // 4))
    program.eventually(lambda: count(program.picture(), "#000000", below) > 2000, "the trails")
    program.click(felt.center)
    twin.chrome.present_win()
    yes = twin.button("yes").rect
    program.eventually(
        lambda: pixels(program.picture(), yes) == pixels(twin.look(), yes), "Deal again?"
    )
    records = program.eventually(lambda: program.stored("classic-statistics.json"), "statistics")
    (result,) = records["results"]
    bonus = 700_000 // (result["time_ms"] // 1000)
    assert result["won"] and 500 < result["score"] - bonus <= 745
    program.click(yes.center)
    program.save_with(0, "classic")


def has_painted_title(program):
    picture = program.picture()
    return count(picture, "#000080", pygame.Rect(0, 0, picture.width, 20)) > 100


def title(program):
    return program.xdotool("getwindowname", program.window).strip()


def test_a_window_has_the_systems_title_bar_and_full_screen_the_painted_one(pair):
    both = pair(DEAL)
    program, twin = both.program, both.twin
    both.agree()
    assert title(program) == "Solitaire" and not has_painted_title(program)

    screen = tuple(map(int, program.xdotool("getdisplaygeometry").split()))
    twin.host.has_title_bar = False
    twin.host.resize(screen)

    def in_full_screen(button):
        program.key("F11")
        program.eventually(lambda: program.size == screen and has_painted_title(program), "a title")
        program.click(twin.button(button).rect.center)

    in_full_screen("maximise")
    program.eventually(lambda: program.size == SIZE and not has_painted_title(program), "a window")
    in_full_screen("minimise")
    program.eventually(lambda: not program._find(), "it minimised")


def test_the_painted_title_bar_follows_the_window_managers_full_screen(launch):
    needs("wmctrl")
    program = launch(DEAL, "--classic", "--size", "800x600")
    for change, painted in (("add", True), ("remove", False)):
        program.run("wmctrl", "-i", "-r", program.window, "-b", f"{change},fullscreen")
        program.eventually(lambda painted=painted: has_painted_title(program) == painted, change)


def test_the_systems_title_follows_the_table(launch):
    program = launch(DEAL, "--classic")
    assert title(program) == "Solitaire"
    program.key("F10", "m")
    program.eventually(lambda: title(program) == "Cascade", "the modern table's title")


def test_with_no_window_manager_the_title_bar_is_painted(launch):
    with virtual_display(900, 700) as bare:
        program = launch(DEAL, "--classic", "--size", "500x400", on=bare)
        program.eventually(lambda: has_painted_title(program), "a title")
        assert program.stop() == 0
