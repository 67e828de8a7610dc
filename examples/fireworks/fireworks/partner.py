"""The computer's players. Each is given its own view, and keeps the habits on the rules card."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from fireworks.model import (
    COLOURS,
    COPIES,
    MOST_CLUES,
    RANKS,
    Action,
    Board,
    Card,
    Clue,
    Face,
    Hand,
    Turn,
    Use,
    View,
    clue_turn,
    told,
)

Faces = frozenset[Face]


class Needs(NamedTuple):
    now: Faces
    ever: Faces
    last_copies: Faces
    unplayed: Faces


@lru_cache(maxsize=128)
def needs(board: Board) -> Needs:
    left = COPIES - Counter(card.face for card in board.discards if card.face)
    ever = []
    for colour in COLOURS:
        for rank in RANKS[board.height(colour) :]:
            if not left[Face(colour, rank)]:
                break
            ever.append(Face(colour, rank))
    last_copies = frozenset(face for face in ever if left[face] == 1)
    unplayed = frozenset(COPIES) - {card.face for card in board.played}
    return Needs(frozenset(filter(board.fits, ever)), frozenset(ever), last_copies, unplayed)


def next_out(hand: Hand) -> Card | None:
    """The first habit: the oldest card without a clue."""
    return next((card for card in reversed(hand) if not card.clued), None)


def meaning(turn: Turn) -> tuple[int, Faces]:
    """The second habit: the id of the card that a clue points at, and what that should be."""
    assert isinstance(turn.action, Clue)
    needed, oldest = needs(turn.board), next_out(turn.hand)
    if oldest in turn.cards:
        may_be_kept = needed.last_copies if turn.action.about in RANKS else frozenset()
        return oldest.id, needed.now | may_be_kept
    return min(turn.cards, key=lambda card: card.clued).id, needed.now


class Partner:
    def __init__(self, view: View) -> None:
        self.view, self.board, self.needs = view, view.board, needs(view.board)
        held = {card.id for hand in view.hands for card in hand}
        clues = (turn for turn in view.turns if any(card.id in held for card in turn.cards))
        self.meant = dict(map(meaning, clues))
        seats = len(view.hands)
        self.others = [(view.seat + step) % seats for step in range(1, seats)]
        self._unseen = {seat: self._unseen_by(seat) for seat in range(seats)}
        self._prospects_now = {
            n: self._prospects(n, view.hands[n], self.meant) for n in self.others
        }
        self._marked = {card.face for hand in view.hands for card in hand if card.clued}
        for card in view.hands[view.seat]:
            if card.clued:
                self._marked |= self.guess(view.seat, card, self.meant)

    def act(self) -> Action:
        view, board = self.view, self.board
        hand = view.hands[view.seat]
        guesses = [self.guess(view.seat, card, self.meant) for card in hand]
        chances = [len(guess & self.needs.now) / len(guess) for guess in guesses]
        # The next seat may be about to burn a fuse, or to throw away the last of a kind.
        if self._prospects_now[self.others[0]] < 0 and (clue := self._best_clue(self.others[:1])):
            return clue
        if sure := [place for place, chance in enumerate(chances) if chance == 1]:
            pointed_at = [place for place in sure if hand[place].id in self.meant]
            lowest = min(pointed_at or sure, key=lambda place: min(f.rank for f in guesses[place]))
            return Use("play", lowest)
        if view.turns_left is not None and board.fuses > 1 and max(chances):
            return Use("play", chances.index(max(chances)))  # There is no later turn to wait for.
        if clue := self._best_clue(self.others, must=board.clues == MOST_CLUES):
            return clue
        return Use("discard", self._least_missed(hand, guesses))

    def guess(self, seat: int, card: Card, meant: dict[int, Faces]) -> Faces:
        """What its holder takes a card for. A belief that nothing is left of is dropped."""
        faces = card.could_be & self._unseen[seat]
        faces = faces & meant.get(card.id, faces) or faces
        return (faces & self.needs.unplayed or faces) if card.clued else faces  # The third habit.

    def flaws(self, clue: Clue) -> tuple[bool, bool, bool]:
        """How a clue would break the habits, the worst way first."""
        before = self.view.hands[clue.seat]
        after = told(before, clue)
        card_id, meant = meaning(clue_turn(self.view.seat, clue, self.board, before))
        card = next(card for card in after if card.id == card_id)
        untrue = card.face not in meant
        fresh = (new for old, new in zip(before, after, strict=True) if new.clued > old.clued)
        kept = [new.face for new in fresh if new.could_be & self.needs.unplayed]
        spare = len(set(kept) & self.needs.unplayed - self._marked) < len(kept)
        # Its holder sees through an untrue clue if the card cannot be what is meant.
        return untrue and bool(card.could_be & meant), spare, untrue and clue.about in COLOURS

    def worth(self, clue: Clue) -> float:
        """The good that a clue would do, less the harm."""
        before = self.view.hands[clue.seat]
        after = told(before, clue)
        meant = self.meant | dict([meaning(clue_turn(self.view.seat, clue, self.board, before))])
        worth = self._prospects(clue.seat, after, meant) - self._prospects_now[clue.seat]
        for card in before:
            if clue.touches(card.face) and not card.clued:
                worth += 0.2 if card.face in self.needs.ever else -2.5
        return worth - 0.9  # It costs a clue.

    def _prospects(self, seat: int, hand: Hand, meant: dict[int, Faces]) -> float:
        """How well a partner would do with this hand, by what they would make of it."""
        guesses = [self.guess(seat, card, meant) for card in hand]
        pairs = list(zip(hand, guesses, strict=True))
        plays = [card.face for card, guess in pairs if guess <= self.needs.now]
        misfires = sum(face not in self.needs.now for face in plays)
        misled = sum(
            card.face not in guess for card, guess in pairs if card.face in self.needs.ever
        )
        at_risk = hand[self._least_missed(hand, guesses)].face in self.needs.last_copies
        return 2 * len(self.needs.now & set(plays)) - 6 * misfires - 3 * misled - 1.5 * at_risk

    def _least_missed(self, hand: Hand, guesses: list[Faces]) -> int:
        for place in reversed(range(len(hand))):
            if not guesses[place] & self.needs.ever:
                return place
        if oldest := next_out(hand):
            return hand.index(oldest)
        risks = [len(guess & self.needs.last_copies) / len(guess) for guess in guesses]
        return risks.index(min(risks))

    def _best_clue(self, seats: list[int], *, must: bool = False) -> Clue | None:
        if not self.board.clues:
            return None
        faces = ((seat, card.face) for seat in seats for card in self.view.hands[seat])
        clues = dict.fromkeys(Clue(seat, about) for seat, face in faces for about in face or ())
        flaws = {clue: self.flaws(clue) for clue in clues}
        fewest = min(flaws.values())
        best = max((clue for clue in clues if flaws[clue] == fewest), key=self.worth)
        return best if must or (not any(fewest) and self.worth(best) > 0) else None

    def _unseen_by(self, seat: int) -> Faces:
        """The faces that a seat may hold, going by the cards that it and this partner both see."""
        held = (card for n, hand in enumerate(self.view.hands) if n != seat for card in hand)
        seen = (*self.board.played, *self.board.discards, *held)
        counts = Counter(card.face for card in seen)
        return frozenset(face for face, copies in COPIES.items() if counts.get(face, 0) < copies)
