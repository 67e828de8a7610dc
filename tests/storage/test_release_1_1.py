"""Every release opens, whole, the data folder that 1.1.0 wrote in play.

Never write `release_1_1/` again, nor change what is expected of it. A later format gets a folder
of its own.
"""

import hashlib
import shutil
from datetime import date, datetime
from pathlib import Path

import pytest

from game.app.kiosk import checked_plan
from game.app.offscreen import Offscreen
from game.engine.game_info import GameInfo
from game.engine.match import Match
from game.kiosk.data.counts import Counts, Day
from game.kiosk.data.visits import OPERATOR_FILE, OperatorSettings
from game.kiosk.scene import Kiosk
from game.rulesets.codes import parse_code, write_code
from game.rulesets.registry import ruleset
from game.scenes.switching.switcher import Environment
from game.scenes.switching.updates import Updates
from game.storage.fair_deals import FairDeals
from game.storage.files.folder import Folder
from game.storage.games import SavedGames
from game.storage.records import Records
from game.storage.settings import Preferences, Settings
from game.translation import language
from tests.player import Player
from tests.storage import on_screen
from tools.example import fireworks_registered

FIXTURE = Path(__file__).with_name("release_1_1")
FAIR = "fair:1.1.0-compiled-46ae72ec"

# The deal, actions made, clock, and a digest of where the cards lie.
GAMES = {
    "aside": ("yukon:1", 3, 2000, "ac6d092fcb45ae63"),
    "black_hole": ("black_hole:3", 51, 49000, "6d34c1339661812e"),
    "canfield": ("canfield:5", 4, 3000, "7a641938decede9c"),
    "freecell": ("freecell:617,cells=2", 2, 200, "6f1cf4147883549d"),
    "klondike": ("klondike:209410,passes=3,gaps=any", 0, 0, "b69ebfb02d060be8"),
    "previous": ("klondike:617,passes=3,gaps=any", 4, 4000, "dc08ef7fa71343da"),
    "tripeaks": ("tripeaks:936911", 3, 33500, "25038c78c4c95887"),
    "yukon": ("yukon", 2, 1000, "342e258f2bb2b523"),
}
FIREWORKS = ("fireworks:7,seats=2", ["clue:2:blue", "play:5", "discard:5", "clue:1:2"], 500)
# The game, its options, the deal, whether won, moves, time and score.
RESULTS = [
    ("black_hole", {}, 3, True, 51, 49_000, None),
    ("fireworks", {"seats": 3}, 1, False, 59, 5000, 24),
]
SETTINGS = {
    "game": "tripeaks",
    "recent": ("tripeaks", "fireworks", "yukon", "canfield", "black_hole", "freecell", "klondike"),
    "favourites": ("canfield",),
    "lessons_offered": ("klondike", "tripeaks"),
    "deals": "winnable",
    "fair_deals": True,
    "shade_cards": False,
    "show_score": False,
    "speak_moves": True,
    "language": "de",
}
CONTROLS = {
    **dict.fromkeys(("shade_cards", "show_score", "sound"), False),
    "speak_moves": True,
    "language": "de",
    "animation": "off",
    "deals": "fair",
}
# The FreeCell game has no useful move left, and Klondike's new deal has not been begun.
IN_PROGRESS = {"canfield", "fireworks", "tripeaks", "yukon"}
# Played, won, won unaided, won with help, win rate, fewest moves, best time, the current and best
# streaks, average time and moves, time played, and stars.
PAGES = {
    "black_hole": "1 1 1 0 100\xa0% 51 0:49 1 1 0:49 51 0:49 0",
    "fireworks": "1 0 0 0 0\xa0% – – 0 0 – – 0:05",
}
KIOSK = {
    "name": "Café Rosewood",
    "greeting": "Witamy! Take a seat.",
    "games": ("klondike", "golf", "scorpion"),
    "classic": False,
    "table": "modern",
    "style": "retro",
    "languages": ("pl", "en"),
    "hours": ((540, 510), (1980, 510), (8400, 360)),
    "rotate": 90,
    "idle_seconds": 90,
    "sound": True,
    "pin": "0451",
}
VISITORS_SETTINGS = {
    "deals": "winnable",
    "grade": "easy",
    "felt": "blue",
    "back": "owl",
    "faces": "jumbo",
    "animation": "off",
    "zoom": 1.15,
    **dict.fromkeys(("gentle_hints", "fair_hints", "four_colour", "left_handed"), True),
    **dict.fromkeys(("fair_deals", "win_light", "safe_cards", "one_tap", "shade_cards"), False),
    **dict.fromkeys(("show_score", "show_clock", "speak_moves"), False),
}


@pytest.fixture
def folder(tmp_path):
    folder = Folder(shutil.copytree(FIXTURE, tmp_path / "data"))
    with fireworks_registered():
        yield folder
    folder.writer.flush()
    assert not folder.notices and not list(folder.path.rglob("*.damaged-*"))


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def figures(game):
    code = write_code(game.rules, None if game.from_position else game.seed)
    piles = sorted((name, *map(repr, cards)) for name, cards in game.position.piles.items())
    return code, len(game.steps), game.clock_ms, digest(str(piles))


