"""The rules card against the partners. `Reader` shares no reasoning with them."""

from collections import Counter

import pytest
from fireworks.model import COLOURS, COPIES, MOST_CLUES, RANKS, Clue, Use
from fireworks.partner import Partner
from fireworks.rules import Fireworks

from game.engine.match import Match


def next_out(hand):
    return next((card for card in reversed(hand) if not card.clued), None)


class Reader:
    """Knows the rules card, its strips and the table. It does not count its partners' cards."""

    def __init__(self):
        self.said = {}

    def hear(self, turn, hand):
        """Gives the card that the clue points at, and what the habits say it is."""
        board, oldest = turn.board, next_out(turn.hand)
        fresh = [card for card in turn.cards if not card.clued]
        pointed_at = oldest if oldest in turn.cards else (fresh or turn.cards)[0]
        card = next(card for card in hand if card.id == pointed_at.id)
        left = COPIES - Counter(one.face for one in board.discards)

        def needed(face):
            between = range(board.height(face.colour) + 1, face.rank + 1)
            return bool(between) and all(left[face.colour, rank] for rank in between)

        faces = {face for face in card.could_be if board.fits(face) and needed(face)}
        if pointed_at == oldest and turn.action.about in RANKS:
            faces |= {face for face in card.could_be if left[face] == 1 and needed(face)}
        self.said[card.id] = faces or card.could_be
        return card, faces

    def playable(self, view):
        played = {card.face for card in view.board.played}
        for place, card in enumerate(view.hands[view.seat]):
            faces = (card.could_be & self.said.get(card.id, card.could_be)) - played
            if card.clued and faces and all(map(view.board.fits, faces)):
                yield place

    def act(self, view):
        """The card does not say which clue to give, so it borrows a partner's."""
        hand = view.hands[view.seat]
        for place in self.playable(view):
            return Use("play", place)
        borrowed = Partner(view).act()
        if isinstance(borrowed, Clue) or view.board.clues == MOST_CLUES or not next_out(hand):
            return borrowed
        return Use("discard", hand.index(next_out(hand)))


def no_clue_keeps_the_habits(view):
    clues = (
        Clue(seat, about)
        for seat, hand in enumerate(view.hands)
        for card in hand
        for about in card.face or ()
    )
    return view.board.clues == MOST_CLUES and all(any(Partner(view).flaws(c)) for c in clues)


@pytest.mark.parametrize("deals", [4, pytest.param(20, marks=pytest.mark.thorough)])
@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_someone_who_follows_only_the_card_is_never_misled(seats, deals):
    obeyed = 0
    for seed in range(389839, 389839 + deals):
        match, readers = Match(Fireworks({"seats": seats}), seed), [Reader() for _ in range(seats)]
        while not match.over:
            seat, board = match.seat_to_act, match.position.board
            view, hand = match.view(seat), match.position.hands[seat]
            for place in readers[seat].playable(view):
                assert board.fits(hand[place].face), (seed, len(match.steps))
                obeyed += 1
            action = Partner(view).act() if seat else readers[0].act(view)
            if isinstance(action, Clue) and no_clue_keeps_the_habits(view):
                break  # The card's one exception.
            match.play(action)
            if isinstance(action, Clue):
                position = match.position
                card, faces = readers[action.seat].hear(
                    position.turns[-1], position.hands[action.seat]
                )
                assert card.face in faces or not faces, (seed, len(match.steps))
                assert board.fits(card.face) or action.about not in COLOURS
    assert obeyed > 10 * deals


def test_a_partner_first_plays_the_card_that_the_clue_points_at():
    match = Match(Fireworks(), 389839)
    match.play(Clue(2, 1))
    match.play(Partner(match.view(1)).act())
    action = Partner(match.view(2)).act()
    assert (action.verb, str(match.position.hands[2][action.place].face)) == ("play", "white 1")
