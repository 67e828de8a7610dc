"""Starting, keeping and counting games."""

import json

import pygame
import pytest

from game.engine.actions import parse_action
from game.engine.ruleset import wins
from game.formats.saves import read_save
from game.play import game_manager
from game.play.game_manager import Standing
from game.scenes.modern.panels.won import WinPanel
from game.solver import solve
from tests.lines import play_out, winnable


def stored(player, name):
    player.folder.writer.flush()
    return json.loads((player.folder.path / name).read_text())


def results(player):
    return [(result.seed, result.won) for result in player.manager.records.results]


def test_the_first_deal_is_proved_before_it_is_shown_or_saved(sit):
    player = sit("tripeaks", deals="winnable")
    player.until(lambda: not player.manager.dealing)
    save = stored(player, "games/tripeaks.json")
    assert save["seed"] == player.game.seed
    assert wins(player.game.rules, player.game.start, map(parse_action, save["proof"]))


def test_the_next_deal_is_found_ahead(sit):
    player = sit("golf", deals="winnable")
    player.until(lambda: not player.manager.dealing and player.manager.solver.idle)
    first = player.game
    player.key("F2")
    assert not player.manager.dealing and player.game is not first
    assert player.manager.standing is Standing.WINNABLE


def test_cancel_gives_a_random_deal_and_keeps_the_preference(sit):
    player = sit("klondike:1", deals="winnable")
    player.manager.change_option("draw", 3)
    player.step(40)
    player.chrome.sync()
    player.click(player.button("cancel_search").rect.center)
    assert not player.manager.dealing and player.game.rules.options["draw"] == 3
    assert (player.manager.standing, player.manager.settings.deals) == (Standing.RANDOM, "winnable")


def test_quitting_during_the_search_keeps_the_old_game(sit):
    player = sit("klondike:1", deals="winnable")
    player.key("D")
    player.manager.change_option("draw", 3)
    player = sit()
    assert (player.game.seed, player.actions, results(player)) == (1, ["draw"], [])


def test_a_numbered_deal_is_checked_and_never_replaced(sit, compiled):
    for seed, standing in ((617, Standing.WINNABLE), (11982, Standing.LOST)):
        player = sit(f"freecell:{seed}", deals="winnable")
        assert not player.manager.dealing
        player.until(lambda manager=player.manager: manager.standing is not Standing.CHECKING)
        assert (player.game.seed, player.manager.standing) == (seed, standing)


def test_a_false_proof_in_a_save_is_not_believed(sit):
    save = {"format": 1, "ruleset": "freecell", "seed": 11982, "actions": [], "proof": ["t1-c1"]}
    assert sit(read_save(save)).manager.standing is Standing.RANDOM


def test_without_a_compiler_it_says_so_once_and_deals_hard_games_at_random(sit, monkeypatch):
    monkeypatch.setattr(game_manager, "is_compiled", lambda: False)
    monkeypatch.setattr(solve, "kernel_for", lambda rules: None)
    player = sit("forty_thieves", deals="winnable")
    assert "not compiled" in player.chrome.footer.message
    player.press("close_message")
    assert "random deal" in player.chrome.footer.message
    assert player.manager.standing is Standing.RANDOM
    assert sit().chrome.footer.message == ""


def test_a_restart_of_the_program_keeps_moves_redo_and_clock(sit):
    player = sit("spider:5,suits=2")
    player.key("D")
    player.wait(5)
    player.key("D")
    player.key("Ctrl+Z")
    player.wait(2)
    again = sit()
    assert again.game.position == player.game.position
    assert again.game.clock_ms == 7000
    again.key("Ctrl+Y")
    assert again.actions == ["draw", "draw"]


def test_each_game_keeps_its_own_deal_and_switching_is_no_loss(sit):
    player = sit("klondike:7")
    player.key("D")
    player.press("plate")
    player.press("game:golf")
    assert player.game.rules.id == "golf"
    player.press("plate")
    player.press("game:klondike")
    assert (player.game.seed, player.actions, results(player)) == (7, ["draw"], [])


def test_a_deal_by_number_sets_the_game_aside_and_the_menu_brings_each_back(sit):
    for seed in (7, 8, 9):
        player = sit(f"klondike:{seed}")
        player.key("D")
    assert sit("klondike:9").actions == ["draw"]
    player = sit()
    player.press("menu")
    for seed in (8, 7, 9):
        player.press("bring_back")
        assert (player.game.seed, player.actions) == (seed, ["draw"])
    assert results(player) == []


def test_asking_for_a_deal_that_was_set_aside_resumes_it(sit):
    for seed in (7, 8):
        sit(f"klondike:{seed}").key("D")
    player = sit("klondike:7")
    assert (player.actions, player.manager.aside.save.seed) == (["draw"], 8)
    player.manager.bring_back()
    assert [game.seed for _, game in player.manager._saved_games.aside("klondike")] == [7]


