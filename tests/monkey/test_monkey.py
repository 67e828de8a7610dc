"""The monkey finds no fault, and gets everywhere."""

from collections import Counter

import pytest

from game.play.desk import GameManager
from game.render import compositor
from game.render.stage import Stage
from game.rulesets.registry import GAMES
from tests.monkey.run import run, sights


def test_a_short_run_of_every_game_on_both_tables(tmp_path):
    reached = run(1, 2000, tmp_path, events_a_start=100)
    assert {*GAMES, "ModernChrome", "ClassicChrome", "a check of the save"} <= set(reached)


def test_a_short_run_in_the_kiosk(tmp_path):
    assert run(1, 600, tmp_path, kiosk=True, events_a_start=300)["a check of the screen"]


@pytest.mark.thorough
def test_a_long_run(tmp_path_factory):
    folder, reached = tmp_path_factory.mktemp, Counter()
    reached += run(2, 48_000, folder("own"), events_a_start=1400)
    reached += run(3, 24_000, folder("kiosk"), kiosk=True)
    reached += run(4, 8_000, folder("worker"), real_worker=True, events_a_start=600)
    # Any change to the scenes sends a seed another way, so no one rare sight can be promised.
    everything = sights(kiosk=False) | sights(kiosk=True)
    missed = everything - set(reached)
    assert len(missed) <= len(everything) // 4 and "WinPanel" not in missed, missed


@pytest.mark.thorough
def test_a_seed_always_gives_the_same_run(tmp_path_factory):
    first, second = (run(5, 1500, tmp_path_factory.mktemp("run")) for _ in range(2))
    assert first == second


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("kind", "method", "complaint"),
    [
        (GameManager, "save", "no save"),
        (Stage, "step", "never came to rest"),
        (Stage, "show", "another position"),
        (compositor, "_differences", "screen.png differs"),
    ],
)
def test_a_planted_fault_is_found_and_can_be_repeated(
    tmp_path, monkeypatch, kind, method, complaint
):
    monkeypatch.setattr(kind, method, lambda *_, **__: [])
    with pytest.raises(AssertionError, match=complaint) as caught:
        run(6, 3000, tmp_path)
    assert "python -m tests.monkey --seed 6" in caught.value.__notes__[-1]
