"""Playing while run.py compiles the solver, and after it has."""

from contextlib import closing
from importlib.machinery import EXTENSION_SUFFIXES

import pytest

from game.play import game_manager
from game.play.game_manager import Standing
from game.solver import accelerators
from game.solver.arrival import ARRIVAL, Arrival
from game.solver.outcome import Verdict
from game.worker.client import SolverClient
from game.worker.jobs import ParLine, Priority, Solve, Variant
from tests.player import Player
from tools.first_run import installing


@pytest.fixture
def finish_build(tmp_path, monkeypatch):
    """Make this process one that began during a build. The function returned ends the build."""
    for name in ("from-source", "solver-on-its-way", f"search{EXTENSION_SUFFIXES[0]}"):
        (tmp_path / name).touch()
    for name, value in vars(Arrival(tmp_path, tmp_path, compiled=False)).items():
        monkeypatch.setattr(ARRIVAL, name, value)
    monkeypatch.setattr(game_manager, "is_compiled", lambda: False)
    monkeypatch.setattr(accelerators, "is_built", lambda module: False)
    return lambda: installing.publish(tmp_path)


@pytest.fixture
def client(finish_build):
    with closing(SolverClient()) as client:
        yield client


def test_it_says_so_and_proves_hard_deals_when_the_solver_has_come(
    compiled, finish_build, client, tmp_path
):
    with closing(Player(client, tmp_path / "data", "forty_thieves", deals="winnable")) as player:
        assert ("", "Fast solver on its way") in player.chrome.footer.status
        assert player.manager.standing is Standing.RANDOM
        game = player.manager.game
        finish_build()
        player.until(lambda: ARRIVAL.arrived)
        assert player.manager.game is game
        player.manager.switch_to("freecell")
        player.manager.new_deal(game.rules)
        player.until(lambda: not player.manager.dealing)
        assert player.manager.standing is Standing.WINNABLE
        assert not player.manager.settings.told_uncompiled
        assert ("", "Fast solver on its way") not in player.chrome.footer.status


def test_par_waits_for_a_new_worker(finish_build, client, tmp_path):
    with closing(Player(client, tmp_path / "data", "golf:1")) as player:
        game, pars, solved = player.manager.game, [], []
        job = ParLine(Variant.of(game.rules), game.seed)
        client.submit(job, Priority.ASKED, lambda *_: pars.append(client.pid))
        later = Solve.of(game.rules, game.start, 60)
        client.submit(later, Priority.AHEAD, lambda outcome, _: solved.append(outcome.verdict))
        player.until(lambda: solved)
        first_worker = client.pid
        assert solved != [Verdict.UNKNOWN] and not pars
        finish_build()
        player.until(lambda: pars)
        assert pars != [first_worker]


def test_a_build_that_fails_is_no_longer_awaited(finish_build, tmp_path):
    assert ARRIVAL.on_its_way
    (tmp_path / "solver-on-its-way").unlink()
    ARRIVAL.look()
    assert not ARRIVAL.on_its_way and not ARRIVAL.arrived
