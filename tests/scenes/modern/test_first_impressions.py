"""What a newcomer needs from the table: one name for each thing, and nothing said twice."""

from datetime import date

import pytest

from game.engine.goal_words import task_sentence
from game.engine.goals import Kind
from game.render.cards.printing import closed_place
from game.rulesets.registry import GAMES
from game.scenes.modern.panels import daily
from game.storage import challenges
from tests.fitting import check_modern
from tests.lines import winnable
from tests.rulesets.tables import table
from tests.scenes.modern.test_challenge_table import begin, fail, named_cards

DAY = date(2027, 3, 20)


@pytest.fixture(autouse=True)
def _fixed_day(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)


def nodes(player):
    player.look()
    return {one.name: one.node for one, _inside in player.program.report().nodes}


def test_a_failed_challenge_leads_with_take_me_back(sit):
    player = begin(sit(), named_cards())
    fail(player)
    shown = nodes(player)
    assert shown["title"].words == "Game over"
    ways = [node for name, node in shown.items() if name.startswith("over:")]
    assert [way.words for way in ways if way.box == "button"] == ["Take me back"]


def test_a_score_challenge_shows_the_score_once(sit):
    player = sit("golf:1")
    assert "status:score" in player.words()
    tour = challenges.tour_of("golf") + challenges.tour_of("pyramid")
    words = begin(player, next(one for one in tour if one.goal.kind is Kind.SCORE)).words()
    assert "status:score" not in words and words["goal:headway"].startswith("Score: 0 of ")


def test_a_challenge_in_a_new_game_offers_its_rules_and_keeps_the_lesson_for_later(sit):
    player = sit(size=(800, 480), lessons_offered=("klondike",))
    player.key("Y")
    player.press("puzzles")
    rules = player.game.rules
    assert rules.id != "klondike" and player.words()["message"] == rules.summary
    check_modern(player)
    player.press("rules_offer")
    assert player.chrome.panel.name == "rules" and player.game.challenge
    player.key("Esc")
    player.manager.switch_to(rules.id)
    assert player.button("learn_offer")


def test_a_challenge_in_a_familiar_game_offers_no_rules(sit):
    assert begin(sit(), challenges.puzzle(1)).button("rules_offer") is None


def test_today_marks_the_challenges_that_were_started(sit):
    easy, medium, hard = challenges.of_day(DAY)
    player = sit()
    player.manager.progress.note_failed(hard.id)

    def marks():
        player.key("Y")
        words = player.words()
        player.key("Esc")
        known = "In progress", "Tried before"
        return [[m for m in known if m in words[one.id]] for one in (easy, medium, hard)]

    assert marks() == [[], [], ["Tried before"]]
    for one in (easy, medium):
        begin(player, one).manager.play(one.proof[:1])
    started = [["In progress"], ["In progress"], ["Tried before"]]
    assert marks() == started
    player.manager.switch_to(easy.rules.id)
    player = sit()
    assert marks() == started


def test_today_shows_every_deal_on_a_laptop(sit):
    player = sit(size=(1202, 676))
    player.key("Y")
    player.look()
    panel = player.chrome.panel
    deals = [one.rect for one in panel.sheet.shown if one.name.startswith("daily:")]
    assert len(deals) == 8 and len({rect.y for rect in deals}) == 1
    assert all(map(panel.rect.contains, deals))


def test_one_tap_play_explains_the_choice_that_is_selected(sit):
    player, meanings = sit(), set()
    player.chrome.context.commands.run("settings")
    for way in ("obvious", "always", "never"):
        player.press(f"one_tap:{way}")
        meanings.add(player.words()["one_tap:meaning"])
    assert len(meanings) == 3


def test_statistics_say_what_they_leave_out(sit):
    player = sit()
    player.key("S")
    for page in ("one", "all"):
        player.press(f"page:{page}")
        assert player.words()["left_out"].startswith("Challenges and games still in progress")


@pytest.mark.parametrize(
    ("sought", "other_name"), [("Demon", True), ("demo", True), ("Canf", False), ("", False)]
)
def test_a_game_found_by_another_name_says_so(sit, sought, other_name):
    player = sit()
    player.key("G")
    nodes(player)["find"].on_change(sought)
    tile = nodes(player)["game:canfield"]
    wanted = "Also called: Demon." if other_name else GAMES["canfield"].summary
    assert tile.content.children[-1].children[0].words == wanted


def test_a_goal_says_when_either_of_two_identical_cards_will_do():
    said = task_sentence(challenges.tour_of("mod3")[0])
    assert said.startswith("Discard one of each: ace of clubs, ")
    assert task_sentence(challenges.tour_of("pyramid")[0]).startswith("Clear these cards: ")


def test_show_moves_leaves_out_cards_on_the_foundations(sit):
    player = sit(table("klondike", f1="AH", t1="2S", t2="3D"))
    assert "f1-t1" in map(str, player.game.rules.moves(player.game.position))
    player.press("show_moves")
    lit = player.table.highlights.marks(None, player.table.pointer).lit
    assert lit == {player.game.position["t1"][0].id}


def test_a_won_table_has_no_signs_on_its_closed_columns(sit, monkeypatch):
    signs = []

    def counted(*look):
        signs.append(look)
        return closed_place(*look)

    monkeypatch.setattr("game.render.cards.painter.closed_place", counted)
    code, line = winnable("golf")
    player = sit(code)
    player.manager.play(line[:-1])
    player.settle()
    assert signs
    signs.clear()
    player.manager.play(line[-1:])
    player.wait(1)
    assert player.game.won and not signs


def test_a_built_pile_of_mod3_shows_its_bottom_card(sit):
    player = sit(table("mod3", t1="2S 5S 8S"), size=(1366, 768))
    two, five, eight = player.stage.layout.cards["t1"]
    assert two.x < five.x == eight.x
