"""The games as a kiosk offers them: a page of large pictures, on its welcome and at its table."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final, NamedTuple

from pygame import Surface

from game.engine.wording import variant_words
from game.play.restrictions import Restrictions
from game.render.classic.look import skin_for
from game.render.shapes import Size
from game.render.skin import Skin
from game.rulesets.codes import Code, write_code
from game.rulesets.games.klondike import Klondike
from game.rulesets.registry import BEST_KNOWN
from game.scenes.modern.context import Context
from game.scenes.modern.panels.base import Panel
from game.scenes.modern.panels.challenge_tiles import DIFFICULTY
from game.scenes.modern.panels.game_pictures import picture_of
from game.storage.settings import Preferences, Settings
from game.translation import _
from game.ui.nodes import Button, Column, Grid, Icon, Node, Picture, Row, label

_GAP: Final = 8
_BUTTON: Final = 54
_LEAST_TILE: Final = (140, 112)
_MOST_TILES: Final = (3, 3)
_TILE_SHAPE: Final = 1.15
_RATED_FROM: Final = 150
_PANEL: Final = (760, 560)
_PANEL_FRAME: Final = (24, 86)


class Pick(NamedTuple):
    """A game, and the table that it is played at."""

    code: Code
    table: str = "modern"
    challenges: bool = False
    """Whether the visit begins with the list of challenges open."""

    @property
    def name(self) -> str:
        classic = self.table == "classic"
        return "classic" if classic else f"game:{write_code(self.code.rules, self.code.seed)}"


def picks_in(restrictions: Restrictions, *, classic_first: bool = False) -> list[Pick]:
    picks = [Pick(code._replace(names_options=True)) for code in restrictions.offered]
    if "classic" not in restrictions.closed_tables:
        picks.insert(0 if classic_first else len(BEST_KNOWN), Pick(Code(Klondike()), "classic"))
    return picks


def large_button(
    words: str, name: str, icon: str, on_press: Callable[[], object], box: str = "button"
) -> Button:
    parts: list[Node] = [Icon(icon=icon, points=26)] if icon else []
    parts.append(label(words, 19, align="centre", tallest=_BUTTON - 8))
    content = Row(parts, 6, padding=(8, 0), centred=True)
    return Button(words, name=name, on_press=on_press, content=content, box=box, height=_BUTTON)


def large_switch(words: str, name: str, icon: str, on: bool, turn: Callable[[], object]) -> Button:
    return replace(large_button(words, name, "check" if on else icon, turn), chosen=on)


class Gallery:
    """Pictures of the games, in pages, since a newcomer may not think of dragging a list."""

    def __init__(
        self,
        picks: Sequence[Pick],
        preferences: Preferences[Settings],
        play: Callable[[Pick], None],
    ) -> None:
        self._picks, self._preferences, self._play = picks, preferences, play
        self.page = 0

    def describe(self, width: float, height: float, settings: Settings, *others: Button) -> Column:
        """The gallery for an area of this size in points. `others` are added to its buttons."""
        height -= _BUTTON + _GAP
        across, down = _arrangement(len(self._picks), width, height)
        pages = math.ceil(len(self._picks) / (across * down))
        shown = self._picks[self.page % pages * across * down :][: across * down]
        tall = math.floor((height + _GAP) / down - _GAP) - 1
        tiles = Grid(
            [self._tile(pick, settings, tall) for pick in shown],
            _GAP,
            across=(across, across),
            centred=True,
        )
        large = self._preferences.now.faces == "jumbo"
        turn = partial(self._preferences.change, faces="standard" if large else "jumbo")
        buttons = [large_switch(_("Large cards"), "large_cards", "search", large, turn), *others]
        if pages > 1:
            more = _("More games")
            words = f"{more} {self.page % pages + 1}/{pages}"
            buttons.append(large_button(words, "more_games", "chevron_right", self._turn))
        return Column(
            [Column([tiles], height=height - 1, grow=1), Row(buttons, _GAP, even=True)], _GAP
        )

    def _turn(self) -> None:
        self.page += 1

    def _tile(self, pick: Pick, settings: Settings, height: float) -> Button:
        rules = pick.code.rules
        title = _("Classic Solitaire") if pick.table == "classic" else _(rules.title)
        detail, picture = self._detail(pick), picture_of(type(rules), settings, 20)
        lines: list[Node] = [
            replace(_in_old_window(picture) if pick.table == "classic" else picture, grow=1),
            label(title, 19, align="centre", tallest=28),
        ]
        if detail or height >= _RATED_FROM:
            words = detail or _(DIFFICULTY[rules.difficulty - 1])
            lines.append(label(words, 14, "text", align="centre", tallest=34))
        return Button(
            f"{title}, {detail}" if detail else title,
            name=pick.name,
            content=Column(lines, 0, padding=(6, 6)),
            on_press=partial(self._play, pick),
            height=height,
        )

    def _detail(self, pick: Pick) -> str:
        """The words that tell this pick from the usual game, or from another variant on offer."""
        rules, seed = pick.code.rules, pick.code.seed
        if pick.table == "classic":
            # Translators: under "Classic Solitaire", which looks like that of an old computer.
            return _("As on old computers")
        if seed is not None:
            return _("Deal {number}").format(number=seed)
        alike = [p for p in self._picks if (p.code.rules.id, p.table) == (rules.id, pick.table)]
        return variant_words(rules) if len(alike) > 1 or write_code(rules) != rules.id else ""


def _in_old_window(picture: Picture) -> Picture:
    def paint(skin: Skin, size: Size) -> Surface:
        bar, edge = size[1] // 6, max(1, size[1] // 30)
        window = Surface(size)
        window.fill("#c0c0c0")
        inside = window.get_rect().inflate(-2 * edge, -2 * edge)
        window.fill("#000080", (inside.topleft, (inside.w, bar)))
        side = max(1, bar - 2 * edge)
        for place in range(1, 4):  # Minimise, maximise and close.
            window.fill("#c0c0c0", (inside.right - place * (side + edge), 2 * edge, side, side))
        # The classic table is green in every style.
        table = picture.paint(skin_for(size, 1), (inside.w, inside.h - bar - edge))
        window.blit(table, (edge, bar + 2 * edge))
        return window

    return replace(picture, paint=paint, shows=(picture.shows, "classic"))


def _arrangement(count: int, width: float, height: float) -> tuple[int, int]:
    """How many tiles go across and down: as many as stay large, in the grid that fits best."""
    most_across, most_down = (
        max(1, min(most, int((room + _GAP) // (least + _GAP))))
        for room, least, most in zip((width, height), _LEAST_TILE, _MOST_TILES, strict=True)
    )
    count = min(count, most_across * most_down)
    ways = [(across, math.ceil(count / across)) for across in range(1, most_across + 1)]
    return max(
        (way for way in ways if way[1] <= most_down),
        key=lambda way: min(width / way[0] / _TILE_SHAPE, height / way[1]),
    )


class VisitorGamesPanel(Panel):
    name = "games"
    width = _PANEL[0]

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        picks = picks_in(self.context.restrictions)
        self._gallery = Gallery(picks, self.manager.preferences, self._play)

    def state(self) -> Hashable:
        return self._gallery.page, self.manager.settings.faces, self.manager.settings.sound

    def heading(self) -> str:
        return _("Games")

    def body(self) -> list[Node]:
        looks, on = self.context.looks(), self.manager.settings.sound
        width, height = (
            min(most, room / looks.skin.unit - frame)
            for room, most, frame in zip(
                looks.geometry.panel_room, _PANEL, _PANEL_FRAME, strict=True
            )
        )
        turn = partial(self.manager.preferences.change, sound=not on)
        sound = large_switch(_("Sound"), "sound", "volume_off", on, turn)
        others = [] if self.context.restrictions.silent else [sound]
        if (daily := self.context.commands.button("daily")).enabled:
            others.append(large_button(daily.words, "challenges", daily.icon, daily.on_press))
        return [self._gallery.describe(width, height, self.manager.settings, *others)]

    def _play(self, pick: Pick) -> None:
        self.close()
        rules = self.manager.game.rules
        if pick.table == "classic":
            self.context.commands.run("classic")
        elif pick.code.seed is not None or write_code(pick.code.rules) != write_code(rules):
            self.manager.open(pick.code)
