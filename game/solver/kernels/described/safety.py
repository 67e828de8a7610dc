"""When a card of a described game can be sent home without losing anything."""

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.cards import ACE, SUITS, Card, make_card, make_pack
from game.rulesets.description import Build, Description, Together
from game.solver.kernels.columns.nodes import FACES
from game.solver.kernels.described.weights import builds_for


def needed_home(described: Description) -> vec[i64]:
    """For each face, the set of faces whose every copy must be home before it is safe.

    Sound: consider the card, all that could be built on it, all that could be built on those, and
    the lower cards of their suits. These can only be built on each other, and each is home or can
    go there. So a winning line still wins if each goes home when it first moves, and stays there.
    """
    table = vec[i64]([0] * FACES)
    in_step = all(card.rank == ACE for card in described.starts)
    for card in make_pack():
        if not in_step:
            # The foundations start at different ranks. No card comes back from them in such a game,
            # so a card is safe once all that could be built on it is home.
            table[int(card)] = builds_for(described.build)[int(card)]
            continue
        for suit in SUITS:
            rank = card.rank - _ranks_behind(described, card, suit)
            if rank >= ACE:
                table[int(card)] |= 1 << int(make_card(rank, suit))
    return table


def _ranks_behind(described: Description, card: Card, suit: int) -> int:
    """How many ranks below `card` that suit's foundations may be, for `card` to be safe."""
    if suit == card.suit:
        return 1
    if described.build is Build.IN_SUIT:
        return card.rank
    # Where any cards move together, a card may be moved just to carry away those on top of it.
    # Sending it home is no substitute for that, so the bound is one rank tighter.
    slack = int(described.together is not Together.ANY_CARDS)
    builds_on_it = described.build is Build.ANY_SUIT or make_card(ACE, suit).red != card.red
    return slack + (1 if builds_on_it else 2)
