"""What each refusal claims, worked out from the cards. A sentence not listed here fails."""

import re
from dataclasses import dataclass
from itertools import pairwise

from game.engine.actions import move
from game.engine.cards import make_card
from game.engine.piles import Role


@dataclass
class Attempt:
    """A draw, a lift from `spot`, or a drop from there on `target`."""

    rules: object
    position: object
    spot: object = None
    target: str | None = None

    def __post_init__(self):
        piles, specs = self.position.piles, self.rules.piles
        self.stock, self.waste = piles.get("s"), piles.get("w")
        self.onto = piles.get(self.target)
        self.under = self.onto[-1] if self.onto else None
        self.to = specs[self.target].role if self.target else None
        if self.spot:
            self.cards = piles[self.spot.pile][self.spot.depth :]
            self.card, self.source = self.cards[0], specs[self.spot.pile].role

    def empty(self, names):
        return sum(not self.position[name] for name in names if name != self.target)

    def runs_down(self, alike):
        return all(
            self.rank(a) == self.rank(b) + 1 and alike(a, b) for a, b in pairwise(self.cards)
        )

    def rank(self, card):
        """Counted from the base rank, where the deal sets one."""
        base = 1
        if self.rules.id in ("canfield", "penguin"):
            base = next(
                self.position[f][0].rank for f in self.rules.foundations if self.position[f]
            )
        return (card.rank - base) % 13 + 1

    def tops(self):
        return [card for name in self.rules.tableau for card in self.position[name][-1:]]

    def can_fill_columns(self):
        return sum(len(self.position[name]) for name in self.rules.tableau) >= len(
            self.rules.tableau
        )

    def row(self):
        return self.rules.tableau.index(self.target) // 8 + 1

    def covered(self, name):
        return any(self.position[over] for over in self.rules.covered_by[name])

    def room_is(self, cards, cells, gaps):
        cards, cells, gaps = (0 if word == "no" else int(word) for word in (cards, cells, gaps))
        counted = self.empty(self.rules.cells), self.empty(self.rules.tableau)
        return (cells, gaps) == counted and len(self.cards) > cards == (cells + 1) * 2**gaps

    def longest_is(self, size):
        moves = self.rules.moves(self.position)
        too_long = move(self.spot.pile, self.target, len(self.cards)) not in moves
        return too_long and len(self.cards) > size >= max((a.size for a in moves), default=0)


def _of_rank(name):
    return make_card(_RANKS.index(name) + 1, 0)


