"""A position from elsewhere is pasted or dropped, and is then a game like any other."""

import json

import pygame
import pytest

from game.engine.errors import InputError
from game.formats.boards.writing import position_as_text
from game.formats.positions import write_position
from game.formats.saves import read_save, write_save
from game.formats.text import NewerFormatError
from game.play.outside import read_opened
from game.rulesets.registry import GAMES, ruleset
from game.system import clipboard
from tests.formats.test_other_programs import played, pysol, solvitaire
from tests.rulesets.tables import dealt
from tests.scenes.switching.test_switcher import said, start  # noqa: F401

NEARLY_WON = "Foundations: H-K C-K D-K S-10\nFreecells:\n: JS\n: QS KS\n"
SEVEN_COLUMNS = "Foundations: H-K C-K D-K S-J\n<QS> KS\n" + ":\n" * 6


@pytest.fixture
def at(start):  # noqa: F811
    return start


def paste(player, text):
    clipboard.copy(text)
    player.key("Ctrl+V")


@pytest.mark.thorough(keep=3)
@pytest.mark.parametrize("game_id", GAMES)
def test_a_copied_position_is_pasted_played_and_resumed(at, game_id, tmp_path):
    # A redeal of Grandfather hides cards that only the first player has seen.
    theirs = played(ruleset(game_id), 5, 0 if game_id == "grandfather" else 4)
    player = at("golf:3")
    paste(player, position_as_text(theirs))
    game = player.game
    assert game.from_position and position_as_text(game) == position_as_text(theirs)
    assert ("dealt at random" in said(player)) == ("??" in position_as_text(theirs))
    player.manager.play(game.rules.moves(game.position)[:1])
    player.close()
    save = json.loads((tmp_path / f"data/games/{game_id}.json").read_text())
    assert save["format"] == 2 and "seed" not in save

    again = at(game_id)
    assert (again.game.positions, again.game.guessed) == (game.positions, game.guessed)
    assert again.chrome.footer.status[0][0] == "Position"
    paste(again, position_as_text(theirs))
    assert again.game.positions == game.positions and not again.manager.aside
    again.manager.restart()
    assert again.game.position == game.start


def test_the_game_in_progress_is_set_aside_and_so_is_the_position(at):
    player = at("golf:3")
    player.key("D")
    paste(player, pysol(dealt("golf:7")))
    player.key("D")
    player.key("D")
    player.manager.bring_back()
    assert (player.game.seed, player.actions) == (3, ["draw"])
    assert player.manager.aside.save.from_position
    player.manager.bring_back()
    assert (player.game.start, player.actions) == (dealt("golf:7").start, ["draw"] * 2)


@pytest.mark.parametrize("fair", [False, True])
def test_the_coach_wins_it_and_nothing_is_recorded(at, fair):
    player = at("golf:3", fair_hints=fair)
    paste(player, NEARLY_WON)
    while not player.game.won:
        before = len(player.actions)
        player.key("Shift+H")
        player.until(lambda: len(player.actions) > before)  # noqa: B023
    player.until(lambda: player.chrome.panel)
    player.key("Esc")
    paste(player, pysol(dealt("golf:7")))
    player.key("D")
    player.key("F2")
    player.key("D")
    assert not player.game.from_position and not player.manager.records.results


@pytest.mark.parametrize("table", ["modern", "classic"])
@pytest.mark.parametrize("write", [pysol, solvitaire])
def test_a_dropped_board_takes_the_options_of_the_game_on_the_table(at, tmp_path, table, write):
    (tmp_path / "board").write_text(write(dealt("klondike:2")), "utf-16")
    player = at("klondike:1,draw=3", table=table)
    player.send(pygame.DROPFILE, file=str(tmp_path / "board"))
    assert player.game.start == dealt("klondike:2").start
    assert said(player) == "Opened this position as Klondike (Draw: three cards)."


def test_text_that_is_dropped_a_line_at_a_time(at):
    player = at("golf:3")
    player.send(pygame.DROPBEGIN)
    for line in pysol(dealt("freecell:9")).splitlines():
        player.send(pygame.DROPTEXT, text=line)
    player.send(pygame.DROPCOMPLETE)
    assert player.game.start == dealt("freecell:9").start


def test_a_board_that_fits_two_other_games_is_not_guessed_at(at):
    player = at("golf:3")
    paste(player, SEVEN_COLUMNS)
    assert "Klondike, Yukon" in said(player) and player.game.seed == 3
    player.manager.switch_to("yukon")
    paste(player, SEVEN_COLUMNS)
    assert (player.game.rules.id, player.game.from_position) == ("yukon", True)


def test_doubtful_freecell_rows_are_not_opened_as_the_game_on_the_table():
    with pytest.raises(InputError, match="rows or columns"):
        read_opened("Foundations: H-J C-K D-K S-J\nKS KH\nQH QS", ruleset("yukon"))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "nothing to open"),
        ("Dear Sir,\nI write", "Solvitaire"),
        (NEARLY_WON.replace("JS", "JH"), "line 3: JH appears twice"),
        (pysol(dealt("yukon:1")).replace("<", "<X", 1), "line 2"),
        ("freecell:0", "That link was not opened"),
    ],
)
def test_a_bad_paste_is_explained_and_changes_nothing(at, text, words):
    player = at("golf:3")
    paste(player, text)
    assert words in said(player) and player.game.seed == 3


def test_a_panel_with_a_field_keeps_the_paste_and_choose_deal_opens_a_board(at):
    player = at("golf:3")
    player.key("G")
    paste(player, NEARLY_WON)
    assert player.game.seed == 3
    player.key("F3")
    paste(player, NEARLY_WON.replace("JS", ""))
    assert "JS is missing" in player.chrome.panel.problem
    clipboard.copy(NEARLY_WON.replace("\n", "\r\n"))
    player.press("paste")
    assert player.game.from_position and player.chrome.panel is None
    paste(player, "cascade:yukon:4\n")
    assert (player.game.rules.id, player.game.seed) == ("yukon", 4)


def test_only_a_save_with_a_start_is_format_2():
    deal = dealt("klondike:2,draw=3")
    assert write_save(deal)["format"] == 1 and "start" not in write_save(deal)
    position = write_position(deal.rules, deal.start)
    save = {"format": 2, "ruleset": "klondike", "options": {"draw": 3}, "actions": ["draw"]}
    assert read_save(save | {"start": position}).start == deal.start
    with pytest.raises(NewerFormatError):
        read_save(save | {"seed": 2})
    with pytest.raises(InputError, match="position is for klondike,draw=3, not klondike"):
        read_save(save | {"start": position, "options": {}})
    with pytest.raises(InputError, match=r"start: \?\? stands for 24"):
        read_save(save | {"start": position | {"stock": ["??"] * 24}})


@pytest.mark.parametrize("table", ["modern", "classic"])
@pytest.mark.parametrize(
    "text", ["146,692", "146 692", "146.692", "１４６６９２", "<cascade:klondike:146692>."]
)
def test_a_deal_is_chosen_as_people_write_it(at, table, text):
    player = at("klondike:3", table=table)
    player.key("F3")
    paste(player, text)
    player.key("Enter")
    assert player.game.seed == 146_692


def test_a_negative_deal_number_gets_the_range(at):
    player = at("golf:3")
    player.key("F3")
    player.send(pygame.TEXTINPUT, text="-1")
    player.key("Enter")
    assert "from 1 to 8589934591" in player.chrome.panel.problem
