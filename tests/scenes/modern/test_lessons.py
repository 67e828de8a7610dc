"""Lessons at the real table: they wait, they can be undone, and their instructions work."""

from itertools import count

import pytest

from game.play.coach.lesson import finder
from game.play.coach.lesson.page import Phase
from game.rulesets.registry import GAMES
from game.storage.challenges import tour_of
from tests.fitting import check_sheet
from tests.learner import Learner

pytestmark = pytest.mark.usefixtures("compiled")


@pytest.fixture(autouse=True)
def same_deals(monkeypatch):
    monkeypatch.setattr(finder, "random_seed", count(1000, 1000).__next__)


@pytest.mark.thorough(keep=4)
@pytest.mark.parametrize("way", ["keys", "obvious", "always", "never"])
@pytest.mark.parametrize("game", [*GAMES, "klondike,draw=3,turn=manual"])
def test_doing_just_what_it_says_leads_to_the_first_challenge(sit, game, way):
    player = sit(game, size=(800, 480), one_tap={"always": True, "never": False}.get(way))
    learner = Learner(player, keys=way == "keys").begin()
    learner.finish()
    if learner.keys:
        assert "Press Tab" in learner.reads
        player.key("Tab")
        player.key("Enter")
    else:
        player.press("lesson:challenge")
    assert player.game.challenge.id == f"tour:{game.partition(',')[0]}:1"
    assert learner.lesson.page is None and "ended the lesson" not in player.chrome.footer.message


def test_no_words_go_by_on_a_timer(sit):
    player = sit("klondike")
    learner = Learner(player).begin()

    def stays():
        before = learner.reads, player.actions
        player.wait(12)
        return (learner.reads, player.actions) == before

    assert learner.reads.startswith("Your goal: ") and stays()
    assert player.words()["lesson:next"] == "Start"
    learner.reach_step()
    step = learner.reads
    player.pause()
    player.click(player.point("t7", 3))  # A face-down card.
    refusal, again = learner.reads.split(" Try step 1 again. ")
    assert "face-down" in refusal and again == step.partition(". ")[2]
    assert stays()
    learner.reach_a_stretch(3)
    before_watching = learner.reads
    assert "moves for you" in before_watching and stays()
    player.press("lesson:next")
    while learner.lesson.phase is Phase.WATCH:
        assert player.chrome.footer.message == before_watching
        player.step(8)
    assert learner.reads.startswith("Step ")


def test_the_moves_between_steps_can_be_skipped_but_not_by_a_double_tap(sit):
    player = sit("klondike")
    learner = Learner(player).begin()
    learner.reach_a_stretch(3)
    page, made = learner.lesson.page, len(player.actions)
    point = player.button("lesson:next").rect.center
    player.press("lesson:next")
    player.click(point)
    assert learner.lesson.phase is Phase.WATCH
    player.press("lesson:skip")
    assert learner.reads.startswith(f"Step {page.number + 1} of")
    assert len(player.actions) == made + page.to_watch


def test_undo_goes_back_one_step_and_redo_goes_forward_again(sit):
    player = sit("klondike")
    learner, steps = Learner(player, keys=True).begin(), []
    while learner.reach_step():
        steps.append((learner.reads, player.actions))
        learner.make_step()
    for step in reversed(steps):
        player.key("Ctrl+Z")
        assert (learner.reads, player.actions) == step
    player.key("Ctrl+Z")
    for step in steps:
        assert (learner.reads, player.actions) == step
        player.key("Ctrl+Y")
    assert learner.lesson.finished
    for _ in range(3):
        player.key("Ctrl+Z")
    learner.finish()


def test_undo_while_the_lesson_plays_returns_to_the_learners_move(sit):
    player = sit("klondike")
    learner = Learner(player).begin()
    learner.reach_a_stretch(3)
    number, made = learner.lesson.page.number, len(player.actions)
    player.press("lesson:next")
    player.until(lambda: len(player.actions) > made + 1)
    player.key("Ctrl+Z")
    player.wait(2)
    assert learner.reads.startswith(f"Step {number} of") and len(player.actions) == made - 1


def test_the_words_follow_the_last_input_and_a_click_on_the_button_is_not_lost(sit):
    player = sit("golf")
    learner = Learner(player, keys=True).begin()
    assert learner.reads.endswith("Press Enter to start.")
    point = player.button("lesson:next").rect.move(-4, 0).midright
    player.down(point)
    player.look()
    player.up(point)
    assert "tap " in learner.reads.lower() and learner.reads.startswith("Step 1 of")
    player.key("Right")
    assert "tap " not in learner.reads.lower() and learner.reads.startswith("Step 1 of")


def test_play_on_keeps_the_deal_and_a_challenge_leads_back_to_ones_own_game(sit):
    player = sit("golf:1")
    player.key("D")
    learner = Learner(player).begin()
    learner.finish()
    lessons_game = player.game
    player.press("lesson:play_on")
    assert player.game is lessons_game and player.button("lesson:back")
    learner.begin().finish()
    player.press("lesson:challenge")
    player.manager.leave_challenge()
    assert (player.game.seed, player.actions, player.manager.records.results) == (1, ["draw"], [])


