"""The stars at a win, the next deal's number, and the averages."""

import json
from argparse import Namespace

from game.cli.reports import stats
from game.engine.statistics import Result
from tests.fitting import check_modern
from tests.lines import play_out, winnable


def win(sit, helped=False, **settings):
    code, line = winnable("freecell")
    player = sit(code, **settings)
    player.game.helped = helped
    play_out(player, line)
    player.until(lambda: player.chrome.panel and not player.table.coach.stars.pending)
    player.wait(0.1)
    return player


def test_each_star_says_what_it_is_for(sit):
    player = win(sit, helped=True, size=(800, 480))
    words, keeper = player.words(), player.table.coach.stars
    assert words["star:won"] == "Star earned: Won"
    assert words["star:unaided"] == "Star not earned: Without help"
    assert words["star:par"].endswith(f"Par: win in {keeper.par.value} moves or fewer")
    check_modern(player)


def test_a_replay_is_offered_only_if_it_can_earn_more(sit):
    player = win(sit)
    keeper, moves = player.table.coach.stars, len(player.game.steps)
    keeper.par = keeper.par._replace(value=moves)
    player.table.invalidate()
    player.wait(0.1)
    assert player.words()["star:par"].startswith("Star earned")
    assert player.button("replay") is None
    keeper.par = keeper.par._replace(value=moves - 1)
    player.table.invalidate()
    player.wait(0.1)
    seed = player.game.seed
    player.press("replay")
    assert (player.game.seed, player.actions) == (seed, [])


def test_the_stars_can_be_hidden(sit):
    player = win(sit, show_stars=False)
    assert not [name for name in player.words() if name.startswith("star:") or name == "replay"]
    player.key("F4")
    assert "Stars" not in player.words().values()


def test_the_next_number_is_offered_after_a_chosen_deal_only(sit):
    player = win(sit)
    seed, line = player.game.seed, player.game.actions
    assert player.words()["next_number"] == f"Deal {seed + 1}"
    player.press("next_number")
    assert (player.game.rules.id, player.game.seed) == ("freecell", seed + 1)
    player.manager._found(None, seed, tuple(line))  # The dealer hands over the same deal.
    play_out(player, line)
    player.wait(0.1)
    assert player.button("deal_again") and player.button("next_number") is None


def test_averages_time_played_and_stars_in_the_panel_and_the_command(sit, tmp_path, capfd):
    player = sit("klondike:9")
    for seed, won, moves, minutes in ((1, True, 100, 2), (2, True, 140, 4), (3, False, 9, 3)):
        result = Result(f"a{seed}", "klondike", {}, seed, won, moves, minutes * 60_000, None)
        player.manager.records.add(result)
    player.manager.progress.note_stars(player.game.rules, 1, 2)
    player.key("F4")
    player.look()
    said = {getattr(one.node, "spoken", "") for one in player.chrome.panel_sheet.shown}
    wanted = "Average winning time: 3:00", "Average moves to win: 120", "Time played: 9:00"
    assert said >= {*wanted, "Stars: 2"}
    sit("golf:1")  # Leaving the table writes everything.
    stats(Namespace(data_dir=tmp_path / "data", json=True, kiosk=False))
    row = json.loads(capfd.readouterr().out.splitlines()[0])
    keys = "average_time_ms", "average_moves", "time_played_ms", "stars"
    assert [row[key] for key in keys] == [180_000, 120, 540_000, 2]
