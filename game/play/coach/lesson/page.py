"""What a lesson shows at one moment, and its words."""

from enum import Enum, auto
from typing import NamedTuple

from game.engine.offers import Offer
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.engine.wording import sentences
from game.play.coach.lesson.instructions import Controls, instruction
from game.play.coach.lesson.kinds import MoveKind
from game.play.coach.lesson.rule_words import goal, rule
from game.translation import _, ngettext


class Phase(Enum):
    SEARCH = auto()
    GOAL = auto()
    """The goal shows until the learner presses Start."""
    STEP = auto()
    """The learner is asked for a move."""
    READY = auto()
    """The moves that lead to the next step wait until the learner presses Next."""
    WATCH = auto()
    END = auto()


class Page(NamedTuple):
    phase: Phase
    rules: Ruleset
    position: Position
    number: int = 0
    """The step that is asked for, or else the last one that was made, counting from 1."""
    steps: int = 0
    asked: tuple[Offer, MoveKind] | None = None
    to_watch: int = 0
    """How many moves lead to the next step."""
    remark: str = ""
    """Why the learner's last try came to nothing."""

    def words(self, controls: Controls) -> str:
        return sentences(self.remark, *self._sentences(controls))

    def _sentences(self, controls: Controls) -> list[str]:
        rules, position = self.rules, self.position
        if self.phase is Phase.SEARCH:
            return [_("Finding an easy deal to learn with…")]
        if self.asked:
            offer, kind = self.asked
            return [
                _("Step {number} of {count}.").format(number=self.number, count=self.steps),
                instruction(rules, position, offer, controls),
                rule(rules, position, offer.actions[0], kind),
            ]
        if self.phase in (Phase.READY, Phase.WATCH):
            return self._before_watching(controls)
        aim = _("Your goal: {goal}").format(goal=goal(rules, position))
        if self.phase is Phase.GOAL:
            return [aim, _("Press Enter to start.") if controls.keys else ""]
        return [
            _("That's the end of the lesson, and you can still win this deal."),
            aim,
            _("Press Tab to choose a button, then Enter.") if controls.keys else "",
        ]

    def _before_watching(self, controls: Controls) -> list[str]:
        """These stay while the moves are played, so that there is nothing new to read."""
        done = _("That was step {number} of {count}.").format(number=self.number, count=self.steps)
        coming = ngettext(
            "The lesson plays {count} move for you before your next step.",
            "The lesson plays {count} moves for you before your next step.",
            self.to_watch,
        ).format(count=self.to_watch)
        if controls.by_ear and self.to_watch > 1:
            # Translators: "Next" is the label of a button.
            how = _("Press Enter for each move.") if controls.keys else _("Tap Next for each move.")
        else:
            how = _("Press Enter to go on.") if controls.keys and self.phase is Phase.READY else ""
        return [done, coming, how]
