"""The monkey finds no fault, and gets everywhere."""

import pytest

from game.play.game_manager import GameManager
from game.render import compositor
from game.render.cards.stage import Stage
from game.rulesets.registry import GAMES
from game.storage.games import SavedGames
from game.storage.progress import Progress
from tests.monkey.run import OPENINGS, run


def test_a_short_run_of_every_game_on_both_tables(tmp_path):
    reached = run(1, 2000, tmp_path, events_a_start=100)
    assert {*GAMES, "ModernChrome", "ClassicChrome", "fireworks"} <= set(reached)
    assert reached["a check of the save"]


def test_a_short_run_in_the_kiosk(tmp_path):
    reached = run(1, 600, tmp_path, kiosk=True, events_a_start=150, games=OPENINGS[::9])
    assert reached["a check of the save"] and reached["the mistake screen"]


@pytest.mark.thorough(keep=1)
@pytest.mark.parametrize(
    ("errand", "game", "kiosk", "expected"),
    [
        ("change_language", "klondike", False, ["a change of language"]),
        ("listen", "classic", False, ["a spoken answer"]),
        ("learn", "golf", False, ["a lesson", "an undo in a lesson"]),
        ("watch_the_solver", "golf", False, ["the solver's bar"]),
        ("count_chances", "golf", False, ["ChancesPanel"]),
        ("try_again", "golf", False, ["a review's verdict", "a retry"]),
        ("ask_for_a_fair_deal", "tripeaks", False, ["a fair deal"]),
        ("drop_the_position", "canfield", False, ["a game from a position"]),
        ("choose_fireworks", "golf", False, ["fireworks"]),
        ("choose_a_challenge", "golf", False, ["DailyPanel"]),
        ("choose_a_challenge", "golf", True, ["VisitorChallengesPanel"]),
        ("meet_a_challenge", "golf", False, ["MetPanel"]),
        ("meet_a_challenge", "golf", True, ["MetPanel"]),
        ("fail_a_challenge", "golf", False, ["a challenge"]),
        ("come_back_from_a_challenge", "yukon", False, ["a way back from a challenge"]),
        ("browse_the_calendar", "golf", False, ["DailyPanel"]),
        ("earn_stars", "golf", False, ["a star on disk"]),
        ("type_a_name", "golf", False, ["GamesPanel"]),
        ("turn_the_pages", "golf", True, ["a page of games"]),
        ("change_language_in_a_game", "golf", True, ["LanguagePrompt"]),
        ("change_language", "golf", True, ["StillPlaying", "Welcome", "a change of language"]),
        ("be_the_operator", "golf", True, ["PinPad", "OperatorPage"]),
        ("stay_the_night", "golf", True, ["the closed hours"]),
    ],
)
def test_an_errand_reaches_its_screen(tmp_path, errand, game, kiosk, expected):
    reached = run(7, 120, tmp_path, kiosk=kiosk, games=[game], errand=errand)
    assert set(expected) <= set(reached)


LONG_RUNS = [
    *((seed, OPENINGS[seed:-1:4], 280, {}) for seed in range(4)),
    (4, ["klondike", "golf", "classic"], 1200, {}),
    (5, ["fireworks"], 1200, {}),
    (6, OPENINGS[1:-1:5], 450, {"kiosk": True}),
    (7, OPENINGS[::8], 300, {"real_worker": True}),
]


@pytest.mark.parametrize(
    ("seed", "games", "events_a_game", "how"),
    [
        (8, ["spider"], 300, {}),
        *(pytest.param(*case, marks=pytest.mark.thorough) for case in LONG_RUNS),
    ],
)
def test_a_long_run(tmp_path, seed, games, events_a_game, how):
    """Any change to the scenes sends a seed another way, so no rare sight is asked for."""
    events = events_a_game * len(games)
    reached = run(seed, events, tmp_path, games=games, events_a_start=events_a_game, **how)
    assert set(games) - {"classic"} <= set(reached) and reached["a check of the save"]


def test_a_seed_always_gives_the_same_run(tmp_path_factory):
    some = {"games": OPENINGS[::11], "events_a_start": 400}
    first, second = (run(5, 1500, tmp_path_factory.mktemp("run"), **some) for _ in range(2))
    assert first == second


@pytest.mark.thorough(keep=1)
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
    # The compositor must still paint a first picture, which is what the screen is compared with.
    fault = (lambda old, new: [] if old else new) if kind is compositor else lambda *_, **__: []
    monkeypatch.setattr(kind, method, fault)
    with pytest.raises(AssertionError, match=complaint) as caught:
        run(6, 3000, tmp_path, games=["klondike", "freecell"], events_a_start=300)
    assert "python -m tests.monkey --seed 6" in caught.value.__notes__[-1]


@pytest.mark.thorough(keep=1)
@pytest.mark.parametrize(
    ("kind", "method", "errand", "complaint"),
    [
        (Progress, "note_met", "meet_a_challenge", "not recorded"),
        (SavedGames, "restore", "come_back_from_a_challenge", "another game came back"),
    ],
)
def test_a_planted_loss_is_found(tmp_path, monkeypatch, kind, method, errand, complaint):
    monkeypatch.setattr(kind, method, lambda *_, **__: None)
    with pytest.raises(AssertionError, match=complaint):
        run(1, 3000, tmp_path, games=["klondike"], errand=errand, events_a_start=1)
