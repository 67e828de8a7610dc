"""Finds where a game was lost, with few searches, and says how."""

from typing import Final

from game.advice.blame import Blame, Mistake
from game.advice.causes import Cause, card_out_of_reach, evident_cause
from game.advice.comparison import LossKind
from game.advice.hints import HintBook
from game.engine.actions import DRAW_ONE, Action
from game.engine.patience import Patience
from game.engine.wording import (
    action_words,
    cannot_know,
    losing_sentence,
    mistake_sentence,
    sentences,
)
from game.solver.fair.sight import deals_hidden_cards
from game.solver.outcome import Outcome, Verdict
from game.translation import _, ngettext

REVIEW_SECONDS: Final = 2.0
"""The time limit for each position that is searched."""


class Review:
    """Finds the move that lost a game. Position n is the one after n actions.

    Every position before a winnable one is winnable, and every one after a lost one is lost, so a
    binary search finds the turning point. The caller searches position `wanted` and calls `record`,
    until `wanted` is None. After that, `blame` may have trials to run.
    """

    def __init__(self, game: Patience, book: HintBook) -> None:
        self.rules, self.actions, self._book = game.rules, game.actions, book
        self.positions = game.positions
        self.guessed = bool(game.guessed)
        """Whether cards were guessed. If so nothing is searched, as no verdict would apply."""
        self._searched: dict[int, Verdict] = {}
        self.marks: list[Verdict | None] = []
        """What is known of each position; None where nothing has been tried."""
        self._blames: dict[int, Blame] = {}
        self._causes: dict[int, Cause | None] = {}
        self._mark()

    @property
    def last_winnable(self) -> int | None:
        return max((n for n, mark in enumerate(self.marks) if mark is Verdict.WIN), default=None)

    @property
    def certain(self) -> bool:
        """Whether every position after the last winnable one is proved lost."""
        return all(mark is Verdict.LOSS for mark in self.marks[self._after_last_win :])

    @property
    def turning_move(self) -> Action | None:
        """The move after which no win is known."""
        last = self.last_winnable
        return None if last is None or last == len(self.actions) else self.actions[last]

    def winning_move(self, index: int) -> Action | None:
        """A move from that position which is known to keep the win."""
        if line := self._book.winning_line(self.positions[index]):
            return line[0]
        kept = (
            index < len(self.actions) and self.marks[index] is self.marks[index + 1] is Verdict.WIN
        )
        return self.actions[index] if kept else None

    def winning_line(self, index: int) -> list[Action]:
        """A win from that position: the player's own moves until they meet a solver's line."""
        for later in range(index, len(self.positions)):
            if line := self._book.winning_line(self.positions[later]):
                return self.actions[index:later] + line
        return self.actions[index:] if self.rules.won(self.positions[-1]) else []

    @property
    def solver_moves(self) -> int | None:
        return None if self.guessed else len(self._book.winning_line(self.positions[0])) or None

    @property
    def wanted(self) -> int | None:
        marks, first = self.marks, self._after_last_win
        if marks[-1] is None:
            return len(marks) - 1
        # Undecided positions may lie between the wins and the losses. Bisect for the last win
        # first, and then for the first loss.
        tried = [n for n in range(first, len(marks)) if marks[n] is not None]
        unknown = [n for n in tried if marks[n] is Verdict.UNKNOWN]
        gaps = [(first, tried[0])] if tried else []
        gaps += [(n + 1, min((m for m in tried if m > n), default=n + 1)) for n in unknown[-1:]]
        for start, end in gaps:
            if start < end:
                return (start + end) // 2
        # Lastly, search the deal itself, to compare the solver's line with the player's.
        untried = marks[0] is Verdict.WIN and not self.solver_moves and 0 not in self._searched
        return 0 if untried else None

    def record(self, index: int, outcome: Outcome) -> None:
        if outcome.verdict is Verdict.WIN:
            self._book.remember(self.positions[index], outcome)
        # A win counts only once the book has replayed it.
        self._searched[index] = Verdict.LOSS if outcome.verdict is Verdict.LOSS else Verdict.UNKNOWN
        self._mark()

    @property
    def blame(self) -> Blame | None:
        """The judge of the turning move. None unless that move is proved to lose."""
        last = self.last_winnable
        if last is None or not self.turning_move or self.marks[last + 1] is not Verdict.LOSS:
            return None
        if last not in self._blames:
            played, winning = self.actions[: last + 1], self.winning_move(last)
            self._blames[last] = Blame(self.rules, self.positions[0], played, winning)
        return self._blames[last]

    @property
    def kind(self) -> LossKind | None:
        return self.blame.kind if self.blame else None

    @property
    def earlier_mistake(self) -> Mistake | None:
        return self.blame.mistake if self.blame and self.kind is not LossKind.MISTAKE else None

    def better_move(self, index: int) -> Action | None:
        """The move that was visibly better in that position, if a mistake was found there."""
        mistake = self.blame.mistake if self.blame else None
        return mistake.better if mistake and mistake.after == index else None

    def cause(self, index: int) -> Cause | None:
        """Why that position is lost, where it can be proved."""
        if self.marks[index] is not Verdict.LOSS:
            return None
        if index not in self._causes:
            position = self.positions[index]
            self._causes[index] = evident_cause(self.rules, position)
            worth_a_search = index in (self.marks.index(Verdict.LOSS), len(self.actions))
            if worth_a_search and not self._causes[index]:
                self._causes[index] = card_out_of_reach(self.rules, position)
        return self._causes[index]

    def finding(self) -> str:
        """The review's main sentence. It says that a move lost the game only if that is proved."""
        if self.guessed:
            return cannot_know()
        last, move = self.last_winnable, self.turning_move
        if last is None:
            if self.marks[0] is Verdict.LOSS:
                return _("This deal couldn't be won, even from the start.")
            return _("The solver found no way to win from any point in this game.")
        if move is None:
            won = self.rules.won(self.positions[-1])
            return _("The game was won.") if won else _("The game can still be won from here.")
        if self.blame:
            return losing_sentence(self.rules, self.positions[last], move, last + 1)
        return _("The solver found no way to win after move {move}.").format(move=last + 1)

    def account(self, *, briefly: bool = False) -> str:
        """What went wrong, in the order in which it happened."""
        lead = self.earlier_finding()
        if briefly and (mistake := self.earlier_mistake):
            lead = _("Move {move} was a mistake.").format(move=mistake.after + 1)
        return sentences(lead, self.finding(), self.judgement())

    def judgement(self) -> str:
        """Say whether it was a mistake or bad luck.

        Luck needs no earlier mistake to have been found.
        """
        blame = self.blame
        if blame is None or not blame.judged:
            return ""
        if blame.kind is LossKind.LUCK:
            blameless = blame.looked_back and not blame.mistake
            return _("You couldn't have known: it was bad luck.") if blameless else ""
        if blame.kind is None:
            return _("The solver can't tell whether it was a mistake or bad luck.")
        if not deals_hidden_cards(self.rules):
            return _("It was a mistake.")
        if blame.deciding is None:
            return _("It was a mistake: you could know where every card was.")
        return _("It was a mistake: a better move was visible.")

    def advice(self) -> str:
        """The better move at the turning point, or else the one that hindsight finds."""
        last = self.last_winnable
        if last is None or not self.turning_move:
            return ""
        if better := self.better_move(last):
            return self._better(last, better)
        if winning := self.winning_move(last):
            said = _("Knowing every card, the solver wins with “{action}”.")
            return said.format(action=self._words(last, winning))
        return ""

    def why_lost(self) -> str:
        """Say why the position after the last winnable one is lost, if a cause can be proved."""
        first = self._after_last_win
        if first == len(self.marks) or not (cause := self.cause(first)):
            return ""
        # Translators: {cause} is a whole sentence about the position after the losing move.
        return _("After that move: {cause}").format(cause=cause.words) if first else cause.words

    def earlier_finding(self) -> str:
        if not (mistake := self.earlier_mistake):
            return ""
        index = mistake.after
        said = mistake_sentence(self.rules, self.positions[index], self.actions[index], index + 1)
        still = _("The game could still be won, but a better move was visible.")
        return sentences(said, still, self._better(index, mistake.better))

    def comparison(self) -> str:
        made, solver = len(self.actions), self.solver_moves or 0
        yours = ngettext("You made {count} move.", "You made {count} moves.", made)
        its = ngettext(
            "The solver wins in {count} move.", "The solver wins in {count} moves.", solver
        )
        return sentences(yours.format(count=made), its.format(count=solver) if solver else "")

    def _better(self, index: int, move: Action) -> str:
        return _("Better: “{action}”.").format(action=self._words(index, move))

    def _words(self, index: int, move: Action) -> str:
        return action_words(self.rules, self.positions[index], move)

    @property
    def _after_last_win(self) -> int:
        last = self.last_winnable
        return 0 if last is None else last + 1

    def _mark(self) -> None:
        if self.guessed:
            self.marks = [Verdict.UNKNOWN] * len(self.positions)
            return
        marks = []
        for index, position in enumerate(self.positions):
            known = self._book.verdict(position)
            marks.append(
                known if known in (Verdict.WIN, Verdict.LOSS) else self._searched.get(index)
            )
        # Searches never use the draw-one cheat, so a verdict does not carry across that action.
        steps = [n for n, action in enumerate(self.actions) if action != DRAW_ONE]
        for n in reversed(steps):
            if marks[n + 1] is Verdict.WIN:
                marks[n] = Verdict.WIN
        for n in steps:
            if marks[n] is Verdict.LOSS:
                marks[n + 1] = Verdict.LOSS
        self.marks = marks
