"""Adapts a winning line when the player uses an equivalent pile, such as another empty cell."""

from collections.abc import Sequence

from game.engine.actions import Action
from game.engine.position import Position
from game.engine.ruleset import Ruleset, wins


def line_from(
    rules: Ruleset, reached: Position, expected: Position, line: Sequence[Action]
) -> list[Action] | None:
    """Rewrite `line`, which wins from `expected`, so that it wins from `reached`.

    Returns None unless the two positions differ only by swapping piles of the same role.
    """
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
