"""A refused move shakes its cards and says why; a change of mind does neither."""

import pytest

from game.engine.actions import parse_action
from game.engine.offers import Spot
from tests.lines import play_until, winnable

FULL_CELLS = ["t2-c3", "t5-c4", "t6-c2", "t8-c1"]


def listening(player):
    """Each sentence that is said from now on, with the card that it is about."""
    controller, said = player.table.controller, []
    explain = controller.explain
    controller.explain = lambda words: (said.append((words, controller.attention)), explain(words))
    return said


def spot(player, pile, size=1):
    return Spot(pile, len(player.game.position[pile]) - size)


def cursor_to(player, pile):
    for _ in range(40):
        player.key("Right")
        if player.table.cursor.spot.pile == pile:
            return
    raise AssertionError(f"the cursor never reached {pile}")


def carry(player, way, source, size, target):
    if way == "drag":
        player.drag(player.point(source, size), player.point(target))
    elif way == "one tap":
        player.click(player.point(source, size))
    elif way == "taps":
        player.click(player.point(source, size))
        player.pause()
        player.click(player.point(target))
    else:
        cursor_to(player, source)
        for _ in range(size - 1):
            player.key("Up")
        player.key("Enter")
        cursor_to(player, target)
        player.key("Enter")


def places(player, picture, seconds=1):
    """How far from its last place a picture was drawn, frame by frame."""
    seen = []
    for _ in range(round(seconds * 40)):
        player.step(2)
        player.look()
        seen += [layer.x for layer in player.last_frame.layers if layer.image is picture]
    return [x - seen[-1] for x in seen]


def card_picture(player, pile):
    player.stage.refine(everything=True)
    return player.stage.sprites.card(player.game.position[pile][-1].name)


@pytest.mark.parametrize("way", ["drag", "taps", "one tap", "keys"])
def test_a_run_that_is_too_long_is_told_so(sit, way):
    player = sit("freecell:1", one_tap=None if way == "one tap" else False)
    player.manager.play([parse_action(action) for action in (*FULL_CELLS, "t1-t8")])
    player.until(lambda: player.chrome.panel)  # No move is left, and the table says so.
    player.key("Esc")
    before, said = player.actions, listening(player)
    carry(player, way, "t8", 2, "t2")
    [(words, about)] = said
    assert words == "With no free cell or column to spare, you can move only 1 card at a time."
    assert (about, player.actions) == (spot(player, "t8", 2), before)
    player.look()
    assert player.chrome.footer.message == words


@pytest.mark.parametrize("way", ["drag", "keys"])
def test_a_card_that_does_not_fit_is_told_the_rule(sit, way):
    player = sit("freecell:1")
    said, card = listening(player), spot(player, "t1")
    carry(player, way, "t1", 1, "t4")
    assert said == [(player.game.rules.why_no_drop(player.game.position, card, "t4"), card)]
    assert player.table.controller.chosen == (card if way == "keys" else None)


@pytest.mark.parametrize("way", ["drag", "taps", "keys"])
def test_only_an_ace_starts_a_foundation(sit, way):
    player = sit("freecell:1", one_tap=False)
    said = listening(player)
    carry(player, way, "t1", 1, "f2")
    assert said == [("A foundation starts with an ace.", spot(player, "t1"))]


@pytest.mark.parametrize("game", ["klondike", "spider", "freecell", "golf", "forty_thieves"])
@pytest.mark.parametrize("way", ["drag", "tap"])
def test_a_buried_card_says_once_why_it_stays(sit, game, way):
    player = sit(f"{game}:1")
    said, card = listening(player), spot(player, "t7", 4)
    x, y = player.stage.layout.card_rect(card).move(0, 2).midtop
    player.drag((x, y), (x - 200 * (way == "drag"), y))
    assert said == [(player.game.rules.why_no_lift(player.game.position, card), card)]


