"""Keeps hints from separate searches consistent, so that one hint never undoes the last."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Final

from game.engine.actions import Action
from game.engine.in_view import shown
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.outcome import Outcome, Verdict

_FURTHEST: Final = 24


def rest_of(
    rules: Ruleset, start: Position, line: Sequence[Action], position: Position
) -> tuple[Action, ...] | None:
    """What is left of a line from `start` once it reaches `position`. None if it never does.

    The position need only be equivalent to one on the line, such as with a card in another cell.
    Loops are left out, and so is a move that only changes which place a pile lies in.
    """
    way = list(accumulate(line, rules.apply, initial=start))
    keys = list(map(rules.key, way))
    last_met = {key: place for place, key in enumerate(keys)}
    place = last_met.get(rules.key(position))
    if place is None:
        return None
    rest = []
    while place < len(line):
        same = way[place].piles == position.piles
        move = line[place] if same else _move_to(rules, position, keys[place + 1])
        if move is None:
            return None
        rest.append(move)
        position, place = rules.apply(position, move), last_met[keys[place + 1]]
    return tuple(rest)


def straightened(rules: Ruleset, start: Position, line: Sequence[Action]) -> tuple[Action, ...]:
    """The line without its loops, in which one hint would take back another."""
    return rest_of(rules, start, line, start) or tuple(line)


def onward(
    rules: Ruleset, position: Position, plan_at: Callable[[Position], Outcome], fair: bool = False
) -> Outcome:
    """A plan for a position with no history, which the next position's plan will not undo.

    It looks ahead by playing each plan's first move and planning again, for as long as those moves
    are reversible. Then it works backwards: if a later plan returns to an earlier position, that
    position adopts the rest of the later plan.
    """
    met: list[tuple[Position, Outcome]] = []
    keys: list[bytes] = []
    while (key := rules.key(position)) not in keys:
        verdict, line = plan_at(position)
        plan = Outcome(verdict, straightened(rules, position, line))
        if met and met[-1][1].verdict is Verdict.WIN and plan.verdict is not Verdict.WIN:
            break
        met.append((position, plan))
        keys.append(key)
        if not plan.line or len(met) == _FURTHEST:
            break
        before, position = position, rules.apply(position, plan.line[0])
        if fair and not shown(rules, position, before) <= shown(rules, before):
            break
        if rules.won(position) or _move_to(rules, position, key) is None:
            break
    else:
        # The plans form a cycle. Every position on it must choose the same plan to leave by.
        circle = range(keys.index(key), len(met))
        best = max(circle, key=lambda place: _worth(rules, *met[place], keys))
        del met[best + 1 :]
    start, plan = met.pop()
    for earlier, own in reversed(met):
        rest = rest_of(rules, start, plan.line, earlier)
        start, plan = earlier, own if rest is None else Outcome(plan.verdict, rest)
    return plan


def _move_to(rules: Ruleset, position: Position, key: bytes) -> Action | None:
    moves = rules.search_moves(position)
    return next((move for move in moves if rules.key(rules.apply(position, move)) == key), None)


def _worth(
    rules: Ruleset, start: Position, plan: Outcome, circle: list[bytes]
) -> tuple[bool, bool, int, str]:
    """Ranks plans without looking at hidden cards, so it suits fair ones. The text breaks ties."""
    *_, end = accumulate(plan.line, rules.apply, initial=start)
    return (
        plan.verdict is Verdict.WIN,
        rules.key(end) not in circle,
        -len(plan.line),
        str(plan.line),
    )
