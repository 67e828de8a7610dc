import pytest

from game.engine.actions import DRAW, parse_action
from game.rulesets.codes import parse_code
from game.solver.chances import Effort
from game.solver.comparison import Comparison, Kind
from game.solver.fair.sight import first_sight
from game.solver.outcome import Verdict
from game.storage.positions import read_position

VERDICTS = {"w": Verdict.WIN, "l": Verdict.LOSS, "u": Verdict.UNKNOWN}


@pytest.mark.parametrize(
    ("pairs", "kind"),
    [
        ({"lw": 30, "wl": 30, "ww": 36}, Kind.LUCK),
        ({"lw": 30, "wl": 19, "ww": 47}, Kind.LUCK),
        ({"lw": 4, "ww": 92}, Kind.LUCK),
        ({"lw": 20, "wl": 2, "ww": 74}, Kind.MISTAKE),
        ({"lw": 9, "ll": 87}, Kind.MISTAKE),
        ({"uw": 60, "ww": 36}, None),
        ({"lu": 60, "ww": 36}, None),
        ({"lw": 20, "uu": 30, "ll": 46}, None),
        ({"lw": 40, "uu": 5, "ll": 51}, Kind.MISTAKE),
        ({"uu": 3, "ww": 93}, Kind.LUCK),
    ],
)
def test_a_verdict_needs_more_than_noise_and_rests_on_no_undecided_search(pairs, kind):
    """A pair is the verdict after the move played, and after any other."""
    rules, seed, _ = parse_code("tripeaks:3")
    comparison = Comparison(rules, first_sight(rules, rules.deal(seed)), DRAW, Effort(96, 1))
    for (played, other), times in pairs.items():
        for _ in range(times):
            comparison.record([VERDICTS[played], *[VERDICTS[other]] * (len(comparison.moves) - 1)])
    assert comparison.done and comparison.kind() is kind


def two_kings_and_one_gap():
    return read_position(
        {
            "game": "klondike",
            "tableau": [[], ["-QH", "KH"], ["-QS", "KS"], ["JH"], ["JS"], ["JC"], ["JD"]],
            "stock": ["KC", "KD", "QC", "QD"],
            "foundations": [[rank + suit for rank in "A23456789T"] for suit in "CDHS"],
        }
    )


def test_a_move_that_only_puts_off_a_coin_toss_is_no_better_than_making_it():
    rules, position = two_kings_and_one_gap()
    played, rival = parse_action("t2-t1"), parse_action("t3-t1")
    comparison = Comparison(rules, first_sight(rules, position), played, Effort(48, 1))
    assert {played, rival, DRAW} <= set(comparison.moves)
    for number in range(48):
        loses = played if number % 2 else rival
        comparison.record([VERDICTS["wl"[move == loses]] for move in comparison.moves])
    assert comparison.kind() is Kind.LUCK
