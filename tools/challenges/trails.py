"""What a line achieves and when, so that many goals can be judged against one game."""

from game.engine.cards import Card
from game.engine.goals import Goal, Kind, is_won_by_clearing
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.solver.goal_search import Line, Pursuit, opening


class Trail:
    def __init__(self, rules: Ruleset, start: Position, line: Line) -> None:
        self.line = line
        self.amounts: dict[Kind, list[int]] = {Kind.SCORE: [], Kind.CHAIN: []}
        """The score, without any bonus, and the chain after each move."""
        self.arrivals: dict[Card, int] = {}
        """After how many moves each card first went home, or was cleared."""
        pursuit, now = Pursuit(rules, Goal(Kind.SCORE), start), opening(rules, start)
        clears = is_won_by_clearing(rules, start)
        for action in line:
            before, now = now.position, pursuit.after(now, action)
            self.amounts[Kind.SCORE].append(now.score)
            self.amounts[Kind.CHAIN].append(now.chain)
            more, fewer = (before, now.position) if clears else (now.position, before)
            for name in rules.tableau if clears else rules.foundations:
                for card in more.piles[name][len(fewer.piles[name]) :]:
                    self.arrivals.setdefault(card.face_up(), now.played)
        self.won = rules.won(now.position)

    def moves_to(self, goal: Goal) -> int | None:
        """How many moves it takes to reach the goal, whatever its limit. None if it never does."""
        if goal.kind is Kind.WIN:
            return len(self.line) if self.won else None
        if goal.kind is Kind.CARDS:
            times = [self.arrivals.get(card, 0) for card in goal.cards]
            return max(times) if all(times) else None
        amounts = enumerate(self.amounts[goal.kind], 1)
        return next((moves for moves, amount in amounts if amount >= goal.amount), None)
