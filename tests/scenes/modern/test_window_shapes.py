"""The table in tall and low windows."""

from math import dist

import pytest
from pygame import Rect

from game.scenes.modern import bare_felt
from tests.fitting import check_modern
from tests.lines import winnable

TALL, LOW = (768, 1024), (800, 480)


def test_in_a_tall_window_the_buttons_lie_low_with_panels_just_above(sit):
    player = sit("klondike:1", size=TALL)
    buttons = player.chrome.geometry.controls
    assert all(button.rect.top > 0.9 * TALL[1] for button in player.chrome.header.sheet.buttons)
    for key in ("M", "O", "F1"):
        player.key(key)
        check_modern(player)
        panel = player.chrome.panel.rect
        assert 0 <= buttons.top - panel.bottom < 20 and panel.top > TALL[1] / 4


def test_a_game_goes_on_by_dragging_while_the_window_turns_under_flying_cards(sit):
    code, line = winnable("klondike,draw=3,timed=true,turn=manual")
    player = sit(code, size=TALL, animation="normal", left_handed=True)
    for turn, action in enumerate(line[:6]):
        player.settle()
        player.pause()
        player.drag_action(action)
        player.step(2)
        player.host.resize(TALL if turn % 2 else LOW)
        player.look()
    player.settle()
    assert list(player.game.actions) == list(line[:6])
    places = {(card.id, card.x, card.y) for card in player.stage.layout.placements}
    assert {(pose.id, pose.x, pose.y) for pose in player.stage.poses()} == places


@pytest.mark.parametrize("left_handed", [False, True])
def test_the_cursor_goes_the_way_of_its_key_in_a_tall_window(sit, left_handed):
    player = sit("klondike:1", size=TALL, left_handed=left_handed)

    def after(key):
        player.key(key)
        return player.stage.layout.slots[player.table.cursor.spot.pile]

    places = [after(key) for key in ("Up", "Up", "Up", "Down", "Down")]
    tops = [player.stage.layout.slots[pile].top for pile in ("s", "t1", "f1", "t1", "s")]
    assert [place.top for place in places] == tops and tops[0] > tops[1] > tops[2]
    assert after("Up").x < after("Right").x


def test_text_size_enlarges_a_low_window_and_a_review_still_shows_the_cards(sit):
    player = sit("klondike:1", size=LOW)
    player.key("D")
    heights = []
    for zoom in (1.0, 1.15, 1.3, 1.5):
        player.manager.preferences.change(zoom=zoom)
        player.table.invalidate()
        check_modern(player)
        heights.append(player.button("hint").rect.h)
    assert heights == sorted(set(heights)) and heights[-1] == 1.5 * heights[0]
    player.key("R")
    check_modern(player)
    assert player.stage.layout.card_size[0] >= 24


def test_the_title_gives_way_to_the_buttons_words(sit):
    player = sit("klondike:1", size=LOW)
    assert not any(player.button(n).tooltip for n in ("show_moves", "hint", "undo", "new_deal"))
    player.press("plate")
    assert player.chrome.panel.name == "games"


@pytest.mark.parametrize("size", [(1366, 768), TALL])
def test_the_waste_is_spread_out_on_bare_felt(sit, size):
    player = sit("double_klondike:1", size=size)
    for key in ("D", "D", "Shift+D"):
        player.key(key)
    check_modern(player)
    assert player.chrome.panel.rect.collidelist(list(bare_felt.taken(player.stage.layout))) < 0


def test_the_clock_shows_its_hours_beside_the_piles_that_end_on_them(sit):
    player = sit("grandfathers_clock:1")
    layout = player.stage.layout
    (dial,) = layout.zones
    assert dial.rect in [layer.rect for layer in player.last_frame.layers]
    for hour in range(1, 13):
        numeral = Rect(dict(dial.captions)[str(hour)]).move(dial.rect.topleft)
        nearest = min(
            layout.slots, key=lambda name: dist(layout.slots[name].center, numeral.center)
        )
        assert nearest == f"f{hour % 12 + 1}"
        assert numeral.collidelist(list(layout.slots.values())) < 0
