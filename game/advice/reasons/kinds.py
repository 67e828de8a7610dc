"""Each kind of reason, and its words."""

from enum import Enum
from typing import NamedTuple

from game.engine.card_names import as_object
from game.engine.cards import Card
from game.translation import N_, _, ngettext


class Why(Enum):
    WINS = N_("That wins.")

    # What the move makes possible.
    # Translators: this and the next reasons follow an instruction such as "Put the 9 of clubs on
    # the 10 of hearts." Their unspoken subject is that move. "Home" is a foundation.
    FREES_FOR_HOME = N_("Frees {card} to go home.")
    FREES_FOR_DISCARD = N_("Frees {card} to be discarded.")
    FREES_FOR_PAIR = N_("Frees {card} to pair with {other}.")
    FREES_TO_BUILD = N_("Frees {card} to go on {other}.")
    FREES_AS_PLACE = N_("Frees {card} as a place for {other}.")
    FREES_FOR_CHAIN = N_("Frees {card}, which the chain needs after {other}.")
    FREES_TO_DISCARD_OTHER = N_("Frees {card}, which lets you discard {other}.")
    DIGS_FOR_HOME = N_("Digs towards {card}, to send it home.")
    DIGS_FOR_DISCARD = N_("Digs towards {card}, to discard it.")
    DIGS_FOR_PAIR = N_("Digs towards {card}, to pair it with {other}.")
    DIGS_FOR_PLACE = N_("Digs towards {card}, as a place for {other}.")
    DIGS_FOR_HIDDEN = N_("Digs towards the hidden cards in this column.")
    DIGS_FOR_GAP = N_("Helps to clear this pile, to make a gap for {card}.")
    # Translators: a gap is an empty column, and a cell is a place that holds one card.
    GAP_FOR = N_("Makes a gap for {card}.")
    CELL_FOR = N_("Empties a cell for {card}.")
    PLACE_FOR = N_("Makes a place for {card}.")
    PLACE_TO_TURN = N_("Makes a place for {card}, so that a hidden card can be turned up.")
    PLACE_TO_FREE = N_("Makes a place for {card}, so that you can reach {other}.")
    PLACE_TO_EMPTY = N_("Makes a place for {card}, so that its pile can be emptied.")
    PLACE_FOR_UNSEEN = N_("Makes a place for a card that is not in view yet.")
    FREES_IN_WASTE = N_("Frees the card under it in the waste, which can be played next.")
    CARRIES_PLACE = N_("Carries {card} to where {other} can go on it.")
    HOME_FROM_CELL = N_("Lets {card} follow it home, which empties a cell.")
    HOME_TO_TURN = N_("Lets {card} follow it home, which turns up a hidden card.")
    ROOM_FOR = N_("Gives you the room to move the run that starts with {card}.")
    COMPLETES_SUIT = N_("Completes a suit, from king to ace.")
    TOWARDS_SUIT = N_("Builds a run that soon becomes a whole suit.")
    # Translators: this follows "Turn the stock."
    DRAWS_TOWARDS = N_("Keep drawing to reach a card that you saw earlier.")

    # Principles.
    # Translators: a chain is a series of cards played one after another, without a draw.
    CHAIN = "chain"
    LONGEST_CHAIN = "longest chain"
    TURNS_MOST = N_("Of the cards that fit, this one turns up the most hidden cards.")
    FULLEST_PILE = N_("Take from the fullest pile, to keep more cards to choose from.")
    FITS_ONE_RANK = N_("Play {card} while you can: there is only one rank that it can go on.")
    DEEPEST_COLUMN = N_("Turn up cards first in the column that hides the most.")
    LAST_HIDDEN = N_("Turns up the last hidden card in its column.")
    TURNS_A_CARD = N_("Turns up a hidden card.")
    IN_SUIT = N_("Build in suit when you can: only cards of one suit move together.")
    MAKES_GAP = N_("Empties a column, and a gap gives you room to move other cards.")
    FREES_A_CELL = N_("Every cell is full, and this frees one.")
    RESERVE = N_("Use the reserve when you can: its cards come out only one at a time.")
    FROM_RESERVE = N_("Empties a column, which brings out a card of the reserve.")
    REFILLED = N_("The stock refills its place, so a new card comes out without covering any.")
    SAFE = N_("It is safe at home: no other card needs it as a place.")
    GOES_ALONE = N_("It pairs with nothing, so there is no reason to keep it.")
    LAST_PAIR = N_("They are the last of their ranks, so no other card needs either.")
    TABLE_PAIR = N_("Pair two cards of the table when you can, and save the stock for the rest.")
    FREES_NEW_RANK = N_("Frees {card}, a new rank to pair with. Taking {other} frees no new rank.")
    SPARE_PAIR = N_("Both are spare: enough other cards of their ranks are left for the table.")
    BEFORE_DEAL = N_("Do it before you deal, because the new row will cover these cards.")
    BEFORE_DRAW = N_("Use it now: a draw would cover it, and the waste is not turned over again.")
    FILLS_TO_DEAL = N_("Every gap must be filled before the stock can deal.")
    SHIFTS_PASS = N_("Taking a card from the waste changes which cards the next pass shows.")
    PLACED_FOR_DEAL = N_("It looks idle, but it changes where the stock's next cards will fall.")

    # Why a more obvious move waits.
    KEPT_AS_PLACE = N_("Leave {card} for now, as a place for {other}.")
    KEPT_FOR_PAIR = N_("Save {card} to pair with {other}.")
    KEPT_FOR_CHAIN = N_("Save {card} for later, when it leads to {other}.")
    KEPT_FOR_PASS = N_("Leave {card} for now: taking it changes which cards the next pass shows.")
    KEPT_AS_LINK = N_("Save {card} for a longer chain: no card in view could follow it now.")
    LOOK_FIRST = N_("The stock comes round again, so look through it before you play {card}.")
    COMES_ROUND = N_("There is no hurry to play {card}: it comes round again on the next pass.")
    PLAYED_SOON = N_("There is no hurry to play {card}: its turn comes in a few moves.")
    STOCK_FIRST = N_("Play {card} later: first draw on to a card that you saw earlier.")
    CAN_WAIT = N_("There is no hurry to play {card}: you can still do so after this move.")
    JUDGEMENT = N_("Passing over {card} is a guess about the hidden cards, and may be wrong.")


class Reason(NamedTuple):
    why: Why
    card: Card | None = None
    other: Card | None = None
    length: int = 0
    """The number of cards, if the reason is about a chain."""

    @property
    def words(self) -> str:
        cards = {"card": self.card, "other": self.other}
        names = {part: as_object(card) for part, card in cards.items() if card}
        return self._message().format(count=self.length, **names)

    def _message(self) -> str:
        if self.why is Why.CHAIN:
            return ngettext(
                "Makes a chain of {count} card, as far as {card}.",
                "Makes a chain of {count} cards, as far as {card}.",
                self.length,
            )
        if self.why is Why.LONGEST_CHAIN:
            return ngettext(
                "Of the cards that fit, this starts the longest chain in view: {count} card.",
                "Of the cards that fit, this starts the longest chain in view: {count} cards.",
                self.length,
            )
        return _(self.why.value)
