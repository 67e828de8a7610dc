"""The games as a kiosk offers them: a page of large pictures, on its welcome and at its table."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final, NamedTuple

import pygame
from pygame import Rect, Surface

from game.engine.ruleset import Ruleset
from game.play.restrictions import Restrictions, plain_title
from game.render.classic.look import skin_for
from game.render.shapes import Size, blit_at, rounded
from game.render.skin import Skin
from game.rulesets.codes import Code, write_code
from game.rulesets.games.klondike import Klondike
from game.rulesets.registry import BEST_KNOWN
from game.scenes.modern.context import Context
from game.scenes.modern.panels.base import Panel
from game.scenes.modern.panels.game_pictures import picture_of
from game.scenes.modern.panels.visitor_words import about, rating, variant
from game.storage.settings import Preferences, Settings
from game.translation import _
from game.ui.nodes import CONTROL, Button, Column, Grid, Icon, Node, Picture, Row, Text, label

_GAP: Final = 8
_BUTTON: Final = 54
_LEAST_TILE: Final = (140, 112)
_MOST_TILES: Final = (3, 3)
_TILE_SHAPE: Final = 1.15
_ROOMY_FROM: Final = 160
_SMALL_PICTURE: Final = 80
_LIKE_FELT: Final = (60, 60, 60)
_MOST_DETAILS: Final = 3
_TWO_LINES: Final = 46
"""About as many letters as fit under the title of the smallest tile."""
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
    words: str,
    name: str,
    icon: str,
    on_press: Callable[[], object],
    box: str = "button",
    *,
    last: bool = False,
) -> Button:
    """The icon comes before the words, unless it is to come `last`."""
    parts: list[Node] = [Icon(icon=icon, points=26)] if icon else []
    parts.insert(0 if last else 1, label(words, 19, align="centre", tallest=_BUTTON - 8))
    content = Row(parts, 6, padding=(8, 0), centred=True)
    return Button(words, name=name, on_press=on_press, content=content, box=box, height=_BUTTON)


def language_button(on_press: Callable[[], object]) -> Button:
    face = Icon(icon="language", points=34)
    return replace(_wordless(_("Language"), "language", face, on_press), box="tile")


def _wordless(words: str, name: str, face: Node, on_press: Callable[[], object]) -> Button:
    """A button that shows only a sign. Its words are for listeners."""
    content = Row([face], centred=True)
    return Button(words, name=name, on_press=on_press, content=content, width=CONTROL)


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

    def describe(self, width: float, height: float, *others: Button) -> Column:
        """The gallery for an area of this size in points. `others` are added to its buttons."""
        height -= _BUTTON + _GAP
        across, down = _arrangement(len(self._picks), width, height)
        pages = math.ceil(len(self._picks) / (across * down))
        shown = self._picks[self.page % pages * across * down :][: across * down]
        tall = math.floor((height + _GAP) / down - _GAP) - 1
        tiles = Grid(
            [self._tile(pick, tall) for pick in shown],
            _GAP,
            across=(across, across),
            centred=True,
        )
        large = self._preferences.now.faces == "jumbo"
        turn = partial(self._preferences.change, faces="standard" if large else "jumbo")
        buttons = [large_switch(_("Large cards"), "large_cards", "search", large, turn), *others]
        row: list[Node] = [replace(button, width=1, grow=1) for button in buttons]
        if pages > 1:
            arrow = Icon(icon="chevron_left", points=30)
            # Translators: the arrow that goes back to the previous page of games.
            back = _wordless(_("Previous games"), "previous_games", arrow, self._back)
            more = _("More games")
            words = f"{more} {self.page % pages + 1}/{pages}"
            forward = large_button(words, "more_games", "chevron_right", self._forward, last=True)
            row += [back, replace(forward, width=1, grow=1)]
        return Column([Column([tiles], height=height - 1, grow=1), Row(row, _GAP)], _GAP)

    def _forward(self) -> None:
        self.page += 1

    def _back(self) -> None:
        self.page -= 1

    def _tile(self, pick: Pick, height: float) -> Button:
        picture = picture_of(type(pick.code.rules), self._preferences.now, 20)
        if pick.table == "classic":
            # Its name leaves out the word Solitaire, so that newcomers go where the hints are.
            # Translators: the name of the classic table, which looks like an old computer's game.
            title = _("1990s look")
            # Translators: "Draw three" means that three cards are drawn at a time.
            lines = [_("As on old computers. Draw three, no hints")]
            grade, picture = "", _in_old_window(picture)
        else:
            offered = [other.code.rules for other in self._picks if other.table == pick.table]
            title = plain_title(pick.code.rules)
            lines = _details(pick.code, offered, roomy=height >= _ROOMY_FROM)
            grade = rating(pick.code.rules, offered) if pick.code.seed is None else ""
        parts: list[Node] = [
            replace(_with_badge(picture, grade) if grade else picture, grow=1),
            label(title, 19, align="centre", tallest=26),
            *(_detail(words, roomy=height >= _ROOMY_FROM) for words in lines),
        ]
        return Button(
            ", ".join(filter(None, (title, grade, *lines))),
            name=pick.name,
            content=Column(parts, 0, padding=(6, 6)),
            on_press=partial(self._play, pick),
            height=height,
        )


def _details(code: Code, offered: Sequence[Ruleset], *, roomy: bool) -> list[str]:
    """The lines under a tile's title. The variant comes first, as two tiles can share a title."""
    rules = code.rules
    deal = [] if code.seed is None else [_("Deal {number}").format(number=code.seed)]
    parts = deal + variant(rules, offered)
    own = " · ".join(parts[:_MOST_DETAILS]) + ("…" if len(parts) > _MOST_DETAILS else "")
    if not own:
        return [about(rules)]
    if roomy:
        return [own, about(rules)]
    if len(both := f"{own} · {about(rules)}") <= _TWO_LINES:
        return [both]
    # There is no room for the caption, which gives the proper name, so the name comes here.
    return [own if plain_title(rules) == _(rules.title) else f"{_(rules.title)} · {own}"]


