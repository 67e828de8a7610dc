"""TriPeaks."""

from game.engine.actions import Action
from game.engine.cards import Card, Pile
from game.engine.families import Family
from game.engine.piles import PileSpec, Role
from game.engine.position import Position
from game.rulesets.clearing import UpOrDownGame, chain_scoring, wrap_option
from game.rulesets.layouts import dealt, overlapping_rows, stock, waste
from game.translation import N_

_ROWS = ((1.5, 4.5, 7.5), (1, 2, 4, 5, 7, 8), [n + 0.5 for n in range(9)], range(10))
PEAKS = ("t1", "t2", "t3")


def _peak_points(before: Position, action: Action, after: Position) -> list[int]:
    return [100] if action.source in PEAKS else []


class TriPeaks(UpOrDownGame):
    id = "tripeaks"
    title = N_("TriPeaks")
    # Translators: other names of this game. Keep the English one if your language has none.
    other_names = (N_("Three Peaks"), N_("Triple Peaks"), N_("Tri Towers"))
    spellings = ("3 Peaks",)
    summary = N_("Clear three peaks by playing cards one rank up or down.")
    caption = N_("Clear three peaks, one higher or lower")
    family = Family.CLEARING
    difficulty = 2
    luck = 3
    rules_text = (
        N_("Play all the cards from the three peaks onto the waste."),
        N_(
            "Tap an uncovered card to play it. It must be one rank above or below the top card of "
            "the waste, in any suit. Unless Wrap is off, an ace can go on a king, and a king on "
            "an ace. A face-down card turns up when both cards covering it have gone."
        ),
        N_(
            "Tap the stock to draw a new card whenever you like. You can go through the stock "
            "only once."
        ),
        N_(
            "Cards that you play one after another without drawing make a chain, and score 10, "
            "20, 30 and so on. The card at the tip of a peak earns 100 more, and a win adds 50 "
            "for each card left in the stock."
        ),
    )
    tips = (
        N_("When two cards fit, play the one that turns up more cards."),
        N_("A chain can change direction as often as you like: 5, 6, 5, 4 is a chain of four."),
        N_("Each card of a chain scores more than the last, so look twice before you draw."),
    )
    pile_titles = {Role.TABLEAU: N_("Peaks")}
    known_options = (wrap_option(default=True),)
    scoring = chain_scoring(_peak_points)

    def lay_out(self) -> list[PileSpec]:
        peaks = overlapping_rows(_ROWS, row_step=0.48)
        return [*peaks, stock(3, 2.65), waste(4.2, 2.65, fanned=8, reach=1.8)]

    def deal_out(self, cards: list[Card]) -> dict[str, Pile]:
        return dealt(cards, down=[1] * 18 + [0] * 10, up=[0] * 18 + [1] * 10)
