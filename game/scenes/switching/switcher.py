"""Holds the current scene, switches to another, and recovers from an error."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Final, NamedTuple

from msgspec.structs import asdict
from pygame import Surface
from pygame.event import Event

from game.engine.errors import InputError
from game.engine.game_info import GameInfo
from game.engine.kinds import AnyGame
from game.engine.match import AnyMatch, AnyMatchRules, Match, MatchRules
from game.engine.patience import Patience
from game.play.current_match import CurrentMatch
from game.play.game_manager import GameManager
from game.play.restrictions import Restrictions
from game.render.compositor import Compositor, Frame
from game.rulesets import add_ons
from game.rulesets.codes import AnyCode, Code, is_link, parse_code
from game.rulesets.registry import find, load_add_ons, playable_matches
from game.scenes.modern.panels.games import GamesPanel
from game.scenes.modern.panels.visitor_challenges import VisitorChallengesPanel
from game.scenes.modern.panels.visitor_games import VisitorGamesPanel
from game.scenes.switching.profiles import PROFILES, table_for
from game.scenes.table.scene import Table
from game.storage.crash_guard import opening_watched
from game.storage.files.folder import Folder
from game.storage.games import SavedGames
from game.storage.settings import Preferences, Settings
from game.system.device import Device
from game.translation import N_, _
from game.ui.access.report import Report
from game.ui.scene import Host, PlayerScene, Restful
from game.worker.client import SolverClient

Wanted = Code | Patience | None
AnyWanted = AnyCode | AnyGame | None

GAMES_PANEL: Final = "games"
"""Given to `Host.switch_table`, it leads to the list of games."""
_RECOVERED: Final = N_("Something went wrong. Your game was restored.")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Environment:
    """What outlasts every scene."""

    host: Host
    solver: SolverClient
    device: Device = Device()
    restrictions: Restrictions = Restrictions()


class _Browsing(NamedTuple):
    """A kiosk's visitor has come from another table to look at the modern table's list of games."""

    came_from: str
    panel: VisitorGamesPanel
    beneath: Patience
    """The modern table's game when the list opened."""


