"""The buttons that begin a challenge, and the panel that they lie on."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Final

from game.engine.goal_words import goal_sentence
from game.engine.goals import Challenge
from game.engine.wording import sentences, variant_words
from game.play.challenge_offers import next_puzzle, offered
from game.render import awards
from game.scenes.modern.panels.base import Panel
from game.scenes.modern.panels.game_pictures import picture_of_view
from game.storage import challenges
from game.translation import N_, _, grouped, ngettext
from game.ui.nodes import Button, Column, FirstFit, Icon, Node, Picture, Row, Text, label

DIFFICULTY: Final = (N_("Easy"), N_("Medium"), N_("Hard"))
_PICTURE: Final = (108, 70)
_PICTURED_FROM: Final = 340


def tour_star_words(earned: int, total: int = challenges.A_TOUR) -> str:
    words = ngettext(
        "{count} of {total} challenge done", "{count} of {total} challenges done", total
    )
    return words.format(count=earned, total=total)


def tour_stars(earned: int, points: float) -> Picture:
    paint = partial(awards.star_row, earned=earned, total=challenges.A_TOUR)
    width = points * challenges.A_TOUR
    return Picture(tour_star_words(earned), paint=paint, shows=earned, width=width, height=points)


def way_in(name: str, icon: str, title: str, detail: str, go: Callable[[], object]) -> Button:
    """A button with a line of explanation under its title."""
    words = Column([label(title, 16), Text(detail, 12.5, tone="faint")], 0, grow=1, width=1)
    parts = Row([Icon(icon=icon, points=26), replace(words, centred=True)], 8, padding=(10, 6))
    return Button(f"{title}, {detail}", name=name, content=parts, box="tile", on_press=go, grow=1)


class ChallengesPanel(Panel):
    """The base of the panels where a challenge is chosen."""

    def tiles_of_day(self, day: date, *, pictured: bool = True) -> list[Button]:
        return [
            self.tile(
                one, self.context.restrictions.title_of(one.rules), _(level), pictured=pictured
            )
            for one, level in zip(challenges.of_day(day), DIFFICULTY, strict=True)
            if offered([one], self.context.restrictions)
        ]

    def tile(
        self, challenge: Challenge, title: str, level: str = "", *, pictured: bool = True
    ) -> Button:
        done, goal = self.manager.progress.is_met(challenge.id), goal_sentence(challenge)
        rules = challenge.rules
        variant = variant_words(rules) if rules.options != type(rules)().options else ""
        started = "" if done else self._started(challenge)
        heading = [
            label(title, 18, grow=1),
            *([label(started, 12.5, tone="highlight")] if started else []),
            *([label(level, 12.5, tone="faint")] if level else []),
        ]
        lines = [Row(heading, 8), Text(goal, 14)]
        lines += [Text(variant, 12.5, tone="faint")] if variant else []
        words = Column(lines, 0, grow=1, width=1, centred=True)
        mark: Node = Icon(icon="play_arrow", points=30)
        if done:
            mark = Picture(paint=awards.tick, shows="tick", width=30, height=30)
        rows = [Row([words, mark], 8)]
        if pictured:
            view = challenge.rules.view(challenge.start)
            picture = picture_of_view(view, self.context.manager.settings, _PICTURE[1])
            framed = Column([picture], width=_PICTURE[0], centred=True)
            rows.insert(0, Row([framed, words, mark], 10, width=_PICTURED_FROM))
        name = _("{label}.").format(label=", ".join(filter(None, (level, title, variant, started))))
        return Button(
            sentences(name, goal, _("Completed.") if done else ""),
            name=challenge.id,
            content=Column([FirstFit(rows)], padding=(8, 8 if pictured else 2), centred=True),
            box="tile",
            on_press=partial(self._begin, challenge),
            grow=1 if pictured else 0,
        )

    def puzzles(self) -> list[Button]:
        """The way into the puzzles, unless none is on offer."""
        progress = self.manager.progress
        puzzle, solved = next_puzzle(progress, self.context.restrictions), progress.puzzles_met()
        if not puzzle and not solved:
            return []
        detail = _("Solved: {count}").format(count=grouped(solved))
        button = way_in(
            "puzzles",
            "lightbulb",
            _("Puzzles"),
            detail if solved else _("About a minute each"),
            partial(self._begin, puzzle) if puzzle else self.close,
        )
        return [replace(button, enabled=puzzle is not None)]

    def first_to_do(self, tiles: list[Button]) -> str | None:
        return next((t.name for t in tiles if not self.manager.progress.is_met(t.name)), None)

    def _started(self, challenge: Challenge) -> str:
        if self.manager.would_resume(challenge):
            return _("In progress")
        # Translators: a mark on a challenge that the player has tried, but has not completed.
        return _("Tried before") if self.manager.progress.is_tried(challenge.id) else ""

    def _begin(self, challenge: Challenge) -> None:
        self.close()
        self.manager.open_challenge(challenge)
