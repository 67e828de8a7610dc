"""Golf."""

from game.engine.cards import Card, Pile
from game.engine.families import Family
from game.engine.piles import PileSpec
from game.engine.views import CLOSED
from game.rulesets.clearing import UpOrDownGame, chain_scoring, wrap_option
from game.rulesets.layouts import columns, dealt, stock, waste
from game.translation import N_


class Golf(UpOrDownGame):
    id = "golf"
    title = N_("Golf")
    other_names = ("One Foundation",)
    summary = N_("Play cards one up or one down, in chains as long as you can.")
    family = Family.CLEARING
    difficulty = 3
    luck = 3
    rules_text = (
        N_("Clear the seven columns onto the waste."),
        N_(
            "Tap a column's top card to play it, if it is one rank above or below the top of the "
            "waste. Suits do not matter, and a queen may go on a king."
        ),
        N_("Turn the stock for a new card whenever you like. There is only one pass."),
        N_(
            "Cards played without a draw make a chain, and score 10, 20, 30 and so on. A win adds "
            "50 for each card left in the stock."
        ),
    )
    tips = (
        N_("When two cards fit, follow each chain in your head, and play the longer."),
        N_("Keep the columns level: an empty column is one card fewer to choose from."),
        N_(
            "Without Wrap, kings and aces have only one neighbour, so save queens and twos for "
            "them."
        ),
    )
    known_options = (wrap_option(default=False),)
    scoring = chain_scoring()

    def lay_out(self) -> list[PileSpec]:
        return [
            *columns(7, 0, 0, reach=1, mark=CLOSED),
            stock(1.5, 2.1),
            waste(2.7, 2.1, fanned=8, reach=1.8),
        ]

    def deal_out(self, cards: list[Card]) -> dict[str, Pile]:
        return dealt(cards, down=[0] * 7, up=[5] * 7)
