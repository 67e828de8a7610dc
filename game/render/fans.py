"""How far apart the cards of a sideways pile of the tableau lie."""

from collections.abc import Sequence

from game.engine.cards import RANK_LETTERS
from game.engine.views import CardView
from game.render.art import LEFT_STRIP


def fan_steps(cards: Sequence[CardView], room: float, loose: float) -> list[float]:
    """How far each card lies beyond the last, in card widths.

    Where not every index can show, cards inside a run of one suit give up theirs first: the cards
    round them say what they are.
    """
    count, room = len(cards) - 1, max(0, room)
    if count * LEFT_STRIP <= room:
        return [min(loose, room / max(1, count))] * count
    implied = [
        n > 0 and _follows(cards[n], cards[n - 1]) and _follows(cards[n + 1], cards[n])
        for n in range(count)
    ]
    telling = count - sum(implied)
    strip = min(LEFT_STRIP, room / (telling + 0.1 * sum(implied)))
    sliver = (room - telling * strip) / max(1, sum(implied))
    return [sliver if is_implied else strip for is_implied in implied]


def _follows(card: CardView, under: CardView) -> bool:
    if not (card.face and under.face):
        return False
    return card.face[1] == under.face[1] and card.face[0] + under.face[0] in RANK_LETTERS
