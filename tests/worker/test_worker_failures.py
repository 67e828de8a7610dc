"""Real workers are killed, stopped, hung and starved, and so are the programs that own them."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress
from itertools import count
from multiprocessing import active_children
from pathlib import Path

import psutil
import pytest

from game.advice.hints import HintKind
from game.formats.positions import write_position
from game.rulesets.registry import ruleset
from game.solver.outcome import Verdict
from game.worker import kill_with_parent, watchdog
from game.worker.batch import spread
from game.worker.client import SolverClient
from game.worker.jobs import FairFrom, Hunt, Priority, Solve, Variant
from tests.processes import has_ended
from tests.waiting import eventually
from tests.worker.mishaps import DIES, NO_WINS, SLEEPS, SPINS, job_that

pytestmark = pytest.mark.system

ROOT = Path(__file__).parents[2]
FREECELL, SPIDER = ruleset("freecell"), ruleset("spider", {"suits": 4})
EASY = Solve.of(FREECELL, FREECELL.deal(1), 60)


class Asker(SolverClient):
    def __init__(self):
        super().__init__()
        self.verdicts = []

    def ask(self, job, priority=Priority.ASKED):
        return self.submit(job, priority, lambda outcome, _: self.verdicts.append(outcome.verdict))

    def until(self, condition):
        eventually(lambda: self.poll() is None or condition())

    def finish(self):
        self.until(lambda: self.idle)
        return self.verdicts

    def warmed_up(self):
        self.ask(EASY)
        self.finish().clear()
        return psutil.Process(self.pid)


@pytest.fixture
def client(monkeypatch):
    """Its watchdog has a fifth of the real timeout."""
    monkeypatch.setattr(watchdog, "SILENT_SECONDS", watchdog.SILENT_SECONDS / 5)
    with closing(Asker()) as client:
        yield client


@pytest.fixture
def spawn():
    """Starts Python, and at the end kills it and whatever it started."""
    started = []

    def spawn(*arguments):
        command = [sys.executable, *arguments]
        started.append(
            subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, start_new_session=True)
        )
        return started[-1]

    yield spawn
    for program in started:
        with program, suppress(ProcessLookupError):
            if sys.platform == "win32":
                program.kill()  # Windows has no process groups. A job object ends the workers.
            else:
                os.killpg(program.pid, signal.SIGKILL)


@pytest.mark.parametrize("harm", ["kill", "suspend"])
def test_a_hint_comes_at_the_table_whatever_happens_to_the_worker(sit, harm):
    player = sit("freecell:617")
    player.key("H")
    victim = psutil.Process(player.manager.solver.pid)
    getattr(victim, harm)()
    player.manager.open(type(player.game)(player.game.rules, 618, "other"))
    player.key("H")
    player.until(lambda: player.table.adviser.hint)
    assert player.table.adviser.hint.move and not player.manager.folder.notices
    player.until(lambda: not victim.is_running())
    player.manager.open(type(player.game)(player.game.rules, 619, "third"))
    player.key("H")
    player.until(lambda: player.table.adviser.hint)
    assert player.table.adviser.hint.kind is HintKind.WINS


def test_a_stopped_worker_with_a_full_pipe_blocks_nothing(client):
    victim = client.warmed_up()
    victim.suspend()
    megabytes = FairFrom(Variant.of(FREECELL), {}, 1, ("x" * 4_000_000,))
    client.ask(megabytes).cancel()
    client.ask(EASY)
    assert client.finish() == [Verdict.WIN] and client.pid != victim.pid


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_half_a_reply_blocks_nothing(client):
    victim = client.warmed_up()
    victim.suspend()
    theirs = Path(f"/proc/{victim.pid}/fd")
    replies = client._link._reader._args[0].fileno()
    pipe = next(end for end in theirs.iterdir() if end.stat().st_ino == os.fstat(replies).st_ino)
    pipe.write_bytes((1000).to_bytes(4, "big") + b"half")
    client.ask(EASY)
    assert client.finish() == [Verdict.WIN]


@pytest.mark.parametrize("mishap", [DIES, SPINS, SLEEPS])
def test_a_job_that_ruins_every_worker_is_unknown_and_the_others_are_done(client, mishap):
    client.ask(EASY, Priority.AHEAD)
    client.ask(job_that(mishap))
    assert client.finish() == [Verdict.UNKNOWN, Verdict.WIN]


def test_a_worker_left_spinning_by_a_cancelled_job_is_ended(client):
    victim = client.warmed_up()
    before = victim.cpu_times().user
    request = client.ask(job_that(SPINS))
    eventually(lambda: victim.cpu_times().user > before + 0.1)
    request.cancel()
    client.until(lambda: has_ended(victim))
    assert not client.verdicts


def test_an_idle_worker_and_a_long_search_are_left_alone(client):
    worker, rested = client.warmed_up(), time.monotonic() + 2 * watchdog.SILENT_SECONDS
    client.until(lambda: time.monotonic() > rested)
    before = worker.cpu_times().user
    client.ask(Hunt(NO_WINS, 1))
    client.until(lambda: worker.cpu_times().user > before + 2 * watchdog.SILENT_SECONDS)
    assert client.pid == worker.pid


def test_time_in_which_nobody_looked_is_not_held_against_the_worker(client, monkeypatch):
    """The machine sleeps, or the window is minimised and does not poll."""
    worker, hours = client.warmed_up(), count(0, 3600)
    worker.suspend()
    client.ask(EASY)
    slept = next(hours)
    monkeypatch.setattr(watchdog, "monotonic", lambda: time.monotonic() + slept)
    client.poll()
    slept = next(hours)
    client.poll()
    worker.resume()
    assert client.finish() == [Verdict.WIN] and client.pid == worker.pid


@pytest.mark.parametrize(("restarts", "seconds"), [(0, 5), (1, 10), (2, 20), (3, 40)])
def test_each_replacement_may_be_silent_twice_as_long(monkeypatch, restarts, seconds):
    monkeypatch.setattr(watchdog, "monotonic", count(0, 0.25).__next__)
    dog = watchdog.Watchdog(restarts)
    for _ in range(2):
        assert not any(dog.has_hung() for _ in range(4 * seconds))
        assert dog.has_hung()
        dog.reset()


def test_a_worker_that_seldom_gets_to_run_is_kept():
    with closing(Asker()) as client:
        worker = client.warmed_up()
        client.ask(Hunt(NO_WINS, 1))
        for _ in range(3):
            worker.suspend()
            client._link._watchdog._silence += 0.6 * watchdog.SILENT_SECONDS
            client.poll()
            heard = client._link._messages
            worker.resume()
            client.until(lambda heard=heard: client._link._messages > heard)
            client.poll()
        assert client.pid == worker.pid


OWNER = """
import sys, time
from game.worker import client
from game.worker import jobs
from game.worker import kill_with_parent
from tests.worker.mishaps import SPINS, job_that