_RANKS = ["ace", *map(str, range(2, 11)), "jack", "queen", "king"]
STOCK, WASTE, TABLEAU, CELL, HOME, RESERVE = Role
_ONLY = r"you can move only (\d+) (?:card at a time|cards at once)"
CLAIMS = {
    # Draws.
    "This game has no stock": lambda a: a.stock is None,
    "The stock and the waste are both empty": lambda a: a.stock == a.waste == (),
    "The stock is used up, and you can go through it only once": lambda a: (
        not a.stock and a.rules.pass_limit == 1
    ),
    r"The stock is used up, and that was the last of (\d) passes": lambda a, passes: (
        not a.stock and a.position.pass_number == int(passes) == a.rules.pass_limit
    ),
    "There are no more cards to deal": lambda a: not a.stock,
    "Put a card in every column before you deal": lambda a: (
        a.stock and a.empty(a.rules.tableau) and a.can_fill_columns()
    ),
    "You can't deal, because too few cards are left to fill every column": lambda a: (
        a.stock and not a.can_fill_columns()
    ),
    "You've used both redeals": lambda a: a.position.pass_number == 3,
    # Lifts.
    "Only an uncovered card can be played": lambda a: (
        a.source is TABLEAU and (len(a.cards) > 1 or a.covered(a.spot.pile))
    ),
    "You can't take a card back from the hole": lambda a: a.source is WASTE,
    "Cards move together only if they're in order, from high to low": lambda a: (
        not a.runs_down(lambda *_: True)
    ),
    "A card must be drawn from the stock before it can move": lambda a: (
        a.source is STOCK and not a.rules.options.get("stock_top_playable")
    ),
    "A face-down card cannot move until it is turned up": lambda a: a.card.down,
    "Only the top card of the (stock|waste|reserve) can be played": lambda a, role: (
        a.source is Role(role) and len(a.cards) > 1
    ),
    "You can take back only the top card of a foundation": lambda a: (
        a.source is HOME and len(a.cards) > 1 and a.rules.cards_come_back
    ),
    "In this game, you can't take a card back from a foundation": lambda a: (
        a.source is HOME and not a.rules.cards_come_back
    ),
    "Discarded cards stay out of the game": lambda a: a.source is HOME,
    "You can't take a card back from the waste": lambda a: a.source is WASTE,
    "Cards move together only if they're in order, red on black and black on red": lambda a: (
        not a.runs_down(lambda one, other: one.red != other.red)
    ),
    "Cards move together only if they're in order and all of one suit": lambda a: (
        not a.runs_down(lambda one, other: one.suit == other.suit)
    ),
    # Drops in building games.
    "No card can be put back in the stock": lambda a: a.to is STOCK,
    "Only cards drawn from the stock go on the waste": lambda a: a.to is WASTE,
    "A card from a foundation can only go back to a column": lambda a: (
        a.source is HOME and a.to is not TABLEAU
    ),
    "A free cell holds only one card": lambda a: a.to is CELL and len(a.onto + a.cards) > 1,
    "Move cards to a foundation one at a time": lambda a: a.to is HOME and len(a.cards) > 1,
    "A foundation starts with an ace": lambda a: a.to is HOME and not a.onto and a.card.rank > 1,
    "Build each foundation up in one suit, one rank at a time": lambda a: (
        (a.to is HOME and (a.card.suit, a.card.rank) != (a.under.suit, a.under.rank % 13 + 1))
        or (a.to is HOME and len(a.onto) == 13)
    ),
    r"In this deal, every foundation starts with the same rank: (\w+)": lambda a, rank: (
        a.to is HOME and not a.onto and a.rank(a.card) > 1 == a.rank(_of_rank(rank))
    ),
    r"In this deal, only one rank can go in an empty column: (\w+)": lambda a, rank: (
        a.to is TABLEAU and not a.onto and a.rank(a.card) < 13 == a.rank(_of_rank(rank))
    ),
    "That card has the starting rank, which is the lowest, so nothing can go on it": lambda a: (
        a.rank(a.under) == 1
    ),
    "In this game, you can't fill an empty column": lambda a: a.to is TABLEAU and not a.onto,
    "No card can be put in the reserve": lambda a: a.to is RESERVE,
    "Cards can't go there. Tap there to deal the columns again": lambda a: (
        a.to is STOCK and not a.onto
    ),
    "Build a run from king down to ace in one suit, and it moves there by itself": lambda a: (
        a.to is HOME
    ),
    "Turn that card up before you build on it": lambda a: a.under.down,
    "Only a king can go in an empty (column|space)": lambda a, word: (
        a.to is TABLEAU
        and not a.onto
        and a.card.rank < 13
        and (word == "space") == (a.rules.id == "fan")
    ),
    "You build down, so nothing can go on an ace": lambda a: a.under.rank == a.rank(a.under) == 1,
    "A card must be one rank lower than the card that it goes on": lambda a: (
        a.rank(a.card) != a.rank(a.under) - 1
    ),
    "A card must be of the same suit as the card that it goes on": lambda a: (
        a.card.suit != a.under.suit and a.rank(a.card) == a.rank(a.under) - 1
    ),
    r"Colours must alternate, so (red|black) cannot go on \1": lambda a, colour: (
        a.card.red == a.under.red == (colour == "red")
    ),
    rf"With (\w+) free cells? and (\w+) columns? to spare, {_ONLY}": lambda a, cells, gaps, cards: (
        a.room_is(cards, cells, gaps)
    ),
    rf"With no free cell or column to spare, {_ONLY}": lambda a, cards: a.room_is(
        cards, "no", "no"
    ),
    rf"With (\w+) (empty column|space)s? to spare, {_ONLY}": lambda a, gaps, word, cards: (
        a.room_is(cards, "no", gaps) and (word == "space") == (a.rules.id == "beleaguered_castle")
    ),
    rf"With (\w+) empty free cells?, {_ONLY}": lambda a, cells, cards: (
        len(a.cards) > int(cards) == a.empty(a.rules.cells) + 1 == int(cells.replace("no", "0")) + 1
    ),
    r"There is room to move only (\d+) cards? at once": lambda a, size: a.longest_is(int(size)),
    # Drops in clearing games.
    "Cards are played only onto the waste": lambda a: a.to is not WASTE,
    "Draw a card from the stock to start the waste": lambda a: not a.waste,
    "Kings and aces can go on each other only when Wrap is on": lambda a: (
        {a.card.rank, a.under.rank} == {1, 13} and not a.rules.options["wrap"]
    ),
    "A card must be one rank above or below the top card of the waste": lambda a: (
        (a.card.rank - a.under.rank) % 13 not in (1, 12)
    ),
    "A king is 13 by itself. Tap it to remove it": lambda a: a.card.rank == 13,
    "Only a king can be removed alone. Pair this card with another to total 13": lambda a: (
        a.card.rank < 13 and (a.to is HOME or not a.onto)
    ),
    "A card must be drawn from the stock before it can be paired": lambda a: (
        a.to is STOCK and not a.rules.options["stock_top_playable"]
    ),
    "Both cards of a pair must be uncovered": lambda a: (
        a.covered(a.target) and not a.rules.options["relaxed"]
    ),
    "A covered card can pair only with the last card still covering it": lambda a: any(
        map(a.covered, {a.target, a.spot.pile} & set(a.rules.tableau))
    ),
    r"A pair must total 13, and these two make (\d+)": lambda a, total: (
        a.card.rank + a.under.rank == int(total) != 13
    ),
    # Drops in Black Hole, Aces Up and Mod3.
    "Cards are played only into the hole": lambda a: a.to is not WASTE,
    "A card must be one rank above or below the card in the hole": lambda a: (
        (a.card.rank - a.under.rank) % 13 not in (1, 12)
    ),
    "A card can move to another column only if that column is empty": lambda a: a.onto,
    "Aces are high, and are never discarded": lambda a: a.to is HOME and a.card.rank == 1,
    "You can discard a card only when a higher one of its suit is uncovered": lambda a: (
        not any(c.suit == a.card.suit and not 1 < c.rank <= a.card.rank for c in a.tops())
    ),
    "That pile takes only aces": lambda a: a.to is HOME and a.card.rank > 1,
    "You can't build in the fourth row": lambda a: a.row() == 4 and a.onto,
    r"A pile in that row must start with a (\d)": lambda a, rank: (
        (a.onto + a.cards)[0].rank != int(rank) == a.row() + 1
    ),
    r"This row goes (.+), in one suit": lambda a, ranks: (
        (a.card.suit, a.card.rank) != (a.under.suit, a.under.rank + 3)
        and ranks.split(", ") == _RANKS[a.row() :: 3]
    ),
}
_PATTERNS = [(re.compile(rf"{words}\."), claim) for words, claim in CLAIMS.items()]


def is_true(sentence, attempt):
    found = ((pattern.fullmatch(sentence), claim) for pattern, claim in _PATTERNS)
    return any(match and claim(attempt, *match.groups()) for match, claim in found)
