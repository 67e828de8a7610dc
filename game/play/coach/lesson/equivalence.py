"""Keeping to a line after a move that differs only in which of two like piles it uses."""

from collections.abc import Sequence

from game.engine.actions import Action
from game.engine.position import Position
from game.engine.ruleset import Ruleset, wins


def line_from(
    rules: Ruleset, reached: Position, expected: Position, line: Sequence[Action]
) -> list[Action] | None:
    """A line that wins from `expected`, respelled for `reached`. None if they are not alike."""
    if reached == expected:
        return list(line)
    differing = [name for name in rules.piles if reached[name] != expected[name]]
    names: dict[str, str] = {}
    for name in differing:
        twins = (
            other
            for other in differing
            if reached[other] == expected[name]
            and rules.piles[other].role is rules.piles[name].role
            and other not in names.values()
        )
        if (twin := next(twins, None)) is None:
            return None
        names[name] = twin
    respelled = [
        a._replace(source=names.get(a.source, a.source), target=names.get(a.target, a.target))
        for a in line
    ]
    # Piles that look alike may not be: a stock may deal different cards onto them.
    return respelled if wins(rules, reached, respelled) else None
