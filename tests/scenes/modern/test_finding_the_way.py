"""The menu, the games, the settings, keys and tooltips."""

import re
from datetime import date

import pygame
import pytest

from game.engine.families import Family
from game.engine.statistics import Result
from game.rulesets.games.klondike import Klondike
from game.rulesets.registry import GAMES
from game.scenes.modern.panels import daily
from game.scenes.modern.panels.game_pictures import clear_of
from game.scenes.modern.profile import MODERN
from game.storage.daily import daily_seed
from game.ui.nodes import Choice
from tests.fitting import check_modern, controls


def test_the_plate_names_the_variant_and_opens_the_games(sit):
    player = sit("spider:1,suits=2")
    assert player.chrome.header.titles == ("Spider", "Suits: two")
    player.key("D")
    player.manager.switch_to("golf")
    player.press("plate")
    for game, begun in (("spider", True), ("freecell", False)):
        player.button(f"game:{game}").reveal()
        assert ("in progress" in player.words()[f"game:{game}"]) == begun
    player.press("game:spider")
    assert (player.actions, player.chrome.panel) == (["draw"], None)


def test_the_plate_names_the_grade_after_a_restart_too(sit):
    player = sit("golf", deals="winnable", grade="easy")
    player.until(lambda: not player.manager.dealing)
    assert sit(grade=None).chrome.header.titles == ("Golf", "Easy")


def listed(player):
    return [name.partition(":")[2] for name in controls(player) if name.startswith("game:")]


def test_typing_finds_a_game(sit):
    player = sit()
    player.key("G")
    player.send(pygame.TEXTINPUT, text="forty th")
    assert listed(player) == ["forty_thieves"]
    player.send(pygame.TEXTINPUT, text="<b>")
    assert player.words()["nothing"] == "No game matches “forty th<b>”."
    for _ in range(3):
        player.key("Backspace")
    player.key("Enter")
    assert player.game.rules.id == "forty_thieves"


def test_a_misspelt_game_is_found(sit):
    player = sit()
    player.key("G")
    player.send(pygame.TEXTINPUT, text="spyder")
    assert listed(player)[0] == "spider"


def test_a_favourite_comes_first_from_the_next_time(sit):
    player = sit()
    player.key("G")
    before = listed(player)
    player.press("favourite:golf")
    assert listed(player) == before
    player = sit()
    player.key("G")
    assert listed(player)[0] == "golf"


def test_thirty_games_are_listed_by_family(sit, monkeypatch):
    for n in range(30 - len(GAMES)):
        details = {"id": f"g{n}", "title": f"Game {n}", "family": Family.OPEN}
        monkeypatch.setitem(GAMES, f"g{n}", type("Added", (Klondike,), details))
    player = sit(size=(800, 480), favourites=("golf",))
    player.key("G")
    check_modern(player)
    texts = [node.words for node, *_ in player.chrome.panel_sheet._described]
    assert len(listed(player)) == len(GAMES) and listed(player)[0] == "golf"
    assert (
        texts.index("Favourites") < texts.index("Like Klondike") < texts.index("All cards face up")
    )


@pytest.mark.parametrize(
    ("key", "some"), [("O", "animation"), ("Shift+X", "fair_hints"), ("Shift+O", "option:scoring")]
)
def test_every_setting_says_what_it_does_and_shows_its_choices(sit, key, some):
    player = sit("klondike:1")
    player.key(key)
    player.look()
    nodes = {name: node for node, name, _ in player.chrome.panel_sheet._described}
    settings = [node for node in nodes.values() if node.role in ("switch", "choice")]
    assert nodes[some] in settings
    for node in settings:
        assert nodes[f"{node.name}:meaning"].words.endswith(".")
        if isinstance(node, Choice):
            assert all(player.button(f"{node.name}:{value}") for value in node.values)


def test_every_command_has_a_key_of_its_own_that_is_no_function_key():
    keys = [key for command in MODERN.commands for key in command.keys]
    assert len(keys) == len(set(keys)) and set(keys).isdisjoint("A234567890TJQK")
    for command in MODERN.commands:
        assert not all(re.fullmatch(r"F\d+", key) for key in command.keys), command.name


