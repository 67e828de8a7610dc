"""What the classic table shows as the old game did."""

import random

import pygame
import pytest

from game.engine.actions import DRAW
from game.scenes.classic.help_text import TOPICS
from tests.lines import play_out
from tests.scenes.classic.hands import DEAL, VEGAS, WIN, choose, click, count, keys, shown

RING, CROSS, PAPER = "#00ff00", "#ff0000", "#ffffff"


def fan(player):
    """How many of the waste's cards show. The playable one is on top, face up, and can be hit."""
    player.settle()
    layout, waste = player.stage.layout, player.game.position["w"]
    ids = {card.id for card in waste}
    poses = [pose for pose in player.stage.poses() if pose.id in ids]
    if waste:
        top = poses[-1]
        assert (top.face, top.x) == (waste[-1].name, max(pose.x for pose in poses))
        assert layout.spot_at((top.x + 5, top.y + 20)) == ("w", len(waste) - 1)
    return len({pose.x for pose in poses})


def follow(player, length):
    for action in WIN[len(player.actions) : length]:
        player.drag_action(action)
    return fan(player)


@pytest.mark.parametrize("animation", ["off", "normal"])
def test_the_fan_shrinks_as_it_is_played_and_only_a_draw_fills_it(sit, animation):
    player = sit(DEAL, animation=animation)
    player.settle()
    assert " ".join(map(str, WIN[6:14])) == "draw w-t2 t5-t2 w-t4 w-t6 w-t4 w-t1 draw"
    assert [follow(player, length) for length in range(7, 15)] == [3, 2, 2, 1, 1, 1, 1, 3]


@pytest.mark.parametrize(
    ("length", "fans"), [(8, (2, 3)), (10, (1, 2)), (11, (1, 1)), (14, (3, 1))]
)
def test_the_fan_outlasts_a_restart_and_undo_gives_the_earlier_one(sit, length, fans):
    follow(sit(DEAL), length)
    player = sit()
    assert fan(player) == fans[0]
    keys(player, "Ctrl+Z")
    assert fan(player) == fans[1]
    player.host.resize((500, 700))
    player.send(pygame.WINDOWSIZECHANGED)
    choose(player, "extras", "manual", "ok")
    assert fan(player) == fan(sit()) == fans[1]


def test_a_short_draw_fans_only_its_own_cards(sit):
    player = sit(DEAL)
    keys(player, "Space", "Ctrl+Alt+Shift+Space")
    assert fan(player) == 1
    keys(player, *["Space"] * 7)
    assert (fan(player), player.game.position["s"]) == (2, ())
    keys(player, "Space")
    assert fan(player) == 0
    keys(player, "Ctrl+Z")
    assert fan(player) == 2


@pytest.mark.parametrize("draw", [1, 3])
def test_the_fan_is_what_is_left_of_the_last_draw_in_any_play(sit, draw):
    chance, player, drawn = random.Random(draw), sit(f"klondike:4,draw={draw}"), set()
    for _ in range(120):
        before, offers = set(player.game.position["w"]), player.table.controller.offers
        action = chance.choice(offers).actions[0]
        player.drag_action(action)
        waste = set(player.game.position["w"])
        drawn = waste - before if action == DRAW else drawn & waste
        assert fan(player) == (len(drawn) or min(1, len(waste)))


def test_the_modern_fan_still_refills(sit):
    player = sit(DEAL, table="modern", safe_cards=False)
    assert [follow(player, length) for length in range(7, 12)] == [3] * 5


def bare(player):
    """Whether no card shows outside a dialogue."""
    picture, dialogue = player.look().copy(), player.chrome.dialogue
    if dialogue:
        picture.fill("#000000", dialogue.rect)
    return not count(picture, PAPER, player.chrome.parts.felt)


@pytest.mark.parametrize("ending", ["itself", "click", "resize"])
def test_the_foundations_stay_empty_after_the_cascade(sit, ending):
    player = sit(DEAL, size=(400, 320))
    play_out(player, WIN)
    player.wait(0.1)
    assert player.stage.cascade and not bare(player)
    if ending == "click":
        player.click(player.chrome.parts.felt.center)
    elif ending == "resize":
        player.host.resize((500, 400))
        player.send(pygame.WINDOWSIZECHANGED)
    player.until(lambda: shown(player))
    assert shown(player) == "Victory" and bare(player)
    keys(player, "N")
    player.pause()
    player.drag(player.point("f1"), player.point("t1"))
    choose(player, "extras", "manual", "ok")
    assert player.game.won and bare(player)


def test_a_won_game_comes_back_empty_and_the_next_deal_is_whole(sit):
    play_out(sit(DEAL), WIN)
    player = sit(animation="normal")
    while not shown(player):
        assert bare(player)
        player.step(4)
    click(player, "yes")
    for _ in range(10):
        assert not count(player.look(), PAPER, player.stage.layout.slots["f4"])
        player.step()
    player.settle()
    assert len(player.stage.poses()) == 52 and not bare(player)


def signs(player):
    stock, picture = player.stage.layout.slots["s"], player.look()
    return {sign for sign in (RING, CROSS) if count(picture, sign, stock) > 500}


@pytest.mark.parametrize(
    ("scoring", "sign"), [("standard", RING), ("none", RING), ("vegas", CROSS)]
)
def test_only_vegas_crosses_a_deck_that_is_played_out(sit, scoring, sign):
    player = sit(f"klondike:4,draw=3,scoring={scoring}")
    play_out(player, WIN[:-1])
    assert not player.game.position["s"] and not player.game.position["w"]
    assert signs(player) == {sign}


@pytest.mark.parametrize("deal", [DEAL, VEGAS])
def test_no_cross_shows_while_the_deck_is_turned_back(sit, deal):
    player = sit(deal, animation="normal")
    keys(player, *["Space"] * 8)
    player.settle()
    keys(player, "Space")
    seen = set()
    while player.stage.moving:
        seen |= signs(player)
        player.step()
    assert seen == {RING}


def names(player):
    return {part.name for part in player.table.report().around}


def test_the_title_bar_is_painted_only_where_the_system_has_none(sit):
    player = sit(DEAL)
    painted = {"title", "minimise", "maximise", "close"}
    top = pygame.Rect(0, 0, 800, 20)
    for has_title_bar in (True, False, True):
        player.host.has_title_bar = has_title_bar
        player.send(pygame.WINDOWSIZECHANGED)
        assert names(player) & painted == (set() if has_title_bar else painted)
        assert bool(count(player.look(), "#000080", top)) != has_title_bar
        assert top.collidepoint(player.button("&Game").rect.center) == has_title_bar
    for point in ((400, 10), (400, 10), (788, 12)):
        player.click(point)
    assert not (player.host.fullscreen or player.manager.window_closed)
    choose(player, "exit")
    assert player.manager.window_closed


def test_click_to_turn_is_not_among_our_additions(sit):
    player = sit(DEAL)
    choose(player, "extras")
    tops = {part.node.words: part.rect.top for part in player.table.report().in_modal}
    assert tops["Our additions"] < tops["Play sounds"] < tops["As in the old game"]
    assert tops["As in the old game"] < tops["Click to turn cards over"]
    telling = [topic for topic, page in TOPICS.items() if "Click to turn" in str(page)]
    assert telling == ["&Playing"]
