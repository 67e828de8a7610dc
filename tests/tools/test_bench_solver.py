import json

import pytest

from game.formats.positions import write_position
from game.rulesets.registry import ruleset
from game.solver.budget import Budget
from game.solver.outcome import Verdict
from game.solver.search import is_compiled
from game.solver.solve import solve
from tools.bench.solver import main
from tools.bench.solver_trials import own_cases

pytestmark = pytest.mark.skipif(not is_compiled(), reason="too slow without the kernels")

SMALL = ["--games", "tripeaks", "--most", "2"]


def test_it_prints_the_table(capsys):
    assert main(SMALL) == 0
    assert "tripeaks,wrap=true in 1 s" in capsys.readouterr().out


def test_it_prints_the_winnable_shares(capsys):
    rules = ruleset("golf", {"wrap": False})
    verdicts = [solve(rules, case.position, Budget()).verdict for case in own_cases(rules, 5)]
    won, lost = verdicts.count(Verdict.WIN), verdicts.count(Verdict.LOSS)
    assert won and lost and won + lost == 5
    assert main(["--games", "golf", "--most", "5", "--shares"]) == 0
    heading, row = (line.split() for line in capsys.readouterr().out.splitlines())
    assert heading[-5:] == ["deals", "won", "lost", "unknown", "published"]
    assert row[:5] == ["golf,wrap=false", "5", f"{20 * won}.0%", f"{20 * lost}.0%", "0.0%"]


@pytest.mark.parametrize(("verdict", "status"), [("win", 0), ("loss", 1)])
def test_a_contradiction_fails_it(tmp_path, capsys, verdict, status):
    rules = ruleset("tripeaks")
    document = {**write_position(rules, rules.deal(1)), "verdict": verdict}
    (tmp_path / "deals.jsonl").write_text(json.dumps(document) + "\n")
    assert main([*SMALL, "--deals", str(tmp_path)]) == status
    assert f"known verdicts: {status}" in capsys.readouterr().out


def test_a_folder_without_deals_is_bad_input(tmp_path):
    assert main([*SMALL, "--deals", str(tmp_path)]) == 2
