"""What counts in the statistics, and what sets a record."""

import json
from datetime import date

import pytest

from game.cli.main import run as command
from game.engine.statistics import records_broken
from game.formats.saves import read_save
from game.rulesets.codes import parse_code
from tests.lines import play_out, winnable

DAY = date(2026, 3, 1).toordinal()
NO_RECORDS = {"fewest_moves": None, "best_time_ms": None, "best_score": None}
WON_WITH_HELP = {"played": 1, "won": 1, "won_unaided": 0, **NO_RECORDS}


@pytest.fixture
def stats(capfd):
    """The one row that `cascade stats` prints, if any."""

    def stats(player):
        player.folder.writer.flush()
        assert command(["stats", "--json"]) == 0
        row = json.loads(capfd.readouterr().out or "{}")
        assert row.get("played", 0) == len(player.manager.records.results)
        return row.items()

    return stats


def watch(player):
    player.table.run("show_me")
    player.key("Up")
    player.until(lambda: player.game.won)


def hint(player):
    player.key("H")
    player.until(lambda: player.table.adviser.hint)


def saved(code, line, **keys):
    rules, seed = parse_code(code)[:2]
    actions = [str(action) for action in line]
    return read_save({"format": 1, "ruleset": rules.id, "seed": seed, "actions": actions, **keys})


def test_a_game_played_by_hints_sets_no_record(sit, stats):
    player = sit(winnable("spider")[0])
    while not player.game.won:
        player.key("Shift+H")
        player.until(lambda: not player.table.adviser.searching)
    assert stats(player) >= WON_WITH_HELP.items()


@pytest.mark.thorough(keep=1)
@pytest.mark.parametrize("again", ["restart", "restart later", "undo", "by number"])
def test_winning_a_deal_that_was_watched_is_a_win_with_help(sit, stats, again):
    code, line = winnable("golf")
    player = sit(code)
    watch(player)
    assert not stats(player)
    if again == "undo":
        line = player.game.actions
        player.key("Ctrl+Z")
    elif again == "by number":
        player = sit(code)
    else:
        player = sit() if again == "restart later" else player
        player.table.run("restart")
    play_out(player, line)
    assert stats(player) >= WON_WITH_HELP.items()


def test_the_daily_counts_once_however_often_it_is_replayed(sit, stats):
    code, line = winnable("golf")
    player = sit("golf")
    player.manager.open_daily(parse_code(code), DAY)
    watch(player)
    assert player.manager.records.days_won("golf") == set()
    for _ in range(3):
        player = sit()
        player.manager.open_daily(parse_code(code), DAY)
        play_out(player, line)
        assert stats(player) >= WON_WITH_HELP.items()
        assert player.manager.records.days_won("golf") == {DAY}


def test_a_deal_won_by_number_still_marks_its_day(sit, stats):
    code, line = winnable("golf")
    player = sit(code)
    play_out(player, line)
    for days in ({DAY}, {DAY, DAY + 3652}):
        player.manager.open_daily(parse_code(code), max(days))
        play_out(player, line)
        assert player.manager.records.days_won("golf") == days
        assert stats(player) >= {"played": len(days)}.items()


def test_help_is_remembered_for_a_deal_that_never_counted(sit, stats):
    code, line = winnable("golf")
    hint(sit(code))
    assert not stats(sit("golf:999"))
    player = sit(code)
    play_out(player, line)
    assert stats(player) >= WON_WITH_HELP.items()


def test_a_replay_neither_spoils_nor_betters_a_win(sit, stats):
    code, line = winnable("golf")
    player = sit(code)
    play_out(player, line[:1])
    player.wait(2)
    play_out(player, line)
    first = stats(player)
    assert first >= {"won_unaided": 1, "best_time_ms": 2000, "fewest_moves": len(line)}.items()
    player = sit(code)
    play_out(player, line)
    assert records_broken(player.manager.records.of(player.game.rules), player.game.id) == []
    player = sit(code)
    hint(player)
    for key in ("D", "F2", "D"):
        player.key(key)
    assert stats(player) == first


def test_results_of_the_first_release_each_count_and_their_help_is_remembered(sit, stats, tmp_path):
    code, line = winnable("golf")
    old = {"game": "golf", "options": {}, "seed": parse_code(code).seed, "won": False}
    old |= {"moves": 9, "time_ms": 1, "score": None, "helped": True}
    file = tmp_path / "data" / "statistics.json"
    file.parent.mkdir()
    file.write_text(json.dumps({"format": 1, "results": [old | {"id": id_} for id_ in "ab"]}))
    player = sit(code)
    assert stats(player) >= {"played": 2, "won": 0}.items()
    play_out(player, line)
    assert stats(player) >= (WON_WITH_HELP | {"played": 2}).items()
    assert [r["id"] for r in json.loads(file.read_text())["results"]] == ["a", "b", player.game.id]


@pytest.mark.parametrize("table", ["modern", "classic"])
@pytest.mark.parametrize("kept_as", ["actions", "undone"])
def test_an_opened_save_can_be_won_but_sets_no_record(sit, stats, table, kept_as):
    code, line = winnable("klondike")
    undone = [[str(action), False] for action in reversed(line)]
    sit(
        saved(code, line[:-1]) if kept_as == "actions" else saved(code, [], undone=undone),
        table=table,
    )
    player = sit(table=table)
    play_out(player, line)
    assert stats(player) >= {"played": 1, "won": 1, **NO_RECORDS}.items()


@pytest.mark.parametrize("moves", [0, -1, None])
def test_an_opened_save_played_from_the_deal_sets_records(sit, stats, moves):
    code, line = winnable("golf")
    player = sit(saved(code, line[:moves]))
    if moves != 0:
        player.table.run("restart")
    play_out(player, line)
    assert stats(player) >= {"won": 1, "fewest_moves": len(line)}.items()


def test_opening_the_file_of_a_game_set_aside_resumes_it(sit, stats):
    code, line = winnable("golf")
    player = sit(code)
    play_out(player, line[:5])
    file = saved(code, line[:5], id=player.game.id)
    sit("golf:999")
    player = sit(file)
    play_out(player, line)
    assert stats(player) >= {"fewest_moves": len(line)}.items()


@pytest.mark.parametrize("table", ["modern", "classic"])
@pytest.mark.parametrize("moved", [False, True])
def test_an_opened_save_is_a_loss_only_after_a_move(sit, stats, table, moved):
    sit(saved("klondike:7", ["draw"]), table=table)
    player = sit(table=table)
    player.look()
    if moved:
        player.click(player.point("s"))
    player.key("F2")
    player.pause()
    player.click(player.point("s"))
    assert player.game.seed != 7 and player.actions == ["draw"]
    assert dict(stats(player)).get("played", 0) == moved
