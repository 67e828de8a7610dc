"""Game over, the win, and the pause."""

import json

import pygame
import pytest

from game.cli.main import run
from game.engine.actions import DRAW
from game.engine.statistics import Result
from game.formats.saves import write_save
from tests.lines import play_out, winnable


def stuck_at_golf(sit, **settings):
    """Draws the whole stock, and then plays whatever is left to play."""
    player = sit("golf:7", **settings)
    for _ in range(16):
        assert player.chrome.panel is None
        player.key("D")
        player.step(3)
    while moves := player.game.rules.moves(player.game.position):
        player.manager.play(moves[:1])
    player.until(lambda: player.chrome.panel)
    return player


def test_a_dead_game_says_so_and_stops_the_clock(sit):
    player = stuck_at_golf(sit)
    words, clock = player.words(), player.game.clock_ms
    assert player.chrome.panel.name == "over" and words["title"].startswith("Game over")
    left = sum(len(player.game.position[pile]) for pile in player.game.rules.tableau)
    assert words["left"] == f"Cards left: {left}"
    assert [words[f"over:{way}"] for way in ("take_back", "review", "restart", "new_deal")] == [
        *("Take me back", "Review", "Restart", "New deal")
    ]
    player.key("Esc")
    player.wait(2)
    assert (player.chrome.panel, player.game.clock_ms) == (None, clock)
    assert player.words()["status:over"] == "Game over"
    assert not any("innable" in words for words in player.words().values())
    assert not player.game.helped


@pytest.mark.parametrize("way", ["hint", "status:over"])
def test_game_over_comes_back_when_asked_for_and_is_no_help(sit, way):
    player = stuck_at_golf(sit)
    player.key("Esc")
    player.press(way)
    assert player.chrome.panel.name == "over" and not player.game.helped


def test_undo_takes_up_a_dead_game_and_its_clock(sit):
    player = stuck_at_golf(sit)
    for _ in range(3):
        player.key("Ctrl+Z")
    clock = player.game.clock_ms
    player.wait(1)
    assert player.chrome.panel is None and player.game.clock_ms > clock


def test_restart_deals_the_same_cards(sit):
    player = stuck_at_golf(sit)
    player.press("over:restart")
    assert (player.game.seed, player.actions, player.chrome.panel) == (7, [], None)


def test_a_screenshot_of_a_finished_game_shows_its_panel(sit, tmp_path, capfd):
    code, line = winnable("golf")
    games = {"over": stuck_at_golf(sit).game}
    play_out(winner := sit(code), line)
    for panel, game in (games | {"won": winner.game}).items():
        (tmp_path / "save.json").write_text(json.dumps(write_save(game)))
        run(["screenshot", str(tmp_path / "save.json"), str(tmp_path / "a.png"), "--json"])
        assert json.loads(capfd.readouterr().out)["panel"] == panel


def won(sit, variant, earlier=(), **settings):
    code, line = winnable(variant)
    player = sit(code, **settings)
    rules = player.game.rules
    for n, (moves, time_ms, score) in enumerate(earlier):
        player.manager.records.add(
            Result(str(n), rules.id, rules.options, 9000 + n, True, moves, time_ms, score)
        )
    play_out(player, line)
    player.until(lambda: player.chrome.panel or player.stage.cascade)
    return player


def test_the_cascade_says_who_won_and_how_to_go_on(sit):
    player = won(sit, "tripeaks", animation="fast")
    assert player.words()["banner"] == "You won" and "any key" in player.words()["banner:skip"]
    player.key("X")
    assert "banner" not in player.words() and player.chrome.panel.name == "won"


def test_the_win_has_three_figures_its_records_and_the_streak(sit):
    player = won(sit, "golf", earlier=[(999, 10**7, 10**6)])
    words = player.words(in_panel=True)
    assert [label for label, _ in player.chrome.panel.deal_figures] == ["Time", "Moves"]
    assert words["total"] == f"{player.game.score.total:,}"
    assert {name for name in words if name.startswith("record:")} == {"record:time", "record:moves"}
    assert words["streak"] == "Win streak: 2" and words["deal_again"] == "New deal"
    player.press("statistics")
    assert "Win rate" in player.words(in_panel=True).values()


def test_there_is_no_bonus_line_where_there_is_no_bonus(sit):
    assert not any("onus" in words for words in won(sit, "klondike").words().values())


def test_what_the_player_hid_stays_hidden(sit):
    player = won(sit, "golf", [(999, 10**7, 1)], show_score=False, show_clock=False)
    seen = list(player.words().values())
    player.press("statistics")
    seen += player.words().values()
    seen += stuck_at_golf(sit, show_score=False, show_clock=False).words().values()
    assert not [
        words for words in seen if any(w in words.lower() for w in ("score", "time", "fast"))
    ]


def test_a_pause_covers_the_cards_and_stops_the_clock(sit):
    player = sit("freecell:1")
    player.manager.play(player.game.rules.moves(player.game.position)[:1])
    player.key("P")
    clock, area = player.game.clock_ms, player.stage.layout.area
    player.wait(2)
    paper = pygame.mask.from_threshold(player.look().subsurface(area), "white", (12, 12, 12, 255))
    assert (paper.count(), player.game.clock_ms) == (0, clock)
    player.key("P")
    player.wait(1)
    assert player.chrome.panel is None and player.game.clock_ms > clock


@pytest.mark.parametrize("key", ["R", "M", "G", "I", "S"])
def test_a_panel_over_the_cards_stops_the_clock(sit, key):
    player = sit("klondike:1")
    player.manager.play([DRAW])
    player.key(key)
    clock = player.game.clock_ms
    player.wait(1)
    assert player.game.clock_ms == clock


def test_a_win_that_does_not_count_says_why(sit):
    player = won(sit, "golf")
    line = player.game.actions
    player.key("Shift+R")
    player.key("W")
    player.until(lambda: player.chrome.panel)
    assert "does not count, for you or against you" in player.words()["uncounted"]
    player = sit(winnable("golf")[0])
    play_out(player, line)
    player.until(lambda: player.chrome.panel)
    assert "each deal counts only once" in player.words()["uncounted"]
