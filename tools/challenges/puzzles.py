"""Mines puzzles: positions with no stock and no hidden card, in which the obvious play fails."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce
from itertools import count
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from game.engine.goals import Goal, Kind
from game.engine.piles import STOCK, WASTE
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.codes import parse_code
from game.solver.budget import Budget
from game.solver.goal_search import Line
from game.solver.outcome import Verdict
from game.solver.solve import try_seed
from game.storage.challenges import Row
from tools.challenges.players import Digger
from tools.challenges.rows import row_of
from tools.challenges.short_goals import (
    Found,
    cards_to_dig,
    least_moves,
    longest_chain,
    search,
    shortest,
)

BANDS: Final = ((0.15, 0.45), (0.04, 0.15), (0.002, 0.04))
"""Ranges of the simple player's success. Each game's puzzles are spread among them."""
_FIRST_SEED: Final = 3_000_001
_TRIES: Final = 40
_A_STEP: Final = 43
"""So many puzzles count as equally hard, which leaves room to mix their games."""
_DIG_MOVES: Final = range(5, 10)
_CHAIN_MOVES: Final = range(8, 19)
_PEAK_MOVES: Final = range(10, 19)
_ENDING_MOVES: Final = range(15, 25)

Mined = tuple[Position, Found]
Miner = Callable[[Ruleset, Position, Line, Random], Mined | None]


def _laid_open(rules: Ruleset, deal: Position, line: Line) -> Position:
    """Where the line leads, with every card turned up and the stock put under the waste."""
    position = reduce(rules.apply, line, deal)
    piles = {name: tuple(card.face_up() for card in position[name]) for name in rules.tableau}
    if STOCK in rules.piles:
        piles |= {STOCK: (), WASTE: position[STOCK] + position[WASTE]}
    return position.with_piles(piles)


def _dig(rules: Ruleset, deal: Position, win: Line, chance: Random) -> Mined | None:
    """Named cards home in the fewest moves possible, from the middle of a won game."""
    start = _laid_open(rules, deal, win[: chance.randrange(len(win) * 2 // 3)])
    goal = cards_to_dig(rules, start, _DIG_MOVES, chance)
    if goal is None:
        return None
    digger = Digger(rules, goal, start)
    obvious = digger.obvious_moves(least_moves(rules, goal, start) + 3)
    proof = shortest(rules, goal, start, obvious - 1 if obvious else 2 * _DIG_MOVES.stop)
    if proof is None:
        return None
    success = digger.success(len(proof), _TRIES, chance)
    return start, Found(replace(goal, within=len(proof)), proof, success)


def _chain(rules: Ruleset, deal: Position, win: Line, chance: Random) -> Mined | None:
    """The longest chain that the table allows."""
    start = _laid_open(rules, deal, win[: chance.randrange(len(win) * 2 // 3)])
    proof = longest_chain(rules, start)
    if proof is None or len(proof) not in _CHAIN_MOVES:
        return None
    clears = rules.won(reduce(rules.apply, proof, start))
    goal = Goal(Kind.WIN) if clears else Goal(Kind.CHAIN, amount=len(proof))
    return _unless_obvious(rules, start, goal, proof, chance)


def _peak(rules: Ruleset, deal: Position, win: Line, chance: Random) -> Mined | None:
    """One chain that reaches the top of a peak, or else the longest chain."""
    start = _laid_open(rules, deal, win[: chance.randrange(len(win) // 2)])
    peaks = [card for name in rules.tableau[:3] for card in start[name]]
    for card in chance.sample(peaks, len(peaks)):
        goal = Goal(Kind.CARDS, (card,))
        proof = search(rules, goal, start).line
        if len(proof) in _PEAK_MOVES:
            return _unless_obvious(rules, start, goal, proof, chance)
    return _chain(rules, deal, win, chance)


def _ending(rules: Ruleset, deal: Position, win: Line, chance: Random) -> Mined | None:
    left = chance.choice(_ENDING_MOVES)
    start = _laid_open(rules, deal, win[:-left])
    return _unless_obvious(rules, start, Goal(Kind.WIN), win[-left:], chance)


def _unless_obvious(
    rules: Ruleset, start: Position, goal: Goal, proof: Line, chance: Random
) -> Mined | None:
    digger = Digger(rules, goal, start)
    if digger.obvious_moves():
        return None
    # These tries end only in 0 or 1, so a small chance needs more of them to show.
    return start, Found(goal, proof, digger.success(None, 5 * _TRIES, chance))


class Share(NamedTuple):
    miner: Miner
    puzzles: int
    most_in_a_band: int


SHARES: Final = {
    "freecell": Share(_dig, 135, 45),
    "golf,wrap=true": Share(_chain, 135, 45),
    "black_hole": Share(_ending, 120, 40),
    "golf": Share(_chain, 60, 35),
    "freecell,cells=2": Share(_dig, 60, 35),
    "tripeaks": Share(_peak, 60, 40),
    "beleaguered_castle": Share(_dig, 90, 50),
    "bakers_game": Share(_dig, 80, 45),
    "yukon": Share(_dig, 60, 35),
    "fan": Share(_dig, 60, 35),
    "eight_off": Share(_dig, 50, 30),
    "seahaven_towers": Share(_dig, 42, 28),
    "bakers_dozen": Share(_dig, 40, 25),
    "king_albert": Share(_dig, 40, 25),
}


def mine() -> list[Row]:
    return list(ordered([row for code in SHARES for row in of_game(code)]))


def of_game(code: str) -> Iterator[Row]:
    """At most one puzzle from each deal."""
    rules, filled = parse_code(code).rules, Counter[int]()
    miner, wanted, a_band = SHARES[code]
    for seed in count(_FIRST_SEED):
        if filled.total() == wanted:
            return
        won = try_seed(rules, seed, Budget())
        if won.verdict is not Verdict.WIN:
            continue
        chance = Random(f"{code} {seed}")
        attempts = (miner(rules, rules.deal(seed), won.line, chance) for _ in range(3))
        for start, found in filter(None, attempts):
            bands = (n for n, (low, high) in enumerate(BANDS) if low <= found.success < high)
            band = next(bands, None)
            if band is not None and filled[band] < a_band:
                filled[band] += 1
                yield row_of(rules, start, found)
                break


def ordered(rows: list[Row]) -> Iterator[Row]:
    """Easy to hard in steps. Within a step, each game's are spread evenly, the shortest first."""
    rows = sorted(rows, key=lambda row: row.difficulty)
    for first in range(0, len(rows), _A_STEP):
        step = sorted(rows[first : first + _A_STEP], key=lambda row: row.moves.count(" "))
        difficulty = round(fmean(row.difficulty for row in step), 4)
        games = [row.challenge("").rules.id for row in step]
        places = [(games[:n].count(game) + 0.5) / games.count(game) for n, game in enumerate(games)]
        for n in sorted(range(len(step)), key=places.__getitem__):
            step[n].difficulty = difficulty
            yield step[n]
