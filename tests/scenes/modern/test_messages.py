"""What the table says, and where."""

import pytest
from pygame import Rect

from game.engine.patience import Patience
from game.formats.boards.reading import read_board
from game.rulesets.registry import BEST_KNOWN, ruleset
from game.system import clipboard
from tests.learner import Learner
from tests.lines import play_out, winnable
from tests.thrown_away import thrown_away


def shown(player, name):
    player.look()
    return next(one for one, _ in player.table.report().nodes if one.name == name)


@pytest.mark.parametrize("size", [(1366, 768), (800, 480)])
@pytest.mark.parametrize("game", BEST_KNOWN[:8])
@pytest.mark.thorough(keep=6)
def test_a_hint_covers_no_card(sit, game, size):
    code, line = winnable(game)
    player = sit(code, size=size)
    player.manager.prove(line)
    for _ in range(3):
        player.key("H")
        rect, layout = shown(player, "message").rect, player.stage.layout
        assert rect.collidelist([Rect((c.x, c.y), layout.card_size) for c in layout.placements]) < 0
        for _ in range(6):
            player.key("Shift+H")


def test_a_hint_in_a_lost_game_offers_the_way_back(sit):
    code, actions, kept = thrown_away("freecell")
    player = sit(code)
    play_out(player, actions[: kept + 1])
    player.key("H")
    player.until(lambda: player.table.adviser.hint)
    player.press("hint:take_back")
    player.until(lambda: not player.table.coach.reviewer.rewinding)
    assert player.game.actions == actions[:kept]


@pytest.mark.parametrize("game", ["klondike", "spider", "forty_thieves"])
def test_a_finish_is_offered_as_a_message(sit, game):
    code, line = winnable(game)
    player = sit(code, size=(1366, 768))
    for action in line:
        if player.table.controller.finish:
            break
        assert "auto_finish" not in [button.name for button in player.chrome.gui.buttons]
        player.manager.play([action])
    assert player.chrome.geometry.message.contains(player.button("auto_finish").rect)
    player.press("auto_finish")
    assert player.game.won


def test_a_new_deal_says_that_the_last_game_is_kept(sit):
    player = sit("klondike:1")
    player.key("D")
    player.key("N")
    player.press("undo_deal")
    assert (player.game.seed, player.actions, player.chrome.footer.message) == (1, ["draw"], "")


def test_the_status_line_counts_what_matters(sit):
    def counts(code):
        player = sit(code, size=(1366, 768))
        player.key("D")
        return {
            k: v for k, v in player.chrome.footer.status if k in ("Pass", "Waste", "Cards left")
        }

    assert counts("klondike:1,draw=3") == {"Waste": "3"}
    assert counts("klondike:1,draw=3,scoring=vegas") == {"Pass": "1 of 3", "Waste": "3"}
    assert counts("pyramid:1") == {"Pass": "1 of 3", "Waste": "1", "Cards left": "28"}
    assert counts("freecell:1") == {}


def test_the_waste_can_be_looked_through(sit):
    player = sit("klondike:1,draw=3")
    for _ in range(2):
        player.key("D")
    player.press("status:waste")
    cards = [words for name, words in player.words().items() if name.startswith("card:")]
    assert cards == [card.words for card in reversed(player.game.position["w"])]


def test_the_menu_copies_the_position(sit):
    player = sit("freecell:617")
    player.press("menu")
    player.press("choose_deal")
    player.press("copy_position")
    assert "copied" in player.chrome.footer.message
    rules, position = read_board(clipboard.paste())
    assert rules.key(position) == rules.key(player.game.position)


def test_a_lesson_is_offered_once_at_a_games_first_deal(sit):
    player = sit("golf:1", lessons_offered=("klondike",))
    assert player.words()["message"] == "New to Golf?" and player.button("learn_offer")
    assert sit("golf:2").button("learn_offer") is None


def test_a_lesson_is_played_from_the_rules_and_leads_back_to_the_game(sit):
    player = sit("golf:1", size=(1366, 768))
    lesson = player.table.coach.lesson
    for key in ("D", "I"):
        player.key(key)
    player.press("learn")
    player.until(lambda: lesson.waiting)
    while Learner(player).reach_step():
        assert lesson.words in player.words()["message"]
        marks = player.table.highlights.marks(None, player.table.pointer)
        assert marks.ringed == lesson.offer.source
        player.drag_action(lesson.offer.actions[0])
        player.pause()
    player.press("lesson:back")
    assert (player.game.seed, player.actions, player.manager.records.results) == (1, ["draw"], [])


def test_news_replaces_a_notice_and_notices_that_came_together_take_turns(sit):
    player = sit("klondike:1")
    for sentence in ("One.", "Two."):
        player.manager.tell(sentence)
    assert player.words()["message"] == "One."
    player.press("close_message")
    assert player.words()["message"] == "Two."
    player.manager.tell("Three.")
    assert player.words()["message"] == "Three."


def test_a_position_that_the_player_wrote_is_copied_whole(sit):
    rules = ruleset("klondike")
    player = sit(Patience.at(rules, rules.deal(4)))
    player.key("Ctrl+Shift+C")
    assert "Talon:" in clipboard.paste() and "??" not in clipboard.paste()


def test_a_board_without_its_stock_is_told_how_to_add_one(sit):
    player = sit("klondike:4")
    player.key("Ctrl+Shift+C")
    clipboard.copy("\n".join(x for x in clipboard.paste().split("\n") if "Talon" not in x))
    player.key("Ctrl+V")
    assert "the other 24 are in the stock" in player.words()["message"]


def test_the_finish_stays_where_it_was_offered(sit):
    code, line = winnable("freecell")
    player = sit(code, size=(1366, 768))
    while not player.table.controller.finish:
        player.manager.play([line[len(player.game.steps)]])
    place = player.button("auto_finish").rect.copy()
    for action in player.table.controller.finish[:4]:
        player.manager.play([action])
        assert player.button("auto_finish").rect == place


def test_a_wrong_pair_is_explained_and_the_second_card_is_taken_up(sit):
    player = sit("pyramid:985165", one_tap=False)
    row = {player.game.position[f"t{n}"][-1].name: f"t{n}" for n in range(22, 29)}
    for card in ("QH", "4D"):
        player.click(player.point(row[card]))
        player.pause()
    assert "13" in player.words()["message"] and player.table.controller.chosen.pile == row["4D"]


def test_a_hint_takes_the_ring_from_a_chosen_card(sit):
    player = sit("freecell:617", one_tap=False)
    player.click(player.point("t1"))
    assert player.table.controller.chosen
    player.key("H")
    player.until(lambda: player.table.adviser.hint)
    source = player.table.adviser.hint.move.source
    assert player.table.highlights.marks(None, player.table.pointer).ringed.pile == source
    assert player.table.controller.chosen is None


def test_an_old_notice_does_not_hide_a_lesson(sit, compiled):
    player = sit("golf:1")
    player.table.tell("Old news.")
    assert player.words()["message"] == "Old news."
    player.table.run("learn")
    player.until(lambda: player.table.coach.lesson.waiting)
    assert player.words()["message"].startswith("Your goal: ")


def test_a_hint_is_put_away_with_its_language(sit):
    player = sit("freecell:617")
    player.key("H")
    player.until(lambda: player.table.adviser.hint)
    player.manager.preferences.change(language="de")
    assert "message" not in player.words()


def test_the_key_for_speak_moves_shows_what_it_did(sit):
    player = sit("golf:1", speak_moves=True)
    player.key("Shift+S")
    assert player.words()["message"] == "Speak moves: Off"
