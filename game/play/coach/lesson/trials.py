"""Works out the rule behind a move, by asking the ruleset which other cards could make it."""

from enum import Enum, auto

from game.engine.actions import DRAW, Action, move
from game.engine.cards import KING, Card, Pile
from game.engine.offers import Spot
from game.engine.position import Position
from game.engine.ruleset import Ruleset


class Suits(Enum):
    """Which suits may lie on a card."""

    ONLY_ONE = auto()
    """The deck has only one suit."""
    ANY = auto()
    SAME = auto()
    OTHER_COLOUR = auto()


class Trials:
    def __init__(self, rules: Ruleset, position: Position, action: Action) -> None:
        self.rules, self.position, self.action = rules, position, action
        self.pack = set(rules.pack())

    def fitting(self) -> set[Card]:
        """The cards that could go, alone, where the move goes."""
        single = move(self.action.source, self.action.target)
        return {card for card in self.pack if self.rules.allows(self._with((card,)), single)}

    def refusal(self) -> str:
        """The ruleset's reason for refusing the cards that do not fit, if all get the same one."""
        sentences = {
            self.rules.drop_refusal(self._with((card,)), self._spot, self.action.target)
            for card in self.pack - self.fitting()
        }
        return sentences.pop() if len(sentences) == 1 else ""

    def carried(self) -> set[Card]:
        """The cards that could be lifted along with the move's first card."""
        first = self.position[self.action.source][self._spot.depth]
        return {
            card for card in self.pack if self.rules.can_lift(self._with((first, card)), self._spot)
        }

    def needs_empty_places(self) -> bool:
        """Whether the move would be refused with every other cell and column taken."""
        position, action = self.position, self.action
        empty = [name for name in self.rules.cells + self.rules.tableau if not position[name]]
        filled = {name: position[action.source][-1:] for name in empty if name != action.target}
        return not self.rules.allows(position.with_piles(filled), action)

    def deals_into_gaps(self) -> bool:
        return self.rules.allows(self.position.with_piles({self.rules.tableau[0]: ()}), DRAW)

    def pattern(self, cards: set[Card], under: Card) -> tuple[set[int], Suits] | None:
        """Describe `cards` by their differences in rank from `under`, and by a rule for suits.

        Returns None if no rule for suits fits them.
        """
        ranks = {card.rank for card in cards}
        of_those_ranks = {card for card in self.pack if card.rank in ranks}
        one_suit = len({card.suit for card in self.pack}) == 1
        choices = {
            Suits.ONLY_ONE if one_suit else Suits.ANY: of_those_ranks,
            Suits.SAME: {card for card in of_those_ranks if card.suit == under.suit},
            Suits.OTHER_COLOUR: {card for card in of_those_ranks if card.red != under.red},
        }
        rises = {_rise(rank, under.rank) for rank in ranks}
        return next(((rises, suits) for suits in choices if choices[suits] == cards), None)

    @property
    def _spot(self) -> Spot:
        source = self.action.source
        return Spot(source, len(self.position[source]) - self.action.size)

    def _with(self, cards: Pile) -> Position:
        source = self.action.source
        return self.position.with_piles({source: self.position[source][: self._spot.depth] + cards})


def _rise(rank: int, under: int) -> int:
    """The difference in rank, taken the shorter way round, so that an ace is 1 above a king."""
    return (rank - under + KING // 2) % KING - KING // 2
