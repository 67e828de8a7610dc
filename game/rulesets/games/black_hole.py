"""Black Hole."""

from collections.abc import Sequence

from game.engine.actions import Action, move
from game.engine.cards import ACE, KING, SPADES, Card, Pile, make_card
from game.engine.families import Family
from game.engine.offers import Offer, Spot
from game.engine.piles import WASTE, PileSpec, Role
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.layouts import dealt, either_way, fans, waste
from game.translation import N_, _

_FANS = 17
_PITCH = 1.7
_REACH = 0.56
_WIDE = ([0.5, 1.5, 2.5, 3.5, 4.5], [0, 1, 4, 5], [0, 1, 4, 5], [1, 2, 3, 4])
_UPRIGHT = ([0.5, 1.5], [0, 1, 2], [0, 1, 2], (), [0, 1, 2], [0, 1, 2], [0, 1, 2])


def _round_the_hole(rows: Sequence[Sequence[float]], x: float, y: float) -> list[PileSpec]:
    places = [(across * _PITCH, down) for down, row in enumerate(rows) for across in row]
    return [*fans(places, _REACH, outlined=False), waste(x * _PITCH + _REACH / 2, y)]


class BlackHole(Ruleset):
    id = "black_hole"
    title = N_("Black Hole")
    summary = N_("Play every card to the middle, one rank up or down each time.")
    caption = N_("Play every card onto one pile")
    family = Family.CLEARING
    difficulty = 2
    luck = 1
    rules_text = (
        N_("Play all the cards from the seventeen fans into the black hole in the middle."),
        N_(
            "Tap a fan's uncovered card to play it. It must be one rank above or below the card "
            "in the hole, in any suit. An ace can go on a king, and a king on an ace."
        ),
        N_("There is no stock, and no card moves from one fan to another."),
    )
    tips = (
        N_(
            "Try to keep going up, or keep going down. Turning back uses up ranks that you'll "
            "need later."
        ),
        N_("Take from the full fans first, so that you keep many cards to choose from."),
        N_("Look for a rank whose cards are all buried, and start uncovering one early."),
    )
    pile_titles = {Role.TABLEAU: N_("Fans"), Role.WASTE: N_("Black hole")}

    def lay_out(self) -> list[PileSpec]:
        return either_way(_round_the_hole(_WIDE, 2.5, 1.5), _round_the_hole(_UPRIGHT, 1, 3))

    def deal_out(self, cards: list[Card]) -> dict[str, Pile]:
        first = cards[cards.index(make_card(ACE, SPADES))]
        rest = [card for card in cards if card != first]
        return {**dealt(rest, down=[0] * _FANS, up=[3] * _FANS), WASTE: (first,)}

    def moves(self, position: Position) -> list[Action]:
        piles = position.piles
        return [
            move(name, WASTE)
            for top in piles[WASTE][-1:]
            for name in self.tableau
            if piles[name] and abs(piles[name][-1].rank - top.rank) in (1, KING - 1)
        ]

    def apply(self, position: Position, action: Action) -> Position:
        return position.moved(action.source, WASTE)

    def won(self, position: Position) -> bool:
        return not any(position.piles[name] for name in self.tableau)

    def fault(self, position: Position) -> str | None:
        if not position[WASTE]:
            return _("black_hole needs a card in the hole, which is the waste")
        return None if position.pass_number == 1 else _("black_hole has only one pass")

    def progress(self, position: Position) -> int:
        # The cost grows with the square of a fan's size, as even fans leave more cards in play.
        sizes = (len(position.piles[name]) for name in self.tableau)
        return -sum(size * (size + 3) for size in sizes)

    def key(self, position: Position) -> bytes:
        # Suits, the order of the fans and the covered cards in the hole do not affect play.
        ranks = sorted(bytes(card.rank for card in position[name]) for name in self.tableau)
        return b"\0".join((*ranks, bytes(card.rank for card in position[WASTE][-1:])))

    def can_lift(self, position: Position, spot: Spot) -> bool:
        return spot.pile != WASTE and super().can_lift(position, spot)

    def offer(self, position: Position, action: Action) -> Offer:
        return super().offer(position, action)._replace(at_a_tap=True)

    def finishing_moves(self, position: Position) -> list[Action]:
        """A move is automatic only when every legal move leads to an equivalent position."""
        moves = self.moves(position)
        alike = len({self.key(self.apply(position, action)) for action in moves}) == 1
        return moves if alike else []

    def lesson_words(self, topic: str, position: Position) -> str:
        return {
            "up": _("You can play a card one rank higher into the hole, whatever its suit."),
            "down": _("You can play a card one rank lower into the hole, whatever its suit."),
        }.get(topic, "")

    def lift_refusal(self, position: Position, spot: Spot) -> str:
        if spot.pile == WASTE:
            return _("You can't take a card back from the hole.")
        return _("Only an uncovered card can be played.")

    def drop_refusal(self, position: Position, spot: Spot, target: str) -> str:
        if target != WASTE:
            return _("Cards are played only into the hole.")
        return _("A card must be one rank above or below the card in the hole.")
