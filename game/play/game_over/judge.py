"""Whether a game is over, as far as that can be told without keeping the window waiting."""

from collections.abc import Generator
from typing import Final

from game.advice.game_over import MOST_POSITIONS, cards_in, judging, won_by_emptying_tableau
from game.engine.goals import Kind, is_won_by_clearing
from game.engine.in_view import CardIds
from game.engine.patience import Patience
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.play.game_over.cards_seen import CardsSeen

PLAIN_POSITIONS: Final = 400
"""A search of this size takes about a frame, and settles most games."""


def cards_cleared(game: Patience) -> tuple[int, int]:
    """How many cards are cleared, and how many a win clears."""
    rules, start = game.rules, game.start
    if placed := rules.cards_placed(game.position):
        return placed
    if won_by_emptying_tableau(rules, start):
        dealt = cards_in(start, rules.tableau)
        return dealt - cards_in(game.position, rules.tableau), dealt
    return cards_in(game.position, rules.foundations), cards_in(start, rules.piles)


def is_plainly_over(game: Patience) -> bool:
    """Whether a brief search shows that the game is over. False if it cannot tell."""
    judge = GameOverJudge(game, PLAIN_POSITIONS)
    while (verdict := judge.think(PLAIN_POSITIONS)) is None:
        continue
    return verdict


def _may_score_without_clearing(game: Patience) -> bool:
    """Whether it is after points that come from moves which the judge takes to be useless."""
    for_points = game.challenge is not None and game.challenge.goal.kind is Kind.SCORE
    return for_points and not is_won_by_clearing(game.rules, game.start)


class GameOverJudge:
    """Judges the game as it stands now, a little at a time. Make a new one after each change."""

    def __init__(self, game: Patience, most_positions: int = MOST_POSITIONS) -> None:
        self.too_large = False
        """Whether it said "not over" only because it gave up."""
        self.seen: CardIds = frozenset()
        """The cards that the game has shown, once there is a verdict."""
        self._search = self._judge(game.rules, game.position, CardsSeen(game), most_positions)
        self._verdict: bool | None = None
        if game.ended:
            self._verdict = not game.succeeded
        elif _may_score_without_clearing(game):
            self._verdict = not game.rules.moves(game.position)

    def think(self, effort: int) -> bool | None:
        """Search up to `effort` positions.

        Returns whether the game is over, or None if unfinished.
        """
        if self._verdict is None:
            try:
                for _ in range(effort):
                    next(self._search)
            except StopIteration as finished:
                self._verdict = finished.value
        return self._verdict

    def _judge(
        self, rules: Ruleset, position: Position, history: CardsSeen, most_positions: int
    ) -> Generator[None, None, bool]:
        self.seen = yield from history.read()
        search = judging(rules, position, self.seen)
        try:
            next(search)
            for _ in range(most_positions):
                yield
                next(search)
        except StopIteration as finished:
            return bool(finished.value)
        self.too_large = True
        return False
