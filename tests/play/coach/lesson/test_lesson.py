"""Lessons, through the real rules, game manager and worker."""

from itertools import count

import pytest

from game.engine.actions import move
from game.engine.ruleset import wins
from game.play.coach.coach import Coach
from game.play.coach.lesson import finder
from game.play.coach.lesson.lesson import Lesson
from game.play.coach.lesson.rule_words import rule
from game.play.controller import Controller
from game.play.game_manager import GameManager
from game.rulesets.codes import parse_code
from game.rulesets.registry import GAMES
from game.solver.outcome import Outcome, Verdict
from game.storage.files.folder import Folder
from game.storage.settings import Preferences, Settings
from game.worker.request import NO_REQUEST
from tests.waiting import eventually

pytestmark = pytest.mark.usefixtures("compiled")

STEP = 1 / 80


class Pupil:
    def __init__(self, solver, folder, code, **settings):
        preferences = Preferences(folder, Settings)
        preferences.change(deals="random", **settings)
        self.manager = GameManager(folder, solver, preferences)
        self.coach = Coach(self.manager)
        self.controller = Controller(self.manager, self.coach.adviser)
        self.lesson = Lesson(self.manager, self.coach.adviser)
        self.manager.listeners.append(self.coach.adviser.changed)
        self.manager.open(parse_code(code))
        self.watched = 0

    game = property(lambda self: self.manager.game)

    def begin(self):
        self.lesson.start()
        eventually(self._found)
        return self

    def _found(self):
        self.coach.step(0)
        if self.lesson.searching:
            self.lesson.step(60)  # The first deal will do.
        return not self.lesson.searching

    def wait(self):
        while self.lesson.running and not self.lesson.offer:
            self.lesson.go_on()
            self.lesson.step(STEP)
            self.watched += STEP
            assert self.watched < 300
        return self.lesson.offer

    def reach(self, wanted):
        """The first stop whose move suits, in as many lessons as it takes."""
        for _ in range(8):
            self.begin()
            while offer := self.wait():
                if wanted(offer.actions[0]):
                    return offer
                self.manager.play(offer.actions)
        raise AssertionError("no lesson had such a stop")

    def finish(self):
        while offer := self.wait():
            self.manager.play(offer.actions)
        assert self.lesson.finished

    def win(self):
        self.manager.play(self.coach.adviser.book.winning_line(self.game.position))
        assert self.game.won

    def other_moves(self, action):
        moves = [offer.actions[0] for offer in self.controller.offers]
        return [other for other in moves if other != action]


@pytest.fixture(autouse=True)
def same_deals(monkeypatch):
    monkeypatch.setattr(finder, "random_seed", count(1000, 1000).__next__)


@pytest.fixture
def pupil(solver):
    folder = Folder(None)
    return lambda code, **settings: Pupil(solver, folder, code, **settings)


FEW_KINDS_OF_MOVE = ("aces_up", "bakers_dozen", "beleaguered_castle", "grandfathers_clock")


@pytest.mark.thorough(keep=3)
@pytest.mark.parametrize("game", [*GAMES, "klondike,draw=3,turn=manual"])
def test_every_game_has_a_lesson_that_leaves_a_win_and_no_record(pupil, game):
    player = pupil(game, safe_cards=True)
    options = player.game.rules.options
    lesson, said = player.begin().lesson, []
    assert player.game.rules.options == options and lesson.words.startswith("Your goal: ")
    while offer := player.wait():
        said.append(lesson.words)
        assert lesson.words.startswith(f"Step {len(said)} of ")
        rules, (_offer, kind) = player.game.rules, lesson.page.asked
        assert lesson.words.endswith(
            taught := rule(rules, player.game.position, offer.actions[0], kind)
        )
        assert taught and "other moves" not in taught
        assert rules.has_columns or "column" not in lesson.words
        before = player.game.position
        lesson.step(600)
        assert player.game.position is before
        player.controller.tap(offer.source)
        if player.game.position is before:
            player.controller.put_down(offer.target)
    assert lesson.finished and lesson.page.number == lesson.page.steps == len(said)
    assert len(said) >= (3 if game in FEW_KINDS_OF_MOVE else 4)
    assert "can still win" in lesson.words and player.watched < 75
    player.win()
    assert (lesson.finished, lesson.words, player.manager.records.results) == (False, "", [])


def test_it_takes_the_best_of_several_deals(pupil, monkeypatch):
    player, plans, plan_of = pupil("pyramid"), [], finder.Plan.of
    monkeypatch.setattr(finder.Plan, "of", lambda *deal: plans.append(plan_of(*deal)) or plans[-1])
    player.lesson.start()
    assert player.lesson.searching and player.lesson.running and not player.manager.dealing
    eventually(lambda: player.coach.step(0) and not player.lesson.searching)
    assert len(plans) == 6
    assert player.game.seed == max(plans, key=lambda plan: plan.merit).seed


def test_the_game_in_progress_comes_back_first_even_after_two_lessons(pupil):
    player = pupil("golf:1")
    player.controller.draw()
    player.begin().finish()
    player.begin().finish()
    player.manager.bring_back()
    assert (player.game.seed, len(player.game.steps)) == (1, 1)
    assert not player.game.helped and player.manager.records.results == []


def test_its_deal_is_not_counted_when_given_up_or_resumed(pupil):
    player = pupil("golf").begin()
    player.finish()
    seed = player.game.seed
    player = pupil("golf")
    assert player.game.seed == seed
    player.manager.new_deal()
    player.controller.draw()
    assert player.manager.records.results == []


