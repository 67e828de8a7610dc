"""A challenge is met: its stamp or star, and the next challenge."""

from collections.abc import Hashable
from dataclasses import replace
from datetime import date

from game.engine.goal_words import task_sentence
from game.play.challenge_offers import next_challenge
from game.play.challenge_titles import day_of
from game.play.dates import day_words
from game.scenes.modern.context import Context
from game.scenes.modern.goal_bar import way_out
from game.scenes.modern.panels.challenge_tiles import tour_star_words
from game.scenes.modern.panels.daily import DailyPanel
from game.scenes.modern.panels.results import ResultsPanel, stamp
from game.scenes.modern.panels.star_row import star
from game.scenes.modern.panels.tour import TourPanel
from game.scenes.modern.tally import Tally
from game.storage.challenges import tour_of
from game.translation import _, grouped
from game.ui.nodes import Button, Node, Row, Space, Text


class MetPanel(ResultsPanel):
    name = "met"
    first_focus = "met:next"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        game, progress = self.manager.game, self.manager.progress
        assert game.challenge
        self._challenge, self._table = game.challenge, game.challenge.id.partition(":")[0]
        self._earned = progress.is_met(game.challenge.id) and not game.played_out
        self._next = next_challenge(game.challenge, progress, context.restrictions)
        self.tally = Tally(None, str, [game.challenge.id] if self._earned else [])

    @property
    def spares_cards(self) -> bool:
        return False

    def state(self) -> Hashable:
        return self.manager.settings

    def heading(self) -> str:
        return _("The solver met the goal") if self.manager.game.played_out else _("Well done!")

    def body(self) -> list[Node]:
        goal = task_sentence(self._challenge)
        said = _("The goal was: {goal}").format(goal=goal)
        task = Text(goal, 15.5, name="met:goal", align="centre", spoken=said)
        others = [replace(way_out(self.context), name="met:leave")]
        if self._next and self._has_today and not self.manager.game.played_out:
            others.insert(0, replace(self._today(), name="met:today", box="tile"))
        return [*self._reward(), task, Space(height=6), self._onward(), Row(others, even=True)]

    def go_on(self) -> None:
        self._onward().on_press()

    @property
    def _has_today(self) -> bool:
        return "daily" in self.context.commands and self.context.restrictions.challenges

    def _today(self) -> Button:
        button = self.context.commands.button("daily" if self._has_today else "new_deal")
        if not self._has_today:
            return button
        return replace(button, words=_("More challenges"), on_press=self._open_list)

    def _open_list(self) -> None:
        """Open the list that this challenge came from."""
        commands, day = self.context.commands, day_of(self._challenge)
        commands.run("tour" if self._table == "tour" and "tour" in commands else "daily")
        panel = self.context.panels.top
        if isinstance(panel, TourPanel):
            panel.show(type(self._challenge.rules))
        elif isinstance(panel, DailyPanel) and day:
            panel.show(min(day, panel.day))

    def _onward(self) -> Button:
        if self.manager.game.played_out:
            button = replace(self.context.commands.button("restart"), words=_("Try again"))
        elif following := self._next:
            button = Button(
                _("Next puzzle") if self._table == "puzzle" else _("Next challenge"),
                icon="play_arrow",
                on_press=lambda: self.manager.open_challenge(following),
            )
        else:
            button = self._today()
        return replace(button, name="met:next", box="button", height=56)

    def _reward(self) -> list[Node]:
        """The new stamp or star is named by the challenge's id, by which the tally finds it."""
        if not self._earned:
            return []
        progress, name = self.manager.progress, self._challenge.id
        if self._table == "tour" and self.manager.settings.show_stars:
            tour = tour_of(self._challenge.rules.id)
            stars = [star(one.id, "", progress.is_met(one.id), 60) for one in tour]
            count = progress.tour_stars(self._challenge.rules.id)
            return [Row(stars, even=True), _tally_line(tour_star_words(count, len(tour)))]
        public = self.context.restrictions.public
        if (day := day_of(self._challenge)) and not public:
            streak = _("Days in a row: {count}").format(count=progress.streak(date.today()))
            dated = Text(day_words(day), 15.5, "bold", name="met:day", align="centre")
            # Translators: stamped on the results when a challenge marks its day in the calendar.
            stamped = stamp(name, _("You won the day"), "calendar_month", 4, 1.6)
            return [dated, stamped, _tally_line(streak)]
        met = stamp(name, _("Goal met"), "verified", 4, 1.6)
        if self._table == "puzzle":
            solved = _("Puzzles solved: {count}").format(count=grouped(progress.puzzles_met()))
            return [met, _tally_line(solved)]
        return [met]


def _tally_line(words: str) -> Text:
    return Text(words, 17, "bold", "highlight", "centre", name="met:count", height=28)
