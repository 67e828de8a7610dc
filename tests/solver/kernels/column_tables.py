"""Small tables for the column kernels' tests."""

from game.engine.cards import KING, make_card, parse_card
from game.formats.positions import checked_position
from game.solver.accelerators import kernel_for
from game.solver.budget import Budget


def table(rules, **written):
    """The named piles, bottom card first, with every other card at home."""
    piles = {name: tuple(map(parse_card, cards.split())) for name, cards in written.items()}
    out = [card.face_up() for pile in piles.values() for card in pile]
    suits = [card.suit for card in rules.pack() if card.rank == KING]
    for name, suit in zip(rules.foundations, suits, strict=True):
        rank = KING
        while make_card(rank, suit) in out:
            out.remove(make_card(rank, suit))
            rank -= 1
        piles[name] = tuple(make_card(lower + 1, suit) for lower in range(rank))
    return checked_position(rules, piles)


def solved(rules, position, nodes=100_000):
    return kernel_for(rules).solve(rules, position, Budget(nodes))


def sorted_spider(rules, suits):
    """So many suits are left, each sorted in a column, but for ten low cards in the stock."""
    runs = [[f"{rank}S" for rank in "KQJT98765432A"] for _ in range(suits)]
    stock = [runs[place % suits].pop() for place in range(10)]
    columns = {f"t{number}": " ".join(run) for number, run in enumerate(runs, 1)}
    return table(rules, s=" ".join(stock), **columns)
