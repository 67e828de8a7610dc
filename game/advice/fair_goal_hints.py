"""Hints for a challenge's goal that use only the cards the player has seen."""

from collections.abc import Callable
from typing import Final

from game.advice.chances import sights
from game.advice.deadline import Deadline, either
from game.advice.goal_hints import Line, standing
from game.advice.hints import Hint, HintKind
from game.advice.in_time import fair_advice_in_time
from game.advice.reasons import reasons_for
from game.engine.patience import Patience
from game.engine.wording import action_sentence, sentences
from game.solver.budget import Budget
from game.solver.fair.sight import Sight, reveals
from game.solver.goal_search import line_to_goal
from game.solver.outcome import Outcome, Verdict
from game.translation import _

_GUESS_NODES: Final = 2_000


def sight_of(game: Patience) -> Sight:
    *_earlier, sight = sights(game.rules, game.start, game.actions)
    return sight


def fair_way_to_goal(
    game: Patience, deadline: Deadline, interrupted: Callable[[], bool] | None = None
) -> Outcome:
    """A line from where the game stands, which ends at the goal or at the first new card.

    It heads for the goal in one guess at the hidden cards. If that fails, or if the goal is simply
    to win, it is the line of an ordinary fair hint.
    """
    assert game.challenge
    rules, goal, sight = game.rules, game.challenge.goal, sight_of(game)
    if game.ended:
        return Outcome(Verdict.UNKNOWN)
    if not goal.is_plain_win:
        guess = Sight(next(sight.guesses()), sight.unseen)
        share = Deadline.from_now(deadline.seconds / 2, deadline.clock)
        budget = Budget(_GUESS_NODES, None, either(interrupted, share.passed))
        found = line_to_goal(rules, goal, standing(game)._replace(position=guess.position), budget)
        if found.verdict is Verdict.WIN and found.line:
            return Outcome(Verdict.UNKNOWN, _as_far_as_seen(game, guess, found.line))
    advice = fair_advice_in_time(rules, game.start, game.actions, deadline, interrupted)
    return Outcome(Verdict.UNKNOWN, advice.line)


def fair_goal_hint(game: Patience, line: Line) -> Hint:
    """Word what `fair_way_to_goal` found. It promises the goal only if no hidden card matters."""
    if game.ended:
        return Hint(HintKind.NOTHING, Verdict.LOSS, None, _("You can't reach the goal from here."))
    if not line:
        return Hint(HintKind.NOTHING, Verdict.UNKNOWN, None, _("No useful move was found."))
    rules, position = game.rules, game.position
    sure = bool(game.to_goal(line))
    reasons = reasons_for(rules, position, line, fair=True, played=game.actions)
    words = sentences(
        action_sentence(rules, position, line[0]),
        *(one.words for one in reasons if one.is_purpose),
        _("This leads to the goal.") if sure else _("It may not lead to the goal."),
    )
    return Hint(HintKind.FAIR, Verdict.WIN if sure else Verdict.UNKNOWN, line[0], words)


def _as_far_as_seen(game: Patience, guess: Sight, line: Line) -> Line:
    """The line up to the action that shows a hidden card. The rest of it rests on the guess."""
    position = guess.position
    for length, action in enumerate(line, 1):
        before, position = position, game.rules.apply(position, action)
        if reveals(game.rules, guess.unseen, before, position):
            return line[:length]
    return line
