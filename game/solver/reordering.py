"""Keeps a winning line after a move that is made early. It only replays, and never searches."""

from collections.abc import Sequence

from game.engine.actions import Action
from game.engine.position import Position
from game.engine.ruleset import Ruleset


def line_after(
    rules: Ruleset, start: Position, line: Sequence[Action], early: Action
) -> list[Action] | None:
    """A win from the position after `early`, made of the moves of `line`, which wins from `start`.

    Each card goes where the line sent it, from wherever it now lies. A move that cannot be made is
    left out, as it may have been made already. None if that does not win.
    """
    planned, position, kept = start, rules.apply(start, early), []
    for action in line:
        if rules.won(position):
            break
        ways = _same_move(rules, planned, position, action) if action.target else [action]
        if way := next((way for way in ways if rules.allows(position, way)), None):
            kept.append(way)
            position = rules.apply(position, way)
        planned = rules.apply(planned, action)
    return kept if rules.won(position) else None


def _same_move(
    rules: Ruleset, planned: Position, position: Position, action: Action
) -> list[Action]:
    """The ways to put the card that `action` moves onto the same card, or on a like empty pile."""

    def last_card(where: Position, pile: str) -> list[int]:
        return [card.id for card in where[pile][-1:]]

    moved, role = planned[action.source][-action.size].id, rules.piles[action.target].role
    source, size = next(
        (name, len(pile) - place)
        for name, pile in position.piles.items()
        for place, card in enumerate(pile)
        if card.id == moved
    )
    if source in rules.foundations and action.source not in rules.foundations:
        return []
    return [
        action._replace(source=source, target=target, size=size)
        for target in (action.target, *rules.named(role))
        if last_card(position, target) == last_card(planned, action.target)
    ]
