"""Pyramid: a search for the pairs, then the draws and kings between them."""

from typing import Final

from game.engine.actions import Action, move
from game.engine.cards import KING, Card
from game.engine.piles import STOCK, WASTE
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.games.pyramid import DISCARDS, Pyramid
from game.solver.budget import Budget
from game.solver.kernels.clearing.pyramid_search import ENDLESS, MOST_TALON, PYRAMID_BITS, Search
from game.solver.kernels.common.memo import MOST_ENTRIES, Memo
from game.solver.outcome import Outcome, Verdict

HUNT_NODES: Final = 20_000
# After a win, a line with fewer passes is looked for, with this many nodes for each try.
NODES_A_PASS: Final = 3000
SHORT_REDEALS: Final = 4
NO_NODE_LIMIT: Final = 1 << 60


def hunt_nodes(rules: Ruleset) -> int:
    return HUNT_NODES


def solve(
    rules: Ruleset, position: Position, budget: Budget, capacity: int = MOST_ENTRIES
) -> Outcome | None:
    assert isinstance(rules, Pyramid)
    redeals = rules.talon.passes - position.pass_number if rules.talon.passes else ENDLESS
    talon = [card for card in position[WASTE] + position[STOCK][::-1] if card.rank != KING]
    if len(talon) > MOST_TALON or not 0 <= redeals <= ENDLESS:
        return None
    memo = Memo(budget, capacity)
    search = Search(rules, position, talon, memo)
    won = search.run(redeals, NO_NODE_LIMIT, True)
    verdict = memo.verdict(won)
    if verdict is Verdict.LOSS and not search.best:
        # The loss was proved before any move was tried. Search without pruning for a line to
        # suggest.
        search.run(0, NODES_A_PASS, False)
    for fewer in range(min(search.redeals_made, SHORT_REDEALS) if won else 0):
        if search.run(fewer, NODES_A_PASS, True):
            break
    cards = {bit: position[name][-1] for bit, name in search.layout.piles.items()}
    cards.update({1 << (PYRAMID_BITS + place): card for place, card in enumerate(talon)})
    pairs = [[card for bit, card in cards.items() if bit & pair] for pair in search.best]
    return Outcome(verdict, _actions_for(rules, position, pairs))


def _actions_for(rules: Pyramid, position: Position, pairs: list[list[Card]]) -> tuple[Action, ...]:
    """Draw until each pair in turn is in play, discarding the kings that appear on the way."""
    line: list[Action] = []
    talon_tops = [WASTE, STOCK] if rules.stock_top_playable else [WASTE]
    while not rules.won(position):
        names = rules.uncovered(position) + [name for name in talon_tops if position[name]]
        in_play = {position[name][-1]: name for name in names}
        kings = [name for card, name in in_play.items() if card.rank == KING]
        if kings and kings[0] not in talon_tops:
            action = move(kings[0], DISCARDS)
        elif not pairs:
            break
        elif pairing := _pairing(rules, position, pairs[0], in_play):
            action = pairing
            pairs.pop(0)
        else:
            action = move(kings[0], DISCARDS) if kings else rules.talon.moves(position)[0]
        line.append(action)
        position = rules.apply(position, action)
    return tuple(line)


def _pairing(
    rules: Pyramid, position: Position, pair: list[Card], in_play: dict[Card, str]
) -> Action | None:
    free = [in_play[card] for card in pair if card in in_play]
    covered = [
        n for n in rules.tableau if position[n] and position[n][-1] in pair and n not in free
    ]
    if len(free) == 1 and covered and rules.allows(position, move(free[0], covered[0])):
        return move(free[0], covered[0])
    return move(free[0], free[1]) if len(free) == 2 else None
