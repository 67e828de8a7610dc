"""What the table says fits the game on it, and shows for as long as it should."""

import pytest

from game.engine.actions import move
from game.scenes.modern.panels.over import OverPanel
from tests.lines import winnable


def won(sit, *, helped=False):
    code, line = winnable("tripeaks")
    player = sit(code)
    player.game.helped = helped
    player.manager.play(list(line))
    player.until(lambda: player.chrome.panel)
    return player


@pytest.mark.parametrize("other", ["statistics", "review"])
def test_the_win_comes_back_after_another_panel_until_it_is_closed(sit, other):
    player = won(sit)
    player.press(other)
    assert player.chrome.panel.name == other
    player.key("Esc")
    assert player.chrome.panel.name == "won" and not player.chrome.tally
    for key in ("Esc", "S", "Esc"):
        player.key(key)
    assert player.chrome.panel is None


def test_the_win_does_not_come_back_over_the_next_deal(sit):
    player = won(sit)
    for key in ("S", "N", "Esc"):
        player.key(key)
    assert not player.game.won and player.chrome.panel is None


def test_a_win_with_help_says_what_it_missed(sit):
    words = won(sit, helped=True).words().values()
    assert "You had help, so this win can't set a record for time, score or moves." in words
    assert "Not earned" in words


@pytest.mark.parametrize(("game", "offered"), [("freecell", False), ("tripeaks", True)])
def test_no_peeking_is_offered_only_where_cards_are_hidden(sit, game, offered):
    player = sit(f"{game}:1")
    player.key("M")
    assert bool(player.button("deals:fair")) == offered


def test_an_open_game_calls_a_fair_deal_winnable(sit, compiled):
    player = sit("freecell", deals="winnable", fair_deals=True)
    player.until(lambda: not player.manager.dealing)
    assert "Winnable at the start" in player.words().values()
    player.key("M")
    assert player.words()["deals:meaning"] == "Every deal can be won."


def test_a_deal_that_is_over_at_once_offers_no_restart(sit):
    player = sit("black_hole:1")
    player.until(lambda: player.chrome.panel)
    assert player.button("over:new_deal") and not player.button("over:restart")


@pytest.mark.parametrize(("game", "hides"), [("freecell", False), ("tripeaks", True)])
def test_game_over_speaks_of_new_cards_only_where_cards_are_hidden(sit, game, hides):
    words = OverPanel(sit(f"{game}:1").chrome.context).words
    assert "get any further" in words and ("new card" in words) == hides


def test_a_tooltip_does_not_cover_the_panel_that_its_button_opened(sit):
    player = sit("freecell:1")
    player.move(
        next(b for b in player.chrome.gui.buttons if b.tooltip.startswith("Games")).rect.center
    )
    for shown in (True, False):
        for _ in range(3):
            player.wait(0.4)
            player.look()
        assert bool(player.chrome.tooltips.words) == shown
        player.key("G")


def test_a_refusal_goes_when_another_card_is_picked_up(sit):
    player = sit("freecell:1", one_tap=False, safe_cards=False)
    player.drag_action(move("t1", "t2"))
    player.look()
    assert player.chrome.footer.message
    player.click(player.point("t3"))
    player.look()
    assert player.table.controller.chosen.pile == "t3" and not player.chrome.footer.message
