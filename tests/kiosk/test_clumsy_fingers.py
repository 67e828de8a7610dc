import pytest

from tests.lines import play_out, winnable

SIZE = (800, 480)


def tap_twice(visitor, point, drift=(7, 5), gap=0.12):
    visitor.click(point, touch=True)
    visitor.loop.turn(gap)
    visitor.click((point[0] + drift[0], point[1] + drift[1]), touch=True)


def tap_button_twice(visitor, name):
    visitor.loop.turn(1)
    tap_twice(visitor, visitor.button(name).rect.center)


def test_an_uneven_double_tap_plays_one_card(walk_up):
    visitor = walk_up("freecell:2", SIZE)
    tap_twice(visitor, visitor.point("t1"), drift=(14, 0))
    assert visitor.actions == ["t1-f1"]


def test_quick_taps_on_neighbours_play_both(walk_up):
    visitor = walk_up("freecell:2", SIZE)
    first, second = visitor.point("t1"), visitor.point("t2")
    tap_twice(visitor, first, drift=(second[0] - first[0], second[1] - first[1]))
    assert len(visitor.actions) == 2


def test_quick_taps_on_the_stock_each_draw(walk_up):
    visitor = walk_up("klondike:1", SIZE)
    tap_twice(visitor, visitor.point("s"))
    assert visitor.actions == ["draw", "draw"]


def test_a_tap_that_slides_is_still_a_tap(walk_up):
    visitor = walk_up("freecell:2", SIZE)
    x, y = visitor.point("t1")
    visitor.down((x, y), touch=True)
    visitor.move((x, y + 18), touch=True)
    visitor.up((x, y + 18), touch=True)
    assert visitor.actions == ["t1-f1"]


def test_a_double_tap_does_not_land_on_what_it_opened(walk_up):
    visitor = walk_up(None, SIZE, codes=("golf",))
    tap_button_twice(visitor, "game:golf")
    visitor.until(lambda: not visitor.manager.dealing)
    tap_button_twice(visitor, "games")
    assert (visitor.chrome.panel.name, visitor.actions) == ("games", [])


def test_a_second_tap_that_is_meant_counts(walk_up):
    visitor = walk_up(None, SIZE, codes=("golf",))
    tap_twice(visitor, visitor.button("large_cards").rect.center, gap=0.5)
    assert visitor.manager.settings.faces == "standard"


def test_a_double_tap_on_the_cascade_leaves_the_results_on_show(walk_up):
    code, line = winnable("golf")
    visitor = walk_up(code, SIZE)
    play_out(visitor, line)
    visitor.until(lambda: visitor.stage.cascade)
    visitor.chrome.present_win()  # To learn where its button will be.
    point = visitor.button("deal_again").rect.center
    visitor.chrome.close()
    tap_twice(visitor, point)
    assert visitor.game.won and visitor.button("deal_again").rect.collidepoint(point)


def test_a_double_tap_on_finished_starts_no_visit(walk_up):
    visitor = walk_up("klondike:1", SIZE)
    visitor.wait(11)
    tap_button_twice(visitor, "finished")
    assert visitor.program.attract


@pytest.mark.parametrize(("answer", "kept"), [("no", True), ("yes", False)])
def test_brushing_new_deal_does_not_end_a_game(walk_up, answer, kept):
    visitor = walk_up("klondike:4000000", SIZE)
    visitor.click(visitor.point("s"), touch=True)
    tap_button_twice(visitor, "new_deal")
    assert visitor.actions == ["draw"]
    visitor.press(answer)
    assert (visitor.game.seed == 4_000_000) == kept and visitor.chrome.panel is None
