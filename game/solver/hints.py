"""Hints that keep to one plan."""

from collections.abc import Callable, Container, Hashable, Sequence
from enum import Enum
from typing import Final, NamedTuple

from game.engine.actions import DRAW, REDEAL, Action
from game.engine.position import Position
from game.engine.ruleset import Ruleset, replayed, wins
from game.engine.wording import action_words
from game.solver.budget import Budget
from game.solver.outcome import Outcome, Verdict
from game.solver.reasons import has_hidden_cards, purpose
from game.solver.search import search
from game.solver.solve import solve
from game.solver.to_stock import way_to_draw

HINT_SECONDS: Final = 4.0
_GROUND_NODES: Final = 600


class Kind(Enum):
    WINS = "wins"
    GAINS_GROUND = "gains ground"
    TURN_STOCK = "turn the stock"
    NOTHING = "nothing to gain"
    UNDO = "undo"
    WON = "won"
    FAIR = "fair"


class Hint(NamedTuple):
    kind: Kind
    verdict: Verdict
    move: Action | None
    reason: str


_WON: Final = Hint(Kind.WON, Verdict.WIN, None, "The game is won.")


def advise(
    rules: Ruleset,
    position: Position,
    seconds: float = HINT_SECONDS,
    interrupted: Callable[[], bool] | None = None,
) -> Outcome:
    """A verdict with a line to follow, if any line wins or gains ground."""
    outcome = solve(rules, position, Budget(None, seconds, interrupted))
    if outcome.line or outcome.verdict is Verdict.WIN:
        return outcome
    ground = search(rules, position, Budget(_GROUND_NODES, None, interrupted))
    verdict = outcome.verdict if ground.verdict is Verdict.UNKNOWN else ground.verdict
    if ground.line or rules.allows(position, DRAW):
        return Outcome(verdict, ground.line)
    # As one plan, or the next search would sort again what this hint had split.
    return Outcome(verdict, way_to_draw(rules, position))


def fair_hint(rules: Ruleset, position: Position, outcome: Outcome) -> Hint:
    """Words for advice that came from seen cards alone, which add nothing unseen."""
    if rules.won(position):
        return _WON
    move = next((a for a in outcome.line[:1] if rules.allows(position, a)), None)
    what = action_words(rules, position, move) if move else _nothing(outcome.verdict).capitalize()
    outlook = {Verdict.WIN: " A win is still possible.", Verdict.LOSS: " No win is left."}
    why = (
        purpose(rules, position, outcome.line)
        if move and not has_hidden_cards(rules, position)
        else ""
    )
    reason = f"{what}. {why}".rstrip() + outlook.get(outcome.verdict, "")
    kind = Kind.FAIR if move else Kind.NOTHING
    return Hint(kind, outcome.verdict, move, f"{reason} (This hint used only cards you have seen.)")


def _nothing(verdict: Verdict) -> str:
    """Only a proved loss shows that nothing can be gained."""
    if verdict is Verdict.LOSS:
        return "there is nothing to gain from any move"
    return "no useful move was found"


class _Plan(NamedTuple):
    verdict: Verdict
    move: Action | None = None
    goal: bytes | None = None
    """The key of the position that a line without a win heads for."""


