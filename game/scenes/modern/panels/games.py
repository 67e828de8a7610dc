"""The gallery of games, with favourites, families, and typing to find one."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Final

from pygame import Rect

from game.engine.families import Family
from game.engine.game_info import GameInfo
from game.rulesets.codes import write_link
from game.rulesets.games import SHIPPED_GAMES
from game.rulesets.names import also_called, is_found_by_other_name, search
from game.rulesets.registry import load_add_ons, playable_matches
from game.scenes.modern.context import Context
from game.scenes.modern.panels.base import Panel
from game.scenes.modern.panels.challenge_tiles import DIFFICULTY, tour_star_words, tour_stars
from game.scenes.modern.panels.game_pictures import picture_of
from game.translation import N_, _
from game.ui.frames import section
from game.ui.layout import Layout
from game.ui.nodes import Button, Column, Field, Grid, Icon, Node, Row, Space, Text, label

_CARD: Final = 220
_FAMILIES_FROM: Final = 13
"""Families get headings from this many games. With fewer, most would hold only one game."""
_LUCK: Final = (N_("Mostly skill"), N_("Skill and luck"), N_("Mostly luck"))

Game = type[GameInfo]


class GamesPanel(Panel):
    name = "games"
    width = 1240

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.typing = not self.context.restrictions.public
        self.first_focus = None if self.typing else f"game:{self.manager.game.rules.id}"
        self.sought = ""
        self.playing = self.manager.game.rules.id
        """The id of the game that is shown when the panel closes."""
        self._games: list[Game] = [*self.context.restrictions.games]
        self._failures = []
        if not self.context.restrictions.public:
            self._failures = load_add_ons()
            self._games += playable_matches().values()
        self._in_progress = self.manager.games_in_progress()
        if self.context.coach.end.over:
            self._in_progress.discard(self.manager.game.rules.id)
        # A game stays where it is when its star is pressed, until the panel is next opened.
        self._first = self.manager.settings.favourites

    @property
    def found(self) -> list[Game]:
        return search(self.sought, self._games)

    def state(self) -> Hashable:
        return self.sought, self.manager.settings.favourites, self.playing

    def key(self, name: str) -> bool:
        found = self.found
        if name == "Enter" and self.gui.focus is None and self.sought.strip() and found:
            self._play(found[0].id)
        elif name == "Down" and self.gui.focus is None and self.sheet and found:
            first = next(b for b in self.sheet.buttons if b.name.startswith("game:"))
            self.gui.focus = first.name
        else:
            return False
        return True

    def close(self) -> None:
        super().close()
        if match := playable_matches().get(self.playing):
            self.context.host.switch_table(write_link(match(), None))

    def heading(self) -> str:
        return _("Games")

    def top(self) -> Node | None:
        if not self.typing:
            return None
        words = _("Type a game's name")
        field = Field(words, name="find", text=self.sought, on_change=self._seek, grow=1)
        prompt = Text(words, 14, name="find:title", tone="faint", label=True)
        return Row([Space(), Icon(icon="search", points=22, tone="faint"), prompt, field], 6)

    def body(self) -> list[Node]:
        failures = [
            Text(failure.sentence, 14, name=f"failure:{number}", tone="highlight")
            for number, failure in enumerate(self._failures)
        ]
        return [*failures, *self._gallery()]

    def _gallery(self) -> list[Node]:
        found = self.found
        if not found:
            words = _("No game matches “{text}”.").format(text=self.sought.strip())
            return [Text(words, name="nothing", align="centre", height=120)]
        first = [game for game in found if game.id in self._first]
        rest = [game for game in found if game not in first]
        if len(found) < _FAMILIES_FROM:
            return [self._grid(first + rest)]
        groups = {_("Favourites"): first}
        groups |= {_(f.title): [game for game in rest if game.family is f] for f in Family}
        return [section(title, self._grid(games)) for title, games in groups.items() if games]

    def preferred_place(self, layout: Layout, tree: Node) -> Rect:
        """Keep the panel's size while a search shortens the list, so that the field stays put."""
        geometry = self.context.looks().geometry
        size = layout.size(tree, geometry.panel_room)
        if self.sought and self.rect.w == size[0]:
            size = size[0], min(self.rect.h, geometry.panel_room[1])
        return geometry.centred(size)

    def _grid(self, games: Sequence[Game]) -> Grid:
        return Grid([self._card(game) for game in games], 8, across=(1, 5), cell=_CARD)

    def _card(self, game: Game) -> Node:
        title, favourite = _(game.title), game.id in self.manager.settings.favourites
        heading: list[Node] = [label(title, 17, grow=1)]
        if game.id in self._in_progress:
            heading.append(label(_("In progress"), 11.5, tone="faint"))
        why = also_called(game) if is_found_by_other_name(self.sought, game) else ""
        lines: list[Node] = [
            picture_of(game, self.manager.settings, 118),
            Row(heading, padding=(2, 0)),
            Row(
                [Text(why or _(game.summary), 12.5, tone="faint", top=True, tallest=60, grow=1)],
                padding=(2, 0),
            ),
        ]
        words = (
            _("{game}, in progress").format(game=title) if game.id in self._in_progress else title
        )
        earned = 0
        if self.manager.settings.show_stars and game in SHIPPED_GAMES:
            earned = self.manager.progress.tour_stars(game.id)
            lines.insert(2, Row([tour_stars(earned, 15)], padding=(2, 0)))
        card = Button(
            words,
            spoken=f"{words}, {tour_star_words(earned)}" if earned else None,
            name=f"game:{game.id}",
            content=Column(lines, 2, padding=(8, 8)),
            box="tile",
            chosen=game.id == self.playing,
            on_press=partial(self._play, game.id),
            grow=1,
        )
        named = _("Remove {game} from favourites") if favourite else _("Add {game} to favourites")
        star = Button(
            named.format(game=title),
            name=f"favourite:{game.id}",
            icon="star_filled" if favourite else "star",
            bare=True,
            on_press=partial(self._favour, game.id),
        )
        rating = f"{_(DIFFICULTY[game.difficulty - 1])} · {_(_LUCK[game.luck - 1])}"
        facts = Text(rating, 13.5, name=f"game:{game.id}:meaning", label=True, grow=1)
        return Column([card, Row([Space(width=6), facts, star])], 0)

    def _seek(self, text: str) -> None:
        self.sought, self.gui.focus = text, None

    def _favour(self, game_id: str) -> None:
        before = self.manager.settings.favourites
        after = (
            [one for one in before if one != game_id] if game_id in before else [*before, game_id]
        )
        self.manager.preferences.change(favourites=tuple(after))

    def _play(self, game_id: str) -> None:
        self.playing = game_id
        self.close()
        if game_id not in playable_matches():
            self.manager.switch_to(game_id)