def test_the_clock_starts_at_the_first_move_and_stops_while_hidden(sit):
    player = sit("klondike:1")
    player.wait(3)
    player.key("D")
    player.wait(1)
    player.send(pygame.WINDOWMINIMIZED)
    player.wait(5)
    assert player.game.clock_ms == 1000
    player.key("D")
    player.wait(1)
    assert ("Time", "0:02") in player.chrome.footer.status


def test_score_and_clock_can_be_hidden(sit):
    def labels(**settings):
        return [label for label, _ in sit("klondike:1", **settings).chrome.footer.status if label]

    assert labels() == ["Deal", "Score", "Moves", "Time"]
    assert labels(show_score=False, show_clock=False) == ["Deal", "Moves"]


@pytest.mark.parametrize("giving_up", ["new deal", "option"])
def test_only_a_deal_that_was_begun_counts_as_given_up(sit, giving_up):
    def give_up():
        player.key("F2") if giving_up == "new deal" else player.manager.change_option("draw", 3)

    player = sit("klondike:7")
    give_up()
    assert results(player) == []
    player.key("D")
    player.manager.restart()
    assert results(player) == []
    seed = player.game.seed
    give_up()
    player.key("D")
    assert results(player) == [(seed, False)]


def test_a_win_counts_once_however_it_is_repeated(sit):
    code, line = winnable("golf")
    player = sit(code)
    play_out(player, line)
    player.key("Ctrl+Z")
    player.key("Ctrl+Y")
    assert stored(player, "games/golf.json")["actions"] == [str(action) for action in line]
    player = sit(player.game.copy())
    player.manager.restart()
    play_out(player, line)
    seed = player.game.seed
    player.key("F2")
    assert results(sit()) == [(seed, True)]


@pytest.mark.thorough(keep=1)
@pytest.mark.parametrize("game", ["klondike", "spider", "golf", "pyramid"])
def test_a_win_cascades_and_then_shows_the_results(sit, game):
    code, line = winnable(game)
    player = sit(code, animation="fast", size=(400, 400))
    play_out(player, line)
    player.settle()
    player.wait(0.1)
    cascade = player.stage.cascade
    cards = {card.id: card for pile in player.game.position.piles.values() for card in pile}
    assert len(cascade.gone) == cascade.together and player.chrome.panel is None
    if game in ("klondike", "spider"):
        assert {cards[gone].rank for gone in cascade.gone} == {13}
    player.wait(60)
    assert len(cascade.gone) >= 28
    assert isinstance(player.chrome.panel, WinPanel)
    player.key("Ctrl+Z")
    assert player.chrome.panel is None


@pytest.mark.parametrize("skip", ["click", "key"])
def test_any_click_or_key_skips_the_cascade_and_does_nothing_else(sit, skip):
    code, line = winnable("golf")
    player = sit(code, animation="fast")
    play_out(player, line)
    player.settle()
    player.wait(0.5)
    player.click(player.button("new_deal").rect.center) if skip == "click" else player.key("F2")
    assert player.stage.cascade is None and player.game.won
    assert isinstance(player.chrome.panel, WinPanel)


def test_a_new_deal_clears_the_table_before_dealing(sit):
    player = sit("klondike:1", animation="normal")
    player.settle()
    player.key("F2")
    spreads = []
    while player.stage.moving:
        player.step()
        spreads.append(len({(pose.x, pose.y, pose.face) for pose in player.stage.poses()}))
    assert spreads[0] > 25 and min(spreads) == 1 and spreads[-1] > 25


def test_a_scene_can_stop_the_clock(sit):
    player = sit("klondike:1")
    player.key("D")
    for stopped in (False, True, False):
        player.manager.clock_stopped = stopped
        player.wait(1)
    assert player.game.clock_ms == 2000


def test_recent_games_and_those_in_progress_outlast_a_restart(sit):
    code, line = winnable("golf")
    player = sit(code, recent=("hopscotch", "yukon"))
    play_out(player, line)
    for game in ("spider", "freecell", "pyramid", "spider"):
        player.manager.switch_to(game)
        player.key("D")
    assert player.manager.games_in_progress() == {"spider", "pyramid"}
    player.key("F2")
    for manager in (player.manager, sit().manager):
        assert manager.recent_games() == ["spider", "pyramid", "freecell", "golf", "yukon"]
        assert manager.games_in_progress() == {"pyramid"}


def test_a_game_without_grades_is_dealt_winnable_at_any_grade(sit, compiled):
    player = sit("double_klondike", deals="winnable", grade="hard")
    player.until(lambda: not player.manager.dealing)
    assert player.game.proof and player.game.grade is None
