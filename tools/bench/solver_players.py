"""Positions from the middle of a game, as three kinds of player reach them."""

from collections.abc import Callable, Iterator
from itertools import accumulate, count
from random import Random

from game.engine.actions import DRAW
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.budget import Budget
from game.solver.grades.simple_player import play_out

Player = Callable[[Ruleset, Position, Random], list[Position]]
"""Gives the positions of one game at which it might ask for a hint."""

CARELESS_MOVES = 80
TIDY_ROUNDS = 40
# Positions that the tidy player looks at for a gain.
TIDY_SIGHT = 12


def simple(rules: Ruleset, start: Position, chance: Random) -> list[Position]:
    """Follows the rules of thumb that deals are graded by."""
    played = play_out(rules, start, chance, Budget())
    assert played is not None
    return list(accumulate(played.line, rules.apply, initial=start))[1:]


def careless(rules: Ruleset, position: Position, chance: Random) -> list[Position]:
    """Makes any legal move."""
    reached: list[Position] = []
    while len(reached) < CARELESS_MOVES and (moves := rules.search_moves(position)):
        position = rules.apply(position, chance.choice(moves))
        reached.append(position)
    return reached


def tidy(rules: Ruleset, position: Position, chance: Random) -> list[Position]:
    """Sorts the table as far as it can before each turn of the stock, and asks only then."""
    reached = []
    for _ in range(TIDY_ROUNDS):
        while tidier := _tidier(rules, position):
            position = tidier
        reached.append(position)
        drawn = _drawn(rules, position, chance)
        if drawn is None:
            break
        position = drawn
    return reached


PLAYERS: tuple[Player, ...] = (simple, tidy, careless)


def reached_by(player: Player, rules: Ruleset, first_deal: int) -> Iterator[Position]:
    """One position that is not yet won from each deal, chosen by chance."""
    for seed in count(first_deal):
        chance = Random(seed)
        positions = player(rules, rules.deal(seed), chance)
        if unfinished := [position for position in positions if not rules.won(position)]:
            yield chance.choice(unfinished)


def _tidier(rules: Ruleset, position: Position) -> Position | None:
    """The nearest position with more progress, without the stock."""
    bar, near, met = rules.progress(position), [position], {rules.key(position)}
    for looked, here in enumerate(near):
        children = [rules.apply(here, move) for move in rules.search_moves(here) if move.source]
        best = max(children, key=rules.progress, default=position)
        if rules.progress(best) > bar:
            return best
        if looked == TIDY_SIGHT:
            break
        for child in children:
            if (key := rules.key(child)) not in met:
                met.add(key)
                near.append(child)
    return None


def _drawn(rules: Ruleset, position: Position, chance: Random) -> Position | None:
    """After a turn of the stock, with gaps filled first if it needs that."""
    while not (turns := [move for move in rules.moves(position) if not move.source]):
        fillers = [
            move
            for move in rules.search_moves(position)
            if move.target in rules.tableau
            and not position[move.target]
            and move.size < len(position[move.source])
        ]
        if not (fillers and rules.why_no_draw(position)):
            return None
        position = rules.apply(position, chance.choice(fillers))
    return rules.apply(position, DRAW if DRAW in turns else turns[0])
