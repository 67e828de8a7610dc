"""Messages have one home and one size, and Game over stays there until it is answered."""

import pytest

from game.scenes.modern import bare_felt
from tests.fitting import check_modern
from tests.lines import play_out, winnable
from tests.thrown_away import thrown_away

WIDE, LOW, TALL = (1366, 768), (800, 480), (768, 1024)


def words_node(player):
    player.look()
    return next(one.node for one in player.chrome.footer.sheet.shown if one.name == "message")


def covers_a_card(player, rect):
    return rect.collidelist(list(bare_felt.taken(player.stage.layout))) >= 0


def stuck_at_tripeaks(sit, **details):
    player = sit("tripeaks:7", **details)
    while moves := player.game.rules.moves(player.game.position):
        player.manager.play(moves[-1:])
    player.until(lambda: player.chrome.panel)
    return player


@pytest.mark.parametrize("size", [WIDE, LOW, TALL])
def test_every_kind_of_message_has_the_same_place_and_size(sit, monkeypatch, size):
    code, line = winnable("klondike")
    player = sit(code, size=size)
    footer, seen = player.chrome.footer, {}

    def note():
        node, plate = words_node(player), footer.plate
        seen[node.words] = node.points, plate.top if size == TALL else plate.bottom
        assert abs(plate.centerx - size[0] / 2) <= 1 and not covers_a_card(player, plate)
        check_modern(player)

    with monkeypatch.context() as slow:
        slow.setattr(player.manager.solver, "poll", lambda: False)
        player.key("H")
        player.step(40)
        note()
        player.press("cancel_search")
    player.manager.prove(line)
    player.key("H")
    note()
    player.table.controller.explain("A refusal.")
    note()
    player.table.tell("A notice.")
    note()
    footer.offer("An offer.", player.chrome.context.commands.button("learn"))
    note()
    assert len(seen) == 5 and len(set(seen.values())) == 1


def test_long_words_cover_no_card_and_move_none(sit):
    player = sit("pyramid:1", size=LOW)
    area = player.stage.layout.area.copy()
    player.table.tell("These words are many, and go on for a long while. " * 5)
    check_modern(player)
    assert not covers_a_card(player, player.chrome.footer.plate)
    assert player.stage.layout.area == area


def test_a_long_hint_with_a_button_covers_no_card_in_a_narrow_window(sit):
    code, line = winnable("klondike")
    player = sit(code, size=(360, 640), language="de", style="cyberpunk")
    player.manager.prove(line)
    player.key("H")
    check_modern(player)
    assert player.button("hint:chances") and not covers_a_card(player, player.chrome.footer.plate)


def test_an_older_message_waits_for_a_panel_to_close(sit):
    player = sit("klondike:1")
    player.table.tell("A notice.")
    assert player.words()["message"] == "A notice."
    player.key("M")
    assert "message" not in player.words()
    player.key("Esc")
    assert player.words()["message"] == "A notice."


@pytest.mark.parametrize("size", [WIDE, LOW, TALL])
@pytest.mark.parametrize("key", ["O", "R"])
def test_a_message_during_a_panel_covers_neither_it_nor_the_header(sit, size, key):
    player = sit("klondike:1", size=size)
    for pressed in ("D", key):
        player.key(pressed)
    player.table.tell("A notice.")
    check_modern(player)
    chrome, plate = player.chrome, player.chrome.footer.plate
    assert plate and plate.collidelist([chrome.panel.rect, chrome.geometry.controls]) < 0


@pytest.mark.parametrize("size", [(1126, 792), LOW, TALL, (360, 640)])
def test_game_over_lies_in_the_home_and_covers_no_card_or_badge(sit, size):
    player = stuck_at_tripeaks(sit, size=size)
    check_modern(player)
    bar = player.chrome.panel.rect
    assert bar.bottom == player.chrome.geometry.message.bottom
    assert player.stage.layout.area.bottom < bar.top and not covers_a_card(player, bar)


def test_game_over_outlasts_a_stray_tap_a_draw_and_another_panel(sit):
    player = stuck_at_tripeaks(sit)
    panel = player.chrome.panel
    player.pause()
    for point in (player.point("s"), player.point("w"), (30, 300)):
        player.click(point)
        player.pause()
    player.key("D")
    assert player.chrome.panel is panel
    player.press("menu")
    assert player.chrome.panel.name == "menu"
    player.key("Esc")
    player.step()
    assert player.chrome.panel.name == "over"


@pytest.mark.parametrize("key", ["Esc", "Shift+G"])
def test_game_over_stays_away_once_it_is_closed(sit, key):
    player = stuck_at_tripeaks(sit)
    player.key(key)
    player.wait(1)
    assert player.chrome.panel is None


def test_game_over_in_a_puzzle_says_that_no_win_is_left_and_leads_back(sit):
    code, actions, kept = thrown_away("golf")
    player = sit(code)
    play_out(player, actions)
    own = player.game
    player.table.coach.retry.start(kept, ())
    player.manager.play(actions[kept:])
    while moves := player.game.rules.moves(player.game.position):
        player.manager.play(moves[:1])
    player.until(lambda: player.chrome.panel and not player.table.coach.retry.searching)
    player.step()
    said = [words for words in player.words().values() if words.startswith("Now the game can't")]
    assert len(said) == 1 and player.chrome.panel.name == "over"
    player.press("over:back")
    assert player.game.actions == own.actions and not player.table.coach.retry.running


@pytest.mark.parametrize(("game", "size"), [("klondike", (1080, 1920)), ("pyramid", (360, 640))])
def test_in_portrait_lessons_and_rules_are_large_and_near_the_cards(sit, compiled, game, size):
    player = sit(f"{game}:1", size=size)
    lesson, points = player.table.coach.lesson, player.chrome.geometry.message_points
    player.key("F1")
    player.look()
    rules = [one.node for one, _ in player.chrome.panel_sheet.described if one.name[:5] == "body."]
    assert rules[0].points == points >= 17
    player.press("learn")
    player.until(lambda: lesson.waiting)
    player.press("lesson:next")
    player.wait(0.1)
    node, plate, layout = words_node(player), player.chrome.footer.plate, player.stage.layout
    assert node.points == points and node.tallest > size[1], "the words may not shrink"
    assert not covers_a_card(player, plate)
    assert plate.top - layout.run_rect(lesson.offer.source).bottom < 2.5 * layout.card_size[1]
