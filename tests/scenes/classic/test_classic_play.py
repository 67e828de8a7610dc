import random

import pygame
import pytest

from game.engine.actions import DRAW
from game.formats.saves import read_save, write_save
from game.render.compositor import Compositor
from tests.scenes.classic.hands import (
    DEAL,
    VEGAS,
    WIN,
    choose,
    click,
    count,
    figures,
    keys,
    pixels,
    shown,
)

CHEAT = pygame.KMOD_LCTRL | pygame.KMOD_LALT | pygame.KMOD_LSHIFT


def play(player, line):
    for action in line:
        player.manager.play([action])


def ink(player, pile, colour):
    player.settle()
    return count(player.look(), colour, player.stage.layout.slots[pile])


@pytest.mark.parametrize("what", [None, "klondike"])
def test_it_starts_with_a_random_timed_standard_deal_of_three(sit, what):
    player = sit(what, deals="winnable")
    assert player.game.rules.options == {
        "draw": 3,
        "scoring": "standard",
        "timed": True,
        "turn": "auto",
        "passes": 0,
        "gaps": "king",
    }
    assert (player.manager.dealing, player.game.proof, shown(player)) == (False, (), None)
    assert figures(player) == "Score: 0  Time: 0"


def test_the_modern_tables_helps_stay_away(sit):
    player = sit(DEAL, safe_cards=True, one_tap=True, left_handed=True)
    slots = player.stage.layout.slots
    assert slots["s"].x < slots["w"].x < slots["f1"].x
    keys(player, "H", "Shift+H", "Space")
    player.click(player.point("t6"))
    assert player.actions == ["draw"] and not player.table.adviser.searching


def test_each_table_keeps_its_own_game_and_statistics(sit):
    sit("klondike:9", table="modern").key("D")
    player = sit(DEAL)
    keys(player, "Space", "F2", "Space", "Space")
    seed = player.game.seed
    player = sit(table="modern")
    assert (player.game.seed, player.actions, player.manager.records.results) == (9, ["draw"], [])
    player = sit()
    assert (player.game.seed, player.actions) == (seed, ["draw", "draw"])
    assert [result.seed for result in player.manager.records.results] == [4]


def test_the_clock_waits_for_a_move_and_stops_behind_the_desktop(sit):
    player = sit(DEAL)
    player.wait(3)
    player.drag_action(WIN[0])
    player.wait(10.1)
    assert figures(player) == "Score: 13  Time: 10"
    choose(player, "exit")
    player.wait(5)
    click(player, "reopen")
    assert figures(player) == "Score: 13  Time: 10"


def test_undo_has_one_level_even_across_a_restart(sit):
    player = sit(DEAL)
    keys(player, "Space", "Space", "Space")
    player = sit()
    keys(player, "Ctrl+Z", "Ctrl+Z")
    assert len(player.actions) == 2
    player = sit()
    choose(player, "undo")
    assert len(player.actions) == 2
    keys(player, "Esc", "Space", "Ctrl+Z", "Ctrl+Z")
    assert len(player.actions) == 2


@pytest.mark.parametrize("click_moves", [True, False])
def test_a_double_click_sends_a_card_home_even_if_it_was_clicked_before(sit, click_moves):
    player = sit(DEAL)
    player.manager.own.change(click_moves=click_moves)
    ace = player.point("t6")
    player.click(ace)
    player.wait(1)
    assert player.actions == []
    player.click(ace)
    player.click(ace)
    assert player.actions == ["t6-f1"]


def test_a_right_click_sends_one_card_and_on_the_felt_sends_all(sit):
    player = sit(DEAL)
    player.click(player.chrome.parts.status.center, button=3)
    assert player.actions == []
    player.click(player.point("t6"), button=3)
    assert player.actions == ["t6-f1"]
    play(player, WIN[1:-3])
    player.click(player.chrome.parts.felt.move(0, -5).midbottom, button=3)
    assert player.game.won


