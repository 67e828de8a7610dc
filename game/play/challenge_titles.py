"""What a challenge is called, and the day that it belongs to."""

from contextlib import suppress
from datetime import date

from game.engine.goals import Challenge
from game.play.dates import day_words
from game.translation import _


def day_of(challenge: Challenge) -> date | None:
    """The day that a daily challenge belongs to."""
    table, _colon, rest = challenge.id.partition(":")
    with suppress(ValueError):
        return date.fromisoformat(rest.partition(":")[0]) if table == "today" else None
    return None


def challenge_title(challenge: Challenge) -> str:
    """Such as "Puzzle 17"."""
    titles = {
        "puzzle": _("Puzzle {number}"),
        "tour": _("Tour challenge {number}"),
        "today": _("Daily challenge {number}"),
    }
    table, number = challenge.id.partition(":")[0], challenge.id.rpartition(":")[2]
    title = titles[table].format(number=number) if table in titles else _("Challenge")
    return f"{title} · {day_words(day)}" if (day := day_of(challenge)) else title
