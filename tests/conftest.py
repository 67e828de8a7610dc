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
    parser.addoption("--thorough", action="store_true", help="every test, with all its cases")
    parser.addoption("--chance", default="0", metavar="N", help="other deals for random games")


def pytest_configure(config):
    config.addinivalue_line("markers", "system: it needs a real window, subprocess or package")
    config.addinivalue_line(
        "markers", "thorough(keep=0): of the cases so marked, `keep` run without --thorough"
    )


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if "deals_folder" in item.fixturenames:
            item.add_marker("outside_deals")
        if item.path.parent.name in ("window", "packaging"):
            item.add_marker("system")
    if not config.getoption("--thorough"):
        system = {item for item in items if item.get_closest_marker("system")}
        # The package's tests have a flag of their own, which `packaging/plugin.py` follows.
        left_out = {item for item in system if "archive" not in item.fixturenames}
        left_out |= set(_further_cases([item for item in items if item not in system]))
        config.hook.pytest_deselected(items=[item for item in items if item in left_out])
        items[:] = [item for item in items if item not in left_out]


def _further_cases(items):
    """The cases that are left to --thorough. Every test function keeps at least one."""
    functions = defaultdict(list)
    for item in items:
        functions[item.nodeid.partition("[")[0]].append(item)
    for cases in functions.values():
        if marked := [case for case in cases if case.get_closest_marker("thorough")]:
            keep = marked[0].get_closest_marker("thorough").kwargs.get("keep", 0)
            keep = max(keep, 1) if marked == cases else keep
            # Scattered by the golden ratio: every nth case might have the same second argument.
            places = sorted(range(len(marked)), key=lambda place: place * 0.618034 % 1)
            yield from (marked[place] for place in places[keep:])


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