def test_click_then_click_can_be_switched_off(sit):
    player = sit(DEAL)
    player.tap_action(WIN[0])
    choose(player, "extras", "click_moves", "ok")
    before = pixels(player.look())
    player.tap_action(WIN[1])
    assert player.actions == ["t6-f1"] and pixels(player.look()) == before


@pytest.mark.parametrize(
    ("held", "action"), [(CHEAT, "draw1"), (CHEAT & ~pygame.KMOD_LALT, "draw")]
)
def test_three_keys_and_a_click_draw_one(sit, held, action):
    player = sit(DEAL)
    pygame.key.set_mods(held)
    try:
        player.click(player.point("s"))
    finally:
        pygame.key.set_mods(0)
    assert player.actions == [action]


def test_the_keyboard_moves_cards_and_runs(sit):
    player = sit(DEAL)
    keys(player, "Left", "Left", "Left", "Enter", "Up", "Enter")
    assert player.actions == ["t6-f3"]
    play(player, WIN[1:3])
    keys(player, "Down", "Up", "Enter", *["Left"] * 5, "Enter", "Ctrl+Alt+Shift+Space", "Space")
    assert player.actions[3:] == ["t6-t1x2", "draw1", "draw"]


def test_a_dragged_card_stays_under_the_frame(sit):
    player = sit(DEAL)
    menu = player.chrome.parts.menu
    before = pixels(player.look(), menu)
    player.down(player.point("t4"))
    player.move(menu.midtop)
    assert player.table.pointer.dragging and pixels(player.look(), menu) == before


def test_an_outline_is_dragged_and_only_a_legal_target_inverts(sit):
    player = sit(DEAL)
    choose(player, "options", "outline_dragging", "ok")
    layout = player.stage.layout

    def lightness(pile):
        return pygame.transform.average_color(
            player.look(), layout.card_rect(layout.top_spot(pile))
        )[1]

    player.down(player.point("t7"))
    player.move(player.point("t2"))
    assert min(lightness("t7"), lightness("t2"), lightness("t4")) > 128
    player.move(player.point("t4"))
    assert lightness("t4") < 128 < lightness("t7")
    player.up(player.point("t4"))
    assert player.actions == ["t7-t4"]


