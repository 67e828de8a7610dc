"""FreeCell."""

from game.engine.cards import Card, Pile
from game.engine.families import Family
from game.engine.options import Option
from game.engine.piles import PileSpec
from game.engine.position import Position
from game.engine.shuffle import microsoft_shuffled
from game.rulesets.building import BuildingGame, blocking_count, down_in_alternate_colours
from game.rulesets.capacity import capacity_for
from game.rulesets.layouts import cells, columns, dealt, foundations
from game.translation import N_


class FreeCell(BuildingGame):
    id = "freecell"
    title = N_("FreeCell")
    summary = N_("Every card is face up, and nearly every deal can be won.")
    caption = N_("Plan ahead, with every card face up")
    family = Family.FREECELL
    difficulty = 1
    luck = 1
    rules_text = (
        N_(
            "Build the four foundations up from ace to king, one suit on each. You can't take a "
            "card back from a foundation."
        ),
        N_(
            "In the columns, build down, red on black and black on red. Any card can go in an "
            "empty column. Each free cell holds one card."
        ),
        N_(
            "You can move a whole run if there's room to move it one card at a time. The limit is "
            "the number of empty free cells plus one, and each empty column doubles it, unless "
            "you're moving the run there."
        ),
    )
    tips = (
        N_("Find the aces and twos before you move, and plan how to get to them."),
        N_(
            "Keep free cells empty, and try to empty a column: each empty column doubles how many "
            "cards you can move."
        ),
        N_(
            "You can't take a card back from a foundation, so keep it in the columns if you still "
            "need to build on it."
        ),
    )
    known_options = (
        Option(
            "cells",
            N_("Free cells"),
            {4: N_("Four"), 3: N_("Three"), 2: N_("Two"), 1: N_("One")},
            4,
            N_("With fewer free cells, fewer deals can be won."),
            house_rule=True,
            phrases={
                4: N_("With four free cells"),
                3: N_("With three free cells"),
                2: N_("With two free cells"),
                1: N_("With one free cell"),
            },
            easiest_first=(4, 3, 2, 1),
        ),
    )
    has_safe_cards = True
    builds = carries = staticmethod(down_in_alternate_colours)

    def lay_out(self) -> list[PileSpec]:
        count = int(self.options["cells"])
        return [*cells(count, 0, 0), *foundations(4, 4.3, 0), *columns(8, 0.15, 1.04, reach=1.9)]

    def shuffle(self, seed: int) -> list[Card]:
        return microsoft_shuffled(self.pack(), seed)

    def deal_out(self, cards: list[Card]) -> dict[str, Pile]:
        return dealt(cards, down=[0] * 8, up=[7] * 4 + [6] * 4)

    def longest_move(self, position: Position, to_gap: bool) -> int:
        other_gaps = max(0, _empty(position, self.tableau) - to_gap)
        return (_empty(position, self.cells) + 1) << other_gaps

    def length_refusal(self, position: Position, to_gap: bool) -> str:
        free_cells, gaps = _empty(position, self.cells), _empty(position, self.tableau) - to_gap
        return capacity_for(self.longest_move(position, to_gap), free_cells, gaps)

    def progress(self, position: Position) -> int:
        blocking = sum(blocking_count(position[name]) for name in self.tableau)
        free_space = 4 * _empty(position, self.cells) + 6 * _empty(position, self.tableau)
        return 8 * self.cards_home(position) - 6 * blocking + free_space


def _empty(position: Position, names: tuple[str, ...]) -> int:
    piles = position.piles
    return len([name for name in names if not piles[name]])
