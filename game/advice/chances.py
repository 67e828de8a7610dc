"""Estimates the chances of moves by solving samples: random arrangements of the unseen cards.

See docs/developers/coach.md.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Final, NamedTuple

from game.engine.actions import DRAW_ONE, Action
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.clearing import ClearingGame
from game.rulesets.games.golf import Golf
from game.rulesets.games.klondike import Klondike
from game.solver.accelerators import arrived_kernel, kernel_for
from game.solver.budget import Budget
from game.solver.fair.sight import Sight, first_sight
from game.solver.outcome import Verdict
from game.solver.solve import solve


class Effort(NamedTuple):
    samples: int
    nodes: int
    """The limit of each search. It is in nodes, so that every machine gets the same results."""


_GOLF: Final = Effort(48, 1_000_000)
_CLEARING: Final = Effort(96, 200_000)
_KLONDIKE: Final = Effort(48, 60_000)
_WITHOUT_KERNEL: Final = Effort(16, 400)
_USUAL_SAMPLES: Final = 48
_HUNTS_A_SEARCH: Final = 4
_MORE_FOR_ONE_SAMPLE: Final = 8
# With more moves than this there are fewer samples, to keep the wait about the same.
_USUAL_MOVES: Final = 6
_FEWEST_SAMPLES: Final = 16


class Tally(NamedTuple):
    """In how many samples the game was won, lost or undecided after a move."""

    move: Action
    won: int
    lost: int
    unknown: int


def effort_for(rules: Ruleset) -> Effort:
    if (kernel := kernel_for(rules) or arrived_kernel(rules)) is None:
        return _WITHOUT_KERNEL
    if isinstance(rules, ClearingGame):
        return _GOLF if isinstance(rules, Golf) else _CLEARING
    if isinstance(rules, Klondike):
        return _KLONDIKE
    return Effort(_USUAL_SAMPLES, _HUNTS_A_SEARCH * kernel.hunt_nodes(rules))


def effort_at(rules: Ruleset, sight: Sight) -> Effort:
    """The effort for this position. Comparisons and reviews share it, so their counts agree."""
    (samples, nodes), moves = effort_for(rules), len(distinct_moves(rules, sight))
    if moves > _USUAL_MOVES:
        samples = max(_FEWEST_SAMPLES, samples * _USUAL_MOVES // moves)
    return Effort(samples, nodes)


def sights(rules: Ruleset, start: Position, actions: Sequence[Action]) -> Iterator[Sight]:
    """What the player knew at the start, and after each action."""
    sight = first_sight(rules, start)
    yield sight
    for action in actions:
        sight = sight.after(rules, action)
        yield sight


def distinct_moves(rules: Ruleset, sight: Sight) -> list[Action]:
    position = sight.masked().position
    return [] if rules.won(position) else rules.search_moves(position)


def other_moves(rules: Ruleset, sight: Sight, played: Action) -> list[Action]:
    position = sight.masked().position
    reached = rules.apply(position, played)
    return [move for move in distinct_moves(rules, sight) if rules.apply(position, move) != reached]


class Trial:
    """Tries several moves in the same samples. The caller records samples in order until `done`."""

    def __init__(
        self, rules: Ruleset, sight: Sight, moves: Sequence[Action], effort: Effort
    ) -> None:
        self.rules, self.moves = rules, tuple(moves)
        self.samples, self.nodes = (
            effort if sight.unseen else (1, effort.nodes * _MORE_FOR_ONE_SAMPLE)
        )
        self.nothing_unseen = not sight.unseen
        self.results: list[tuple[Verdict, ...]] = []
        """For each sample so far, the verdict after each move."""
        self._guesses = sight.guesses()
        self._drawn: list[Position] = []

    @property
    def done(self) -> bool:
        return len(self.results) >= self.samples

    def sample(self, number: int) -> Position:
        while len(self._drawn) <= number:
            self._drawn.append(next(self._guesses))
        return self._drawn[number]

    def record(self, verdicts: Sequence[Verdict]) -> None:
        """Add the next sample's verdicts. A failed search gives none, so all count as unknown."""
        self.results.append(tuple(verdicts) or (Verdict.UNKNOWN,) * len(self.moves))

    def run(self) -> None:
        """Search the remaining samples in this process."""
        while not self.done:
            sample = self.sample(len(self.results))
            self.record(verdicts_after(self.rules, sample, self.moves, self.nodes))

    def tallies(self) -> list[Tally]:
        """A tally for each move, with the move that won most often first."""
        tallies = []
        for place, move in enumerate(self.moves):
            count = Counter(verdicts[place] for verdicts in self.results)
            tallies.append(
                Tally(move, count[Verdict.WIN], count[Verdict.LOSS], count[Verdict.UNKNOWN])
            )
        return sorted(tallies, key=lambda tally: (-tally.won, tally.lost))


def chances_after(
    rules: Ruleset, start: Position, actions: Sequence[Action] = (), played: Action | None = None
) -> Trial:
    """The trial, not yet run, of every distinct move after these actions.

    `played` is always included, and replaces any move that leads to the same position.
    """
    *_, sight = sights(rules, start, actions)
    moves = distinct_moves(rules, sight)
    if played and played not in moves:
        moves = [played, *other_moves(rules, sight, played)]
    return Trial(rules, sight, moves, effort_at(rules, sight))


def verdicts_after(
    rules: Ruleset,
    position: Position,
    moves: Sequence[Action],
    nodes: int,
    interrupted: Callable[[], bool] | None = None,
) -> list[Verdict]:
    """The verdict after each move, in a position where every card is known."""
    known: dict[Action, Verdict] = {}
    if len(moves) > 1:
        # Search the position itself first. A loss settles every move, and a win settles the first
        # move of its line.
        outcome = solve(rules, position, Budget(nodes, None, interrupted))
        if outcome.verdict is Verdict.LOSS:
            known = {move: Verdict.LOSS for move in moves if move != DRAW_ONE}
        elif outcome.verdict is Verdict.WIN:
            known = dict.fromkeys(outcome.line[:1], Verdict.WIN)
    verdicts = []
    for move in moves:
        budget = Budget(nodes, None, interrupted)
        if move not in known and budget.spend(0):
            known[move] = solve(rules, rules.apply(position, move), budget).verdict
        verdicts.append(known.get(move, Verdict.UNKNOWN))
    return verdicts
