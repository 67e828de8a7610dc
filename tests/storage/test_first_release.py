"""Every release opens, whole, the data folder that the first one wrote in play.

Never write `first_release/` again, nor change what is expected of it. A later format gets a
folder of its own.
"""

import hashlib
import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from game.cli.main import run as command
from game.kiosk.data.plan import kiosk_plan
from game.rulesets.codes import write_code
from game.scenes.classic import settings as classic
from game.storage.files.folder import Folder
from game.storage.games import SavedGames
from game.storage.records import CLASSIC_FILE, FILE, Records
from game.storage.settings import Preferences, Settings
from tests.player import Player
from tests.storage import on_screen

FIXTURE = Path(__file__).with_name("first_release")
POSITIONS = Path(__file__).with_name("first_release_positions.txt")

# The deal, actions made, actions to redo, clock and score.
GAMES = {
    "classic": ("klondike:2,draw=3,scoring=vegas,turn=manual", 23, 1, 60_000, -47),
    "forty_thieves": ("forty_thieves:2", 20, 0, 50_000, None),
    "freecell": ("freecell:617", 6, 0, 12_500, None),
    "golf": ("golf:9", 51, 0, 125_000, 1940),
    "klondike": ("klondike:617,timed=true", 20, 2, 77_000, 58),
    "pyramid": ("pyramid:2,passes=0", 12, 0, 30_000, 110),
    "spider": ("spider:1,suits=2", 30, 0, 75_000, 470),
    "tripeaks": ("tripeaks:385201", 7, 0, 17_500, 40),
    "yukon": ("yukon:1", 15, 0, 37_500, None),
    "aside": ("klondike:2,draw=3,timed=true", 25, 0, 62_500, 65),
}
# The game, deal, whether won, moves, time, score, whether helped, and day. Golf's is still waiting.
RESULTS = {
    FILE: [
        ("klondike", 2, True, 121, 300_000, 2833, False, None),
        ("spider", 12, False, 1, 4000, 499, False, None),
        ("tripeaks", 127697, True, 49, 144_000, None, True, date(2026, 12, 24).toordinal()),
        ("golf", 9, True, 51, 125_000, None, False, None),
    ],
    CLASSIC_FILE: [("klondike", 40, False, 1, 5000, -52, False, None)],
}
SETTINGS = {
    "table": "modern",
    "game": "golf",
    "deals": "winnable",
    "grade": "hard",
    "before_daily": {"tripeaks": "tripeaks,wrap=false"},
    "win_light": False,
    "gentle_hints": True,
    "fair_hints": True,
    "safe_cards": True,
    "one_tap": True,
    "style": "retro",
    "felt": "blue",
    "back": "owl",
    "faces": "jumbo",
    "four_colour": True,
    "left_handed": True,
    "animation": "fast",
    "sound": False,
    "show_clock": False,
    "zoom": 1.15,
    "window_size": (1100, 760),
}
CONTROLS = {
    **{name: SETTINGS[name] for name in ("style", "felt", "back", "faces", "animation", "zoom")},
    **dict.fromkeys(("gentle_hints", "fair_hints", "safe_cards"), True),
    **dict.fromkeys(("four_colour", "left_handed"), True),
    **dict.fromkeys(("win_light", "sound", "show_clock"), False),
    "one_tap": "always",
    "deals": "hard",
}
IN_PROGRESS = GAMES.keys() - {"classic", "aside", "golf"}
# Played, won, won unaided, won with help, win rate, best score, fewest moves, the current and best
# streaks, average moves, and stars.
PAGES = {
    "klondike,timed=true": "1 1 1 0 100% 2,833 121 1 1 121 0",
    "spider": "1 0 0 0 0% – – 0 0 – 0",
    "golf": "1 1 1 0 100% – 51 1 1 51 0",
    "tripeaks": "1 1 0 1 100% – – 1 1 49 0",
}
CLASSIC_SETTINGS = {
    "variant": "klondike,draw=3,scoring=vegas,turn=manual",
    "keep_score": True,
    "back": "castle",
    "outline_dragging": True,
    "show_number": False,
    "sound": True,
}


@pytest.fixture
def folder(tmp_path):
    folder = Folder(shutil.copytree(FIXTURE, tmp_path / "data"))
    yield folder
    folder.writer.flush()
    assert not folder.notices and not list(folder.path.rglob("*.damaged-*"))


def figures(game):
    score = game.score and game.score.total
    return (
        write_code(game.rules, game.seed),
        len(game.steps),
        len(game.undone),
        game.clock_ms,
        score,
    )


def all_games(folder):
    saved_games = SavedGames(folder)
    [aside] = saved_games.aside("klondike")
    return {
        slot: saved_games.fetch(aside) if slot == "aside" else saved_games.load(slot)
        for slot in GAMES
    }


def assert_results(folder):
    for file, expected in RESULTS.items():
        assert expected == [
            (r.game, r.seed, r.won, r.moves, r.time_ms, r.score, r.helped, r.day)
            for r in Records(folder, file).results
        ]