def test_an_icon_gets_a_tooltip_under_the_mouse_but_not_after_a_touch(sit):
    player = sit(size=(640, 480))
    point = player.button("redo").rect.center
    player.move(point)
    player.look()
    assert player.chrome.tooltips.words == ""
    before = pygame.image.tobytes(player.look(), "RGB")
    player.wait(0.6)
    assert player.chrome.tooltips.words == "Redo  ·  Ctrl+Y"
    assert pygame.image.tobytes(player.look(), "RGB") != before
    player.click(point, touch=True)
    player.wait(0.6)
    assert player.chrome.tooltips.words == ""


def test_labels_at_the_foot_of_a_picture_do_not_cover_one_another():
    picture, taken = pygame.Rect(0, 0, 700, 300), []
    for x in (320, 350, 380):
        taken.append(clear_of(taken, pygame.Rect(x, 250, 100, 32), picture))
    assert all(picture.contains(one) and len(one.collidelistall(taken)) == 1 for one in taken)


def test_the_rules_have_a_labelled_picture_and_tips(sit):
    player = sit("freecell:1")
    player.key("I")
    assert set(player.words()["layout"].split(", ")) == {"Free cells", "Foundations", "Columns"}
    assert set(player.game.rules.tips) <= set(player.chrome.panel.blocks())


def test_the_picture_in_the_rules_follows_the_window_when_it_is_turned(sit):
    def stock_lies_under_the_columns():
        picture = next(one.node for one, _ in player.front.report().nodes if one.name == "layout")
        rows = {pile.spec.name: pile.spec.y for pile in picture.shows[0]}
        return rows["s"] > rows["t1"]

    player = sit("klondike:1")
    player.key("I")
    assert not stock_lies_under_the_columns()
    player.host.resize((600, 1000))
    player.send(pygame.WINDOWSIZECHANGED)
    player.look()
    assert stock_lies_under_the_columns()


def test_the_rules_name_the_options_in_force(sit):
    player = sit("freecell:1,cells=2")
    player.key("I")
    assert "In this game: With two free cells" in map(
        str, (b[0] for b in player.chrome.panel.blocks())
    )


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        ("canfield", [GAMES["canfield"].difference, "Also called: Demon."]),
        ("scorpion", [GAMES["scorpion"].difference]),
        ("aces_up", ["Also called: Idiot's Delight, Aces High, Firing Squad."]),
        ("yukon", []),
    ],
)
def test_the_rules_give_other_names_and_what_differs_elsewhere(sit, game, lines):
    player = sit(f"{game}:1")
    player.key("I")
    blocks = list(player.chrome.panel.blocks())
    shown = blocks[len(GAMES[game].rules_text) : blocks.index(("Tips",))]
    assert shown == lines


def test_today_has_every_daily_one_streak_and_past_days(sit, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2027, 3, 10))
    player = sit("klondike:1,draw=3")
    for n, game in ((9, "golf"), (8, "spider"), (6, "golf")):
        day = date(2027, 3, n).toordinal()
        player.manager.records.add(Result(game + str(n), game, {}, n, True, 9, 9, None, day=day))
    player.key("Y")
    assert player.words()["streaks"] == "Days won in a row: 2. Best: 2."
    assert not player.button("day:2027-03-11").available()
    player.press("day:2027-03-07")
    player.press("daily:yukon")
    game, day = player.game, date(2027, 3, 7)
    assert (game.rules.id, game.seed, game.day) == (
        "yukon",
        daily_seed("yukon", day),
        day.toordinal(),
    )


def test_a_daily_of_another_game_gives_back_that_games_options(sit):
    player = sit("spider:1,suits=4")
    player.manager.switch_to("golf")
    player.key("Y")
    player.press("daily:spider")
    assert player.game.rules.options["suits"] == 1
    player.key("N")
    assert player.game.rules.options["suits"] == 4


def test_the_statistics_have_a_page_for_all_games(sit):
    player = sit()
    for n, (game, won) in enumerate((("golf", True), ("golf", False), ("yukon", False))):
        player.manager.records.add(Result(str(n), game, {}, n + 1, won, 9, 9, None))
    player.key("S")
    player.press("page:all")
    words = " ".join(player.words(in_panel=True).values())
    assert "3 Deals played 1 Deals won 33% Win rate" in words and "Golf 2 1 50%" in words
