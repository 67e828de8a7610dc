"""Running copies of the game, without a table, and what a later start finds of their work."""

from game.engine.actions import DRAW
from game.play.game_manager import GameManager
from game.rulesets.codes import parse_code
from game.storage.files.folder import Folder
from game.storage.games import SavedGames
from game.storage.records import Records
from game.storage.settings import Preferences, Settings
from game.worker.client import SolverClient


def run(path, code="golf", kind=GameManager):
    """Random deals need no search, so the worker never starts."""
    folder = Folder(path)
    preferences = Preferences(folder, Settings)
    preferences.change(deals="random", told_uncompiled=True)
    manager = kind(folder, SolverClient(), preferences)
    manager.open(parse_code(code))
    folder.writer.flush()
    return manager


def act(manager, *actions):
    for action in actions:
        manager.play([action])
        manager.folder.writer.flush()
    return manager


def draw(manager, times=1):
    return act(manager, *[DRAW] * times)


def leave(manager):
    manager.close()
    manager.folder.writer.flush()


def games(path, slot="golf"):
    """The deal number and length of the slot's game, and then of each one set aside."""
    saved_games = SavedGames(Folder(path))
    found = [saved_games.load(slot), *map(saved_games.fetch, saved_games.aside(slot))]
    assert not saved_games.folder.notices
    return [(game.seed, len(game.steps)) for game in found if game]


def results(path):
    folder = Folder(path)
    found = Records(folder).results
    folder.writer.flush()
    assert not folder.notices
    return [(result.seed, result.won) for result in found]
