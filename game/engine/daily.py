"""Streaks of daily deals won. A day is given as its `date.toordinal()`."""

from collections.abc import Collection


def streak(days: Collection[int], today: int) -> int:
    """The number of days won in a row. If today is not won yet, the count ends at yesterday."""
    end = today if today in days else today - 1
    return next(length for length in range(len(days) + 1) if end - length not in days)


def best_streak(days: Collection[int]) -> int:
    return max((streak(days, day) for day in days if day + 1 not in days), default=0)
