"""Finds and words hints. Lines are remembered, so that successive hints follow one plan."""

from collections.abc import Callable, Container, Hashable, Sequence
from enum import Enum
from itertools import accumulate
from typing import Final, NamedTuple

from game.advice.reasons import has_hidden_cards, purpose
from game.advice.reasons.plan import Plan
from game.engine.actions import DRAW, REDEAL, Action
from game.engine.position import Position
from game.engine.ruleset import Ruleset, replayed, wins
from game.engine.wording import action_sentence, sentences
from game.solver.budget import Budget
from game.solver.onward import straightened
from game.solver.outcome import Outcome, Verdict
from game.solver.reordering import line_after
from game.solver.search import search
from game.solver.solve import solve
from game.solver.to_stock import way_to_draw
from game.translation import _

HINT_SECONDS: Final = 4.0
_GROUND_NODES: Final = 600


class HintKind(Enum):
    WINS = "wins"
    GAINS_GROUND = "gains ground"
    TURN_STOCK = "turn the stock"
    NOTHING = "nothing to gain"
    UNDO = "undo"
    WON = "won"
    FAIR = "fair"


class Hint(NamedTuple):
    kind: HintKind
    verdict: Verdict
    move: Action | None
    reason: str


def advise(
    rules: Ruleset,
    position: Position,
    seconds: float = HINT_SECONDS,
    interrupted: Callable[[], bool] | None = None,
) -> Outcome:
    """A verdict with a line to follow, if any line wins or gains ground."""
    outcome = solve(rules, position, Budget(None, seconds, interrupted))
    return gaining_ground(rules, position, outcome, rules.progress(position), interrupted)


def gaining_ground(
    rules: Ruleset,
    position: Position,
    outcome: Outcome,
    record: int,
    interrupted: Callable[[], bool] | None = None,
) -> Outcome:
    """Give a search's outcome a line to follow, if there is one.

    The line wins, raises `progress` above `record`, or leads to turning the stock. None of those
    can be repeated for ever, so hints that follow such lines come to an end.
    """
    if outcome.verdict is Verdict.WIN:
        return Outcome(Verdict.WIN, straightened(rules, position, outcome.line))
    if line := _to_best(rules, position, outcome.line, record):
        return Outcome(outcome.verdict, line)
    ground = search(rules, position, Budget(_GROUND_NODES, None, interrupted))
    if ground.verdict is Verdict.WIN:
        return ground
    verdict = outcome.verdict if ground.verdict is Verdict.UNKNOWN else ground.verdict
    line = _to_best(rules, position, ground.line, record)
    if line or rules.allows(position, DRAW):
        return Outcome(verdict, line)
    # Give all the moves that make a draw legal as one line. With only the first, the next search
    # would undo it, and hints would go round in a circle.
    return Outcome(verdict, way_to_draw(rules, position))


def _to_best(
    rules: Ruleset, position: Position, line: tuple[Action, ...], record: int
) -> tuple[Action, ...]:
    """Cut the line where its `progress` is highest. It is empty unless that beats `record`."""
    line = straightened(rules, position, line)
    progress = list(map(rules.progress, accumulate(line, rules.apply, initial=position)))
    return line[: progress.index(max(progress))] if max(progress) > record else ()


def fair_hint(
    rules: Ruleset,
    position: Position,
    outcome: Outcome,
    guessed: bool = False,
    played: Sequence[Action] = (),
) -> Hint:
    """Word a fair hint, without giving away any unseen card.

    If cards were `guessed`, this is not the player's real deal, so no verdict is given.
    """
    if rules.won(position):
        return _won()
    if guessed:
        outcome = Outcome(Verdict.UNKNOWN, outcome.line)
    move = next((a for a in outcome.line[:1] if rules.allows(position, a)), None)
    outlook = {
        Verdict.WIN: _("You can still win."),
        Verdict.LOSS: _("The game can't be won from here."),
    }
    reason = sentences(
        action_sentence(rules, position, move) if move else _nothing(outcome.verdict),
        purpose(rules, position, outcome.line, fair=True, played=played) if move else "",
        outlook.get(outcome.verdict, ""),
        _("(This hint used only cards you have seen.)"),
    )
    return Hint(HintKind.FAIR if move else HintKind.NOTHING, outcome.verdict, move, reason)


def _won() -> Hint:
    return Hint(HintKind.WON, Verdict.WIN, None, _("The game is won."))


def _nothing(verdict: Verdict) -> str:
    """Words for a hint with no move. Only a proved loss shows that nothing can be gained."""
    if verdict is Verdict.LOSS:
        return _("No move will help.")
    return _("No useful move was found.")


