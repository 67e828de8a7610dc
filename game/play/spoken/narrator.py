"""Follows the game on the table, and gathers what there is to say about it."""

from collections.abc import Callable

from game.engine.goal_words import (
    ending_sentence,
    goal_sentence,
    headway_sentences,
    headway_words,
    moves_left_words,
)
from game.engine.goals import Kind
from game.engine.offers import Offer, Spot
from game.engine.wording import sentences
from game.play.challenge_titles import challenge_title
from game.play.coach.adviser import Detail
from game.play.coach.coach import Coach
from game.play.controller import Controller
from game.play.current_game import Change, ChangeKind
from game.play.game_manager import GameManager
from game.play.spoken.changes import difference_words, move_words, undo_words
from game.play.spoken.offers import picked_up_words, route_words
from game.play.spoken.piles import Sight
from game.solver.outcome import Verdict
from game.translation import _


class Narrator:
    """It gathers nothing unless `heard` says that someone is listening."""

    def __init__(
        self, manager: GameManager, coach: Coach, controller: Controller, heard: Callable[[], bool]
    ) -> None:
        self._manager, self._coach, self._controller = manager, coach, controller
        self._heard = heard
        self._said: list[str] = []
        self._position = manager.game.position
        self._figures = self._goal_figures
        self._in_hand: Spot | None = None
        self._tells_of_the_end = False
        manager.listeners.insert(0, self._changed)  # Before any that may answer with another move.
        controller.on_refusal = self.say

    @property
    def deal_words(self) -> str:
        game = self._manager.game
        if game.challenge:
            title = _("{title}: {list}.").format(
                title=challenge_title(game.challenge), list=_(game.rules.title)
            )
            so_far = self._headway if game.steps else ""
            return sentences(title, goal_sentence(game.challenge), so_far)
        if game.from_position:
            return _("{game}, your own position.").format(game=_(game.rules.title))
        return _("{game}, deal {number}.").format(game=_(game.rules.title), number=game.seed)

    @property
    def _headway(self) -> str:
        challenge, headway = self._manager.game.challenge, self._manager.game.headway
        return headway_sentences(challenge, headway) if challenge and headway else ""

    @property
    def _goal_figures(self) -> list[str]:
        """How a challenge stands, as one sentence for each figure in its bar."""
        challenge, headway = self._manager.game.challenge, self._manager.game.headway
        if not (challenge and headway):
            return []
        if ending := ending_sentence(headway):
            return [ending]
        figures = headway_words(challenge, headway), moves_left_words(headway)
        return [_("{label}.").format(label=figure) for figure in figures if figure]

    @property
    def _chain(self) -> str:
        """The counter on the waste, unless a challenge is counting the chain already."""
        game = self._manager.game
        if (
            game.chain < 2
            or game.ended
            or (game.challenge and game.challenge.goal.kind is Kind.CHAIN)
        ):
            return ""
        return _("{label}.").format(label=_("Chain {count}").format(count=game.chain))

    @property
    def route(self) -> str:
        """Words that name the piles which a hint or a lesson has highlighted."""
        game, adviser = self._manager.game, self._coach.adviser
        offer: Offer | None = self._coach.lesson.offer
        whole = bool(offer) or adviser.detail is Detail.WHERE
        if not offer and adviser.hint and adviser.hint.move and adviser.detail > Detail.EXISTS:
            offer = game.rules.offer(game.position, adviser.hint.move)
        if not offer:
            return ""
        return route_words(Sight(game.rules, game.position), offer, with_target=whole)

    @property
    def outlook(self) -> str:
        """Words for a game that is over or lost, where the table has no message to read out."""
        light, end = self._coach.light, self._coach.end
        if not end.watching:
            end.watching = self._tells_of_the_end = True
        if end.over:
            return _("Game over. No useful move is left.") if self._tells_of_the_end else ""
        lost = light.on and light.verdict is Verdict.LOSS
        return _("The game can't be won from here.") if lost else ""

    def say(self, words: str) -> None:
        if words and self._heard() and words not in self._said:
            self._said.append(words)

    def repeat_hint(self) -> None:
        """Say the hint again. One that is already showing would not otherwise be announced."""
        if self._coach.adviser.words:
            self.say(sentences(self._coach.adviser.words, self.route))

    def news(self) -> str:
        """Everything there is to say since the last call."""
        controller, game = self._controller, self._manager.game
        before, self._in_hand = self._in_hand, controller.chosen
        if self._in_hand and self._in_hand != before:
            sight, offers = Sight(game.rules, game.position), controller.moves_from(self._in_hand)
            self.say(picked_up_words(sight, self._in_hand, offers))
        elif before and not self._in_hand:
            several = before.depth < len(game.position[before.pile]) - 1
            # Translators: spoken. What was in the player's hand is back where it was.
            self.say(_("You put the cards back.") if several else _("You put the card back."))
        said, self._said = self._said, []
        return sentences(*said)

    def _changed(self, change: Change) -> None:
        game = self._manager.game
        before, self._position, self._in_hand = self._position, game.position, None
        told, self._figures = self._figures, self._goal_figures
        if not self._heard() or change.event is ChangeKind.CLEARED:
            return
        if change.event is ChangeKind.DEALT:
            self._said = [self.deal_words]
            return
        sights = Sight(game.rules, before), Sight(game.rules, game.position)
        steps = game.steps[-len(change.positions) :]
        if change.event is ChangeKind.UNDONE:
            self._said.append(undo_words(*sights))
        elif all(step.automatic for step in steps[1:]):
            self._said += [move_words(*sights, steps[0].action), self._chain]
        else:  # One Redo has played many moves, after Take me back.
            self._said.append(difference_words(*sights))
        self._said += [figure for figure in self._figures if figure not in told]
        if game.won and not game.challenge:
            self.say(_("The solver won.") if game.played_out else _("You won."))
