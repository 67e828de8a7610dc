"""The welcome screen: the venue's sign and the games, round a table where the solver plays."""

from collections.abc import Callable
from functools import partial
from typing import Final

import pygame
from pygame import Rect
from pygame.event import Event

from game.engine.ruleset import Ruleset
from game.kiosk.places import MARGIN, Places, kiosk_unit, places
from game.kiosk.venue import Venue
from game.play.challenge_offers import has_offers
from game.play.game_manager import GameManager
from game.play.restrictions import Restrictions, plain_title
from game.render.compositor import Layer
from game.render.skin import Skin, shared_skin
from game.render.styles import all_styles
from game.rulesets.codes import Code
from game.rulesets.games.klondike import Klondike
from game.scenes.modern.panels import daily
from game.scenes.modern.panels.visitor_games import Gallery, Pick, large_button, picks_in
from game.scenes.switching.profiles import table_for
from game.translation import LANGUAGES, _
from game.ui.access.report import Report
from game.ui.building import build_all
from game.ui.gui import Gui
from game.ui.modals import Modal
from game.ui.nodes import Button, Column, Grid, Node, label
from game.ui.scene import Host
from game.ui.sheet import Sheet

_MOVING_KEYS: Final = ("Tab", "Shift+Tab", "Left", "Right", "Up", "Down")


class Welcome(Modal):
    """The visitor's choices here are stored in the preferences of the demonstration's manager."""

    name = "welcome"
    repeats_keys = False

    def __init__(
        self,
        host: Host,
        manager: GameManager,
        restrictions: Restrictions,
        venue: Venue,
        languages: tuple[str, ...],
        play: Callable[[Pick], None],
    ) -> None:
        super().__init__(Gui(host.size))
        self._host, self._manager, self._venue = host, manager, venue
        self._languages, self._play = languages, play
        self.sheet = Sheet(self.gui, 1)
        self.tab_stops = lambda: self.sheet.buttons
        self._table = manager.settings.table
        picks = picks_in(restrictions, classic_first=self._table == "classic")
        self._gallery = Gallery(picks, manager.preferences, play)
        self._restrictions = restrictions
        self._at_first = self._choices
        self._title_touched = False

    @property
    def used(self) -> bool:
        """Whether someone has changed the language, the card faces or the page of games."""
        return self._choices != self._at_first

    @property
    def places(self) -> Places:
        count = len(self._languages)
        return places(self._host.size, self._unit, count, has_venue=bool(self._venue))

    def close(self) -> None:
        """Start the game on show. A touch anywhere but on a button leads here."""
        rules = self._manager.game.rules
        if self._title_touched:  # It says Solitaire, so it must not deal Golf.
            offered = (code.rules for code in self._restrictions.offered)
            rules = next((one for one in offered if one.id == Klondike.id), rules)
        table = table_for(rules, self._table)
        self._play(Pick(Code(rules, names_options=table != "classic"), table))

    def handle(self, event: Event) -> bool:
        """Ignore mouse motion, so that the hidden pointer does not highlight a button."""
        released = event.type == pygame.MOUSEBUTTONUP
        self._title_touched = released and self.places.title.collidepoint(event.pos)
        return event.type == pygame.MOUSEMOTION or super().handle(event)

    def key(self, name: str) -> bool:
        if name in _MOVING_KEYS or (self.gui.focus and name in ("Enter", "Space")):
            return False
        if name and name[-1].isalnum() and "Shift" not in name:
            self.close()
        return True

    def layers(self) -> list[Layer]:
        self._sync()
        return self.gui.layers(0)

    def report(self) -> Report:
        self._sync()
        return Report((), self, self.sheet.shown)

    @property
    def _choices(self) -> tuple[object, ...]:
        return self._manager.settings.language, self._manager.settings.faces, self._gallery.page

    @property
    def _unit(self) -> float:
        return kiosk_unit(self._host.size, self._manager.settings.zoom)

    def _sync(self) -> None:
        settings, size, rules = self._manager.settings, self._host.size, self._manager.game.rules
        skin = shared_skin(all_styles()[settings.style], self._unit, size)
        if self.sheet.outdated(skin, self._choices, rules.id):
            self.gui.fit(size)
            self.rect = Rect((0, 0), size)
            self._build(skin, rules)

    def _challenges(self) -> list[Button]:
        if not has_offers(daily.today(), self._restrictions):
            return []
        begin = partial(self._play, Pick(self._restrictions.offered[0], challenges=True))
        return [large_button(_("Challenges"), "challenges", "emoji_events", begin)]

    def _build(self, skin: Skin, rules: Ruleset) -> None:
        where = self.places

        def points(rect: Rect) -> tuple[float, float]:
            return rect.w / skin.unit, rect.h / skin.unit

        # Translators: starts the game that is being demonstrated, such as Spider.
        words = _("Play {game}").format(game=plain_title(rules))
        games = self._gallery.describe(*points(where.games), *self._challenges())
        parts: list[tuple[Node, Rect]] = [
            (_title(), where.title),
            (games, where.games),
            (large_button(words, "demonstration", "play_arrow", self.close), where.play),
        ]
        if self._venue:
            parts.insert(0, (self._venue.sign(skin, *points(where.venue)), where.venue))
        if where.languages:
            across = (where.languages_across,) * 2
            buttons = [self._language(code) for code in self._languages]
            parts.append((Grid(buttons, MARGIN / 2, across=across, fill=True), where.languages))
        build_all(self.sheet, parts)

    def _language(self, code: str) -> Button:
        return Button(
            LANGUAGES[code],
            name=f"language:{code}",
            box="tile",
            chosen=code == self._manager.settings.language,
            on_press=partial(self._manager.preferences.change, language=code),
        )


def _title() -> Node:
    lines = [
        label(_("Solitaire"), 32, "title", name="title", align="centre", tallest=44),
        label(_("Tap a game to play"), 16, name="invitation", align="centre", tallest=24),
    ]
    return Column(lines, 0, "plate", centred=True)
