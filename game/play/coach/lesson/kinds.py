"""Kinds of move, told apart by the roles of the piles and by what the move does."""

from collections.abc import Iterator
from enum import StrEnum

from game.engine.actions import REDEAL, Action
from game.engine.cards import KING
from game.engine.offers import Spot
from game.engine.piles import WASTE, Role
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.engine.wording import is_pairing


class MoveKind(StrEnum):
    """Each value is a topic for `Ruleset.lesson_words`."""

    DRAW = "draw"
    DEAL = "deal"
    REDEAL = "redeal"
    TURN = "turn"
    START = "start"
    """The first card of a foundation."""
    HOME = "home"
    DISCARD = "discard"
    PAIR = "pair"
    BUILD = "build"
    GAP = "gap"
    CELL = "cell"
    UP = "up"
    """A card one rank higher, played on the waste. `DOWN` and `WRAP` go on the waste too."""
    DOWN = "down"
    WRAP = "wrap"
    CHAIN = "chain"
    RUN = "run"
    COMPLETE = "complete"
    REFILL = "refill"
    """It takes a pile's last card, and another card fills the place at once."""
    FROM_WASTE = "from_waste"
    FROM_STOCK = "from_stock"
    FROM_CELL = "from_cell"
    FROM_HOME = "from_home"
    FROM_OTHER = "from_other"
    """From a pile of any other role, such as a reserve."""
    UNCOVER = "uncover"
    """It turns a card up."""
    FREE = "free"
    """It brings a face-up card into play, in a game where uncovering is the point."""


_FROM = {
    Role.WASTE: MoveKind.FROM_WASTE,
    Role.STOCK: MoveKind.FROM_STOCK,
    Role.CELL: MoveKind.FROM_CELL,
    Role.FOUNDATION: MoveKind.FROM_HOME,
}


def kinds_of(
    rules: Ruleset, before: Position, action: Action, previous: Action | None = None
) -> Iterator[MoveKind]:
    """The kinds that this move belongs to, in the order in which they should be taught."""
    after = rules.apply(before, action)
    if not action.target:
        yield _without_a_target(rules, before, action, after)
        return
    # Only a single card can pair. A run that completes a suit in Spider also removes the card that
    # it lands on, and would otherwise look like a pair.
    pairs = action.size == 1 and is_pairing(before, action, after)
    went_home = any(before[name] != after[name] for name in rules.foundations)
    if went_home and not pairs and {action.source, action.target}.isdisjoint(rules.foundations):
        yield MoveKind.COMPLETE
    yield MoveKind.PAIR if pairs else _by_target(rules, before, action)
    if action.size > 1:
        yield MoveKind.RUN
    emptied = action.source in rules.tableau and action.size == len(before[action.source])
    if emptied and after[action.source]:
        yield MoveKind.REFILL
    for name in (action.source, action.target) if pairs else (action.source,):
        if name not in rules.tableau:
            yield _FROM.get(rules.piles[name].role, MoveKind.FROM_OTHER)
    if _face_down(rules, after) < _face_down(rules, before):
        yield MoveKind.UNCOVER
    elif _frees_a_card(rules, before, action, after):
        yield MoveKind.FREE
    chains = rules.scoring.chains if rules.scoring else None
    if chains and previous and chains(previous) and chains(action):
        yield MoveKind.CHAIN


def _without_a_target(
    rules: Ruleset, before: Position, action: Action, after: Position
) -> MoveKind:
    if action.source:
        return MoveKind.TURN
    if action == REDEAL:
        return MoveKind.REDEAL
    return (
        MoveKind.DEAL
        if any(before[name] != after[name] for name in rules.tableau)
        else MoveKind.DRAW
    )


def _by_target(rules: Ruleset, position: Position, action: Action) -> MoveKind:
    spec, onto = rules.piles[action.target], position[action.target]
    if spec.out_of_play:
        return MoveKind.DISCARD
    if spec.role is Role.FOUNDATION:
        return MoveKind.HOME if onto else MoveKind.START
    if spec.role is Role.CELL:
        return MoveKind.CELL
    if not onto:
        return MoveKind.GAP
    if spec.role is not Role.WASTE:
        return MoveKind.BUILD
    rise = position[action.source][-action.size].rank - onto[-1].rank
    return MoveKind.WRAP if abs(rise) == KING - 1 else MoveKind.UP if rise > 0 else MoveKind.DOWN


def _frees_a_card(rules: Ruleset, before: Position, action: Action, after: Position) -> bool:
    if action.target == WASTE and action.source in rules.tableau and after[action.source]:
        return True
    untouched = (name for name in rules.tableau if before[name] == after[name])
    return any(_in_play(rules, after, n) and not _in_play(rules, before, n) for n in untouched)


def _face_down(rules: Ruleset, position: Position) -> int:
    return sum(card.down for name in rules.tableau for card in position[name])


def _in_play(rules: Ruleset, position: Position, name: str) -> bool:
    return bool(position[name]) and rules.can_lift(position, Spot(name, len(position[name]) - 1))
