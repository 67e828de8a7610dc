"""Every release opens, whole, the data folder that 1.2.0 wrote in play.

Never write `release_1_2/` again, nor change what is expected of it. A later format gets a folder
of its own.
"""

import shutil
from datetime import date
from pathlib import Path

import pytest

from game.app.kiosk import checked_plan
from game.engine.match import Match
from game.kiosk.data.counts import Counts, Day
from game.kiosk.data.visits import OPERATOR_FILE, OperatorSettings
from game.play.outside import challenge_game
from game.rulesets.codes import parse_code
from game.rulesets.registry import ruleset
from game.storage import progress
from game.storage.fair_deals import FairDeals
from game.storage.files.folder import Folder
from game.storage.games import ATTEMPTS, SavedGames
from game.storage.records import CLASSIC_FILE, Records
from game.storage.settings import Preferences, Settings
from tests.player import Player
from tests.storage import on_screen, test_release_1_1
from tests.storage.test_release_1_1 import digest, match_figures
from tools.example import fireworks_registered

FIXTURE = Path(__file__).with_name("release_1_2")
DIGEST = "e9b99c966964263a"
FAIR = ("fair:1.2.0-compiled-809cb4bb", [356181, 949982, 220465])

# The deal, actions made, seconds on the clock, and a digest of where the cards lie. A challenge is
# listed by its id, and a game set aside by its slot and the word "aside".
GAMES = {
    "canfield": ("canfield:5", 0, 0, "075856762282751b"),
    "classic": ("klondike:3,draw=3,scoring=vegas", 1, 1, "f2f508a19e2982a4"),
    "freecell": ("freecell:617,cells=2", 2, 1, "6f1cf4147883549d"),
    "golf": ("golf:1004", 0, 0, "a4d3f9bb520ab1c4"),
    "klondike aside": ("klondike:617,draw=3", 3, 4, "c65c12952a80b822"),
    "pyramid": ("pyramid:1005", 0, 0, "bf6c39f2f83f07a1"),
    "seahaven_towers": ("seahaven_towers:1006", 0, 0, "3243825246ddf0a0"),
    "spiderette": ("spiderette:6", 3, 3, "0f8763968e57b53c"),
    "spiderette aside": ("spiderette:1003,deal_into_gaps=false", 1, 1, "0cb5c812d91abbdb"),
    "tripeaks": ("tripeaks:7", 0, 0, "abe1d477eb2f200a"),
    "yukon": ("yukon", 0, 0, "19e9728fa2ebdbeb"),
    "today:2026-12-31:1": ("klondike:4003787", 3, 3, "c31e500c55f8d197"),
    "puzzle:18": ("bakers_game", 6, 0, "b9d8831afb3d1e23"),
    "puzzle:19": ("golf,wrap=true", 2, 2, "2e7313bee9de2a7b"),
    "tour:golf:3": ("golf:2215007,wrap=true", 2, 2, "b9229bb222df0354"),
    "tour:pyramid:2": ("pyramid:2121002", 2, 2, "f0cde1832475b660"),
    "tour:pyramid:3": ("pyramid:2221001", 2, 2, "b1bb4605d96e496f"),
}
BEHIND_UNDO = ("canfield:5", 2, 2, "561e1865e1ab5192")
GOALS = {
    "today:2026-12-31:1": {"kind": "score", "score": 200},
    "puzzle:18": {"kind": "cards", "cards": ["2S"], "within": 6},
    "puzzle:19": {"kind": "chain", "length": 11},
    "tour:golf:3": {"kind": "win"},
}
MARKS = {"today:2026-12-30:1": 2, "tour:golf:1": 2, "puzzle:18": 0, "tour:freecell:1": 1}
STARS = {"golf:9": 3, "tripeaks:597909": 1}
# The game, its options, the deal, whether won, moves and score.
RESULTS = [
    ("golf", {"wrap": False}, 9, True, 51, 1940),
    ("spiderette", {"deal_into_gaps": False}, 4, False, 1, None),
]
IN_PROGRESS = {"canfield", "fireworks", "klondike", "spiderette"}
# Played, won, won unaided, won with help, win rate, best score, fewest moves, best time, the
# current and best streaks, average time and moves, and time played.
PAGES = {
    "golf": "1 1 1 0 100% 1,940 51 0:50 1 1 0:50 51 0:50",
    "spiderette,deal_into_gaps=false": "1 0 0 0 0% – – – 0 0 – – 0:01",
}
SETTINGS = {
    "game": "klondike",
    "way_back": "klondike",
    "chosen_deal": "klondike:617,draw=3",
    "before_daily": {"tripeaks": "tripeaks,wrap=false"},
    "favourites": ("spiderette",),
    "one_tap": None,
    "felt": "style",
    "back": "owl",
    "volume": 60,
    "show_stars": False,
    "english_letters": True,
    "window_size": (1100, 760),
    "window_place": (-40, 25),
}
CONTROLS = {"one_tap": "obvious", "felt": "style", "back": "owl", "volume": 60, "show_stars": False}
KIOSK = {
    "codes": ("canfield", "golf,wrap=true", "spiderette,deal_into_gaps=false"),
    "challenges": False,
    "hours": tuple((600 + 1440 * day, 420) for day in range(6)),
    "problems": (),
    "preferences": {
        "one_tap": None,
        "felt": "style",
        "volume": 60,
        "show_stars": False,
        "english_letters": True,
    },
}


