"""A challenge on the table: how it comes and goes, and how it is coached."""

import json
import time

import pytest

from game.engine.errors import InputError
from game.engine.patience import Patience
from game.formats.saves import read_save, write_save
from game.play.coach.coach import Coach
from game.play.game_manager import GameManager
from game.rulesets.codes import parse_code
from game.solver.outcome import Verdict
from game.storage.files.folder import Folder
from game.storage.games import ATTEMPTS, MOST_ATTEMPTS, SavedGames
from game.storage.settings import Preferences, Settings
from tests.challenges import clearing, line, two_aces, winning
from tests.storage.managers import act, draw, games, leave, results, run


def relaunch(manager):
    leave(manager)
    folder = Folder(manager.folder.path)
    again = GameManager(folder, manager.solver, Preferences(folder, Settings))
    again.open()
    return again


def coached(path, solver, challenge):
    manager = run(path)
    manager.solver = solver
    coach, said = Coach(manager), []
    coach.say = said.append
    manager.listeners.append(coach.adviser.changed)
    manager.open_challenge(challenge)
    return manager, coach, said


def wait(coach):
    while coach.busy:
        coach.step(1)
        time.sleep(0.002)


@pytest.mark.parametrize("code", ["golf:7", "tripeaks:7"])
def test_a_challenge_resumes_and_then_leads_back_to_the_players_game(tmp_path, code):
    manager, challenge = draw(run(tmp_path, code), 2), clearing("golf:7")
    manager.open_challenge(challenge)
    manager = relaunch(act(manager, *challenge.proof[:2]))
    assert (manager.game.challenge.goal, len(manager.game.steps)) == (challenge.goal, 2)
    assert manager.games_in_progress() == {code.partition(":")[0]}
    manager = relaunch(act(manager, *challenge.proof[2:]))
    game = manager.game
    assert (f"{game.rules.id}:{game.seed}", len(game.steps), game.challenge) == (code, 2, None)
    assert manager.progress.is_met(challenge.id) and manager.aside is None


def test_a_challenge_that_is_won_or_helped_leaves_the_statistics_alone(tmp_path):
    manager, challenge = run(tmp_path), winning("golf")
    manager.open_challenge(challenge)
    manager.game.helped = True
    act(manager, *challenge.proof).new_deal()
    assert results(tmp_path) == []
    assert not manager.records.was_helped(challenge.rules, challenge.seed)


def test_new_deal_has_the_players_options_and_gives_up_no_game(tmp_path):
    manager = draw(run(tmp_path, "golf:7,wrap=true"))
    manager.open_challenge(clearing("golf:1"))
    manager.new_deal()
    draw(manager)
    assert manager.game.rules.options == {"wrap": True} and not manager.game.challenge
    assert (results(tmp_path), games(tmp_path)[1:]) == ([], [(7, 1)])


@pytest.mark.parametrize("second", ["golf:2", "pyramid:2"])
@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("golf:7", "Your Golf game is set aside. You can go back to it from the menu."),
        ("tripeaks:7", "Your TriPeaks game is saved. Choose it in Games to carry on."),
    ],
)
def test_an_unplayed_new_deal_does_not_take_the_place_of_my_game(tmp_path, code, said, second):
    manager = draw(run(tmp_path, code), 2)
    for _ in range(2):
        manager.open_challenge(clearing("golf:1"))
        manager.folder.notices.clear()
        manager.new_deal()
        assert list(manager.folder.notices) == [said]
    manager = relaunch(manager)
    manager.open_challenge(clearing(second))
    manager.leave_challenge()
    assert (f"{manager.game.rules.id}:{manager.game.seed}", len(manager.game.steps)) == (code, 2)
    assert results(tmp_path) == []


@pytest.mark.parametrize("code", ["golf:7", "tripeaks:7"])
def test_a_new_deal_that_is_played_becomes_my_game(tmp_path, code):
    manager = draw(run(tmp_path, code), 2)
    manager.open_challenge(clearing("golf:1"))
    manager.new_deal()
    played = draw(manager).game.id
    manager.open_challenge(clearing("golf:2"))
    manager.leave_challenge()
    assert manager.game.id == played


def test_a_fresh_deal_comes_back_with_the_game_behind_its_undo(tmp_path):
    manager = draw(run(tmp_path, "golf:7"))
    manager.change_option("wrap", True)
    seed = manager.game.seed
    manager.open_challenge(clearing("golf:1"))
    draw(manager).leave_challenge()
    assert (manager.game.seed, manager.game.previous.seed) == (seed, 7)