@pytest.mark.parametrize("steps", [0, 2, 99])
@pytest.mark.parametrize("challenge", [False, True])
def test_closing_a_lesson_returns_to_the_game_that_it_interrupted(sit, steps, challenge):
    player = sit("golf:1")
    player.key("D")
    if challenge:
        player.manager.open_challenge(tour_of("golf")[0])
        player.manager.play(player.game.challenge.proof[:1])
    own = player.game.start, player.actions
    learner = Learner(player).begin()
    assert "closing the lesson brings it back" in learner.reads
    while learner.lesson.page.number < steps and learner.reach_step():
        learner.make_step()
    player.key("Esc")
    assert (player.game.start, player.actions) == own and bool(player.game.challenge) == challenge
    assert learner.reads == "You're back in your own game." and not learner.lesson.can_go_back
    if challenge:
        player.manager.leave_challenge()
    assert (player.game.seed, player.actions, player.manager.aside) == (1, ["draw"], None)
    assert player.manager.records.results == [] and not player.game.helped


def test_the_way_back_is_left_to_the_menu_once_the_player_plays_on(sit):
    player = sit("golf:1")
    player.key("D")
    Learner(player).begin().finish()
    player.press("lesson:play_on")
    player.manager.play([player.game.rules.moves(player.game.position)[0]])
    assert player.button("lesson:back") is None and player.manager.aside.save.seed == 1


def test_the_keys_are_explained_once_and_again_after_a_mistake(sit):
    player = sit("freecell")
    learner = Learner(player, keys=True).begin()
    assert "saved" not in learner.reads
    learner.finish()
    assert learner.keys_read == [False]
    player.key("Ctrl+Z")
    assert "arrow keys" not in learner.reads
    learner.lesson.remark("Not there.")
    assert "arrow keys" in learner.reads


@pytest.mark.parametrize("size", [(800, 480), (360, 640)])
def test_the_last_page_and_its_three_buttons_fit(sit, size):
    player = sit("mod3:1", size=size, language="de")
    player.key("D")
    learner = Learner(player).begin()
    while learner.reach_step():
        player.manager.play(learner.lesson.offer.actions)
    assert {"lesson:challenge", "lesson:play_on", "lesson:back"} <= set(player.words())
    check_sheet(player.chrome.footer.sheet, player.chrome.geometry.window)


def test_a_listener_hears_each_page_and_each_move_at_their_own_pace(sit, monkeypatch):
    pytest.importorskip("accesskit", exc_type=ImportError)
    from tests.reader import Reader

    player = sit("klondike")
    reader, learner = Reader(player, monkeypatch), Learner(player, keys=True).begin()
    assert "Your goal: " in (heard := reader.hears()) and "Start" in heard
    assert "Step 1 of" in (heard := reader.press("Start")) and "Tap" not in heard
    while learner.lesson.page.to_watch < 3:
        if learner.lesson.waiting:
            player.key("Enter")
        else:
            learner.make_step()
    assert "Press Enter for each move." in reader.hears()
    made = len(player.actions)
    heard = reader.hears("Enter")
    assert heard and "for each move" not in heard and len(player.actions) == made + 1
    assert "Step " in reader.press("Skip")


@pytest.fixture
def newcomer(sit):
    return sit("klondike:1", lessons_offered=("golf",))


def test_the_offer_outlasts_stray_taps_a_hint_and_the_first_moves(newcomer):
    player = newcomer
    player.click(player.point("t7", 3))
    assert player.words()["message"] != "New to Klondike?"
    player.wait(8)
    player.click(player.point("s"))
    player.key("H")
    player.until(lambda: player.table.adviser.hint)
    player.press("close_message")
    for _ in range(4):
        assert player.words()["message"] == "New to Klondike?" and player.button("learn_offer")
        player.key("D")
    assert player.button("learn_offer") is None


def test_the_offer_is_spoken_only_once(newcomer, monkeypatch):
    pytest.importorskip("accesskit", exc_type=ImportError)
    from tests.reader import Reader

    player, reader = newcomer, Reader(newcomer, monkeypatch)
    heard = [reader.hears()]
    for _ in range(2):
        heard.append(reader.hears("H"))
        player.until(lambda: player.table.adviser.hint)
        heard.append(reader.hears("D"))
        assert player.words()["message"] == "New to Klondike?"
    assert " ".join(heard).count("New to Klondike?") == 1


@pytest.mark.parametrize("way", ["button", "key", "another game", "lesson"])
def test_the_offer_can_be_dismissed_for_good(newcomer, way):
    player = newcomer
    if way == "button":
        player.press("close_message")
    elif way == "key":
        player.key("Esc")
    elif way == "lesson":
        player.press("learn_offer")
        player.key("Esc")
    else:
        player.manager.switch_to("golf")
    assert "message" not in player.words()
    player.key("N")
    assert "message" not in player.words()
