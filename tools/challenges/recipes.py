"""Makes a challenge of a wanted difficulty from a numbered deal, for Today and the tour.

Where cards are hidden, every proof is played by a player that cannot see them.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import islice
from math import ceil
from random import Random
from statistics import median
from typing import Final, NamedTuple

from game.engine.cards import CLUBS, DIAMONDS, HEARTS, RANKS, SPADES, SUITS, make_card
from game.engine.families import Family
from game.engine.goals import Goal, Kind, is_won_by_clearing
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.codes import parse_code
from game.solver.better_lines import improved
from game.solver.budget import Budget
from game.solver.fair import fair_moves, forget
from game.solver.goal_search import Line
from game.solver.outcome import Verdict
from game.solver.solve import try_seed
from game.storage.challenges import Row
from tools.challenges.players import Digger, habitual_lines, is_all_in_view
from tools.challenges.rows import row_of
from tools.challenges.short_goals import Found, cards_to_dig, shortest
from tools.challenges.trails import Trail

BLIND_ALLOWANCE: Final = 1.25
"""Where cards are hidden, a limit is at least this many times the moves of the proof."""
_OPEN_ALLOWANCE: Final = 1.12
_STEP_OF_LIMITS: Final = 5
_SHARE_OF_BEST_SCORE: Final = 0.95
_LEAST_SCORE: Final = 100
_SHORTEST_CHAIN: Final = 6
_SUITS_NAMED: Final = (SUITS, SUITS, (DIAMONDS, HEARTS), (CLUBS, SPADES))


class Level(NamedTuple):
    lowest: float
    highest: float
    """The range of the simple player's success."""
    moves: range
    """The length of the proof, unless the goal is a win or a dig."""
    dig_moves: range
    """The fewest moves that a dig seems to need. An ending has twice as many."""
    spare_moves: tuple[int, ...]
    """What a dig's limit may add to the shortest line. The first that gives the range is taken."""
    tries: int

    def takes(self, success: float) -> bool:
        return self.lowest <= success <= self.highest


@dataclass(frozen=True)
class Recipe:
    code: str
    kind: Kind
    limited: bool = False
    ending: bool = False
    """Whether it starts some way into a won game, for a game that has no goal short of a win."""

    @cached_property
    def rules(self) -> Ruleset:
        return parse_code(self.code).rules

    def row(self, level: Level, seed: int) -> Row | None:
        """The challenge of this level that the deal gives, if any."""
        rules, chance = self.rules, Random(f"{self.code} {seed}")
        start, win = rules.deal(seed), Line()
        is_open = is_all_in_view(rules, start)
        if is_open and self.kind is Kind.CARDS and self.limited:
            found = _dig(rules, start, level, chance)
            return found and row_of(rules, seed, found)
        if self.kind is Kind.WIN or (is_open and not level.lowest):
            outcome = try_seed(rules, seed, Budget())
            if outcome.verdict is not Verdict.WIN:
                return None
            win = outcome.line
        if self.ending:
            left = 2 * chance.choice(level.dig_moves)
            start, win = reduce(rules.apply, win[:-left], start), win[-left:]
        found = self._played(start, win, level, chance)
        return found and row_of(rules, start if self.ending else seed, found)

    def _played(self, start: Position, win: Line, level: Level, chance: Random) -> Found | None:
        """The most ambitious goal that the right share of the simple player's games meet."""
        rules, is_open = self.rules, is_all_in_view(self.rules, start)
        tries = [
            Trail(rules, start, one) for one in habitual_lines(rules, start, level.tries, chance)
        ]
        wins = sum(one.won for one in tries) / len(tries)
        if self.kind is Kind.WIN and not self.limited and not level.takes(wins):
            return None
        # A goal that the simple player may never meet needs a better player to prove it.
        provers = tries if level.lowest else [self._expert(start, win, level, is_open)]
        for goal in self._goals(start, provers, chance):
            lengths = {moves: one.line for one in provers if (moves := one.moves_to(goal))}
            if not lengths or (self.kind is not Kind.WIN and min(lengths) not in level.moves):
                continue
            if self.limited:
                allowed = median(lengths) * (_OPEN_ALLOWANCE if is_open else BLIND_ALLOWANCE)
                goal = replace(goal, within=ceil(allowed / _STEP_OF_LIMITS) * _STEP_OF_LIMITS)
            needed = filter(None, (one.moves_to(goal) for one in tries))
            success = sum(moves <= (goal.within or moves) for moves in needed) / len(tries)
            line = lengths[min(lengths)]
            if level.takes(success) and (moves := goal.met_after(rules, start, line)):
                return Found(goal, line[:moves], success)
        return None

    def _expert(self, start: Position, win: Line, level: Level, is_open: bool) -> Trail:
        if is_open:
            line = improved(self.rules, start, win, len, Budget()) if self.limited else win
        else:
            most = None if self.kind is Kind.WIN else level.moves.stop
            played = islice(fair_moves(self.rules, start, (), Budget()), most)
            line = tuple(action for action, _ in played)
            forget()
        return Trail(self.rules, start, line)

    def _goals(self, start: Position, provers: list[Trail], chance: Random) -> Iterator[Goal]:
        """Goals of this kind, the most ambitious first."""
        if self.kind is Kind.WIN:
            yield Goal(Kind.WIN)
        elif self.kind is Kind.CARDS:
            goals = list(_named_cards(self.rules, start, chance))
            yield from sorted(goals, key=lambda g: -max(p.moves_to(g) or 0 for p in provers))
        else:
            best = max(max(one.amounts[self.kind], default=0) for one in provers)
            if self.kind is Kind.CHAIN:
                amounts = range(best, _SHORTEST_CHAIN - 1, -1)
            else:
                amounts = range(int(best * _SHARE_OF_BEST_SCORE) // 10 * 10, _LEAST_SCORE - 1, -10)
            yield from (Goal(self.kind, amount=amount) for amount in amounts)


def _named_cards(rules: Ruleset, start: Position, chance: Random) -> Iterator[Goal]:
    """For each rank, its four cards or the two of one colour, less any that need no move."""
    suits = chance.choice(_SUITS_NAMED)
    if rules.family is Family.SPIDER:
        # A suit goes home whole, so its king stands for it.
        yield Goal(Kind.CARDS, (make_card(RANKS[-1], SPADES),))
        return
    for rank in RANKS:
        named = SUITS if is_won_by_clearing(rules, start) else suits
        goal = Goal(Kind.CARDS, tuple(make_card(rank, suit) for suit in named))
        if len(missing := goal.cards_missing(rules, start)) > 1:
            yield Goal(Kind.CARDS, tuple(missing))


def _dig(rules: Ruleset, start: Position, level: Level, chance: Random) -> Found | None:
    """Named cards, all of them covered, home within a few moves of the fewest possible."""
    goal = cards_to_dig(rules, start, level.dig_moves, chance)
    on_top = {start[name][-1] for name in rules.tableau if start[name]}
    if not goal or on_top.intersection(goal.cards):
        return None
    if not (proof := shortest(rules, goal, start, 2 * level.dig_moves.stop)):
        return None
    digger = Digger(rules, goal, start)
    for spare in level.spare_moves:
        success = digger.success(len(proof) + spare, level.tries, chance)
        if level.takes(success):
            return Found(replace(goal, within=len(proof) + spare), proof, success)
    return None