@pytest.fixture
def folder(tmp_path):
    folder = Folder(shutil.copytree(FIXTURE, tmp_path / "data"))
    with fireworks_registered():
        yield folder
    folder.writer.flush()
    assert not folder.notices and not list(folder.path.rglob("*.damaged-*"))


def figures(game):
    code, moves, clock_ms, cards = test_release_1_1.figures(game)
    return code, moves, round(clock_ms / 1000), cards


def all_games(folder):
    saved_games, games = SavedGames(folder), {}
    for slot in {Path(name).stem for name in folder.names("games")} - {"fireworks"}:
        games[slot] = saved_games.load(slot)
        games |= {f"{slot} aside": saved_games.fetch(one) for one in saved_games.aside(slot)}
    games |= {one.name: saved_games.fetch(one) for one in saved_games.aside(ATTEMPTS)}
    return {game.challenge.id if game.challenge else name: game for name, game in games.items()}


def assert_records(folder):
    records = Records(folder)
    assert [
        (r.game, r.options, r.seed, r.won, r.moves, r.score) for r in records.results
    ] == RESULTS
    assert records.days_won("tripeaks") == {date(2026, 12, 29).toordinal()}
    assert records.was_helped(ruleset("tripeaks"), 597909)
    assert [(r.seed, r.score) for r in Records(folder, CLASSIC_FILE).results] == [(2, -52)]
    earned = folder.read(progress.FILE, progress.read_earned)
    assert (list(earned.challenges.items()), earned.stars) == (list(MARKS.items()), STARS)


def assert_everything(folder):
    games = all_games(folder)
    assert {name: figures(game) for name, game in games.items()} == GAMES
    assert {name: games[name].challenge.goal.to_json() for name in GOALS} == GOALS
    assert figures(games["canfield"].previous) == BEHIND_UNDO
    assert {name for name, game in games.items() if game.over} == {"freecell", "puzzle:18"}
    assert games["yukon"].guessed == len(games["yukon"].guessed_places) == 21
    assert games["klondike aside"].redo()
    match = SavedGames(folder).load("fireworks", Match)
    assert match_figures(match)[:2] == ("fireworks:7,seats=2", ["play:1"])
    assert_records(folder)
    now = Preferences(folder, Settings).now
    assert {name: getattr(now, name) for name in SETTINGS} == SETTINGS
    assert Counts(folder).days == {date(2026, 12, 30): Day(visits=1, games=1)}
    assert Preferences(folder, OperatorSettings, OPERATOR_FILE).now.volume == 90
    waiting, (grade, seeds) = FairDeals(folder), FAIR
    assert [waiting.take(ruleset("tripeaks"), grade)[0] for _ in range(3)] == seeds


def test_the_folder_has_not_been_written_again():
    files = sorted(p.relative_to(FIXTURE).as_posix() for p in FIXTURE.rglob("*") if p.is_file())
    assert digest("".join(name + (FIXTURE / name).read_text("utf-8") for name in files)) == DIGEST


def test_everything_is_there(folder):
    assert_everything(folder)
    plan = checked_plan(folder.path, None, {})
    assert {name: getattr(plan, name) for name in KIOSK} == KIOSK


def test_the_backups(folder):
    for file in folder.path.rglob("*.json"):
        file.write_text("")
    other = Folder(folder.path)
    assert_everything(other)
    other.writer.flush()
    for file in folder.path.rglob("*.damaged-1"):
        file.unlink()


def test_the_screen_shows_everything_before_and_after_each_file_is_written(
    folder, solver, monkeypatch
):
    monkeypatch.setattr("game.scenes.modern.panels.daily.today", lambda: date(2026, 12, 31))
    for _start in range(2):
        with on_screen.launch(solver, folder.path) as player:
            shown = on_screen.controls(player)
            assert {name: shown[name] for name in CONTROLS} == CONTROLS
            assert on_screen.games_in_progress(player) == IN_PROGRESS
            assert on_screen.statistics(player) == PAGES
            assert on_screen.stamped_days(player) == ["2026-12-29", "2026-12-30"]
            assert player.manager.progress.streak(date(2026, 12, 31)) == 2
            on_screen.write_everything(player)
    assert_records(Folder(folder.path))


def test_the_table_resumes_each_challenge_and_gives_back_the_players_games(folder, solver):
    player = Player(solver, folder.path)
    assert figures(player.game) == GAMES["today:2026-12-31:1"]
    for name in ("puzzle:19", "tour:golf:3", "tour:pyramid:2", "tour:pyramid:3"):
        player.manager.open(challenge_game(name))
        assert figures(player.game) == GAMES[name]
    player.press("goal:leave")
    assert figures(player.game) == GAMES["klondike aside"]
    player.manager.open(parse_code("spiderette"))
    assert figures(player.game) == GAMES["spiderette"]
    player.manager.bring_back()
    assert figures(player.game) == GAMES["spiderette aside"]
    player.close()
    player = Player(solver, folder.path, table="classic")
    player.close()
    assert (figures(player.game), player.manager.score) == (GAMES["classic"], -156)
    assert_records(Folder(folder.path))
