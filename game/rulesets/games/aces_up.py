"""Aces Up."""

from game.engine.actions import DRAW, Action, move
from game.engine.cards import ACE, KING, SUITS, Card, Pile
from game.engine.families import Family
from game.engine.offers import Offer, Spot
from game.engine.piles import STOCK, PileSpec, Role
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.layouts import columns, dealt, either_way, rows_left
from game.translation import N_, _

DISCARDS = "f1"
_COLUMNS = 4
_TO_DISCARD = (KING - 1) * len(SUITS)


def _value(card: Card) -> int:
    return KING + 1 if card.rank == ACE else card.rank


def _discards(x: float) -> PileSpec:
    return PileSpec(DISCARDS, Role.FOUNDATION, x, 0, out_of_play=True)


class AcesUp(Ruleset):
    id = "aces_up"
    title = N_("Aces Up")
    # Translators: other names of this game. Keep the English one if your language has none.
    other_names = (N_("Idiot's Delight"), N_("Aces High"), N_("Firing Squad"))
    summary = N_("When two cards share a suit, discard the lower, until only aces are left.")
    caption = N_("Remove cards until only aces are left")
    family = Family.CLEARING
    difficulty = 3
    luck = 3
    rules_text = (
        N_("Discard every card but the four aces."),
        N_(
            "You can discard an uncovered card when a higher card of the same suit is uncovered "
            "in another column. Aces are high."
        ),
        N_(
            "You can move any uncovered card to an empty column. Tap the stock to deal one card "
            "onto each column."
        ),
    )
    tips = (
        N_(
            "Move an ace to an empty column when you can: the cards under it are stuck until it "
            "moves."
        ),
        N_("When a column is empty, fill it with a card that is covering one you can discard."),
        N_("Discard the lowest card of a suit first, and see what it uncovers."),
    )
    pile_titles = {Role.FOUNDATION: N_("Discards")}
    pass_limit = 1

    def lay_out(self) -> list[PileSpec]:
        return either_way(
            [rows_left(0, 0, _COLUMNS), _discards(5.6), *columns(_COLUMNS, 1.3, 0, reach=1.8)],
            [rows_left(0, 0, _COLUMNS), _discards(3), *columns(_COLUMNS, 0, 1.35, reach=2)],
        )

    def deal_out(self, cards: list[Card]) -> dict[str, Pile]:
        return dealt(cards, down=[0] * _COLUMNS, up=[1] * _COLUMNS)

    def moves(self, position: Position) -> list[Action]:
        tops = {name: position[name][-1] for name in self.tableau if position[name]}
        discards = [
            move(name, DISCARDS)
            for name, card in sorted(tops.items(), key=lambda top: _value(top[1]))
            if any(card.suit == top.suit and _value(card) < _value(top) for top in tops.values())
        ]
        to_gaps = [move(name, gap) for name in tops for gap in self.tableau if gap not in tops]
        return discards + to_gaps + ([DRAW] if position[STOCK] else [])

    def apply(self, position: Position, action: Action) -> Position:
        if action != DRAW:
            return position.moved(action.source, action.target)
        for name in self.tableau:
            position = position.moved(STOCK, name)
        return position

    def won(self, position: Position) -> bool:
        return len(position[DISCARDS]) == _TO_DISCARD

    def fault(self, position: Position) -> str | None:
        if len(position[STOCK]) % _COLUMNS:
            return _("the stock has {count} cards, which is not whole rows of four").format(
                count=len(position[STOCK])
            )
        if any(card.rank == ACE for card in position[DISCARDS]):
            return _("an ace cannot have been discarded")
        return None if position.pass_number == 1 else _("aces_up has only one pass")

    def progress(self, position: Position) -> int:
        left = sum(card.rank != ACE for name in self.tableau for card in position[name])
        return -3 * len(position[STOCK]) - 8 * left

    def key(self, position: Position) -> bytes:
        piles = [bytes(position[name]) for name in self.tableau]
        return b"\0".join((*(piles if position[STOCK] else sorted(piles)), bytes(position[STOCK])))

    def cards_placed(self, position: Position) -> tuple[int, int]:
        return len(position[DISCARDS]), _TO_DISCARD

    def can_lift(self, position: Position, spot: Spot) -> bool:
        return spot.pile != DISCARDS and super().can_lift(position, spot)

    def offer(self, position: Position, action: Action) -> Offer:
        """One tap discards a card, unless there is a gap that the player may want it in."""
        offer = super().offer(position, action)
        return offer._replace(at_a_tap=offer.home and all(position[n] for n in self.tableau))

    def is_safe_at_home(self, position: Position, action: Action) -> bool:
        """A beaten card is worth keeping only to beat a lower one, while rows are still to come."""
        card = position[action.source][-1]
        gone = sum(c.suit == card.suit and c.rank < card.rank for c in position[DISCARDS])
        return not position[STOCK] or gone == card.rank - 2

    def lesson_words(self, topic: str, position: Position) -> str:
        if topic != "discard":
            return ""
        return _(
            "You can discard a card when a higher one of its suit is uncovered. Aces are high."
        )

    def draw_refusal(self, position: Position) -> str:
        return _("There are no more cards to deal.")

    def lift_refusal(self, position: Position, spot: Spot) -> str:
        if spot.pile == DISCARDS:
            return _("Discarded cards stay out of the game.")
        return super().lift_refusal(position, spot) or _("Only an uncovered card can be played.")

    def drop_refusal(self, position: Position, spot: Spot, target: str) -> str:
        if target == STOCK:
            return _("No card can be put back in the stock.")
        if target != DISCARDS:
            return _("A card can move to another column only if that column is empty.")
        if position[spot.pile][-1].rank == ACE:
            return _("Aces are high, and are never discarded.")
        return _("You can discard a card only when a higher one of its suit is uncovered.")
