"""The chance of winning Golf from every layout that can follow, by dynamic programming.

Each draw is taken to be independent of the others, with the odds that the unseen cards have now.
A position is then only the columns' heights, the waste's rank and the number of draws left.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from game.solver.budget import Budget

COLUMNS: Final = 7
HIGHEST: Final = 13
RANK_END: Final = HIGHEST + 1
# Tables indexed by rank have a spare entry at each end, used when king and ace are neighbours.
RANK_PLACES: Final = HIGHEST + 2
CERTAIN: Final = 1 << 30
# What a card played is worth in a lost game, so that a hopeless one is still played well.
CONSOLATION: Final = 1 << 12
ODDS_BITS: Final = 20
# A sweep covers only layouts whose number of cards is near that of a game being won at a steady
# rate: at most `AHEAD` fewer or `BEHIND` more. That halves the work.
AHEAD: Final = 10
BEHIND: Final = 8


def layouts_of(columns: list[list[int]]) -> int:
    count = 1
    for column in columns:
        count *= len(column) + 1
    return count


@final
class Odds:
    """Each column is a list of ranks, bottom card first.

    A layout's number has the columns' heights as its digits, in a mixed radix.
    """

    def __init__(self, columns: list[list[int]], unseen: list[int], wrap: bool) -> None:
        self.wrap = wrap
        self.layouts: i64 = layouts_of(columns)
        self.heights = vec[i64]([len(column) for column in columns])
        self.strides = vec[i64]([layouts_of(columns[:place]) for place in range(COLUMNS)])
        padded = [[0, *column, 0] for column in columns]
        self.ranks = vec[vec[i64]]([vec[i64](ranks) for ranks in padded])
        """The top card at each height."""
        shares = [(unseen.count(rank) << ODDS_BITS) // len(unseen) for rank in range(RANK_PLACES)]
        self.shares = vec[i64](shares)
        self.after_play = vec[i32]([0] * (self.layouts * COLUMNS))
        """The worth of a layout that was reached by playing from each column."""
        worth = [0]
        for column in columns:
            gains = range(len(column) * CONSOLATION, -1, -CONSOLATION)
            worth = [gain + rest for gain in gains for rest in worth]
        worth[0] = CERTAIN
        self.drawing = vec[i32]([i32(each) for each in worth])
        """The worth of drawing at each layout, or of stopping there if no draw is left."""

    def chain(self, rank: i64, draws: i64, budget: Budget) -> list[int]:
        """The columns to play from before the next draw. `rank` is on top of the waste."""
        cards: i64 = 0
        for height in self.heights:
            cards += height
        for left in range(draws + 1):
            if not budget.spend(0):
                return []
            pace = cards * (left + 1) // (draws + 1)
            self._sweep(pace - AHEAD, pace + BEHIND, left < draws)
        layout, heights = self.layouts - 1, self.heights[:]
        played: list[int] = []
        while True:
            best: i64 = -1
            most = i64(self.drawing[layout])
            for column in range(i64(COLUMNS)):
                apart = abs(int(self.ranks[column][heights[column]] - rank))
                if heights[column] and (apart == 1 or (self.wrap and apart == HIGHEST - 1)):
                    worth = i64(self.after_play[(layout - self.strides[column]) * COLUMNS + column])
                    if worth >= most:
                        best, most = column, worth
            if best < 0:
                return played
            played.append(best)
            rank = self.ranks[best][heights[best]]
            heights[best] -= 1
            layout -= self.strides[best]

    def _sweep(self, fewest: i64, most: i64, one_more_draw: bool) -> None:
        """Compute `after_play` from `drawing`, and if asked, `drawing` for one more stock card.

        Layouts with under `fewest` or over `most` cards keep their values from the last sweep.
        """
        drawing, after_play, shares, wrap = self.drawing, self.after_play, self.shares, self.wrap
        heights = vec[i64]([0] * COLUMNS)
        tops = vec[i64]([0] * COLUMNS)
        gone = vec[i64]([self.ranks[column][1] for column in range(COLUMNS)])
        steps = vec[i64]([self.strides[column] * COLUMNS - column for column in range(COLUMNS)])
        playing = vec[i64]([0] * RANK_PLACES)
        gains = vec[i64]([0] * RANK_PLACES)
        cards: i64 = 0
        for layout in range(self.layouts):
            if fewest <= cards <= most:
                here, draw = layout * COLUMNS, i64(drawing[layout])
                for column in range(i64(COLUMNS)):
                    top = tops[column]
                    if top:
                        gain = i64(after_play[here - steps[column]]) - draw
                        playing[top] = _larger(playing[top], gain)
                if wrap:
                    playing[0], playing[RANK_END] = playing[HIGHEST], playing[1]
                total: i64 = 0
                below, level = playing[0], playing[1]
                for rank in range(i64(1), i64(RANK_END)):
                    above = playing[rank + 1]
                    playing[rank] = 0
                    gain = _larger(below, above)
                    gains[rank] = gain
                    total += shares[rank] * gain
                    below, level = level, above
                for column in range(i64(COLUMNS)):
                    after_play[here + column] = i32(draw + gains[gone[column]])
                if one_more_draw:
                    drawing[layout] = i32(draw + (total >> ODDS_BITS))
            for column in range(i64(COLUMNS)):
                height = heights[column] + 1
                if height > self.heights[column]:
                    height = 0
                cards += height - heights[column]
                heights[column] = height
                tops[column] = self.ranks[column][height]
                gone[column] = self.ranks[column][height + 1]
                if height:
                    break


def _larger(one: i64, other: i64) -> i64:
    return one if one > other else other  # noqa: FURB136  (`max` would box them)
