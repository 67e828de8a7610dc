"""The tour: every game with its stars, and then the chosen game's five challenges."""

from collections.abc import Hashable
from functools import partial
from typing import Final

from game.engine.ruleset import Ruleset
from game.scenes.modern.context import Context
from game.scenes.modern.panels.challenge_tiles import (
    DIFFICULTY,
    ChallengesPanel,
    tour_star_words,
    tour_stars,
)
from game.scenes.modern.panels.game_pictures import picture_of
from game.storage.challenges import A_TOUR, tour_of
from game.translation import _
from game.ui.nodes import Button, Column, Grid, Node, Row, Space, Text, label

_LEVELS: Final = (0, 0, 1, 2, 2)
"""Which word of `DIFFICULTY` each of the five challenges has."""


class TourPanel(ChallengesPanel):
    name = "tour"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._games = [game for game in self.context.restrictions.games if tour_of(game.id)]
        self.show(None)

    def state(self) -> Hashable:
        return self.game, self.manager.game.succeeded

    def heading(self) -> str:
        return f"{_('Tour')} · {_(self.game.title)}" if self.game else _("Tour")

    def top(self) -> Node:
        stars = self.manager.progress.tour_stars
        if self.game:
            back = partial(self.show, None)
            button = Button(_("All games"), name="all_games", icon="chevron_left", on_press=back)
            return Row([button, Space(grow=1), tour_stars(stars(self.game.id), 26)])
        earned = sum(stars(game.id) for game in self._games)
        words = tour_star_words(earned, A_TOUR * len(self._games))
        return Text(words, 15, "bold", align="centre", name="stars")

    def body(self) -> list[Node]:
        if self.game:
            return [Column(self._tiles(self.game), 6)]
        return [Grid([self._card(game) for game in self._games], 6, across=(1, 6), cell=136)]

    def _tiles(self, game: type[Ruleset]) -> list[Button]:
        return [
            self.tile(
                one,
                _("Challenge {number}").format(number=number),
                _(DIFFICULTY[_LEVELS[number - 1]]),
            )
            for number, one in enumerate(tour_of(game.id), 1)
        ]

    def _card(self, game: type[Ruleset]) -> Button:
        earned, title = self.manager.progress.tour_stars(game.id), _(game.title)
        lines = [
            picture_of(game, self.manager.settings, 76),
            label(title, 14, align="centre", grow=1),
            Row([tour_stars(earned, 17)], centred=True),
        ]
        return Button(
            f"{title}, {tour_star_words(earned)}",
            name=f"tour:{game.id}",
            content=Column(lines, 2, padding=(6, 6)),
            box="tile",
            on_press=partial(self.show, game),
        )

    def show(self, game: type[Ruleset] | None) -> None:
        self.game, self.width = game, 560 if game else 960
        if self.sheet:
            self.sheet.forget()  # Each page begins at its top.
            if self.gui.focus:
                first = self.first_to_do(self._tiles(game)) if game else None
                self.gui.focus = first or ("all_games" if game else f"tour:{self._games[0].id}")
