"""Daily deals won, by day number: the proleptic Gregorian ordinal, so that no clock is needed."""

from collections.abc import Collection


def streak(days: Collection[int], today: int) -> int:
    """Days won in a row. Today does not break it until it is over."""
    end = today if today in days else today - 1
    return next(length for length in range(len(days) + 1) if end - length not in days)


def best_streak(days: Collection[int]) -> int:
    return max((streak(days, day) for day in days if day + 1 not in days), default=0)
