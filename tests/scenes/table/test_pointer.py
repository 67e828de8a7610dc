import pygame
import pytest

from game.engine.actions import DRAW
from tests.lines import play_until, winnable


def about_to(sit, variant, wanted, **details):
    code, line = winnable(variant)
    player = sit(code, **details)
    return player, play_until(player, line, lambda action: wanted(player, action))


def column_goes_home(player, action):
    return action.source.startswith("t") and action.target.startswith("f")


def run_moves(player, action):
    return action.size > 1


def last(player):
    return player.game.actions[-1]


def marks(player):
    return player.table.highlights.marks(None, player.table.pointer)


def at_rest(player):
    shown = {(pose.id, pose.face, pose.x, pose.y) for pose in player.stage.poses()}
    return shown == {(c.id, c.face, c.x, c.y) for c in player.stage.layout.placements}


@pytest.mark.thorough(keep=4)
@pytest.mark.parametrize("game", ["klondike", "freecell", "yukon", "forty_thieves"])
@pytest.mark.parametrize("way", ["double tap", "right click", "F"])
def test_a_card_is_sent_home(sit, game, way):
    player, action = about_to(sit, game, column_goes_home, one_tap=False)
    point, before = player.point(action.source), len(player.actions)
    player.click(point, button=3 if way == "right click" else 1)
    if way == "double tap":
        player.click(point)
    elif way == "F":
        player.key("F")
    assert len(player.actions) == before + 1
    assert last(player).source == action.source and last(player).target.startswith("f")


def test_a_slow_second_tap_puts_the_card_back(sit):
    player, action = about_to(sit, "klondike", column_goes_home, one_tap=False)
    before = player.actions
    player.click(player.point(action.source))
    assert action.target in marks(player).targets
    player.wait(1)
    player.click(player.point(action.source))
    assert (player.actions, player.table.controller.chosen) == (before, None)


def test_a_right_click_on_the_felt_sends_all_home_as_one_undo(sit):
    code, line = winnable("freecell")
    player = sit(code)
    play_until(player, line, lambda _: all(a.target[0] == "f" for a in line[len(player.actions) :]))
    assert len(line) - len(player.actions) > 1
    before = player.game.position
    player.click(player.stage.layout.area.move(-2, -2).bottomright, button=3)
    assert player.game.won
    player.key("Ctrl+Z")
    assert player.game.position == before


@pytest.mark.parametrize(("widths", "goes"), [(1.4, True), (1.7, False)])
def test_a_card_let_go_near_its_foundation_goes_home(sit, widths, goes):
    player, action = about_to(sit, "yukon", column_goes_home, size=(1800, 700))
    before, width = len(player.actions), player.stage.layout.card_size[0]
    x, y = player.point(action.target)
    player.drag(player.point(action.source), (x + round(widths * width), y))
    assert len(player.actions) == before + goes