class SceneSwitcher(Restful):
    scene: PlayerScene

    def __init__(
        self,
        env: Environment,
        folder: Folder,
        preferences: Preferences[Settings],
        wanted: AnyWanted = None,
        saved_games: SavedGames | None = None,
    ) -> None:
        self.env, self.folder, self.preferences = env, folder, preferences
        self._first_wanted = wanted
        self._saved_games = saved_games or SavedGames(folder)
        self._manager: GameManager | None = None
        self._close_scene: Callable[[], None] | None = None
        self._slots_in_use: set[str] = set()
        self._match_rules: AnyMatchRules | None = None
        """The rules of the match that is showing or being opened, if any."""
        self._browsing: _Browsing | None = None

    @property
    def table(self) -> Table:
        """The scene, which must be a table."""
        assert isinstance(self.scene, Table)
        return self.scene

    def begin(self) -> None:
        self.lay(self.preferences.now.table, self._first_wanted or self._last_match())

    def show(self, scene: PlayerScene) -> None:
        """Close the current scene and show this one."""
        self.end()
        self._take(scene)

    def lay(self, name: str, wanted: AnyWanted = None) -> None:
        """Close the current scene and open the table `name`, or another if the game needs it."""
        if isinstance(wanted, Match) or (
            isinstance(wanted, Code) and isinstance(wanted.rules, MatchRules)
        ):
            self._lay_match(wanted)
            return
        self.end()
        self._match_rules = None
        if isinstance(wanted, Patience) and not wanted.in_statistics:
            name = Settings().table  # The classic table knows a game by its number.
        name = table_for(wanted.rules if wanted else None, name)
        self.preferences.change(table=name)
        env = self.env
        profile = replace(PROFILES[name], restrictions=env.restrictions)
        self._manager = manager = profile.manager(
            self.folder, env.solver, self.preferences, self._saved_games
        )
        manager.has_menu = not env.restrictions.public
        slot = manager.slot(wanted.rules if wanted else manager.usual_game())
        self._slots_in_use, self._close_scene = {slot}, manager.close
        with opening_watched(self._saved_games, slot):
            manager.open(wanted)
            self._take(Table(env.host, manager, profile, env.device))

    def end(self) -> None:
        manager, self._manager, self._browsing = self._manager, None, None
        if manager:
            self._slots_in_use.add(manager.slot(manager.game.rules))
        close, self._close_scene = self._close_scene, None
        if close:
            close()
        self.folder.writer.flush()

    def recover(self) -> None:
        """Reopen the table after an error, with the same game unless that game caused the error."""
        self.end()
        if rules := self._match_rules:
            self.lay(self.preferences.now.table)
            words = _("Something went wrong in {game}, so it was closed. Your game is saved.")
            self.scene.tell(words.format(game=_(rules.title)))
            return
        guilty = [slot for slot in self._slots_in_use if self._breaks_the_table(slot)]
        for slot in guilty:
            self._saved_games.quarantine(slot)
        self.lay(self.preferences.now.table)
        if not guilty:
            self.scene.tell(_(_RECOVERED))

    @property
    def lively(self) -> bool:
        return self.scene.lively

    @property
    def hidden(self) -> bool:
        return self.scene.hidden

    @property
    def front(self) -> object:
        return self.scene.front

    def handle(self, event: Event) -> None:
        self.scene.handle(event)
        host = self.env.host
        name, host.next_table = host.next_table, None
        if name == GAMES_PANEL:
            self._list_games()
        elif name and is_link(name):
            self.lay(self.preferences.now.table, parse_code(name, GameInfo))
        elif name:
            self.lay(name)
        elif self._browsing:
            self._follow_browsing(self._browsing)

    def step(self) -> None:
        self.scene.step()

    def quiet_steps(self, most: int) -> int:
        return self.scene.quiet_steps(most) if isinstance(self.scene, Restful) else 0

    def skip(self, steps: int) -> None:
        if isinstance(self.scene, Restful):
            self.scene.skip(steps)

    def frame(self, blend: float) -> Frame | None:
        return self.scene.frame(blend)

    def report(self) -> Report:
        return self.scene.report()

    def _list_games(self) -> None:
        """Open the modern table's list of games. Closing it returns to the game that was on."""
        left, came_from = self._match_rules, self.preferences.now.table
        self.lay(Settings().table)
        self.scene.settle()  # Otherwise a finished game's panel would replace the list.
        self.scene.open_panel(GAMES_PANEL)
        panel = self.report().modal
        if left and isinstance(panel, GamesPanel):
            panel.playing = left.id
        elif isinstance(panel, VisitorGamesPanel):
            self._browsing = _Browsing(came_from, panel, self.table.manager.game)

    def _follow_browsing(self, browsing: _Browsing) -> None:
        """Go back to the visitor's table if the lists have been closed with nothing chosen."""
        panel, game = self.report().modal, self.table.manager.game
        if panel is browsing.panel or isinstance(panel, VisitorChallengesPanel):
            return
        self._browsing = None
        chosen = browsing.panel.picked or (game.challenge and game is not browsing.beneath)
        if not (chosen or panel):
            self.lay(browsing.came_from)

    def _last_match(self) -> AnyCode | None:
        """The game last played, if it was a match and its add-on is still installed."""
        settings = self.preferences.now
        if settings.table != Settings().table:
            return None
        if find(settings.game) is None and self._saved_games.holds(settings.game):
            # Translators: an add-on is a package that adds a game. {name} is that game's id.
            words = _(
                "Your last game, {name}, needs an add-on that is missing. The game is still saved."
            )
            self.folder.notices.append(words.format(name=settings.game))
            self.folder.notices.extend(failure.sentence for failure in load_add_ons())
        game = playable_matches().get(settings.game)
        return Code(game()) if game else None

    def _lay_match(self, wanted: AnyCode | AnyMatch) -> None:
        try:
            scene = add_ons.scene_of(wanted.rules)
        except InputError as error:
            words = _("{game} was not opened: {cause}.")
            self.folder.notices.append(words.format(game=_(wanted.rules.title), cause=error))
            if not self._close_scene:
                self.lay(self.preferences.now.table)
            return
        self.end()
        self._match_rules = wanted.rules
        self.preferences.change(table=Settings().table)
        current = CurrentMatch(self.folder, self.preferences, self._saved_games, wanted)
        self._take(scene(self.env.host, current, self.env.device))

    def _take(self, scene: PlayerScene) -> None:
        self.scene, self._close_scene = scene, scene.close
        scene.frame(0)
        scene.invalidate()

    def _breaks_the_table(self, slot: str) -> bool:
        """A save is blamed only if it fails again where a new deal does not."""
        return not self._lays(lambda: self._saved_games.load(slot)) and self._lays(lambda: None)

    def _lays(self, wanted: Callable[[], Wanted]) -> bool:
        """Whether a game opens without error, on an off-screen table that saves nothing."""
        env, nowhere = self.env, Folder(None)
        preferences = Preferences(nowhere, Settings)
        preferences.change(**asdict(self.preferences.now) | {"deals": "random"})
        profile = replace(
            PROFILES[preferences.now.table], restrictions=replace(env.restrictions, silent=True)
        )
        try:
            manager = profile.manager(nowhere, env.solver, preferences)
            manager.open(wanted())
            table = Table(env.host, manager, profile, env.device)
            table.settle()
            if frame := table.frame(0):
                Compositor().draw(Surface(env.host.size), frame)
            table.close()
        except Exception:
            log.debug("a trial of the table failed", exc_info=True)
            return False
        return True