def match_figures(match):
    return write_code(match.rules, match.seed), list(map(str, match.actions)), match.clock_ms


def all_games(folder):
    saved_games = SavedGames(folder)
    games = {slot: saved_games.load(slot) for slot in GAMES.keys() - {"aside", "previous"}}
    [aside] = saved_games.aside("yukon")
    return games | {"aside": saved_games.fetch(aside), "previous": games["klondike"].previous}


def assert_results(folder):
    assert [
        (r.game, r.options, r.seed, r.won, r.moves, r.time_ms, r.score)
        for r in Records(folder).results
    ] == RESULTS


def assert_everything(folder):
    assert {slot: figures(game) for slot, game in all_games(folder).items()} == GAMES
    assert match_figures(SavedGames(folder).load("fireworks", Match)) == FIREWORKS
    assert_results(folder)
    now = Preferences(folder, Settings).now
    assert {name: getattr(now, name) for name in SETTINGS} == SETTINGS
    assert Counts(folder).days == {date(2026, 12, 22): Day(visits=1, games=1, won=1)}
    assert Preferences(folder, OperatorSettings, OPERATOR_FILE).now.volume == 70
    waiting = FairDeals(folder)
    seeds = [waiting.take(ruleset("tripeaks"), FAIR)[0] for _ in range(3)]
    assert seeds == [503308, 755657, 512359]


def test_the_folder_has_not_been_written_again():
    files = sorted(p.relative_to(FIXTURE).as_posix() for p in FIXTURE.rglob("*") if p.is_file())
    text = "".join(name + (FIXTURE / name).read_text("utf-8") for name in files)
    assert digest(text) == "4a318497688b96e6"


def test_everything_is_there(folder):
    assert_everything(folder)
    games = all_games(folder)
    assert games["black_hole"].won and games["black_hole"].counted
    assert games["yukon"].from_position and games["yukon"].guessed == 20
    assert (games["tripeaks"].grade, len(games["tripeaks"].proof)) == (FAIR, 45)
    assert games["previous"].redo()


def test_the_backups(folder):
    for file in folder.path.rglob("*.json"):
        file.write_text("")
    other = Folder(folder.path)
    assert_everything(other)
    other.writer.flush()
    for file in folder.path.rglob("*.damaged-1"):
        file.unlink()


def test_the_table_resumes_every_game_and_counts_nothing_again(folder, solver):
    player = Player(solver, folder.path)
    assert figures(player.game) == GAMES["tripeaks"] and language() == "de"
    for slot in ("klondike", "freecell", "canfield", "yukon"):
        player.manager.switch_to(slot)
        player.look()
        assert figures(player.game) == GAMES[slot]
    player.manager.bring_back()
    assert figures(player.game) == GAMES["aside"]
    player.close()
    player = Player(solver, folder.path, parse_code("fireworks", GameInfo))
    player.close()
    assert match_figures(player.program.scene.match) == FIREWORKS
    assert_results(folder)


def test_the_screen_shows_everything_before_and_after_each_file_is_written(folder, solver):
    for _start in range(2):
        with on_screen.launch(solver, folder.path) as player:
            assert figures(player.game)[:2] == GAMES["tripeaks"][:2]
            shown = on_screen.controls(player)
            assert {name: shown[name] for name in CONTROLS} == CONTROLS
            assert on_screen.games_in_progress(player) == IN_PROGRESS
            assert on_screen.statistics(player) == PAGES
            assert player.manager.settings.favourites == ("canfield",)
            on_screen.write_everything(player)
    games = all_games(Folder(folder.path))
    for slot in GAMES.keys() - {"tripeaks"}:  # Its clock has run.
        assert figures(games[slot]) == GAMES[slot]
    assert_results(Folder(folder.path))


def test_undo_brings_back_the_game_that_a_new_deal_replaced(folder, solver):
    player = Player(solver, folder.path, "klondike")
    player.key("Ctrl+Z")
    player.close()
    assert figures(player.game) == GAMES["previous"]


def test_the_kiosk(folder, solver, monkeypatch):
    monkeypatch.setattr("game.render.audio.speaker.SPEAKER.volume", 1)
    plan = checked_plan(folder.path, None, {})
    assert {name: getattr(plan, name) for name in KIOSK} == KIOSK
    assert plan.preferences == VISITORS_SETTINGS
    assert (plan.offered[0].rules.options["draw"], plan.offered[1].seed) == (3, 9)

    host, now = Offscreen((600, 800)), datetime(2026, 12, 22, 10)
    kiosk = Kiosk(Environment(host, solver), folder, plan, Updates(), clock=lambda: now)
    visitor = Player.at(host, kiosk)
    assert {"venue:logo", "venue:name"} <= visitor.words().keys() and language() == "pl"
    kiosk.show_operators_page()
    words = visitor.words()
    visitor.close()
    assert (words["2026-12-22:won"], words["volume"]) == ("1", "70%")
