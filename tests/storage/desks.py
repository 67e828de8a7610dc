"""Running copies of the game, without a table, and what a later start finds of their work."""

from game.engine.actions import DRAW
from game.play.desk import GameManager
from game.rulesets.codes import parse_code
from game.solver.process.client import SolverClient
from game.storage.folder import Folder
from game.storage.games import SavedGames
from game.storage.records import Records
from game.storage.settings import Preferences, Settings


def run(path, code="golf", kind=GameManager):
    """Random deals need no search, so the worker never starts."""
    folder = Folder(path)
    preferences = Preferences(folder, Settings)
    preferences.change(deals="random", told_uncompiled=True)
    desk = kind(folder, SolverClient(), preferences)
    desk.open(parse_code(code))
    folder.writer.flush()
    return desk


def act(desk, *actions):
    for action in actions:
        desk.play([action])
        desk.folder.writer.flush()
    return desk


def draw(desk, times=1):
    return act(desk, *[DRAW] * times)


def leave(desk):
    desk.close()
    desk.folder.writer.flush()


def games(path, slot="golf"):
    """The deal number and length of the slot's game, and then of each one set aside."""
    shelf = SavedGames(Folder(path))
    found = [shelf.load(slot), *map(shelf.fetch, shelf.aside(slot))]
    assert not shelf.folder.notices
    return [(game.seed, len(game.steps)) for game in found if game]


def results(path):
    folder = Folder(path)
    found = Records(folder).results
    folder.writer.flush()
    assert not folder.notices
    return [(result.seed, result.won) for result in found]
