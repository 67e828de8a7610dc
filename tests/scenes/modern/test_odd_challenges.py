"""Challenges and progress as another program, or a person with an editor, may have written them."""

import json

import pytest

from game.engine.patience import Patience
from game.formats.saves import read_save, write_save
from game.play.outside import challenge_game
from game.storage.files.folder import Folder
from game.storage.progress import Progress
from game.storage.records import Records
from tests.challenges import two_aces


def meet(player):
    for action in player.game.challenge.proof:
        player.manager.play([action])
    player.until(lambda: player.chrome.panel and player.chrome.panel.name == "met")


@pytest.mark.parametrize(
    "name", ["puzzle", "puzzle:x", "today:x:1", "today:2026-02-30:1", "tour:nowhere:1", "mine"]
)
def test_a_save_whose_id_names_no_challenge_can_be_played_to_its_end(sit, name):
    player = sit(read_save(write_save(Patience.of(two_aces(name=name)))))
    meet(player)
    assert {"met:next", "met:leave"} <= player.words().keys()


def test_a_game_has_only_its_five_tour_stars(sit):
    player = sit(Patience.of(two_aces(name="tour:freecell:6")))
    meet(player)
    assert player.manager.progress.tour_stars("freecell") == 0


def test_the_calendar_stops_at_the_first_month(sit):
    player = sit(challenge_game("today:0001-01-01:1"))
    meet(player)
    player.wait(3)
    player.press("met:today")
    month = player.words()["month"]
    player.press("previous")
    assert player.words()["month"] == month


@pytest.mark.parametrize(
    "goal",
    [
        {"kind": "cards", "cards": ["AS", "AH"], "within": "9"},
        {"kind": "cards", "cards": ["AS", "AH"], "within": 9.0},
        {"Kind": " CARDS ", "CARDS": ["as", "ah"], "Within": 9},
    ],
)
def test_a_goal_is_read_as_leniently_as_the_rest_of_its_save(goal):
    save = write_save(Patience.of(two_aces()))
    save["challenge"] = {"ID": "puzzle:1", "Goal": goal, "Proof": save["challenge"]["proof"]}
    assert read_save(save).challenge.goal == two_aces().goal


@pytest.mark.parametrize("written", [str, float])
def test_progress_is_kept_however_its_numbers_are_written(tmp_path, written):
    stored = {"format": 1, "challenges": {"puzzle:1": written(2)}, "stars": {"golf:9": written(3)}}
    (tmp_path / "progress.json").write_text(json.dumps(stored))
    folder = Folder(tmp_path)
    progress = Progress(folder, Records(folder))
    assert (progress.puzzles_met(), progress.stars_in_game("golf")) == (1, 3)
    assert not folder.notices