def test_a_change_of_mind_is_no_refusal(sit):
    player = sit("freecell:1", size=(1000, 900), one_tap=False)
    said, (x, y) = listening(player), player.point("t1")
    player.drag((x, y), (x + 300, player.stage.layout.area.bottom - 20))
    player.down((x, y))
    player.move(player.point("t4"))
    player.up((x + 20, y + 10))
    carry(player, "taps", "t1", 1, "t4")
    assert player.table.controller.chosen == spot(player, "t4")
    player.pause()
    player.click((x, player.stage.layout.area.bottom - 20))
    assert (said, player.actions, player.table.controller.chosen) == ([], [], None)


def test_in_golf_one_tap_on_a_card_that_does_not_fit_is_refused(sit):
    player = sit("golf:3")
    said = listening(player)
    player.click(player.point("t1"))
    assert [about for words, about in said if "one rank" in words] == [spot(player, "t1")]
    assert player.table.controller.chosen is None


def test_the_second_half_of_a_double_tap_is_not_refused_aloud(sit):
    player = sit("golf:3")
    said, point = listening(player), player.stage.layout.card_rect(spot(player, "t3")).center
    player.click(point)
    player.click(point)
    assert (player.actions, said) == (["t3-w"], [])


@pytest.mark.parametrize("animation", ["normal", "off"])
def test_refused_cards_shake_a_little_and_come_to_rest(sit, animation):
    player = sit("freecell:1", animation=animation, one_tap=False)
    player.settle()
    picture = card_picture(player, "t1")
    carry(player, "taps", "t1", 1, "f1")
    shifts = places(player, picture)
    assert (min(shifts) < 0 < max(shifts)) == (animation == "normal")
    assert max(map(abs, shifts)) < player.stage.layout.card_size[0] / 10
    assert not player.stage.busy


def test_a_spent_stock_shakes_its_empty_place(sit):
    player = sit("golf:3", animation="normal")
    player.table.coach.end.watching = False  # Game over would lay the cards out again.
    while player.game.position["s"]:
        player.key("D")
    player.settle()
    said = listening(player)
    player.table.controller.draw()
    assert [about for _, about in said] == [Spot("s", -1)]
    assert any(places(player, player.stage.sprites.slot("spent")))


def test_a_game_with_no_stock_says_so(sit):
    player = sit("freecell:1", animation="normal")
    said = listening(player)
    player.key("D")
    assert said == [("This game has no stock.", None)]


def test_a_double_tap_with_no_way_home_makes_the_best_other_move(sit):
    player = sit("freecell:1", one_tap=False)
    for _ in range(2):
        player.pause()
        player.click(point := player.point("t5"))
        player.click(point)
    assert player.actions == ["t5-c1", "t5-t2"]


def test_a_double_tap_on_a_card_with_no_move_says_so(sit):
    player = sit("freecell:1")
    player.manager.play([parse_action(action) for action in FULL_CELLS])
    said = listening(player)
    player.click(point := player.point("t3"))
    player.click(point)
    assert said == [("That card has nowhere to go.", spot(player, "t3"))]


def test_a_double_tap_leaves_a_card_at_home(sit):
    code, line = winnable("klondike")
    player, homes = sit(code), ("f1", "f2", "f3", "f4")

    def coming_back():
        return [o.source.pile for o in player.table.controller.offers if o.source.pile in homes]

    play_until(player, line, lambda _: coming_back())
    before, point = player.actions, player.point(coming_back()[0])
    player.click(point)
    player.click(point)
    assert player.actions == before


def test_the_classic_table_refuses_in_silence_and_sends_cards_only_home(sit):
    code, line = winnable("klondike")
    player = sit(code, table="classic")
    action = play_until(player, line, lambda action: action.size > 1)
    before, said = player.actions, listening(player)
    player.drag(player.point(action.source, action.size), player.point("s"))
    for _ in range(4):
        player.click(player.point(action.source, action.size))
    assert (player.actions, said) == (before, [])
