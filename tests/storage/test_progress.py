"""Challenges met and stars earned: what follows from them, and how they are kept."""

import json
from datetime import date

import pytest

from game.rulesets.registry import ruleset
from game.storage.files.folder import Folder
from game.storage.progress import Medal, Progress
from game.storage.records import Records
from tests.storage.test_interruptions import refuse  # noqa: F401  (a fixture)

GOLF, WRAPPED = ruleset("golf"), ruleset("golf", {"wrap": True})


def opened(path):
    folder = Folder(path)
    return Progress(folder, Records(folder)), folder


def meet(progress, *names):
    for name in names:
        progress.note_met(name, helped=False)


def test_two_copies_keep_the_better_of_each(tmp_path):
    (one, first), (other, second) = opened(tmp_path), opened(tmp_path)
    meet(one, "tour:golf:1")
    one.note_stars(GOLF, 1, 3)
    first.writer.flush()
    other.note_failed("tour:golf:1")
    meet(other, "tour:golf:2")
    other.note_stars(GOLF, 1, 1)
    other.note_stars(WRAPPED, 1, 2)
    second.writer.flush()
    both, _ = opened(tmp_path)
    assert (both.tour_stars("golf"), both.stars(GOLF, 1)) == (2, 3)
    assert (both.stars_in_game("golf"), both.stars_in_variant(WRAPPED)) == (5, 2)
    assert not both.note_stars(GOLF, 1, 2)


def test_progress_that_its_file_refused_is_there_at_the_next_start(tmp_path, refuse):  # noqa: F811
    path = tmp_path / "données"
    progress, folder = opened(path)
    refuse.add("progress.json")
    meet(progress, "puzzle:1")
    folder.writer.flush()
    assert not (path / "progress.json").exists()
    refuse.clear()
    again, folder = opened(path)
    folder.writer.flush()
    assert again.is_met("puzzle:1") and not list(path.glob("waiting/*/*"))


def test_a_damaged_file_keeps_what_is_sound(tmp_path):
    marks = {"puzzle:1": 2, "puzzle:2": "yes", "today:never:1": 1}
    (tmp_path / "progress.json").write_text(json.dumps({"format": 1, "challenges": marks}))
    progress, folder = opened(tmp_path)
    assert (progress.puzzles_met(), progress.days()) == (1, set()) and folder.notices


def test_the_streak_counts_daily_deals_and_a_missed_day_can_be_made_up(tmp_path):
    days = [["spider", date(2026, 3, 1).toordinal()]]
    (tmp_path / "statistics.json").write_text(
        json.dumps({"format": 1, "results": [], "days": days})
    )
    progress, _ = opened(tmp_path)
    meet(progress, "today:2026-03-03:2")
    progress.note_failed("today:2026-03-02:1")
    assert progress.streak(date(2026, 3, 4)) == 1
    meet(progress, "today:2026-03-02:1")
    assert progress.streak(date(2026, 3, 4)) == 3


@pytest.mark.parametrize(
    ("days", "medal"), [(9, Medal.NONE), (10, Medal.BRONZE), (27, Medal.SILVER), (28, Medal.GOLD)]
)
def test_a_month_earns_its_medal_by_days(days, medal):
    progress, _ = opened(None)
    meet(progress, *(f"today:2026-02-{day:02}:{n}" for day in range(1, days + 1) for n in (1, 2)))
    assert (progress.medal(2026, 2), progress.medal(2026, 3)) == (medal, Medal.NONE)


def test_the_next_puzzle_follows_how_the_player_is_doing():
    progress, _ = opened(None)
    assert progress.next_puzzle(100) == 1
    meet(progress, "puzzle:50")
    assert progress.next_puzzle(100) == 70
    progress.note_failed("puzzle:70")
    assert progress.next_puzzle(100) == 49
    meet(progress, "puzzle:70")
    assert progress.next_puzzle(100) == 65


def test_a_failed_puzzle_comes_round_last():
    progress, _ = opened(None)
    progress.note_failed("puzzle:1")
    assert progress.next_puzzle(2) == 2
    meet(progress, "puzzle:2")
    assert progress.next_puzzle(2) == 1
    meet(progress, "puzzle:1")
    assert progress.next_puzzle(2) is None