if sys.argv[1] == "watched":
    kill_with_parent._arrange_kill = kill_with_parent.watched
solver = client.SolverClient()
solver.submit(job_that(SPINS), jobs.Priority.ASKED, print)
print(solver.pid, flush=True)
time.sleep(600)
"""


@pytest.mark.parametrize("way", ["native", kill_with_parent.watched.__name__])
@pytest.mark.parametrize("state", ["stopped as it starts", "spinning"])
def test_no_process_outlives_a_killed_owner(spawn, way, state):
    owner = spawn("-c", OWNER, way)
    worker = psutil.Process(int(owner.stdout.readline()))
    if state == "spinning":
        usual = psutil.Process().nice()
        eventually(lambda: worker.nice() != usual or worker.cpu_times().user > 1)
    else:
        worker.suspend()
    children = psutil.Process(owner.pid).children()
    owner.kill()
    eventually(lambda: all(map(has_ended, children)))


def searching(program):
    children = psutil.Process(program.pid).children()
    return [child for child in children if "spawn_main" in " ".join(child.cmdline())]


def test_no_process_outlives_a_killed_solve(spawn, tmp_path):
    deals = tmp_path / "deals.jsonl"
    deals.write_text(f"{json.dumps(write_position(SPIDER, SPIDER.deal(1)))}\n" * 500)
    program = spawn("-m", "game", "solve", str(deals), "--jobs", "2")
    eventually(lambda: len(searching(program)) == 2)
    eventually(lambda: all(child.cpu_times().user > 0.05 for child in searching(program)))
    children = psutil.Process(program.pid).children()
    searching(program)[0].suspend()
    program.kill()
    eventually(lambda: all(map(has_ended, children)))


def test_a_batch_outlasts_its_processes_and_keeps_its_order(tmp_path):
    once = f"__import__('os').path.exists({str(tmp_path / 'x')!r})"
    dies = "__import__('os')._exit(1)"
    dies_once = f"2 if {once} else open({str(tmp_path / 'x')!r}, 'w') and {dies}"
    jobs = ["1", dies_once, "3", dies, "5", "1 / 0", "7"]
    assert list(spread(eval, jobs, 2, lost="lost")) == [1, 2, 3, "lost", 5, "lost", 7]


def test_a_batch_that_is_given_up_waits_for_no_job_and_leaves_no_process():
    before = set(active_children())
    results = spread(time.sleep, [0, 600, 600, 600], 2, lost="lost")
    assert next(results) is None
    results.close()
    assert set(active_children()) <= before