class HintBook:
    """Every line found in one deal, remembered at each position along it."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self._plans: dict[Hashable, _Plan] = {}

    def remember(self, position: Position, outcome: Outcome) -> None:
        rules, line = self.rules, outcome.line
        if outcome.verdict is Verdict.WIN and wins(rules, position, line):
            self._remember_line(position, line, Verdict.WIN, None)
            return
        verdict = Verdict.LOSS if outcome.verdict is Verdict.LOSS else Verdict.UNKNOWN
        end = replayed(rules, position, line)
        if line and end is not None:
            self._remember_line(position, line, verdict, rules.key(end))
        else:
            self._write(position, _Plan(verdict))

    def verdict(self, position: Position) -> Verdict | None:
        """None if no search has reached the position."""
        if self.rules.won(position):
            return Verdict.WIN
        plan = self._plan(position)
        return plan.verdict if plan else None

    def line(self, position: Position) -> list[Action]:
        """The plan from here, as far as it keeps to one goal."""
        line, first = [], self._plan(position)
        while first and (plan := self._plan(position)) and plan.move and plan.goal == first.goal:
            line.append(plan.move)
            position = self.rules.apply(position, plan.move)
            if plan.goal is not None and (
                plan.goal == self.rules.key(position) or len(line) > len(self._plans)
            ):
                break
        return line

    def winning_line(self, position: Position) -> list[Action]:
        return self.line(position) if self.verdict(position) is Verdict.WIN else []

    def hint(
        self, position: Position, seen: Callable[[], Container[bytes]], proved: bool
    ) -> Hint | None:
        """None if the position needs a search. `seen` gives the keys of the game so far."""
        if self.rules.won(position):
            return _WON
        plan = self._plan(position)
        if plan is None:
            return None
        if plan.verdict is Verdict.WIN:
            return self._worded(Kind.WINS, plan.verdict, position, plan.move, proved)
        kind, move = self._without_a_win(position, plan, seen())
        if plan.verdict is Verdict.LOSS and proved:
            kind = Kind.UNDO
        return self._worded(kind, plan.verdict, position, move, proved)

    def _without_a_win(
        self, position: Position, plan: _Plan, visited: Container[bytes]
    ) -> tuple[Kind, Action | None]:
        rules = self.rules
        if plan.move and plan.goal not in visited:
            return Kind.GAINS_GROUND, plan.move
        line = (REDEAL,) if rules.allows(position, REDEAL) else way_to_draw(rules, position)
        end = replayed(rules, position, line)
        if line and end is not None and rules.key(end) not in visited:
            return Kind.TURN_STOCK, line[0]
        return Kind.NOTHING, None

    def _worded(
        self, kind: Kind, verdict: Verdict, position: Position, move: Action | None, proved: bool
    ) -> Hint:
        what = action_words(self.rules, position, move) if move else ""
        if move and self.rules.won(self.rules.apply(position, move)):
            return Hint(kind, verdict, move, f"{what}. That wins.")
        outlook = "No win is left" if verdict is Verdict.LOSS else "No win found"
        follows_line = kind in (Kind.WINS, Kind.GAINS_GROUND)
        why = (
            f" {purpose(self.rules, position, self.line(position))}".rstrip()
            if follows_line
            else ""
        )
        reason = {
            Kind.WINS: f"{what}.{why} A win is still possible.",
            Kind.GAINS_GROUND: f"{outlook}. {what}: it heads for the best position.{why}",
            Kind.TURN_STOCK: f"{outlook}. {what}.",
            Kind.NOTHING: f"{outlook}, and {_nothing(verdict)}.",
            Kind.UNDO: f"{outlook} from here.{f' {what}.' if move else ''}",
        }[kind]
        if proved and kind is not Kind.WINS:
            reason += " This deal was winnable: Undo will help."
        if has_hidden_cards(self.rules, position):
            reason += " (This hint used hidden cards.)"
        return Hint(kind, verdict, move, reason)

    def _remember_line(
        self, position: Position, line: Sequence[Action], verdict: Verdict, goal: bytes | None
    ) -> None:
        # By name, so that a position met twice keeps its later move and the plan cannot loop.
        plans: dict[Hashable, tuple[Position, _Plan]] = {}
        for action in line:
            plans[self._name(position)] = position, _Plan(verdict, action, goal)
            position = self.rules.apply(position, action)
        for place, plan in plans.values():
            self._write(place, plan)

    def _write(self, position: Position, plan: _Plan) -> None:
        known = self._plan(position)
        if known is None or known.verdict is not Verdict.WIN:
            self._plans[self._name(position)] = plan

    def _plan(self, position: Position) -> _Plan | None:
        return self._plans.get(self._name(position))

    def _name(self, position: Position) -> Hashable:
        """A move names its piles, so they must match exactly; the key adds a limited pass."""
        return (*map(bytes, position.piles.values()), self.rules.key(position))
