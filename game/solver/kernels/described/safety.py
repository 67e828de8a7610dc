"""When a card of a described game can be sent home without losing anything."""

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.cards import ACE, SUITS, Card, make_card, make_pack
from game.rulesets.description import Build, Description, Together
from game.solver.kernels.columns.nodes import FACES
from game.solver.kernels.described.weights import builds_for


def needed_home(described: Description) -> vec[i64]:
    """For each face, those of which every copy must be home before it is safe.

    Sound: take the card, all that could be built on it, all that could be built on those, and
    the cards beneath them on the foundations. They can only hold each other, and each is home or
    has a foundation waiting. So a win still wins if each goes home when it first moves, and stays.
    """
    table = vec[i64]([0] * FACES)
    in_step = all(card.rank == ACE for card in described.starts)
    for card in make_pack():
        if not in_step:
            # Nothing comes back in such a game, so nothing more can ever lie on it.
            table[int(card)] = builds_for(described.build)[int(card)]
            continue
        for suit in SUITS:
            rank = card.rank - _ranks_behind(described, card, suit)
            if rank >= ACE:
                table[int(card)] |= 1 << int(make_card(rank, suit))
    return table


def _ranks_behind(described: Description, card: Card, suit: int) -> int:
    """How far that suit's foundations may lag."""
    if suit == card.suit:
        return 1
    if described.build is Build.IN_SUIT:
        return card.rank
    # A card that carries any others is a handle for them, so it cannot go home instead of moving.
    slack = int(described.together is not Together.ANY_CARDS)
    builds_on_it = described.build is Build.ANY_SUIT or make_card(ACE, suit).red != card.red
    return slack + (1 if builds_on_it else 2)
