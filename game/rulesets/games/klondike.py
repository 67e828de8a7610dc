"""Klondike."""

from collections.abc import Iterator

from game.engine.actions import DRAW_ONE, REDEAL, Action, turn
from game.engine.cards import Card, Pile
from game.engine.families import Family
from game.engine.options import Option, switch
from game.engine.piles import STOCK, WASTE, PileSpec
from game.engine.position import Position
from game.engine.scoring import Scoring
from game.rulesets.building import BuildingGame, down_in_alternate_colours, hidden_count
from game.rulesets.games import words
from game.rulesets.layouts import columns, dealt, foundations, stock, waste
from game.rulesets.talon import UNLIMITED, Talon
from game.translation import N_


class Klondike(BuildingGame):
    id = "klondike"
    title = N_("Klondike")
    # Translators: other names of this game. Keep the English one if your language has none.
    other_names = (N_("Solitaire"), N_("Patience"))
    spellings = ("Classic", "Windows Solitaire")
    summary = N_("The classic Solitaire: turn up the cards and sort them into four suits.")
    caption = N_("The familiar game, also called Klondike")
    everyday_title = N_("Solitaire")
    family = Family.KLONDIKE
    difficulty = 1
    luck = 2
    rules_text = (
        words.FOUR_HOME_AND_BACK,
        N_(
            "In the columns, build down, red on black and black on red. You can move a whole run "
            "or part of one. Only a king can go in an empty column."
        ),
        N_(
            "Tap the stock to draw cards onto the waste. You can play the top card of the waste. "
            "When the stock runs out, tap it again to turn the waste over and start another pass."
        ),
    )
    tips = (
        N_("Choose moves that turn up a face-down card, especially in the longest columns."),
        N_("Try to have a king ready before you empty a column."),
        N_(
            "When you draw three, playing a card from the waste changes which cards come up on "
            "your next pass."
        ),
    )
    known_options = (
        Option(
            "draw",
            # Translators: an option, shown with its choice as "Draw: three cards".
            N_("Draw"),
            {1: N_("One card"), 3: N_("Three cards")},
            1,
            N_("How many cards you draw from the stock at a time."),
            phrases={1: N_("Draw one card at a time"), 3: N_("Draw three cards at a time")},
            easiest_first=(1, 3),
        ),
        Option(
            "scoring",
            N_("Scoring"),
            {"standard": N_("Standard"), "vegas": N_("Vegas"), "none": N_("None")},
            "standard",
            N_(
                "Standard gives 10 points for a card moved to a foundation, and 5 for turning up "
                "a card or moving one from the waste to a column. Taking a card back from a "
                "foundation costs 15. Turning the waste over costs 100 if you draw one card, or "
                "20 from the third time if you draw three. In Vegas, you pay $52 and win $5 for "
                "each card on a foundation, with one pass if you draw one card and three if you "
                "draw three."
            ),
            phrases={"vegas": N_("Pretend dollars, limited passes"), "none": N_("No score")},
        ),
        switch(
            "timed",
            N_("Timed"),
            False,
            N_(
                "With Standard scoring, you lose 2 points every 10 seconds, and a quick win earns "
                "a bonus."
            ),
            on=N_("Play against the clock"),
        ),
        Option(
            "turn",
            N_("Turn up cards"),
            {"auto": N_("Auto"), "manual": N_("By hand")},
            "auto",
            N_(
                "Whether a face-down card turns up by itself when you uncover it, or waits for "
                "you to tap it."
            ),
            phrases={"manual": N_("Turn cards up yourself")},
        ),
        Option(
            "passes",
            N_("Passes"),
            {UNLIMITED: N_("Usual"), 1: N_("One"), 3: N_("Three")},
            UNLIMITED,
            N_(
                "How many times you can go through the stock. Usually there is no limit, except "
                "in Vegas."
            ),
            house_rule=True,
            phrases={
                UNLIMITED: N_("Go through the stock again and again"),
                3: N_("Go through the stock three times"),
                1: N_("Go through the stock once"),
            },
            easiest_first=(UNLIMITED, 3, 1),
        ),
        Option(
            "gaps",
            N_("Empty columns"),
            {"king": N_("Kings only"), "any": N_("Any card")},
            "king",
            N_("Which cards can go in an empty column."),
            house_rule=True,
            phrases={"any": N_("Any card fills an empty column")},
            easiest_first=("any", "king"),
        ),
    )
    has_safe_cards = True
    builds = carries = staticmethod(down_in_alternate_colours)
    only_kings_fill_gaps = True
    cards_come_back = True

    def configure(self) -> None:
        self.draw = int(self.options["draw"])
        self.turns_by_itself = self.options["turn"] == "auto"
        self.talon = Talon(self.draw, UNLIMITED)
        if self.options["scoring"] == "standard":
            self.scoring = Scoring(
                self._standard_points,
                floor=0,
                timed=bool(self.options["timed"]),
                warning=self._redeal_warning(),
            )
        elif self.options["scoring"] == "vegas":
            self.scoring = Scoring(self._vegas_points, start=-52, money=True)
            self.talon = Talon(self.draw, passes=self.draw)
        if passes := self.options["passes"]:
            self.talon = Talon(self.draw, int(passes))
        if self.options["gaps"] == "any":
            self.only_kings_fill_gaps = False

    def lay_out(self) -> list[PileSpec]:
        return [
            stock(0, 0),
            waste(1, 0, fanned=self.draw, reach=0.6),
            *foundations(4, 3, 0),
            *columns(7, 0, 1.04, reach=1.75, mark="K" if self.only_kings_fill_gaps else ""),
        ]

    def deal_out(self, cards: list[Card]) -> dict[str, Pile]:
        return dealt(cards, down=range(7), up=[1] * 7)

    def stock_moves(self, position: Position) -> list[Action]:
        return super().stock_moves(position) + ([DRAW_ONE] if position[STOCK] else [])

    def moves(self, position: Position) -> list[Action]:
        return self._turns(position) + super().moves(position)

    def apply(self, position: Position, action: Action) -> Position:
        if action.kind == "turn":
            return position.turned_up(action.source)
        return super().apply(position, action)

    def search_moves(self, position: Position) -> list[Action]:
        # Turning a face-down card never loses a win, so the search does it before anything else.
        # The draw-one cheat is left out, so that no verdict depends on it.
        return self._turns(position)[:1] or [
            a for a in super().search_moves(position) if a != DRAW_ONE
        ]

    def progress(self, position: Position) -> int:
        return super().progress(position) - 3 * (len(position[STOCK]) + len(position[WASTE]))

    def _turns(self, position: Position) -> list[Action]:
        if self.turns_by_itself:
            return []
        return [turn(name) for name in self.tableau if position[name] and position[name][-1].down]

    def _redeal_warning(self) -> str:
        passes = int(self.options["passes"])
        if self.draw == 1:
            return "" if passes == 1 else N_("Turning the waste over costs 100 points.")
        if 0 < passes <= 3:
            return ""
        return N_("From the third time, turning the waste over costs 20 points.")

    def _standard_points(self, before: Position, action: Action, after: Position) -> Iterator[int]:
        if action == REDEAL:
            yield -100 if self.draw == 1 else -20 if before.pass_number >= 3 else 0
        elif action.target in self.foundations:
            yield 10
        elif action.source in self.foundations:
            yield -15
        elif action.source == WASTE:
            yield 5
        if action.source in self.tableau:
            yield 5 * (hidden_count(before[action.source]) - hidden_count(after[action.source]))

    def _vegas_points(self, before: Position, action: Action, after: Position) -> Iterator[int]:
        yield 5 * (self.cards_home(after) - self.cards_home(before))