@pytest.mark.parametrize(("draw", "passes"), [(1, 1), (3, 3)])
def test_the_empty_stock_shows_a_ring_until_vegas_crosses_it(sit, draw, passes):
    player = sit(f"klondike:4,draw={draw},scoring=vegas")
    for left in reversed(range(passes)):
        play(player, [DRAW] * (24 // draw))
        assert (ink(player, "s", "#00ff00") > 0, ink(player, "s", "#ff0000") > 0) == (
            left > 0,
            left == 0,
        )
        player.click(player.point("s"))
    assert (player.actions.count("redeal"), shown(player)) == (passes - 1, None)


def test_vegas_is_in_dollars_and_red_only_in_debt(sit):
    player = sit(VEGAS)
    bar = player.chrome.parts.status
    assert figures(player) == "Score: -$52" and count(player.look(), "#e00000", bar)
    play(player, WIN[:-1])
    assert figures(player) == "Score: $203" and not count(player.look(), "#e00000", bar)


def test_the_kept_score_counts_each_deal_once(sit):
    player = sit(VEGAS)
    choose(player, "options", "keep_score", "ok")
    player.drag_action(WIN[0])
    assert figures(player) == figures(sit()) == figures(sit(VEGAS)) == "Score: -$47"
    player = sit("klondike:5,draw=3,scoring=vegas")
    assert figures(player) == "Score: -$99"
    choose(player, "earlier_game")
    assert (player.game.seed, figures(player)) == (4, "Score: -$99")
    play(player, WIN[1:])
    assert figures(player) == "Score: $156"
    player = sit()
    player.wait(0.1)
    click(player, "yes")
    assert figures(player) == figures(sit()) == "Score: $104"
    player = sit()
    choose(player, "options", "keep_score", "ok")
    assert figures(player) == "Score: -$52"
    keys(player, "F2")
    assert figures(player) == "Score: -$52"


def test_turning_by_hand_is_switched_without_losing_the_game(sit):
    player = sit(DEAL)
    play(player, WIN[:1])
    player.wait(2)
    keys(player, "Space", "Ctrl+Z")
    position, score = player.game.position, figures(player)
    choose(player, "extras", "manual", "ok")
    assert (player.game.position, figures(player)) == (position, score)
    assert not player.manager.can_undo
    player.drag_action(WIN[1])
    assert player.game.position["t7"][-1].down
    player.click(player.point("t7"))
    assert sit().actions == ["t6-f1", "turn:t6", "t7-t4", "turn:t7"]
    player = sit()
    choose(player, "extras", "manual", "ok")
    assert player.actions == ["t6-f1", "t7-t4"]


def test_animation_is_switched_off_but_backs_still_move(sit):
    player = sit(DEAL, animation="device")
    assert player.stage.moving
    choose(player, "extras", "animated", "ok")
    player.settle()
    keys(player, "F2")
    assert not player.stage.moving
    stock = player.stage.layout.slots["s"]
    before = pixels(player.look(), stock)
    player.wait(0.7)
    assert pixels(player.look(), stock) != before


def test_a_win_cascades_until_a_click_and_then_offers_a_deal(sit):
    player = sit(DEAL)
    play(player, WIN[:1])
    player.wait(35.1)
    play(player, WIN[1:])
    player.wait(3)
    felt = player.chrome.parts.felt
    assert player.stage.cascade and shown(player) is None
    assert count(player.look(), "#000000", felt.clip(felt.move(0, felt.h // 2))) > 1000
    player.click(felt.center)
    dialogue = player.chrome.dialogue
    assert dialogue.words == "Congratulations! Deal again?" and "bonus 20,000" in dialogue.detail
    keys(player, "N", "Ctrl+Z")
    assert player.game.won and shown(player) is None
    assert figures(player) == f"Score: {player.game.score.base + 20_000}  Time: 35"
    keys(player, "F2")
    assert player.actions == [] and [r.won for r in player.manager.records.results] == [True]


def test_the_cascade_ends_by_itself(sit):
    player = sit(DEAL, size=(400, 320))
    play(player, WIN)
    player.wait(0.1)
    while player.stage.cascade:
        player.step()
    keys(player, "Enter")
    assert player.actions == []


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.thorough(keep=1)
def test_random_input_leaves_a_true_picture_and_a_sound_save(sit, seed):
    chance, player = random.Random(seed), sit(DEAL, animation="normal", size=(640, 480))
    player.manager.own.change(outline_dragging=seed == 1)
    names = "Left Right Up Down Enter Enter Space Tab Esc Esc Ctrl+Z F1 F2 F3 F4 F5 Alt+G C E T V X"
    for _ in range(500):
        roll, point = chance.random(), tuple(map(chance.randrange, player.host.size))
        offers = player.table.controller.offers
        if roll < 0.2 and offers:
            player.drag_action(chance.choice(offers).actions[0])
        elif roll < 0.3:
            click(player, chance.choice(player.chrome.gui.buttons).name)
        elif roll < 0.5:
            chance.choice([player.down, player.up, player.click])(point, chance.choice([1, 1, 3]))
        elif roll < 0.6:
            player.move(point)
        elif roll < 0.99:
            player.key(chance.choice(names.split()))
        else:
            player.host.resize((chance.randint(320, 800), chance.randint(320, 700)))
        player.wait(2 / 80)
    player.send(pygame.WINDOWFOCUSLOST)
    player.settle()
    assert read_save(write_save(player.game)).position == player.game.position
    player.move((0, 0))
    afresh = player.look().copy()
    Compositor().draw(afresh, player.last_frame)
    assert pixels(afresh) == pixels(player.host.surface)
