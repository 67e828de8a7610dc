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
    # Translators: other names of this game. Keep the English one if your language has none.
    other_names = (N_("One Foundation"),)
    summary = N_("Play cards one rank up or down, and make the longest chains you can.")
    caption = N_("Play a card one higher or one lower")
    family = Family.CLEARING
    difficulty = 3
    luck = 3
    rules_text = (
        N_("Play all the cards from the seven columns onto the waste."),
        N_(
            "Tap an uncovered card to play it. It must be one rank above or below the top card of "
            "the waste, in any suit."
        ),
        N_(
            "Tap the stock to draw a new card whenever you like. You can go through the stock "
            "only once."
        ),
        N_(
            "Cards that you play one after another without drawing make a chain, and score 10, "
            "20, 30 and so on. A win adds 50 for each card left in the stock."
        ),
    )
    difference = N_(
        "Here you can play a queen on a king. The traditional rule lets you play nothing on a king."
    )
    tips = (
        N_("When two cards fit, follow each chain in your head, and play the longer."),
        N_("Clear the columns evenly: each empty column leaves you one card fewer to choose from."),
        N_(
            "With Wrap off, a king goes only on a queen and an ace only on a two, so save queens "
            "and twos for them."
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