def test_the_folder_has_not_been_written_again():
    files = sorted(p.relative_to(FIXTURE).as_posix() for p in FIXTURE.rglob("*") if p.is_file())
    text = "".join(name + (FIXTURE / name).read_text() for name in files) + POSITIONS.read_text()
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "77ffeccad06e75f7"


def test_the_games(folder):
    games = all_games(folder)
    assert {slot: figures(game) for slot, game in games.items()} == GAMES
    assert POSITIONS.read_text() == "\n".join(
        f"[{slot}] pass {game.position.pass_number}\n"
        + "".join(
            f"{name}: {' '.join(map(repr, cards))}\n"
            for name, cards in game.position.piles.items()
            if cards
        )
        for slot, game in games.items()
    )
    assert games["golf"].won and games["golf"].counted and games["klondike"].helped
    assert (len(games["freecell"].proof), len(games["tripeaks"].proof)) == (92, 50)
    assert games["tripeaks"].day == date(2026, 12, 25).toordinal()
    assert games["freecell"].undo() and len(games["freecell"].steps) == 4


def test_the_statistics(folder, capsys):
    assert command(["stats", "--json", "--data-dir", str(folder.path)]) == 0
    rows = map(json.loads, capsys.readouterr().out.splitlines())
    assert [(row["table"], row["game"], row["played"], row["won"]) for row in rows] == [
        ("modern", "klondike", 1, 1),
        ("modern", "spider", 1, 0),
        ("modern", "golf", 1, 1),
        ("modern", "tripeaks", 1, 1),
        ("classic", "klondike", 1, 0),
    ]
    assert_results(folder)


def test_the_settings(folder):
    for now, expected in (
        (Preferences(folder, Settings).now, SETTINGS),
        (Preferences(folder, classic.ClassicSettings, classic.FILE).now, CLASSIC_SETTINGS),
    ):
        assert {name: getattr(now, name) for name in expected} == expected
    plan = kiosk_plan(folder.path, str)
    assert (plan.games, plan.classic, plan.style) == (("klondike", "golf"), False, "sci-fi")
    assert (plan.idle_seconds, plan.sound, plan.pin) == (90, False, "0451")


def test_the_backups(folder):
    for file in folder.path.rglob("*.json"):
        file.write_text("")
    other = Folder(folder.path)
    assert {slot: figures(game) for slot, game in all_games(other).items()} == GAMES
    assert_results(other)
    other.writer.flush()
    for file in folder.path.rglob("*.damaged-1"):
        file.unlink()


def test_the_tables_resume_every_game_and_count_nothing_again(folder, solver):
    player = Player(solver, folder.path)
    for slot in (slot for slot in GAMES if slot not in ("classic", "aside")):
        player.manager.switch_to(slot)
        player.look()
        if slot == "golf":  # It was won, and coming back to a won game deals afresh.
            assert not player.game.steps
        else:
            assert figures(player.game) == GAMES[slot]
    player.manager.switch_to("klondike")
    player.manager.bring_back()
    assert figures(player.game) == GAMES["aside"] and not player.chrome.footer.notice
    player.close()
    player = Player(solver, folder.path, table="classic")
    player.close()
    assert (figures(player.game), player.manager.score) == (GAMES["classic"], -151)
    assert_results(folder)


def test_the_screen_shows_everything_before_and_after_each_file_is_written(
    folder, solver, monkeypatch
):
    monkeypatch.setattr("game.scenes.modern.panels.daily.today", lambda: date(2026, 12, 25))
    for _start in range(2):
        with on_screen.launch(solver, folder.path) as player:
            shown = on_screen.controls(player)
            assert {name: shown[name] for name in CONTROLS} == CONTROLS
            assert on_screen.games_in_progress(player) == IN_PROGRESS
            assert on_screen.statistics(player) == PAGES
            assert on_screen.stamped_days(player) == ["2026-12-24"]
            assert player.manager.progress.streak(date(2026, 12, 25)) == 1
            on_screen.write_everything(player)
    games = all_games(Folder(folder.path))
    assert all(figures(games[slot]) == GAMES[slot] for slot in GAMES.keys() - {"golf"})
    assert_results(Folder(folder.path))


def test_the_daily_deal_gives_way_to_the_players_own_options(folder, solver):
    player = Player(solver, folder.path, "tripeaks")
    player.key("N")
    player.close()
    assert write_code(player.game.rules) == "tripeaks,wrap=false"


@pytest.mark.parametrize("draw", ["3", '"3"'])
def test_the_classic_table_shows_its_result_however_its_draw_is_written(folder, solver, draw):
    file = folder.path / CLASSIC_FILE
    file.write_text(file.read_text().replace('"draw":3', f'"draw":{draw}'))
    player = Player(solver, folder.path, table="classic")
    player.table.run("statistics")
    shown = list(player.words(in_panel=True).values())
    player.close()
    assert shown.count("0%") == 1  # The win rate at draw three. Draw one has none.
