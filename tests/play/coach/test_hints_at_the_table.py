"""Hints, highlights, safe cards and auto-finish, with the real worker."""

import pygame
import pytest

from game.advice.hints import HintKind
from game.engine.actions import parse_action
from game.engine.patience import Patience
from game.engine.wording import action_words
from tests.challenges import two_aces
from tests.lines import play_until, winnable


def marks(player):
    return player.table.highlights.marks(None, player.table.pointer)


def lit_names(player):
    lit = marks(player).lit
    return {
        card.name for pile in player.game.position.piles.values() for card in pile if card.id in lit
    }


def hinted(player):
    player.key("H")
    player.until(lambda: player.table.adviser.hint)
    return player.table.adviser.hint


def test_a_hint_marks_its_move_covers_no_card_and_stays(sit):
    player = sit("freecell:617")
    poses = player.stage.poses()
    hint = hinted(player)
    player.wait(30)
    move = action_words(player.game.rules, player.game.position, hint.move)
    assert player.chrome.footer.message.startswith(move)
    assert "still possible" not in player.chrome.footer.message
    assert (marks(player).ringed.pile, list(marks(player).targets)) == (
        hint.move.source,
        [hint.move.target],
    )
    assert player.stage.poses() == poses
    assert player.button("close_message").rect.top >= player.stage.layout.area.bottom


@pytest.mark.parametrize("ending", ["move", "undo", "deal", "close", "escape"])
def test_a_hint_goes_when_the_player_acts(sit, ending):
    player = sit("freecell:617")
    player.drag_action(parse_action("t1-c1"))
    hinted(player)
    {
        "move": lambda: player.drag_action(parse_action("t2-c2")),
        "undo": lambda: player.press("undo"),
        "deal": lambda: player.press("new_deal"),
        "close": lambda: player.press("close_message"),
        "escape": lambda: player.key("Esc"),
    }[ending]()
    said = "Undo brings back your last game, until you make a move." if ending == "deal" else ""
    assert (player.chrome.footer.message, marks(player).ringed) == (said, None)


def test_asking_again_and_following_search_nothing(sit):
    player = sit("freecell:617")
    first = hinted(player)
    player.until(lambda: player.manager.solver.idle)  # The check for game over runs after the hint.
    player.key("Esc")
    for number in range(10):
        player.key("H")
        hint = player.table.adviser.hint
        assert hint.kind is HintKind.WINS and player.manager.solver.idle
        assert number or hint == first
        player.drag_action(hint.move)


def test_a_proved_deal_needs_no_search_after_a_restart_of_the_program(sit):
    player = sit("klondike", deals="winnable")
    player.until(lambda: not player.manager.dealing)
    player = sit()
    player.key("H")
    assert player.table.adviser.hint.kind is HintKind.WINS
    assert ("", "Winnable at the start") in player.chrome.footer.status


def test_off_every_winning_line_the_hint_says_so_and_offers_the_best_move(sit):
    code, line = winnable("golf")
    player = sit(code)
    player.manager.prove(line)
    for _ in range(15):
        player.key("D")
    hint = hinted(player)
    assert hint.kind is HintKind.UNDO and player.game.rules.allows(player.game.position, hint.move)
    assert player.chrome.footer.message.startswith("You can't win from here, but you can play on. ")


def test_presses_made_during_a_search_are_not_lost(sit):
    player = sit("freecell:617", animation="normal")
    for _ in range(7):
        player.key("Shift+H")
    assert player.actions == []
    player.until(lambda: not player.table.adviser.searching)
    assert len(player.actions) == 7


def test_an_answer_about_an_earlier_position_is_dropped(sit):
    player = sit("freecell:617")
    player.key("Shift+H")
    player.drag_action(parse_action("t1-c1"))
    hint = hinted(player)
    assert player.actions == ["t1-c1"]
    assert player.game.rules.allows(player.game.position, hint.move)


def test_the_search_dialogue_comes_late_and_stays_a_while(sit, monkeypatch):
    player = sit("freecell:617")
    monkeypatch.setattr(player.manager.solver, "poll", lambda: False)  # A slow search.
    dialogue, table = player.chrome.dialogue, player.table

    def steps_until(shown):
        return next(n for n in range(1, 200) if table.step() is None and dialogue.shown == shown)

    player.key("H")
    assert 0.35 < steps_until(True) / 80 < 0.38
    player.key("Esc")
    assert not table.adviser.searching
    assert 0.5 <= steps_until(False) / 80 < 0.53


def test_shift_and_the_toggle_light_the_cards_that_can_move(sit):
    player = sit("freecell:1")
    tops = {"6S", "9C", "2H", "6H", "6C", "3D", "8C", "TC"}
    plain = pygame.image.tobytes(player.look(), "RGB")
    player.key("Left Shift", release=False)
    assert lit_names(player) == tops
    assert pygame.image.tobytes(player.look(), "RGB") != plain
    player.send(pygame.KEYUP, key=pygame.K_LSHIFT, mod=0)
    assert lit_names(player) == set()
    player.press("show_moves")
    assert lit_names(player) == tops


@pytest.mark.parametrize(
    ("key", "rank"), [("A", "A"), ("7", "7"), ("0", "T"), ("T", "T"), ("K", "K")]
)
def test_a_held_rank_key_lights_that_rank_but_no_hidden_card(sit, key, rank):
    player = sit("yukon:1")
    player.key(key, release=False)
    cards = [card for pile in player.game.position.piles.values() for card in pile]
    assert lit_names(player) == {
        card.name for card in cards if card.name[0] == rank and not card.down
    }
    player.send(pygame.WINDOWFOCUSLOST)
    assert lit_names(player) == set()


@pytest.mark.parametrize("safe_cards", [False, True])
def test_safe_cards_go_home_and_undo_with_their_move(sit, safe_cards):
    player = sit("freecell:1", safe_cards=safe_cards)
    player.drag_action(parse_action("t6-c1"))
    before = player.game.position
    player.drag_action(parse_action("t6-c2"))
    home = {
        card.name for name in player.game.rules.foundations for card in player.game.position[name]
    }
    assert home == ({"AC", "2C", "AS"} if safe_cards else set())
    player.press("undo")
    assert player.game.position == before
    player.press("redo")
    assert len(player.actions) == 2 + len(home)


@pytest.mark.parametrize("game", ["klondike", "freecell", "spider", "yukon", "forty_thieves"])
def test_auto_finish_is_not_offered_until_it_can_play_the_rest(sit, game):
    code, line = winnable(game)
    player = sit(code)
    assert player.button("auto_finish") is None
    player.key("Shift+F")
    assert player.actions == []
    play_until(player, line, lambda _: player.table.controller.finish)
    player.press("auto_finish")
    assert player.game.won


def test_a_hint_turns_up_a_card_before_it_draws_and_keeps_its_plan(sit, compiled):
    player = sit("klondike:670563", safe_cards=False)
    for text in ("t6-f1", "t3-f2", "t2-f1"):
        player.manager.play([parse_action(text)])
    hint = hinted(player)
    assert hint.kind is HintKind.WINS and "turns up" in player.chrome.footer.message
    assert player.game.proof[3] == hint.move


def test_a_challenges_hint_gives_one_reason_and_no_button_that_is_off(sit):
    player = sit(Patience.of(two_aces()))
    hinted(player)
    assert "leads to the goal" not in player.chrome.footer.message
    assert player.button("hint:chances") is None
