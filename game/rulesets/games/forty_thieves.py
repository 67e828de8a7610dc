"""Forty Thieves."""

from game.engine.actions import DRAW, Action, move
from game.engine.families import Family
from game.engine.piles import STOCK, WASTE, PileSpec
from game.engine.position import Position
from game.rulesets.building import blocking_count
from game.rulesets.described_game import DescribedGame
from game.rulesets.description import Build, Description
from game.rulesets.games import words
from game.rulesets.layouts import columns, foundations, stock, waste
from game.rulesets.talon import Talon
from game.translation import N_


class FortyThieves(DescribedGame):
    id = "forty_thieves"
    title = N_("Forty Thieves")
    # Translators: other names of this game. Keep the English one if your language has none.
    other_names = (N_("Napoleon at St Helena"), N_("Big Forty"), N_("Le Cadran"))
    spellings = ("40 Thieves",)
    summary = N_("Two decks, one card at a time, and only one pass through the stock.")
    caption = N_("Two decks, moved one card at a time")
    family = Family.FORTY_THIEVES
    difficulty = 3
    luck = 3
    rules_text = (
        N_(
            "With two decks, build eight foundations up from ace to king, one suit on each. You "
            "can't take a card back from a foundation."
        ),
        N_(
            "In the columns, build down in suit, one card at a time. Any card can go in an empty "
            "column."
        ),
        words.DRAG_BY_GAPS,
        N_(
            "Tap the stock to draw a card onto the waste, where you can play it. You can go "
            "through the stock only once."
        ),
    )
    tips = (
        N_("Try to empty a column: you can't move a run without one."),
        N_("Try not to bury low cards in the waste, because you won't get a second pass."),
        N_("There are two of every card. When one is buried deep, look for the other."),
    )
    general_search_copes = False
    description = Description(
        packs=2, up=[4] * 10, build=Build.IN_SUIT, stock=Talon(draw=1, passes=1)
    )

    def lay_out(self) -> list[PileSpec]:
        return [
            stock(0, 0),
            waste(1, 0, fanned=3, reach=0.5),
            *foundations(8, 2.7, 0),
            *columns(10, 0.35, 1.04, reach=1.7),
        ]

    def progress(self, position: Position) -> int:
        # Gaps count twice as much as in other described games. Stock cards cost nothing, so a
        # draw lowers the progress: with only one pass, it buries the top of the waste.
        gaps = sum(not position[name] for name in self.tableau)
        return super().progress(position) + 6 * gaps + 3 * len(position[STOCK])

    def finishing_moves(self, position: Position) -> list[Action]:
        if home := super().finishing_moves(position):
            return home
        columns = [position[name] for name in self.tableau]
        if any(map(blocking_count, (*columns, position[WASTE][:-1]))):
            return [] if position[STOCK] else self._digging_moves(position)
        # The columns and the covered waste cards are in order. If there is a gap for each card in
        # the stock, the game is won whatever order those come in.
        gaps = [name for name in self.tableau if not position[name]]
        if blocking_count(position[WASTE]):
            return [move(WASTE, gap) for gap in gaps[:1]] or self._digging_moves(position)
        return [DRAW] if 0 < len(position[STOCK]) <= len(gaps) else []

    def _digging_moves(self, position: Position) -> list[Action]:
        """Moves that dig for the least buried card that could go home. Those to gaps come last."""
        wanted = [
            (depth, name)
            for name in (WASTE, *self.tableau)
            for depth, card in enumerate(reversed(position[name]))
            if self.foundations_taking(position, card)
        ]
        nearest = [name for _depth, name in sorted(wanted)[:1]]
        away = [action for action in self.moves(position) if action.source in nearest]
        return sorted(away, key=lambda action: not position[action.target])
