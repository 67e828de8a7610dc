import json

import msgspec
import pytest

from game.engine.actions import DRAW
from game.engine.errors import InputError
from game.formats import saves
from game.formats.saves import BrokenSaveError, is_save, read_save, write_save
from game.formats.text import NewerFormatError
from tests.rulesets.tables import dealt, play, won_game, written

LEAST = {"format": 1, "ruleset": "klondike", "seed": 617, "actions": ["draw", "draw"]}


def reloaded(game, **how):
    return read_save(json.loads(msgspec.json.encode(write_save(game))), **how)


def test_missing_options_take_their_defaults():
    game = read_save(LEAST | {"options": {"draw": 3}})
    assert list(game.rules.options.values()) == [3, "standard", False, "auto", 0, "king"]
    assert game.position == play(dealt("617-3"), "draw draw").position
    assert read_save(LEAST).rules.options["draw"] == 1


def test_a_save_holds_these_keys_and_no_position():
    assert " ".join(write_save(dealt("617-3"))) == (
        "format ruleset options seed actions times_ms clock_ms id automatic undone proof "
        "begun counted helped played_out over day"
    )


def test_all_that_the_table_keeps_comes_back():
    game = dealt("klondike:617")
    game.id, game.counted = "abc", True
    for automatic in (False, True, False, True):
        game.clock_ms += 700
        game.play(DRAW, automatic=automatic)
    game.undo()
    loaded = reloaded(game, resume_clock=True)
    for name in ("id", "steps", "undone", "clock_ms", "begun", "counted"):
        assert getattr(loaded, name) == getattr(game, name)


def test_outside_the_window_the_clock_ends_at_the_last_action():
    save = LEAST | {"times_ms": [1000, 2000], "clock_ms": 90_000}
    assert read_save(save).clock_ms == 2000
    assert read_save(save, resume_clock=True).clock_ms == 90_000


def test_without_times_there_is_no_penalty_or_bonus():
    timed = won_game("klondike,timed=true")
    save = write_save(timed)
    assert read_save(save).score == timed.score
    del save["times_ms"]
    untimed = save | {"options": {"timed": False}}
    assert read_save(save).score == read_save(untimed).score != timed.score


def test_a_proof_is_believed_only_if_it_wins():
    game = won_game("tripeaks")
    game.prove(game.actions)
    game.restart()
    save = write_save(game)
    assert read_save(save).proof == game.proof != ()
    for proof in (save["proof"][:-1], ["nonsense"]):
        assert read_save(save | {"proof": proof}).proof == ()


def test_a_redo_that_cannot_be_played_is_dropped():
    assert read_save(LEAST | {"undone": [["redeal", False]]}).undone == []


@pytest.mark.parametrize(
    "change",
    [
        {"seed": "617"},
        {"seed": 617.0},
        {"ruleset": " Klondike "},
        {"options": None},
        {"options": {"Draw": 1.0, "timed": "False"}},
        {"actions": ["DRAW", " draw "]},
        {"comment": "a key from another program"},
    ],
    ids=str,
)
def test_harmless_differences(change):
    assert write_save(read_save(LEAST | change)) == write_save(read_save(LEAST))


def test_any_id_can_be_written_again():
    assert reloaded(read_save(LEAST | {"id": "half \ud83d"})).id == "half ?"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 0}, "no save format 0"),
        ({"ruleset": "poker"}, "unknown game 'poker'"),
        ({"seed": 0}, "deal number 0"),
        ({"seed": 1.5}, "seed"),
        ({"seed": True}, "seed"),
        ({"options": {"draw": 2}}, "draw cannot be 2"),
        ({"options": {"draw": True}}, "draw cannot be True"),
        ({"options": {"scoring": None}}, "scoring cannot be None"),
        ({"actions": "draw"}, "actions"),
        ({"times_ms": [1]}, "1 times for 2 actions"),
        ({"times_ms": [5, 4]}, "backwards at action 2"),
        ({"times_ms": [-1, 4]}, "backwards at action 1"),
    ],
    ids=str,
)
def test_a_bad_save_names_its_fault(change, cause):
    with pytest.raises(InputError, match=cause):
        read_save(LEAST | change)


@pytest.mark.parametrize("key", LEAST)
def test_a_missing_key_is_named(key):
    save = {name: value for name, value in LEAST.items() if name != key}
    assert is_save(save)
    with pytest.raises(InputError, match=key):
        read_save(save)


def test_a_newer_format_is_recognised_whatever_else_it_holds():
    with pytest.raises(NewerFormatError, match="format 2 needs a newer version"):
        read_save({"format": 2, "seed": []})


@pytest.mark.parametrize("action", ["redeal", "fly"])
def test_a_bad_action_is_named_by_its_place_and_what_came_before_is_kept(action):
    with pytest.raises(BrokenSaveError, match=f"action 2: '?{action}") as caught:
        read_save(LEAST | {"actions": ["draw", action, "draw"]})
    assert written(caught.value.legal_part.actions) == "draw"


def test_the_limit_on_actions(monkeypatch):
    monkeypatch.setattr(saves, "MOST_ACTIONS", 2)
    assert len(read_save(LEAST).steps) == 2
    with pytest.raises(InputError, match="limit of 2 actions"):
        read_save(LEAST | {"actions": ["draw"] * 3})