def _obvious_moves(rules: Ruleset, position: Position) -> list[Action]:
    """The safe moves to a foundation, and then the moves that turn up a card, deepest first."""
    plan = Plan(rules, position, rules.moves(position)[:1], fair=False)
    turning = [step.action for step in plan.choices if plan.turns(step)]
    turning.sort(key=lambda move: -plan.face_down(position, move.source))
    return list(dict.fromkeys((*rules.safe_moves(position), *turning)))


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
        """The remembered moves from here, for as long as they lead to the same goal."""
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

    def prefer_obvious(self, position: Position, seen: Callable[[], Container[bytes]]) -> bool:
        """If the winning plan draws here, make an obvious move first if the plan still wins.

        Says whether the plan changed. It never changes to a line that comes back to this position,
        so hints still end in a win.
        """
        rules, plan = self.rules, self._plan(position)
        if not (plan and plan.verdict is Verdict.WIN and plan.move) or plan.move.source:
            return False
        for move in _obvious_moves(rules, position):
            after = rules.apply(position, move)
            if rules.key(after) in seen() and move.target in rules.foundations:
                continue  # The card has been taken down from there, perhaps on a hint's advice.
            if self.verdict(after) is None and (
                line := line_after(rules, position, self.line(position), move)
            ):
                self.remember(after, Outcome(Verdict.WIN, straightened(rules, after, line)))
            if self.verdict(after) is Verdict.WIN:
                way = accumulate(self.line(after), rules.apply, initial=after)
                if rules.key(position) not in map(rules.key, way):
                    self._plans[self._name(position)] = _Plan(Verdict.WIN, move)
                    return True
        return False

    def hint(
        self,
        position: Position,
        seen: Callable[[], Container[bytes]],
        proved: bool,
        played: Sequence[Action] = (),
    ) -> Hint | None:
        """The hint for a position, or None if it needs a search first.

        `seen` gives the keys of the positions played so far. `proved` says that the deal is
        winnable. `played` holds the actions so far.
        """
        if self.rules.won(position):
            return _won()
        plan = self._plan(position)
        if plan is None:
            return None
        if plan.verdict is Verdict.WIN:
            return self._worded(HintKind.WINS, plan.verdict, position, plan.move, proved, played)
        kind, move = self._without_a_win(position, plan, seen())
        if plan.verdict is Verdict.LOSS and proved:
            kind = HintKind.UNDO
        return self._worded(kind, plan.verdict, position, move, proved, played)

    def no_move(self, position: Position, verdict: Verdict, proved: bool) -> Hint:
        return self._worded(HintKind.NOTHING, verdict, position, None, proved)

    def _without_a_win(
        self, position: Position, plan: _Plan, visited: Container[bytes]
    ) -> tuple[HintKind, Action | None]:
        rules = self.rules
        if plan.move and plan.goal not in visited:
            return HintKind.GAINS_GROUND, plan.move
        line = (REDEAL,) if rules.allows(position, REDEAL) else way_to_draw(rules, position)
        end = replayed(rules, position, line)
        if line and end is not None and rules.key(end) not in visited:
            return HintKind.TURN_STOCK, line[0]
        return HintKind.NOTHING, None

    def _worded(
        self,
        kind: HintKind,
        verdict: Verdict,
        position: Position,
        move: Action | None,
        proved: bool,
        played: Sequence[Action] = (),
    ) -> Hint:
        rules = self.rules
        what = action_sentence(rules, position, move) if move else _nothing(verdict)
        if move and rules.won(rules.apply(position, move)):
            return Hint(kind, verdict, move, sentences(what, _("That wins.")))
        outlook = (
            _("The game can't be won from here.")
            if verdict is Verdict.LOSS
            else _("The solver found no way to win.")
        )
        if move and verdict is Verdict.LOSS:
            outlook = _("You can't win from here, but you can play on.")
        follows_line = kind in (HintKind.WINS, HintKind.GAINS_GROUND)
        why = purpose(rules, position, self.line(position), played=played) if follows_line else ""
        if kind is HintKind.WINS:
            said = [what, why, _("You can still win.")]
        elif kind is HintKind.GAINS_GROUND:
            said = [outlook, what, why or _("This is the best move found.")]
        elif kind is HintKind.UNDO:
            said = [outlook, what] if move else [_("The game can't be won from here.")]
        else:
            said = [outlook, what]
        if proved and kind is not HintKind.WINS:
            said.append(_("This deal can be won, so try undoing some moves."))
        if has_hidden_cards(rules, position):
            said.append(_("(This hint looked at the hidden cards.)"))
        return Hint(kind, verdict, move, sentences(*said))

    def _remember_line(
        self, position: Position, line: Sequence[Action], verdict: Verdict, goal: bytes | None
    ) -> None:
        # If the line meets a position twice, only its later move is kept, so the plan cannot loop.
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
        """The dictionary key of a position.

        Moves name their piles, so the piles must match exactly. `rules.key` is added because it
        includes the pass number where passes are limited.
        """
        return (*map(bytes, position.piles.values()), self.rules.key(position))
