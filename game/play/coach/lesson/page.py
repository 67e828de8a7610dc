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
    game_saved: bool = False
    """Whether the learner's own game waits for the lesson to close."""

    def words(self, controls: Controls) -> str:
        return sentences(self.remark, *self._sentences(controls))

    def _sentences(self, controls: Controls) -> list[str]:
        rules, position = self.rules, self.position
        if self.phase is Phase.SEARCH:
            return [_("Finding an easy deal to learn with…")]
        if self.asked:
            offer, kind = self.asked
            step = _("Try step {number} again.") if self.remark else _("Step {number} of {count}.")
            return [
                step.format(number=self.number, count=self.steps),
                instruction(rules, position, offer, controls),
                rule(rules, position, offer.actions[0], kind),
            ]
        if self.phase in (Phase.READY, Phase.WATCH):
            return self._before_watching(controls)
        aim = _("Your goal: {goal}").format(goal=goal(rules, position))
        if self.phase is Phase.GOAL:
            saved = _("Your own game is saved, and closing the lesson brings it back.")
            return [
                aim,
                saved if self.game_saved else "",
                _("Press Enter to start.") if controls.keys else "",
            ]
        return [
            _("That's the end of the lesson, and you can still win this deal."),
            aim,
            _("Press Tab to choose a button, then Enter.") if controls.keys else "",
        ]

    def _before_watching(self, controls: Controls) -> list[str]:
        """These stay while the moves are played, so that there is nothing new to read."""
        done = _("Step {number} of {count} is done.").format(number=self.number, count=self.steps)
        coming = ngettext(
            "Next, the lesson makes {count} move for you.",
            "Next, the lesson makes {count} moves for you.",
            self.to_watch,
        ).format(count=self.to_watch)
        if controls.by_ear and self.to_watch > 1:
            # Translators: "Next" is the label of a button.
            by_tap = _("Tap Next for each move.")
            how = _("Press Enter for each move.") if controls.keys else by_tap
        else:
            how = _("Press Enter to go on.") if controls.keys and self.phase is Phase.READY else ""
        return [done, coming, how]