def _detail(words: str, *, roomy: bool) -> Text:
    """A small tile keeps room for two lines, so that the pictures in a row are the same size."""
    points, height = (14, 36) if roomy else (13, 32)
    return Text(words, points, align="centre", tallest=height, height=0 if roomy else height)


def _with_badge(picture: Picture, words: str) -> Picture:
    def paint(skin: Skin, size: Size) -> Surface:
        whole, edge = picture.paint(skin, size).copy(), skin.px(2)
        points = 13 if size[1] >= skin.px(_SMALL_PICTURE) else 11
        text = skin.line(words, "bold", points, "#ffffff", size[0] - 8 * edge)
        badge, room = text.get_rect().inflate(4 * edge, 0), whole.get_rect().inflate(-edge, -edge)
        corners = badge.move_to(bottomright=room.bottomright), badge.move_to(topright=room.topright)
        badge = max(corners, key=partial(_bare_felt, whole))
        whole.blit(rounded(badge.size, badge.h / 2, "#101010e0"), badge)
        blit_at(whole, text, center=badge.center)
        return whole

    return replace(picture, paint=paint, shows=(picture.shows, words))


def _bare_felt(picture: Surface, area: Rect) -> int:
    """How many pixels of this area show no card. The faint outline of an empty pile counts too."""
    felt = picture.get_at((picture.width // 2, 0))
    part = picture.subsurface(area.clip(picture.get_rect()))
    return pygame.mask.from_threshold(part, felt, _LIKE_FELT).count()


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
        self.picked = False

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
        return [self._gallery.describe(width, height, *others)]

    def _play(self, pick: Pick) -> None:
        self.picked = True
        self.close()
        self.context.coach.lesson.leave()
        if pick.table == "classic":
            self.context.commands.run("classic")
        else:
            self.manager.choose(pick.code)