def test_a_drop_goes_to_the_legal_pile_that_it_overlaps_most(sit):
    player = sit("freecell:1")
    first, second = player.point("c1"), player.point("c2")
    player.drag(player.point("t5"), ((first[0] * 2 + second[0] * 3) // 5, first[1]))
    assert player.actions == ["t5-c2"]
    # Mostly over the cell that is now full, and a little over a free one.
    player.drag(player.point("t6"), ((first[0] + second[0] * 3) // 4, first[1]))
    assert player.actions[1:] == ["t6-c1"]


def test_a_refused_drop_flies_back_above_the_other_cards(sit):
    player = sit("freecell:1", animation="normal")
    player.settle()
    card = player.game.position["t1"][-1].id
    player.drag(player.point("t1"), player.point("t4"))
    player.wait(0.05)
    assert player.actions == []
    assert player.stage.poses()[-1].id == card and not at_rest(player)
    player.settle()
    assert at_rest(player)


def test_a_short_drag_is_a_tap(sit):
    player = sit("freecell:1")
    x, y = player.point("t1")
    player.drag((x, y), (x + 12, y + 6))
    assert player.actions == ["t1-c1"]


def test_fast_taps_on_the_stock_each_draw_even_during_the_deal(sit):
    player = sit("klondike:1", animation="normal")
    for _ in range(5):
        player.click(player.point("s"))
    assert player.game.actions == [DRAW] * 5
    player.settle()
    assert at_rest(player)


def test_spider_says_why_it_will_not_deal(sit):
    def has_gap(player, _):
        position = player.game.position
        return position["s"] and not all(position[name] for name in player.game.rules.tableau)

    player, _ = about_to(sit, "spider", has_gap)
    before = player.actions
    player.click(player.point("s"))
    assert player.actions == before and "every column" in player.chrome.footer.message


def test_one_tap_play_prefers_home_then_a_card_then_a_cell(sit):
    player = sit("freecell:1", one_tap=True)
    for _ in range(5):
        player.click(player.point("t5"))
    assert player.actions == ["t5-c1", "t5-t2", "t5-c2", "t5-c3", "t5-f1"]
    player, action = about_to(sit, "klondike", run_moves, one_tap=True)
    player.click(player.point(action.source, action.size))
    assert (last(player).source, last(player).size) == (action.source, action.size)


def test_with_one_tap_play_a_double_click_moves_one_card(sit):
    player = sit("freecell:1", one_tap=True)
    point = player.point("t1")
    player.click(point)
    player.click(point)
    assert player.actions == ["t1-c1"]
    player.click(point)
    assert len(player.actions) == 2


def test_a_forty_thieves_run_is_dragged_as_its_single_moves(sit):
    def run_offer(player):
        return next((o for o in player.table.controller.offers if len(o.actions) > 1), None)

    player, _ = about_to(sit, "forty_thieves", lambda player, _: run_offer(player))
    offer, before, steps = run_offer(player), player.game.position, len(player.actions)
    run = before[offer.source.pile][offer.source.depth :]
    player.drag(player.point(offer.source.pile, len(run)), player.point(offer.target))
    assert player.game.position == before.moved(offer.source.pile, offer.target, len(run))
    assert {action.size for action in player.game.actions[steps:]} == {1}
    player.key("Ctrl+Z")
    assert player.game.position == before


@pytest.mark.parametrize("upset", ["resize", "focus", "escape", "undo", "new deal"])
def test_an_upset_mid_drag_plays_nothing_and_loses_no_card(sit, upset):
    player, action = about_to(sit, "klondike", run_moves, animation="normal")
    before, target = len(player.actions), player.point(action.target)
    player.down(player.point(action.source, action.size))
    player.move(target)
    if upset == "resize":
        player.host.resize((700, 900))
    elif upset == "focus":
        player.send(pygame.WINDOWFOCUSLOST)
    else:
        player.key({"escape": "Esc", "undo": "Ctrl+Z", "new deal": "F2"}[upset])
    player.look()
    player.up(target)
    player.settle()
    assert len(player.actions) == {"undo": before - 1, "new deal": 0}.get(upset, before)
    assert at_rest(player)


class Screen:
    """Sends what SDL does: every finger as a finger, and the first one down as a mouse too."""

    def __init__(self, player):
        self.player, self.first = player, None

    def send(self, finger, kind, point):
        mouse = {
            "down": pygame.MOUSEBUTTONDOWN,
            "move": pygame.MOUSEMOTION,
            "up": pygame.MOUSEBUTTONUP,
        }
        fingers = {"down": pygame.FINGERDOWN, "move": pygame.FINGERMOTION, "up": pygame.FINGERUP}
        width, height = self.player.host.size
        self.first = self.first or (finger if kind == "down" else None)
        if finger == self.first:
            self.player.send(mouse[kind], pos=point, button=1, touch=True)
        self.player.send(fingers[kind], finger_id=finger, x=point[0] / width, y=point[1] / height)
        if kind == "up" and finger == self.first:
            self.first = None

    def tap(self, finger, point):
        self.send(finger, "down", point)
        self.send(finger, "up", point)


def test_a_touch_acts_once_and_leaves_no_hover(sit):
    player = sit("klondike:1")
    screen = Screen(player)
    screen.tap(1, player.point("s"))
    screen.tap(2, player.point("s"))
    screen.tap(3, player.button("undo").rect.center)
    assert player.actions == ["draw"]
    assert not player.button("undo").hovered


def test_a_second_finger_does_not_disturb_a_drag(sit):
    player = sit("freecell:1")
    screen = Screen(player)
    screen.send(1, "down", player.point("t1"))
    screen.send(1, "move", player.point("c1"))
    player.wait(5)
    screen.tap(2, player.button("new_deal").rect.center)
    screen.send(1, "up", player.point("c1"))
    assert (player.game.seed, player.actions) == (1, ["t1-c1"])


def test_play_goes_on_beside_a_resting_palm(sit):
    player = sit("klondike:1")
    screen, palm = Screen(player), player.button("new_deal").rect.center
    screen.send(1, "down", palm)
    player.wait(2)
    screen.tap(2, player.point("s"))
    screen.tap(3, player.point("s"))
    screen.send(1, "up", palm)
    screen.tap(4, player.point("s"))
    assert (player.game.seed, player.actions) == (1, ["draw"] * 3)
