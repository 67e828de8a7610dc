import os
import random
import sys
from collections import defaultdict
from gettext import NullTranslations
from pathlib import Path

import pytest

from game import translation
from game.solver.search import is_compiled
from game.worker.client import SolverClient

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"


def pytest_addoption(parser):
    parser.addoption("--deals", metavar="FOLDER", help="deals with outside solvers' verdicts")
    parser.addoption("--no-skips", action="store_true", help="a skipped test is a failure")
    parser.addoption("--thorough", action="store_true", help="run the long tests too")
    parser.addoption("--chance", default="0", metavar="N", help="other deals for random games")


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "thorough(keep=0): a long test; only `keep` of its cases run without --thorough"
    )


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if "deals_folder" in item.fixturenames:
            item.add_marker("outside_deals")
    if not config.getoption("--thorough"):
        long = set(_long_tail(items))
        config.hook.pytest_deselected(items=[item for item in items if item in long])
        items[:] = [item for item in items if item not in long]


def _long_tail(items):
    cases = defaultdict(list)
    for item in items:
        if marker := item.get_closest_marker("thorough"):
            cases[item.nodeid.partition("[")[0], marker.kwargs.get("keep", 0)].append(item)
    for (_, keep), group in cases.items():
        # Scattered by the golden ratio: every nth case might always have the same second argument.
        places = sorted(range(len(group)), key=lambda place: place * 0.618034 % 1)
        yield from (group[place] for place in places[keep:])


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"skipped: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def no_real_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CASCADE_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture(autouse=True)
def repeatable_chance(request):
    """A test that takes any deal gets the same one at each run, so that a failure repeats."""
    random.seed(request.config.getoption("--chance") + request.node.nodeid)


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    translation.use_language(translation.ENGLISH)


@pytest.fixture(autouse=True)
def no_real_voice(monkeypatch):
    mute = [sys.executable, "-S", "-c", "import sys; sys.stdin.buffer.read()"]
    monkeypatch.setattr("game.system.voice.speaking_commands", lambda *details: [mute])


@pytest.fixture
def deals_folder(request):
    folder = request.config.getoption("--deals")
    if not folder:
        pytest.skip("needs --deals FOLDER")
    return Path(folder)


@pytest.fixture
def wordy_language():
    from tests.fitting import Wordy

    translation.use(Wordy())
    yield
    translation.use(NullTranslations())


@pytest.fixture
def compiled():
    if not is_compiled():
        pytest.skip("needs the compiled solver, and so a C compiler")


@pytest.fixture(scope="session")
def shared_solver():
    """One real worker for the whole run."""
    client = SolverClient()
    yield client
    client.close()


@pytest.fixture
def solver(shared_solver):
    """Each test finds it idle."""
    yield shared_solver
    shared_solver.cancel_all()


@pytest.fixture
def sit(solver, tmp_path):
    """Seats a player at the real table. Sitting down again is a restart of the program."""
    from tests.player import Player

    seated = []

    def leave():
        while seated:
            seated.pop().close()
        solver.cancel_all()

    def sit(what=None, **details):
        leave()
        seated.append(Player(solver, tmp_path / "data", what, **details))
        return seated[-1]

    yield sit
    leave()
