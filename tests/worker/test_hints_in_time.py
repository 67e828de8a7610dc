"""A hint comes within 5 s by the clock. Here the clock is one that the test moves."""

from itertools import count

import pytest

from game.advice.deadline import Deadline
from game.advice.in_time import advice_in_time, fair_advice_in_time
from game.engine.actions import DRAW
from game.rulesets.registry import ruleset
from game.solver.fair import fair_advice, forget
from game.solver.outcome import Verdict
from game.worker.client import SolverClient
from game.worker.jobs import Advise, Priority, Solve
from tests.player import Player
from tests.worker.test_worker import ask, run_until

THIEVES = ruleset("forty_thieves")
STUBBORN = THIEVES.apply(THIEVES.deal(3), DRAW)


class BusyClock:
    """Time flies between readings, as it does for a process that gets little CPU."""

    def __init__(self, tick):
        self.now, self._tick = 0.0, tick

    def __call__(self):
        self.now += self._tick
        return self.now


class StarvedWorker:
    """A connection to a worker that is alive, and never gets to run."""

    pid, replies = None, ()

    def __init__(self, restarts, on_reply):
        self.orders = []

    def send(self, order):
        self.orders.append(order)

    def failed(self, *, working):
        return False

    def kill(self):
        """There is no process."""

    wait = kill


@pytest.mark.parametrize("tick", [0.01, 0.1])
def test_a_slow_search_gives_the_best_move_that_it_has(tick):
    clock = BusyClock(tick)
    verdict, line = advice_in_time(THIEVES, STUBBORN, Deadline.from_now(clock=clock))
    assert verdict is Verdict.UNKNOWN and THIEVES.allows(STUBBORN, line[0])
    assert 3 < clock.now < 4.5


@pytest.mark.parametrize("game", ["spider", "klondike", "yukon", "forty_thieves", "golf"])
def test_fair_advice_that_runs_out_of_time_still_has_a_move(game):
    rules, readings = ruleset(game), count()
    start = rules.deal(3)
    nearly_due = Deadline(0.0, 4.0, lambda: 3.7 + next(readings) / 1000)
    forget()
    line = fair_advice_in_time(rules, start, [], nearly_due).line
    assert rules.allows(start, line[0])
    in_good_time = Deadline.from_now(clock=lambda: 0.0)
    assert fair_advice_in_time(rules, start, [], in_good_time) == fair_advice(rules, start, [])


@pytest.mark.parametrize("fair", [False, True])
def test_the_table_gives_a_hint_though_the_worker_never_runs(fair, tmp_path, monkeypatch):
    monkeypatch.setattr("game.worker.connection.Connection", StarvedWorker)
    clock = BusyClock(0.005)
    player = Player(SolverClient(clock), tmp_path, "forty_thieves:3", fair_hints=fair)
    player.key("D")
    pressed = clock.now
    player.key("H")
    adviser = player.table.adviser
    while adviser.hint is None and clock.now < pressed + 5:
        clock.now += 0.1
        player.step()
    assert pressed + 4 < clock.now < pressed + 5
    assert THIEVES.allows(player.game.position, adviser.hint.move)
    player.close()


def test_the_worker_puts_a_hint_first_and_keeps_to_its_deadline():
    client, answers = SolverClient(), []
    question = Solve.of(THIEVES, STUBBORN, 3600, advise=True)
    ask(client, answers, "long", question, Priority.ASKED)
    due = Deadline.from_now(0.0)
    # The client must not step in, so only the worker is told of the deadline.
    client._stopgap = lambda: None
    ask(client, answers, "hint", Advise(question, due), Priority.ASKED)
    try:
        run_until(client, lambda: answers)
    finally:
        client.close()
    assert [(name, outcome.verdict) for name, outcome, _ in answers] == [("hint", Verdict.UNKNOWN)]
