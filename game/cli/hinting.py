"""Hints for a command, which remembers nothing from one run to the next.

Searches of two neighbouring positions can disagree, so that hints go back and forth for ever.
docs/developers/coach.md explains how that is prevented for a save and for a bare position.
"""

from collections.abc import Iterator
from itertools import takewhile
from typing import Final

from game.advice.deadline import Deadline, either
from game.advice.goal_hints import GoalBook, goal_hint, way_to_goal
from game.advice.hints import Hint, HintBook, HintKind, fair_hint, gaining_ground
from game.advice.in_time import fair_advice_in_time
from game.cli.inputs import Puzzle
from game.engine.patience import Patience
from game.engine.piles import STOCK, WASTE
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.budget import Budget
from game.solver.fair.plan import nodes_an_effort
from game.solver.onward import onward, rest_of
from game.solver.outcome import Outcome, Verdict
from game.solver.solve import solve

_QUICK_EFFORT: Final = 2
_MOST_VISITS: Final = 3


def book_of(game: Patience) -> HintBook:
    book = HintBook(game.rules)
    if game.proof and not game.guessed:
        book.remember(game.start, Outcome(Verdict.WIN, game.proof))
    return book


def hint_for(puzzle: Puzzle, fair: bool = False, deadline: Deadline | None = None) -> Hint:
    rules, position, game = puzzle
    deadline = deadline or Deadline.from_now()
    if game and game.challenge:
        goals, proof = GoalBook(game.challenge), game.challenge.proof
        return goal_hint(
            game, goals.way(game) or goals.learn(game, way_to_goal(game, proof, deadline))
        )
    if fair or (game and game.guessed):
        return _fair_hint(puzzle, deadline)
    book, searches = book_of(game) if game else HintBook(rules), _Searches(rules, deadline)
    seen, proved = game.keys_seen() if game else {rules.key(position)}, bool(game and game.proof)
    played = game.actions if game else ()
    while (found := book.hint(position, lambda: seen, proved, played)) is None:
        book.remember(position, searches.of_game(game) if game else searches.of_position(position))
    # Without a history, nothing shows that an endless stock has been gone through.
    idles = not game and found.kind is HintKind.TURN_STOCK and rules.pass_limit is None
    if idles and found.verdict is Verdict.LOSS and WASTE in rules.piles:
        return book.no_move(position, found.verdict, proved)
    if game and found.verdict is Verdict.UNKNOWN and _goes_round(game, found):
        return book.no_move(position, found.verdict, proved)
    return found


def _fair_hint(puzzle: Puzzle, deadline: Deadline) -> Hint:
    rules, position, game = puzzle
    guessed = bool(game and game.guessed)
    # A position with unseen cards arrives as a game with no moves, but has no real history.
    if game and (game.steps or not guessed):
        advice = fair_advice_in_time(rules, game.start, game.actions, deadline)
    else:
        advice = onward(
            rules, position, lambda at: fair_advice_in_time(rules, at, (), deadline), fair=True
        )
    return fair_hint(rules, position, advice, guessed, game.actions if game else ())


class _Searches:
    """The searches made for one hint, which share its deadline."""

    def __init__(self, rules: Ruleset, deadline: Deadline) -> None:
        self._rules, self._deadline = rules, deadline
        self._quick: dict[Position, Outcome] = {}

    def of_position(self, position: Position) -> Outcome:
        rules = self._rules
        found = self._thoroughly(position)
        if found.verdict is Verdict.WIN:
            return onward(
                rules, position, lambda at: found if at is position else self._thoroughly(at)
            )
        plan = onward(rules, position, lambda at: self._ground(at, rules.progress(at)))
        return _with_verdict_of(found, plan)

    def of_game(self, game: Patience) -> Outcome:
        """Search from earlier checkpoints, and continue the oldest plan that leads here.

        Successive runs then find the same plan, and follow it to its end.
        """
        rules, position, positions = self._rules, game.position, game.positions
        earlier = [positions[place] for place in _checkpoints(len(game.steps))]

        def first_to_lead_here(plans: Iterator[Outcome]) -> Outcome | None:
            for start, plan in zip(earlier, plans, strict=True):
                if line := rest_of(rules, start, plan.line, position):
                    return Outcome(plan.verdict, line)
            return None

        if plan := first_to_lead_here(_only_wins(self._quickly(at)) for at in earlier):
            return plan
        found = self._thoroughly(position)
        if found.verdict is Verdict.WIN:
            keys = game.keys_seen() | {rules.key(rules.apply(position, found.line[0]))}
            if len(keys) > len(positions):
                return found
            # The game has repeated a position, or is about to, so search the checkpoints harder.
            harder = (_only_wins(self._thoroughly(at, len(earlier))) for at in earlier)
            return first_to_lead_here(harder) or found
        record = _record(rules, positions)
        fresh = self._ground(position, record)
        plans = (fresh if at is position else self._ground(at, record) for at in earlier)
        return _with_verdict_of(found, first_to_lead_here(plans) or fresh)

    def _thoroughly(self, position: Position, sharers: int = 1) -> Outcome:
        quick, whole = self._quickly(position), self._deadline
        if quick.verdict is not Verdict.UNKNOWN:
            return quick
        share = Deadline.from_now(whole.seconds / sharers, whole.clock)
        return solve(self._rules, position, Budget(interrupted=either(whole.near, share.near)))

    def _quickly(self, position: Position) -> Outcome:
        """A short search. It is limited by nodes, not time, so that the next run finds the same."""
        if position not in self._quick:
            nodes = _QUICK_EFFORT * nodes_an_effort(self._rules)
            budget = Budget(nodes, None, self._deadline.passed)
            self._quick[position] = solve(self._rules, position, budget)
        return self._quick[position]

    def _ground(self, position: Position, record: int) -> Outcome:
        quick = self._quickly(position)
        return gaining_ground(self._rules, position, quick, record, self._deadline.passed)


def _with_verdict_of(thorough: Outcome, plan: Outcome) -> Outcome:
    """A loss that is proved of an earlier position holds for this one too."""
    return Outcome(thorough.verdict, plan.line) if plan.verdict is Verdict.UNKNOWN else plan


def _checkpoints(played: int) -> list[int]:
    """The action counts to search from, such as 0, 8, 12 and 13 after 13 actions.

    There are few of them, and the older a checkpoint is, the longer it stays in the list.
    """
    return sorted({played >> bits << bits for bits in range(played.bit_length() + 1)})


def _only_wins(outcome: Outcome) -> Outcome:
    return outcome if outcome.verdict is Verdict.WIN else Outcome(outcome.verdict)


def _record(rules: Ruleset, positions: list[Position]) -> int:
    """The highest progress since the stock last changed irreversibly, which may have lowered it."""

    def waiting(position: Position) -> tuple[int, ...]:
        stock, waste = (len(position.piles.get(name, ())) for name in (STOCK, WASTE))
        endless = rules.pass_limit is None
        return (stock + waste,) if endless else (stock, waste, position.pass_number)

    now = waiting(positions[-1])
    return max(map(rules.progress, takewhile(lambda at: waiting(at) == now, reversed(positions))))


def _goes_round(game: Patience, hint: Hint) -> bool:
    """Whether the hinted move has already been made several times from this position.

    That happens when a search finds a win only on some runs, and another plan undoes it.
    """
    before = zip(game.positions, game.actions, strict=False)
    made = (at for at, action in before if action == hint.move and action.target)
    key = game.rules.key(game.position)
    return sum(game.rules.key(at) == key for at in made) >= _MOST_VISITS
