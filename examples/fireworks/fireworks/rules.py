"""The rules, which are Hanabi's. Nothing here needs a window."""

import re

from fireworks.model import (
    COLOURS,
    MOST_CLUES,
    PACK,
    Action,
    Board,
    Card,
    Clue,
    Position,
    Turn,
    Use,
    View,
    clue_turn,
    face_down,
    told,
)
from game.engine.errors import UnreadableError, quoted
from game.engine.match import MatchRules
from game.engine.options import Option
from game.engine.scoring import Scoring
from game.engine.shuffle import shuffled


class Fireworks(MatchRules[Position, Action, View]):
    id = "fireworks"
    title = "Fireworks"
    summary = "Put on a show with partners. You see every hand but your own."
    luck = 1
    rules_text = (
        "You and your partners build five fireworks, one of each colour, from 1 up to 5. Each "
        "card in them is a point. A colour has three 1s, one 5, and two of each other number. "
        "You see every hand but your own. On your turn, do one of three things.",
        "Give a clue. Choose a partner's card, and tell its colour or its number. They learn "
        "every card of theirs that matches. This spends one of the eight clues.",
        "Play a card. If it is not the next of its colour, it is lost and a fuse burns. The "
        "third fuse ends the game with no points. A finished colour wins back a clue.",
        "Discard a card. This wins back a clue, so you can't discard while you have all eight.",
        "A card that leaves your hand is replaced, on the left. After the last card is drawn, "
        "everyone has one more turn. All 25 points win.",
        "The strip on each of your cards shows the colours and numbers that it could still be. On "
        "a partner's card, it shows what they know for sure. Blue dots highlight the cards in a "
        "new clue. The grid beside the discards shows every card that is gone, with one row for "
        "each colour.",
        "Your partners keep three habits, and trust you to keep them too.",
        "1. Discard a card that you know is useless, or else your oldest card without a clue. "
        "It is marked “next out”.",
        "2. A clue points at one card, and says “play this”. If it touches your next-out card, "
        "it points at that. If not, it points at the leftmost card that it touches, passing over "
        "any that had a clue before, unless they all had.",
        "For example, “two reds” on your second and third cards says “play the second”. On your "
        "second and your next-out card, it says “play the next-out card”.",
        "Don't play the card if its strip and the discards show that it can't fit. A number clue "
        "that points at your next-out card can also be a warning. If it could be the last copy of "
        "a card that is still needed, keep it until you are sure that it fits. So “one 5” there "
        "says “keep this”.",
        "3. Keep the other cards that a clue touches. Unless its strip says otherwise, assume "
        "that such a card is still needed, and isn't a duplicate of another card with a clue. "
        "Play it once every card that it could be would fit.",
        "A partner may put off playing a card to help the next player, and may gamble in the last "
        "round. They break a habit only when all eight clues are unspent and every possible clue "
        "would break one.",
    )
    known_options = (Option("seats", "Players", {n: str(n) for n in (2, 3, 4, 5)}, 3),)
    scene = "fireworks.scene:FireworksScene"
    picture = "fireworks.art:poster"
    scoring = Scoring(lambda before, _, after: [after.board.score - before.board.score])

    def deal(self, seed: int) -> Position:
        seats = int(self.options["seats"])
        dealt = seats * (5 if seats < 4 else 4)
        # Numbered after the shuffle, so that an id gives nothing away.
        cards = tuple(Card(place, face) for place, face in enumerate(shuffled(PACK, seed)))
        hands = tuple(cards[seat:dealt:seats][::-1] for seat in range(seats))
        return Position(hands, cards[dealt:])

    def seat_to_act(self, position: Position) -> int:
        return len(position.turns) % len(position.hands)

    def allows(self, position: Position, action: Action) -> bool:
        seat, hands, clues = self.seat_to_act(position), position.hands, position.board.clues
        if isinstance(action, Use):
            held = action.place in range(len(hands[seat]))
            return held and (action.verb == "play" or clues < MOST_CLUES)
        partner = action.seat != seat and action.seat in range(len(hands))
        return clues > 0 and partner and any(action.touches(c.face) for c in hands[action.seat])

    def apply(self, position: Position, action: Action) -> Position:
        seat, hands = self.seat_to_act(position), list(position.hands)
        deck, board, turns_left = position.deck, position.board, position.turns_left
        if isinstance(action, Clue):
            turn = clue_turn(seat, action, board, hands[action.seat])
            hands[action.seat] = told(hands[action.seat], action)
            board = board._replace(clues=board.clues - 1)
        else:
            card = hands[seat][action.place]
            turn = Turn(seat, action, board, (card,))
            hands[seat] = (*deck[:1], *(held for held in hands[seat] if held != card))
            deck, board = deck[1:], _used(board, card, action)
        if not deck:
            turns_left = len(hands) if turns_left is None else turns_left - 1
        return Position(tuple(hands), deck, board, (*position.turns, turn), turns_left)

    def won(self, position: Position) -> bool:
        return position.board.score == 25

    def over(self, position: Position) -> bool:
        return self.won(position) or not position.board.fuses or position.turns_left == 0

    def view(self, position: Position, seat: int) -> View:
        hands, deck, board, turns, turns_left = position
        seen = tuple(face_down(hand) if n == seat else hand for n, hand in enumerate(hands))
        return View(seat, seen, len(deck), board, turns, turns_left)

    def read_action(self, text: str) -> Action:
        plain = "".join(text.lower().split())
        if use := re.fullmatch("(play|discard):([1-5])", plain):
            return Use("play" if use[1] == "play" else "discard", int(use[2]) - 1)
        if clue := re.fullmatch(f"clue:([1-5]):([1-5]|{'|'.join(COLOURS)})", plain):
            return Clue(int(clue[1]) - 1, clue[2] if clue[2] in COLOURS else int(clue[2]))
        raise UnreadableError(
            f"{quoted(text)} is not an action such as play:1, discard:5, clue:2:red or clue:3:4"
        )

    def write_position(self, position: Position) -> dict[str, object]:
        board = position.board
        return {
            "hands": [[str(card.face) for card in hand] for hand in position.hands],
            "deck": [str(card.face) for card in position.deck],
            "fireworks": {colour: board.height(colour) for colour in COLOURS},
            "discards": [str(card.face) for card in board.discards],
            "clues": board.clues,
            "fuses": board.fuses,
        }


def _used(board: Board, card: Card, use: Use) -> Board:
    assert card.face
    if use.verb == "discard":
        return board._replace(discards=(*board.discards, card), clues=board.clues + 1)
    if not board.fits(card.face):
        return board._replace(discards=(*board.discards, card), fuses=board.fuses - 1)
    clues = min(MOST_CLUES, board.clues + (card.face.rank == 5))
    return board._replace(played=(*board.played, card), clues=clues)
