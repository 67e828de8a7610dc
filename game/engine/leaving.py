"""What becomes of a game that leaves the table. Every way out is decided here."""

from enum import Enum, auto

from game.engine.patience import Patience


class Reason(Enum):
    """Why the game is leaving."""

    REPLACED = auto()
    """By New deal, Restart or a changed option, on a table whose Undo can bring it back."""
    INTERRUPTED = auto()
    """By a deal number, link, daily deal, paste, lesson or retry, or a game that comes back."""
    ABANDONED = auto()
    """The player has moved on for good: by a move in another deal, or where there is no Undo."""
    CHALLENGE = auto()
    """A challenge needs its slot. It comes back as it was, when its game is next opened."""


class Fate(Enum):
    KEPT_FOR_UNDO = auto()
    SET_ASIDE = auto()
    KEPT_AS_ATTEMPT = auto()
    """An unfinished challenge, which resumes if it is opened again soon."""
    COUNTED = auto()
    """Counted as a loss. A win is counted as soon as it happens."""
    DROPPED = auto()
    """There is nothing of the player's to keep, and nothing new for the statistics."""


def fate_of(game: Patience, reason: Reason) -> Fate:
    if reason is Reason.REPLACED:
        return Fate.KEPT_FOR_UNDO
    if game.challenge:
        return Fate.KEPT_AS_ATTEMPT if game.in_progress and not game.ended else Fate.DROPPED
    if reason is Reason.CHALLENGE:
        return Fate.SET_ASIDE
    if not game.unfinished:
        return Fate.DROPPED
    if reason is Reason.INTERRUPTED:
        return Fate.SET_ASIDE
    if game.from_position:
        # The statistics have no place for a position, and it may have taken long to type.
        return Fate.DROPPED if game.over else Fate.SET_ASIDE
    return Fate.DROPPED if game.counted or game.untouched else Fate.COUNTED