def test_only_the_last_few_attempts_are_kept_and_none_among_the_players_games(tmp_path):
    manager = draw(run(tmp_path, "golf:7"))
    for seed in range(1, MOST_ATTEMPTS + 4):
        manager.open_challenge(clearing(f"golf:{seed}"))
        draw(manager)
    manager.leave_challenge()
    manager.folder.writer.flush()
    assert games(tmp_path) == [(7, 1)]
    assert len(SavedGames(Folder(tmp_path)).aside(ATTEMPTS)) == MOST_ATTEMPTS
    manager.open_challenge(clearing(f"golf:{MOST_ATTEMPTS}"))
    assert len(manager.game.steps) == 1


def test_a_deals_number_never_resumes_the_challenge_on_that_deal(tmp_path):
    manager = run(tmp_path)
    manager.open_challenge(clearing("golf:1"))
    draw(manager).open(parse_code("golf:1"))
    assert (manager.game.challenge, manager.game.steps) == (None, [])


def test_a_second_copy_is_never_offered_a_challenge_as_its_game(tmp_path):
    one, other = draw(run(tmp_path, "golf:7")), run(tmp_path, "golf:7")
    one.open_challenge(clearing("golf:1"))
    draw(one), draw(other)
    assert games(tmp_path) == [(7, 2)]
    draw(one).leave_challenge()
    assert (one.game.seed, len(one.game.steps)) == (7, 2)


def test_play_stops_at_the_limit_and_restart_tries_again(tmp_path, solver):
    manager, coach, _ = coached(tmp_path, solver, two_aces())
    coach.end.watching = True
    act(manager, *line("t1-c1 c1-c2 c2-c1 c1-c2 c2-c1 c1-c2 c2-c1 c1-c2"))
    manager.play(line("c2-c1 c1-c2"))
    assert len(manager.game.steps) == 8 and "takes 2 moves" in manager.folder.notices[-1]
    act(manager, *line("c2-c1 c1-c2"))
    coach.step(0)
    assert len(manager.game.steps) == 9 and coach.end.over
    manager.restart()
    act(manager, *two_aces().proof)
    coach.step(0)
    assert manager.game.succeeded and not coach.end.over
    assert json.loads((tmp_path / "progress.json").read_text())["challenges"] == {"puzzle:1": 1}


@pytest.mark.parametrize(("start", "within"), [("", 9), ("t1-c1", 12), ("t1-c1 t2-c2", None)])
def test_hints_meet_the_goal_on_or_off_the_proof(tmp_path, solver, start, within):
    manager, coach, _ = coached(tmp_path, solver, two_aces(within))
    manager.preferences.change(fair_hints=True, win_light=True)
    act(manager, *line(start))
    for _ in range(200):
        coach.adviser.play_hint()
        wait(coach)
    assert manager.game.succeeded and manager.game.helped and not coach.light.on


def test_a_hint_admits_a_lost_goal_and_take_me_back_names_the_move(tmp_path, solver):
    manager, coach, said = coached(tmp_path, solver, two_aces())
    # The first two moves are the proof's in another order and other cells.
    act(manager, *line("t6-c4 t7-c2 t1-c1 c1-c3 t2-c1"))
    coach.adviser.ask()
    wait(coach)
    assert (coach.adviser.hint.move, coach.adviser.hint.verdict) == (None, Verdict.LOSS)
    assert "before you made move 3" in coach.adviser.words
    coach.reviewer.take_back()
    wait(coach)
    assert len(manager.game.steps) == 2
    assert said[-1] == (
        "Putting the 6 of spades in a free cell at move 3 put the goal out of reach. "
        "You're now back before that move, and can reach the goal."
    )


def test_the_solver_plays_to_the_goal_and_earns_nothing(tmp_path, solver):
    manager, coach, _ = coached(tmp_path, solver, two_aces())
    act(manager, two_aces().proof[0])
    coach.demonstration.start()
    wait(coach)
    assert manager.game.succeeded and not manager.progress.is_met("puzzle:1")


def test_a_file_that_meets_the_goal_earns_nothing(tmp_path):
    manager = run(tmp_path)
    save = write_save(Patience.of(two_aces())) | {"times_ms": None}
    manager.open(read_save(save | {"actions": save["challenge"]["proof"]}))
    assert manager.game.succeeded and not manager.progress.is_met("puzzle:1")


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [({"proof": ["t1-c1"]}, "proof"), ({"goal": 3}, "not a goal"), ({"id": "../x"}, "id")],
)
def test_a_save_with_a_faulty_challenge_is_refused(wrong, cause):
    save = write_save(Patience.of(two_aces()))
    with pytest.raises(InputError, match=cause):
        read_save(save | {"challenge": save["challenge"] | wrong})


def test_a_save_cannot_play_or_redo_past_the_goal():
    save = write_save(Patience.of(two_aces())) | {"times_ms": None}
    proof = save["challenge"]["proof"]
    with pytest.raises(InputError, match="action 10"):
        read_save(save | {"actions": [*proof, "c1-t7"]})
    beyond = read_save(save | {"actions": proof, "undone": [["t6-f3", False]]})
    assert beyond.undone == []
