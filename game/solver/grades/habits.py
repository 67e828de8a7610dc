"""The simple player's rules of thumb: what a move is worth, judged from the visible cards.

The numbers only rank moves. The player adds random noise to them, so it chooses by chance among
moves of nearly equal worth.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, Final

from game.engine.actions import Action
from game.engine.cards import KING, Card, Pile
from game.engine.piles import STOCK, WASTE
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.building import BuildingGame, follows_home, hidden_count
from game.rulesets.clearing import UpOrDownGame
from game.rulesets.games.forty_thieves import FortyThieves
from game.rulesets.games.freecell import FreeCell
from game.rulesets.games.klondike import Klondike
from game.rulesets.games.pyramid import Pyramid
from game.rulesets.games.spider import Spider
from game.rulesets.games.yukon import Yukon

Habit = Callable[[Position, Action], float]

NEVER: Final = 0
LAST_RESORT: Final = 1
STOCK_TURN: Final = 12
OPTIONAL: Final = 17
FAIR: Final = 30
GOOD: Final = 45
STRONG: Final = 60
URGENT: Final = 72
CLEAR_GAIN: Final = 90
FREE_GAIN: Final = 105
AT_ONCE: Final = 200

CHAIN_SIGHT: Final = 5
"""How many plays ahead the player looks in Golf and TriPeaks."""
CHAIN_CARD: Final = 8
FACE_DOWN_BONUS: Final = 12
SAFE_LEAD: Final = 2
"""How far a card may be above the lowest foundation and go home without thought."""
DIG_CARD: Final = 7
"""The worth of digging for a wanted card falls by this much for each card on top of it."""


def habit_for(rules: Ruleset) -> Habit:
    """The habit of the game, or of the nearest game that it derives from."""
    return partial(next(_HABITS[kind] for kind in type(rules).__mro__ if kind in _HABITS), rules)


def _gain_ground(rules: Ruleset, seen: Position, action: Action) -> float:
    """For a game without habits of its own."""
    if not action.source:
        return STOCK_TURN
    gain = rules.progress(rules.apply(seen, action)) - rules.progress(seen)
    return FAIR + gain if gain > 0 else LAST_RESORT


def _uncover(rules: BuildingGame, seen: Position, action: Action) -> float:
    """Klondike and Yukon: turn cards up, from the deepest column first."""
    if not action.target:
        return AT_ONCE if action.source else STOCK_TURN
    if action.source in rules.foundations:
        return NEVER
    pile = seen[action.source]
    card, under = _cut(pile, action)
    home = action.target in rules.foundations
    if home and _is_safe(rules, seen, card):
        return AT_ONCE
    if under is not None and under.down:
        return STRONG + 2 * hidden_count(pile)
    if home:
        return FAIR
    if action.source == WASTE or under is None:
        return GOOD
    if _goes_home(rules, seen, under):
        return STRONG
    return NEVER if rules.builds(card, under) else GOOD


def _vary_the_passes(rules: Klondike, seen: Position, action: Action) -> float:
    """In draw three, sometimes leave a card in the waste, which changes what later passes show."""
    worth = _uncover(rules, seen, action)
    return OPTIONAL if rules.draw > 1 and action.source == WASTE and worth < AT_ONCE else worth


def _dig(rules: FreeCell, seen: Position, action: Action) -> float:
    """FreeCell: make free builds, and use cells and gaps to dig out a card that can go home."""
    pile = seen[action.source]
    card, under = _cut(pile, action)
    if action.target in rules.foundations:
        return AT_ONCE if _is_safe(rules, seen, card) else CLEAR_GAIN
    onto_card = bool(seen[action.target])
    if action.source in rules.cells:
        return FREE_GAIN if onto_card else STRONG if card.rank == KING else LAST_RESORT
    built = under is not None and rules.builds(card, under)
    if onto_card and not built:
        return FREE_GAIN
    rest = pile[: -action.size]
    wanted = (
        depth for depth, buried in enumerate(reversed(rest)) if _goes_home(rules, seen, buried)
    )
    depth = next(wanted, None)
    if built and (depth is None or action.target in rules.tableau and not onto_card):
        return NEVER
    if onto_card:
        return CLEAR_GAIN if depth == 0 else NEVER
    worth = FAIR if depth is None else max(FAIR, URGENT - DIG_CARD * depth)
    if under is None or (not built and _has_host(rules, seen, under)):
        worth += 2 * DIG_CARD
    if action.target in rules.tableau:
        worth += DIG_CARD * (action.size - 2) + card.rank
    return worth


def _join_runs(rules: Spider, seen: Position, action: Action) -> float:
    """Spider: move whole runs, in suit before out of it and high cards before low."""
    if not action.source:
        return STOCK_TURN
    card, under = _cut(seen[action.source], action)
    built = under is not None and not under.down and rules.builds(card, under)
    target = seen[action.target]
    if not target:
        if under is None:
            return NEVER
        if built:
            return LAST_RESORT if seen[STOCK] else NEVER
        return FAIR + (FACE_DOWN_BONUS if under.down else 0)
    if built and under is not None and card.suit == under.suit:
        return NEVER
    if card.suit == target[-1].suit:
        return URGENT + 2 * card.rank
    return NEVER if built else GOOD + 2 * card.rank


def _spare_the_waste(rules: FortyThieves, seen: Position, action: Action) -> float:
    """Forty Thieves: empty the short columns, and play from the waste before drawing."""
    if not action.source:
        return STOCK_TURN
    if action.target in rules.foundations:
        return AT_ONCE
    pile, target = seen[action.source], seen[action.target]
    card, under = _cut(pile, action)
    if action.source == WASTE:
        return GOOD if target else FAIR
    if under is not None and _goes_home(rules, seen, under):
        return CLEAR_GAIN if target else STRONG
    if under is not None and rules.builds(card, under):
        return NEVER
    if target:
        return max(FAIR, URGENT - 2 * len(pile))
    return GOOD if under is not None and _has_host(rules, seen, under) else NEVER


def _longest_chain(rules: UpOrDownGame, seen: Position, action: Action) -> float:
    """Golf and TriPeaks: begin the longest chain in sight, and draw only when there is none."""
    if not action.source:
        return STOCK_TURN
    piles = {name: seen[name] for name in rules.tableau if seen[name]}
    tall_first = len(piles[action.source])
    return FAIR + tall_first + CHAIN_CARD * _chain(rules, piles, action.source, CHAIN_SIGHT)


def _chain(rules: UpOrDownGame, piles: dict[str, Pile], source: str, sight: int) -> int:
    if sight == 1:
        return 1
    pile = piles[source]
    rank, longest = pile[-1].rank, 0
    piles[source] = pile[:-1]
    for name, cards in piles.items():
        if (
            cards
            and not cards[-1].down
            and rules.neighbours(cards[-1].rank, rank)
            and not any(map(piles.get, rules.covered_by[name]))
        ):
            longest = max(longest, _chain(rules, piles, name, sight - 1))
    piles[source] = pile
    return 1 + longest


def _pair_off(rules: Pyramid, seen: Position, action: Action) -> float:
    """Pyramid: take pairs within the pyramid first, and none that leaves it untouched."""
    if not action.source:
        return STOCK_TURN
    if action.target in rules.foundations:
        return AT_ONCE
    in_pyramid = (action.source in rules.tableau) + (action.target in rules.tableau)
    return (NEVER, FAIR, STRONG)[in_pyramid]


def _cut(pile: Pile, action: Action) -> tuple[Card, Card | None]:
    """The lowest card that moves, and the one it leaves on top."""
    return pile[-action.size], pile[-action.size - 1] if len(pile) > action.size else None


def _goes_home(rules: BuildingGame, seen: Position, card: Card) -> bool:
    return any(follows_home(card, seen.piles[name]) for name in rules.foundations)


def _is_safe(rules: BuildingGame, seen: Position, card: Card) -> bool:
    return card.rank <= SAFE_LEAD + min(len(seen.piles[name]) for name in rules.foundations)


def _has_host(rules: BuildingGame, seen: Position, card: Card) -> bool:
    return any(rules.builds(card, top) for name in rules.tableau for top in seen.piles[name][-1:])


_HABITS: Final[dict[type, Callable[[Any, Position, Action], float]]] = {
    Klondike: _vary_the_passes,
    Yukon: _uncover,
    FreeCell: _dig,
    Spider: _join_runs,
    FortyThieves: _spare_the_waste,
    UpOrDownGame: _longest_chain,
    Pyramid: _pair_off,
    Ruleset: _gain_ground,
}
