"""Reads off the screen what a data folder holds. Nothing here depends on the language."""

from contextlib import closing, contextmanager

from game.app.offscreen import Offscreen
from game.rulesets.codes import write_code
from game.rulesets.registry import patiences
from game.scenes.switching.desktop_switcher import DesktopSwitcher
from game.scenes.switching.switcher import Environment
from game.scenes.switching.updates import Updates
from game.storage.files.folder import Folder
from game.storage.settings import Preferences, Settings
from game.translation import _
from tests.player import Player

_NEVER_DEALT = 8_000_000_000


def launch(solver, path):
    """Start the program with the folder's own settings, some of which `Player` would change."""
    host, folder = Offscreen((1300, 900)), Folder(path)
    preferences = Preferences(folder, Settings)
    program = DesktopSwitcher(Environment(host, solver), folder, preferences, None, Updates())
    return closing(Player.at(host, program))


def controls(player):
    """The value of each switch and choice in Settings, Looks, Coach and the menu."""
    states = {}
    for command in ("settings", "looks", "coach", "menu"):
        with _panel(player, command):
            states |= {name: node.state for name, node in _nodes(player).items()}
    return {name: state.get("value", state.get("on")) for name, state in states.items()}


def games_in_progress(player):
    """The games that the gallery marks, which it does by adding to their titles."""
    with _panel(player, "games") as panel:
        nodes = _nodes(player)
        return {game.id for game in panel.found if nodes[f"game:{game.id}"].words != _(game.title)}


def statistics(player):
    """The figures on each variant's page, in their order."""
    pages = {}
    with _panel(player, "statistics") as panel:
        for rules in player.manager.records.variants():
            panel.rules = rules
            figures = (node for node in _nodes(player).values() if node.role == "text")
            pages[write_code(rules)] = " ".join(node.words for node in figures if node.spoken)
    return pages


def stamped_days(player):
    """The days of this month that the calendar stamps. Any other day shows only its number."""
    with _panel(player, "daily"):
        days = {n[4:]: node for n, node in _nodes(player).items() if n.startswith("day:")}
        return [day for day, node in days.items() if not node.words.isdigit()]


def write_everything(player):
    """Have this version write the settings, the statistics and each game in progress anew."""
    manager, first = player.manager, player.game.rules.id
    for game in (*sorted(manager.games_in_progress() & patiences().keys()), first):
        manager.switch_to(game)
        manager.save()
    manager.records.remember_help(player.game.rules, _NEVER_DEALT)
    player.until(lambda: not manager.dealing)


@contextmanager
def _panel(player, command):
    player.table.run(command)
    yield player.chrome.panel
    player.chrome.close()


def _nodes(player):
    """All that the open panel shows, scrolled to its end."""
    nodes = {}
    player.look()
    for name in [button.name for button in player.chrome.gui.buttons]:
        if not nodes.keys() & {name, name.partition(":")[0]}:
            player.button(name).reveal()
            player.look()
            nodes |= {one.name: one.node for one, inside in player.program.report().nodes if inside}
    return nodes
