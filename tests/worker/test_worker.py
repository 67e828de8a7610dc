"""The real worker process, through its client."""

import sys
import time

import psutil
import pytest

from game.engine.actions import DRAW, REDEAL
from game.engine.ruleset import replayed, wins
from game.rulesets.registry import ruleset
from game.solver.fair import fair_advice
from game.solver.outcome import Verdict
from game.worker.client import SolverClient
from game.worker.jobs import FairFrom, Hunt, Priority, Solve, Variant

FREECELL = ruleset("freecell")
THIEVES = ruleset("forty_thieves")


@pytest.fixture
def client():
    client = SolverClient()
    yield client
    client.close()


def run_until(client, condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "no answer came"
        client.poll()
        time.sleep(0.002)


def ask(client, answers, name, job, priority):
    return client.submit(job, priority, lambda outcome, seed: answers.append((name, outcome, seed)))


def easy():
    return Solve.of(FREECELL, FREECELL.deal(1), 60)


def test_a_hunt_gives_a_deal_with_a_line_that_wins_it(client):
    rules, answers = ruleset("tripeaks"), []
    ask(client, answers, "hunt", Hunt(Variant.of(rules), 999_999), Priority.ASKED)
    run_until(client, lambda: answers)
    _, outcome, seed = answers[0]
    assert 1 <= seed <= 1_000_000 and wins(rules, rules.deal(seed), outcome.line)


def test_fair_advice_starts_from_a_number_or_from_any_position(client):
    rules, answers = ruleset("pyramid"), []
    deal = rules.deal(4)
    second_pass = replayed(rules, deal, [DRAW] * 24 + [REDEAL])
    ask(client, answers, "number", FairFrom.of(rules, deal, [DRAW]), Priority.ASKED)
    ask(client, answers, "position", FairFrom.of(rules, second_pass, [DRAW]), Priority.ASKED)
    run_until(client, lambda: client.idle)
    expected = [fair_advice(rules, start, [DRAW]) for start in (deal, second_pass)]
    assert [outcome for _, outcome, _ in answers] == expected
    assert all(outcome.line for outcome in expected)
    assert FairFrom.of(rules, second_pass, []).start().pass_number == 2


def test_what_the_player_asked_for_goes_first_and_the_rest_is_not_lost(client):
    answers = []
    ask(client, answers, "ahead", Hunt(Variant.of(FREECELL), 1), Priority.AHEAD)
    ask(client, answers, "check", easy(), Priority.CHECK)
    ask(client, answers, "asked", easy(), Priority.ASKED)
    run_until(client, lambda: client.idle)
    assert [(name, outcome.verdict) for name, outcome, _ in answers] == [
        (name, Verdict.WIN) for name in ("asked", "check", "ahead")
    ]


def test_a_cancelled_search_never_answers_and_makes_way(client):
    answers = []
    request = ask(client, answers, "long", Solve.of(THIEVES, THIEVES.deal(1), 3600), Priority.ASKED)
    ask(client, answers, "short", easy(), Priority.AHEAD)
    assert request.pending
    request.cancel()
    assert not request.pending
    run_until(client, lambda: client.idle)
    assert [name for name, _, _ in answers] == ["short"]


def test_a_job_that_fails_is_unknown_and_the_worker_lives_on(client):
    answers = []
    ask(client, answers, "bad", Hunt(Variant("no_such_module", "none", {}), 1), Priority.ASKED)
    ask(client, answers, "good", easy(), Priority.ASKED)
    pid = client.pid
    run_until(client, lambda: client.idle)
    assert [outcome.verdict for _, outcome, _ in answers] == [Verdict.UNKNOWN, Verdict.WIN]
    assert client.pid == pid


@pytest.mark.skipif(sys.platform != "linux", reason="reads niceness and memory maps")
def test_the_worker_runs_at_low_priority_without_pygame(client):
    answers = []
    ask(client, answers, "any", easy(), Priority.ASKED)
    run_until(client, lambda: answers)
    worker = psutil.Process(client.pid)
    assert worker.nice() == min(19, psutil.Process().nice() + 10)
    assert not [part.path for part in worker.memory_maps() if "pygame" in part.path]
