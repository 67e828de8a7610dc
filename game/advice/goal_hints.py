"""Hints that serve a challenge's goal, and the way back to where it could still be met."""

from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from game.advice.deadline import Deadline, either
from game.advice.hints import Hint, HintKind
from game.advice.reasons import purpose
from game.engine.actions import Action
from game.engine.goals import Challenge
from game.engine.patience import Patience
from game.engine.piles import WASTE
from game.engine.wording import action_sentence, lost_goal_sentence, sentences
from game.solver.budget import Budget
from game.solver.goal_search import Standing, line_to_goal
from game.solver.onward import rest_of, straightened
from game.solver.outcome import Outcome, Verdict
from game.solver.solve import solve
from game.translation import _

Line = tuple[Action, ...]


class Way(NamedTuple):
    """After the game's first `kept` actions, `line` meets the goal."""

    kept: int
    line: Line
    certain: bool = True
    """If actions must be taken back, whether the first of them is proved to lose the goal."""


class GoalBook:
    """The lines known to meet a challenge's goal, so that successive hints follow one plan."""

    def __init__(self, challenge: Challenge) -> None:
        self._challenge = challenge
        self._lines = [challenge.proof]
        self._ways_back: dict[Line, Way] = {}

    def way(self, game: Patience) -> Way | None:
        """None if it takes a search to tell."""
        if game.succeeded:
            return Way(len(game.steps), ())
        if line := _along(game, reversed(self._lines)):
            return Way(len(game.steps), line)
        return self._ways_back.get(tuple(game.actions))

    def nearest(self, game: Patience) -> Line:
        """The known line that the game followed for longest."""
        return max(self._lines, key=lambda line: _shared(line, game.actions))

    def learn(self, game: Patience, found: Outcome) -> Way:
        """Take in what `way_to_goal` found for the game as it stands."""
        if Patience.of(self._challenge).to_goal(found.line):
            self._lines.append(found.line)
        line = self.nearest(game)
        # In a timed game the clock may have cost the points, though every move was on the line.
        kept = _shared(line, game.actions[:-1])
        back = Way(kept, line[kept:], found.verdict is Verdict.LOSS)
        self._ways_back[tuple(game.actions)] = back
        return self.way(game) or back


def way_to_goal(
    game: Patience, known: Line, deadline: Deadline, interrupted: Callable[[], bool] | None = None
) -> Outcome:
    """A line from the start that meets the goal, and keeps as many of the game's actions as it can.

    The verdict is WIN if it keeps them all, and LOSS if the next one is proved to lose the goal.
    `known` is any line that meets the goal.
    """
    line, lost, verdict = known, len(game.steps) + 1, Verdict.WIN
    count = len(game.steps)
    while (kept := _shared(line, game.actions)) + 1 < lost:
        earlier = game.copy()
        earlier.rewind(count)
        # Each search may take half of the time that is left, as any of them may be the last.
        left = deadline.started + deadline.seconds - deadline.clock()
        share = Deadline.from_now(left / 2, deadline.clock)
        found = onward_to_goal(earlier, line, Budget(interrupted=either(interrupted, share.passed)))
        if found.verdict is Verdict.WIN:
            line = (*earlier.actions, *found.line)
            kept = _shared(line, game.actions)
        else:
            lost, verdict = count, found.verdict
        count = (kept + lost) // 2
    return Outcome(verdict, line)


def onward_to_goal(game: Patience, known: Line, budget: Budget) -> Outcome:
    """Whether a challenge can still be met from where its game stands, and by what line."""
    assert game.challenge
    rules, goal = game.rules, game.challenge.goal
    if game.ended:
        return Outcome(Verdict.WIN if game.succeeded else Verdict.LOSS)
    if line := _along(game, [known]):
        return Outcome(Verdict.WIN, line)
    if goal.is_plain_win:
        verdict, line = solve(rules, game.position, budget)
        line = straightened(rules, game.position, line)
    else:
        verdict, line = line_to_goal(rules, goal, standing(game), budget)
    if line := tuple(game.to_goal(line)):
        return Outcome(Verdict.WIN, line)
    return Outcome(Verdict.LOSS if verdict is Verdict.LOSS else Verdict.UNKNOWN)


def goal_hint(game: Patience, way: Way) -> Hint:
    if game.succeeded:
        return Hint(HintKind.WON, Verdict.WIN, None, _("The goal is met."))
    if way.kept == len(game.steps):
        move = action_sentence(game.rules, game.position, way.line[0])
        why = purpose(game.rules, game.position, way.line, played=game.actions)
        words = sentences(move, why or _("This leads to the goal."))
        return Hint(HintKind.WINS, Verdict.WIN, way.line[0], words)
    lost = way.certain or game.ended
    words = sentences(
        _("You can't reach the goal from here.")
        if lost
        else _("The solver found no way to the goal from here."),
        _("You could still reach it before you made move {number}.").format(number=way.kept + 1),
    )
    return Hint(HintKind.UNDO, Verdict.LOSS if lost else Verdict.UNKNOWN, None, words)


def where_it_went_wrong(game: Patience, way: Way) -> str:
    """Names the first action that a way back takes back."""
    number = way.kept + 1
    if not way.certain:
        return _("The solver found no way to the goal after move {number}.").format(number=number)
    return lost_goal_sentence(game.rules, game.positions[way.kept], game.actions[way.kept], number)


def standing(game: Patience) -> Standing:
    scoring = game.rules.scoring
    score = game.steps[-1].score if game.steps else scoring.start if scoring else 0
    chain = takewhile(lambda action: action.target == WASTE, reversed(game.actions))
    return Standing(game.position, len(game.steps), score, len(list(chain)))


def _shared(line: Sequence[Action], actions: Sequence[Action]) -> int:
    """How many actions the two have in common before they part."""
    pairs = zip(line, actions, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def _along(game: Patience, lines: Iterable[Line]) -> Line:
    """The rest of the first of these lines that the game is on, even if it came another way."""
    played = len(game.steps)
    for line in lines:
        if _shared(line, game.actions) == played:
            rest = line[played:]
        else:
            rest = rest_of(game.rules, game.start, line, game.position) or ()
        if to_goal := game.to_goal(rest):
            return tuple(to_goal)
    return ()