def test_another_move_is_taken_back_and_the_stop_is_asked_again(pupil):
    player = pupil("freecell").begin()
    offer, lesson = player.wait(), player.lesson
    before, words = player.game.position, lesson.words
    for _ in range(2):
        others = player.other_moves(offer.actions[0])
        player.manager.play([next(a for a in others if a.source != offer.source.pile)])
    assert player.wait() == offer and player.game.position == before
    assert lesson.words == (
        "That move is allowed, but the lesson needs a different one. "
        f"Try step 1 again. {words.partition('. ')[2]}"
    )
    player.finish()


def test_undoing_ones_own_wrong_move_keeps_the_lesson(pupil):
    player = pupil("freecell").begin()
    offer = player.wait()
    others = player.other_moves(offer.actions[0])
    player.manager.play([next(a for a in others if a.source != offer.source.pile)])
    player.manager.undo()
    assert player.wait() == offer


def test_a_move_before_the_start_is_taken_back(pupil):
    player = pupil("freecell").begin()
    first = player.game.proof[0]
    player.manager.play([next(a for a in player.other_moves(first) if a.source != first.source)])
    player.lesson.step(1)
    assert player.game.steps == [] and "Your goal" in player.lesson.words
    assert not player.game.undone, "Redo must not offer the wrong move"
    player.finish()


def test_a_move_while_the_lesson_plays_is_taken_back_and_the_lesson_waits(pupil):
    player = pupil("freecell").begin()
    lesson = player.lesson
    while lesson.page.to_watch < 2:
        player.manager.play(player.wait().actions)
    to_watch = lesson.page.to_watch
    lesson.go_on()
    lesson.step(1)
    before, due = player.game.position, player.game.proof[len(player.game.steps)]
    player.manager.play([next(a for a in player.other_moves(due) if a.source != due.source)])
    for _ in range(3):
        lesson.step(60)
    assert player.game.position == before and lesson.waiting
    assert "taken back" in lesson.words and f"makes {to_watch - 1} move" in lesson.words
    player.finish()


@pytest.mark.parametrize("role", ["cells", "foundations"])
def test_another_empty_pile_will_do(pupil, role):
    player = pupil("freecell")
    piles = getattr(player.game.rules, role)
    [asked] = player.reach(lambda action: action.target in piles).actions
    other = next(p for p in piles if p != asked.target and not player.game.position[p])
    made, place = asked._replace(target=other), len(player.game.steps)
    player.manager.play([made])
    player.finish()
    assert player.game.actions[place] == made
    player.win()


def test_a_pair_may_be_made_either_way_round(pupil):
    player = pupil("pyramid")
    [asked] = player.reach(lambda action: action.target.startswith("t")).actions
    made, place = move(asked.target, asked.source), len(player.game.steps)
    player.manager.play([made])
    player.finish()
    assert player.game.actions[place] == made


@pytest.mark.parametrize("one_tap", [None, True])
def test_a_tap_plays_the_card_to_the_place_that_is_asked_for(pupil, one_tap):
    player = pupil("freecell", one_tap=one_tap)
    [asked] = player.reach(
        lambda action: action.target.startswith("t") and action.size == 1
    ).actions
    place = len(player.game.steps)
    player.controller.asked = lambda: player.lesson.offer
    player.controller.tap(player.lesson.offer.source, one_tap=one_tap)
    assert player.game.actions[place:] == [asked]


def test_safe_cards_return_after_the_lesson(pupil):
    player = pupil("freecell", safe_cards=True)
    player.reach(lambda action: action.target.startswith("f"))
    assert player.game.safe_move() is None
    player.lesson.stop()
    assert player.game.safe_move() is not None


ENDINGS = {
    "new deal": lambda manager: manager.new_deal(),
    "restart": lambda manager: manager.restart(),
    "switch": lambda manager: manager.switch_to("pyramid"),
}


@pytest.mark.thorough(keep=3)
@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("searching", [False, True])
def test_it_ends_cleanly(pupil, ending, searching):
    player = pupil("golf:1")
    lesson = player.lesson
    player.controller.draw()
    if searching:
        lesson.start()
    else:
        player.manager.play(player.begin().wait().actions)
        player.wait()
    ENDINGS[ending](player.manager)
    position = player.game.position
    lesson.step(60)
    assert not (lesson.running or lesson.finished or lesson.words or lesson.offer)
    assert player.game.position is position and player.manager.solver.idle


def test_it_waits_while_the_player_cannot_play(pupil):
    player = pupil("golf").begin()
    while not player.lesson.page.to_watch:
        player.manager.play(player.wait().actions)
    made = len(player.game.steps)
    player.lesson.go_on()
    player.manager.clock_stopped = True
    player.lesson.step(60)
    assert len(player.game.steps) == made
    player.manager.clock_stopped = False
    player.lesson.step(60)
    assert len(player.game.steps) == made + 1


def test_a_failed_search_says_so_and_leaves_the_game(pupil, monkeypatch):
    player, answers = pupil("golf:1"), []
    solver = player.manager.solver
    monkeypatch.setattr(solver, "submit", lambda *job: answers.append(job[-1]) or NO_REQUEST)
    player.lesson.start()
    answers[0](Outcome(Verdict.UNKNOWN), 0)
    assert not player.lesson.running and player.game.seed == 1
    assert "No deal was found" in player.manager.folder.notices[-1]


def test_the_deal_is_proved(pupil):
    game = pupil("golf").begin().game
    assert wins(game.rules, game.start, game.proof)
