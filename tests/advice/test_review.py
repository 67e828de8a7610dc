import json
import subprocess
import sys

import pytest

from game.advice.hints import HintBook
from game.advice.review import Review
from game.engine.actions import DRAW, DRAW_ONE, parse_action
from game.engine.patience import Patience
from game.engine.wording import losing_sentence, mistake_sentence
from game.formats.saves import write_save
from game.rulesets.codes import parse_code
from game.rulesets.registry import ruleset
from game.solver.outcome import Outcome, Verdict
from tests.lines import winnable
from tests.rulesets.tables import table
from tests.thrown_away import thrown_away


def played(code, actions):
    rules, seed, _ = parse_code(code)
    game = Patience(rules, seed, "test")
    for action in actions:
        game.play(action)
    return game


def reviewed(wins_to, lost_from):
    """Sixty moves of a winning line, with a solver that answers as it is told to."""
    code, line = winnable("freecell")
    game = played(code, line[:60])

    class ForgetfulBook(HintBook):
        def verdict(self, position):
            return (
                super().verdict(position) if position in review_positions[: wins_to + 1] else None
            )

    review_positions = [game.start, *(step.position for step in game.steps)]
    review, searches = Review(game, ForgetfulBook(game.rules)), 0
    while (index := review.wanted) is not None:
        searches += 1
        verdict = Verdict.LOSS if index >= lost_from else Verdict.UNKNOWN
        review.record(
            index, Outcome(Verdict.WIN, line[index:]) if index <= wins_to else Outcome(verdict)
        )
    assert searches <= 14
    return review


def test_lost_the_game_is_said_only_of_a_proved_loss():
    proved, unsure = reviewed(17, 18), reviewed(17, 40)
    assert (proved.last_winnable, proved.certain) == (17, True)
    assert (unsure.last_winnable, unsure.certain) == (17, False)
    assert proved.finding().endswith("at move 18 lost the game.")
    assert unsure.finding() == "The solver found no way to win after move 18."
    assert unsure.marks.index(Verdict.LOSS) == 40


@pytest.mark.parametrize(
    ("code", "piles", "action", "doing"),
    [
        ("golf", {"t1": "3S", "w": "2H", "s": "7D"}, "draw", "Drawing"),
        ("klondike", {"w": "2H"}, "redeal", "Turning the waste over"),
        ("klondike,turn=manual", {"t1": "-2H"}, "turn:t1", "Turning up a card"),
        ("klondike", {"t1": "AH"}, "t1-f1", "Moving the ace of hearts to the foundation"),
        (
            "klondike",
            {"t1": "2H", "t2": "3S"},
            "t1-t2",
            "Putting the 2 of hearts on the 3 of spades",
        ),
        ("freecell", {"t1": "2H"}, "t1-c1", "Putting the 2 of hearts in a free cell"),
        ("freecell", {"t1": "5S 2H"}, "t1-t2", "Putting the 2 of hearts in an empty column"),
        ("pyramid", {"t1": "KH"}, "t1-f1", "Discarding the king of hearts"),
        (
            "pyramid",
            {"t1": "6H", "w": "7S"},
            "t1-w",
            "Pairing the 6 of hearts with the 7 of spades",
        ),
    ],
)
def test_a_move_is_blamed_in_a_sentence_that_is_no_instruction(code, piles, action, doing):
    game = table(code, **piles)
    move = game.rules, game.position, parse_action(action), 6
    assert losing_sentence(*move) == f"{doing} at move 6 lost the game."
    assert mistake_sentence(*move) == f"{doing} at move 6 was a mistake."


def test_a_deal_with_no_win_is_called_hopeless_only_when_proved():
    proved, unsure = reviewed(-1, 0), reviewed(-1, 30)
    assert (proved.last_winnable, proved.certain, proved.finding()) == (
        None,
        True,
        "This deal couldn't be won, even from the start.",
    )
    assert (unsure.last_winnable, unsure.certain) == (None, False)


def test_no_verdict_carries_across_the_cheat():
    game = played("klondike:1,draw=3", [DRAW, DRAW_ONE, DRAW])
    review = Review(game, HintBook(ruleset("klondike", {"draw": 3})))
    review.record(0, Outcome(Verdict.LOSS))
    assert review.marks == [Verdict.LOSS, Verdict.LOSS, None, None]


def cascade(*arguments):
    done = subprocess.run(
        [sys.executable, "-m", "game", *arguments], capture_output=True, text=True, check=True
    )
    return done.stdout


@pytest.mark.usefixtures("compiled")
@pytest.mark.system
def test_the_coach_on_the_command_line(tmp_path):
    code, actions, kept = thrown_away("golf")
    save = tmp_path / "save.json"
    save.write_text(json.dumps(write_save(played(code, actions))))
    found = json.loads(cascade("review", str(save), "--json"))
    assert (found["last_winnable"], found["certain"]) == (kept, True)
    assert f"move {kept + 1}" in cascade("review", str(save)).lower()

    fair = json.loads(cascade("hint", "klondike:617,draw=3", "--fair", "--json"))
    assert fair["verdict"] == "unknown" and fair["move"]
    graded = [
        json.loads(cascade("deal", "golf:1", "--winnable", "--grade", grade, "--json"))
        for grade in ("easy", "hard")
    ]
    assert graded[0]["seed"] != graded[1]["seed"] and all(deal["moves"] for deal in graded)
