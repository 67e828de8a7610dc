"""Undo after New deal, Restart or a change of options."""

import json

import pytest

from game.formats.saves import read_save, write_save
from game.storage.files.folder import Folder
from game.storage.records import Records
from tests.lines import play_out, winnable

WAYS = {
    "new deal": lambda player: player.key("F2"),
    "restart": lambda player: player.table.run("restart"),
    "option": lambda player: player.manager.change_option("draw", 3),
}


def begun(sit, **settings):
    """A player some way into a game, and that game as a save has it."""
    player = sit("klondike:7", **settings)
    for key in ("D", "D", "D", "Ctrl+Z"):
        player.key(key)
        player.wait(1)
    return player, whole(player.game)


def whole(game):
    return {key: value for key, value in write_save(game).items() if key != "proof"}


def results(player):
    player.folder.writer.flush()
    stored = Records(Folder(player.folder.path)).results
    assert stored == player.manager.records.results
    return [(result.seed, result.won, result.moves) for result in stored]


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("meanwhile", ["nothing", "quit", "switch", *WAYS])
@pytest.mark.thorough(keep=5)
def test_undo_brings_the_old_game_back_whole(sit, way, meanwhile):
    player, old = begun(sit)
    assert not player.manager.can_bring_back_last
    WAYS[way](player)
    player.wait(1)
    if meanwhile == "quit":
        player = sit()
    elif meanwhile == "switch":
        player.manager.switch_to("golf")
        assert not player.manager.can_undo
        player.key("D")
        player.manager.switch_to("klondike")
    elif meanwhile in WAYS:
        WAYS[meanwhile](player)
    assert player.actions == [] and player.manager.can_bring_back_last
    player.click(player.button("undo").rect.center)
    assert whole(player.game) == old and not player.manager.can_bring_back_last
    player.settle()
    assert player.stage.layout.view == player.game.view()
    assert (results(player), player.manager.aside, whole(sit().game)) == ([], None, old)


@pytest.mark.parametrize("way", WAYS)
def test_the_first_move_gives_the_old_game_up_unless_it_is_the_same_deal(sit, way):
    player, _ = begun(sit)
    WAYS[way](player)
    assert results(player) == []
    player = sit()
    for key in ("D", "Ctrl+Z", "Ctrl+Z"):
        player.key(key)
    assert player.actions == [] and not player.manager.can_undo
    assert results(player) == ([] if way == "restart" else [(7, False, 2)])
    assert not sit().manager.can_undo


@pytest.mark.parametrize("ending", ["undo", "cancel", "found", "another option"])
def test_the_old_game_outlasts_the_search(sit, ending):
    player, old = begun(sit, deals="winnable")
    player.manager.change_option("draw", 3)
    if ending == "another option":
        player.manager.change_option("timed", True)
    assert player.manager.dealing
    if ending == "cancel":
        player.key("Esc")
    elif ending == "found":
        player.until(lambda: not player.manager.dealing)
    player.key("Ctrl+Z")
    assert whole(player.game) == old
    player.until(lambda: player.manager.solver.idle)
    assert (player.game.seed, player.manager.dealing, results(player)) == (7, False, [])


def test_a_won_game_comes_back_and_counts_no_more(sit):
    code, line = winnable("golf")
    player = sit(code)
    play_out(player, line)
    won = results(player)
    player.manager.new_deal()
    player.key("Ctrl+Z")
    assert player.game.won and results(player) == won


def test_with_nothing_at_stake_the_latest_deal_comes_back(sit):
    player = sit("klondike:7")
    player.key("F2")
    latest = player.game.seed
    player.key("F2")
    player.key("Ctrl+Z")
    assert player.game.seed == latest and not player.manager.can_undo


def test_a_deal_by_number_sets_the_old_game_aside_or_resumes_it(sit):
    player, old = begun(sit)
    player.key("F2")
    player = sit("klondike:7")
    assert (whole(player.game), player.manager.aside) == (old, None)
    player.key("F2")
    player = sit("klondike:8")
    player.key("D")
    player.manager.bring_back()
    assert (whole(player.game), results(player)) == (old, [])
    player.key("F2")
    player.manager.bring_back()
    assert (player.game.seed, player.manager.aside.save.seed) == (8, 7)


def test_a_kill_between_the_result_and_the_save_counts_nothing_twice(sit):
    player, old = begun(sit)
    player.key("F2")
    player.folder.writer.flush()
    file = player.folder.path / "games" / "klondike.json"
    before_the_move = file.read_bytes()
    player.key("D")
    sit("golf")
    file.write_bytes(before_the_move)
    player = sit("klondike")
    player.key("Ctrl+Z")
    assert whole(player.game) == old
    for key in ("D", "F2", "D"):
        player.key(key)
    assert results(player) == [(7, False, 2)]


def test_the_classic_table_counts_at_once_and_brings_nothing_back(sit):
    player = sit("klondike:7", table="classic")
    player.click(player.point("s"))
    player.key("F2")
    player.key("Ctrl+Z")
    assert player.game.seed != 7 and not player.manager.can_undo
    assert [result.seed for result in player.manager.records.results] == [7]


def test_a_file_from_elsewhere_brings_no_old_game(sit):
    player, _ = begun(sit)
    player.key("F2")
    file = read_save(json.loads(json.dumps(write_save(player.game))) | {"id": "another"})
    assert file.previous and not sit(file).manager.can_undo


@pytest.mark.parametrize(
    ("changes", "kept"),
    [({"actions": ["draw", "redeal"]}, 1), ({"ruleset": "golf"}, None), ({"seed": "x"}, None)],
)
def test_a_damaged_old_game_spares_the_new_one(changes, kept):
    new = {"format": 1, "ruleset": "klondike", "seed": 7, "actions": []}
    game = read_save(new | {"previous": new | changes})
    assert (game.seed, game.previous and len(game.previous.steps)) == (7, kept)
