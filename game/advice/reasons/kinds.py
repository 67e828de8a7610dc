"""Each kind of reason, and its words."""

from enum import Enum
from typing import Final, NamedTuple

from game.engine.card_names import as_object
from game.engine.cards import KING, Card
from game.translation import N_, _, ngettext


class Why(Enum):
    WINS = N_("That wins.")

    ALL_GO_HOME = N_("All the cards that are left can now go to the foundations.")

    # What the move makes possible.
    # Translators: this and the next reasons follow an instruction such as "Put the 9 of clubs on
    # the 10 of hearts." "This" is that move, and "it" is the card that moves.
    FREES_FOR_HOME = N_("This frees {card} for the foundation.")
    FREES_FOR_DISCARD = N_("This frees {card}, so you can discard it.")
    FREES_FOR_PAIR = N_("This frees {card} to pair with {other}.")
    FREES_TO_BUILD = N_("This frees {card} to go on {other}.")
    FREES_AS_PLACE = N_("This uncovers {card}, so {other} can go on it.")
    FREES_FOR_CHAIN = N_("This frees {card}, which you can play after {other}.")
    FREES_FOR_LATER_CHAIN = N_("This frees {card} for a later chain.")
    FREES_FOR_UNSEEN = N_("This uncovers {card}, so a card that you can't see yet can go on it.")
    FREES_TO_DISCARD_OTHER = N_("This uncovers {card}, which lets you discard {other}.")
    DIGS_FOR_HOME = N_("This helps to free {card} for the foundation.")
    DIGS_FOR_DISCARD = N_("This helps to free {card}, so you can discard it.")
    DIGS_FOR_PAIR = N_("This helps to free {card} to pair with {other}.")
    DIGS_FOR_PLACE = N_("This helps to uncover {card}, so {other} can go on it.")
    DIGS_FOR_HIDDEN = N_("This helps you get to the face-down cards in this column.")
    DIGS_FOR_GAP = N_("This helps to empty a column for {card}.")
    GAP_FOR = N_("This empties a column for {card}.")
    CELL_FOR = N_("This empties a free cell for {card}.")
    PLACE_FOR = N_("Then {card} can go on it.")
    PLACE_TO_TURN = N_("Then {card} can go on it, which turns up a card.")
    PLACE_TO_FREE = N_("Then {card} can go on it, which uncovers {other}.")
    PLACE_TO_EMPTY = N_("Then {card} can go on it, which empties a column.")
    PLACE_FOR_UNSEEN = N_("A card that you can't see yet will go on it.")
    FREES_IN_WASTE = N_("This frees the card under it in the waste, which you can play next.")
    CARRIES_PLACE = N_("This takes {card} along, so {other} can go on it.")
    MOVES_FIRST = N_("Move it first, before you put {card} on it.")
    HOME_FOR_NEXT = N_("Then {card} can follow it to the foundation.")
    HOME_FOR_UNSEEN = N_("A card that you can't see yet will follow it to the foundation.")
    HOME_FROM_CELL = N_("Then {card} can follow it, which empties a free cell.")
    HOME_TO_TURN = N_("Then {card} can follow it, which turns up a card.")
    ROOM_FOR = N_("This gives you room to move the run that starts with {card}.")
    COMPLETES_SUIT = N_("This completes a suit, from king to ace.")
    TOWARDS_SUIT = N_("This builds a run that will soon be a complete suit.")
    # Translators: this follows an instruction to draw from the stock.
    DRAWS_TOWARDS = N_("Keep drawing to reach a card that you saw earlier.")

    # Principles.
    # Translators: a chain is a series of cards played one after another, without a draw.
    CHAIN = "chain"
    LONGEST_CHAIN = "longest chain"
    TURNS_MOST = N_("Of the cards you can play, this one turns up the most cards.")
    FULLEST_PILE = N_("Play from the longest column, to keep your choices open.")
    FITS_ONE_RANK = N_("Play {card} while you can: it can only go on one rank.")
    STARTS_FOUNDATION = N_("Start a foundation when you can, so that other cards can follow.")
    DEEPEST_COLUMN = N_("This turns up a card in the column with the most face-down cards.")
    LAST_HIDDEN = N_("This turns up the last face-down card in its column.")
    TURNS_A_CARD = N_("This turns up a face-down card.")
    IN_SUIT = N_("Build in suit when you can: only cards of one suit move together.")
    MAKES_GAP = N_("This empties a column, which gives you room to move other cards.")
    FREES_A_CELL = N_("All the free cells are full, and this empties one.")
    RESERVE = N_("Play from the reserve when you can: only its top card can be played.")
    FROM_RESERVE = N_("This empties a column, and a card from the reserve fills it.")
    REFILLED = N_("The stock fills the space, so you get a new card without covering any.")
    SAFE = N_("You won't need this card in the columns again.")
    GOES_ALONE = N_("It doesn't pair with anything, so there's no reason to keep it.")
    LAST_PAIR = N_("These are the last cards of their ranks, so no other card needs them.")
    TABLE_PAIR = N_("Pair two cards in the pyramid when you can, and save the stock for the rest.")
    FREES_NEW_RANK = N_(
        "This frees {card}, giving you a new rank to pair. Taking {other} wouldn't."
    )
    SPARE_PAIR = N_("You can spare both: enough cards of these ranks are left for the pyramid.")
    BEFORE_DEAL = N_("Do it before you deal, because the new row will cover these cards.")
    BEFORE_DRAW = N_(
        "Play it now: a draw would cover it, and this is your last pass through the stock."
    )
    FILLS_TO_DEAL = N_("You have to fill every empty column before you can deal.")
    SHIFTS_PASS = N_("Taking a card from the waste changes which cards the next pass shows.")
    PLACED_FOR_DEAL = N_(
        "This may look pointless, but it changes where the next cards you deal will land."
    )

    # What the move gains in itself.
    ONLY_CARD = N_("It's the only card you can play.")
    LEADS_TO = N_("You can play {card} after it.")
    WHILE_IT_FITS = N_("Play it before you draw, because it may not fit on the next card.")
    UNCOVERS = N_("This uncovers {card}.")
    HELPS_UNCOVER = N_("This helps to uncover {card}.")
    NEARER_FACE_DOWN = N_("This brings you closer to turning up a face-down card.")
    STARTS_PILE = N_("This starts a pile that you can build on.")
    CONTINUES_PILE = N_("This continues a pile with the next card it needs.")
    ACE_HOLDS_NOTHING = N_("You can't build down on an ace, so there's no need to keep it.")
    HOLDS_NOTHING = N_("No card is left to build down on it, so there's no need to keep it.")
    LONGER_RUN = "longer run"
    EMPTIES_CELL = N_("This empties a free cell, which gives you room to move other cards.")
    GAP_FOR_A_KING = N_("This empties a column for a king.")
    READY_FOR = N_("The foundation will then be ready for {card}.")
    NEARER_NEEDED = N_("This helps you get to {card}, which the foundation is ready for.")
    OFF_LOWER_CARD = N_("This moves it off {card}, which has to reach the foundation first.")
    ACE_OFF_CARDS = N_("An ace can't be discarded, so move it off the cards that it covers.")
    DISCARD_BEFORE_DEAL = N_("If you deal first, the new row will cover it.")
    DISCARD_AT_THE_END = N_("It has to be discarded, and the stock has no more cards to deal.")
    PLACE_FOR_A_DRAW = N_("This uncovers {card}, in case you draw a card that can go on it.")
    ONLY_PLACE = N_("You can only build it on {card}, so do it while you can.")
    NEXT_IN_WASTE = N_("This uncovers the next card in the waste.")
    BEFORE_COVERED = N_("Play the waste's top card now, before a draw covers it.")

    # Why a more obvious move waits.
    KEPT_AS_PLACE = N_("Leave {card} for now, so {other} can go on it.")
    KEPT_FOR_PAIR = N_("Save {card} to pair with {other}.")
    KEPT_FOR_CHAIN = N_("Save {card} for later, when you can play {other} after it.")
    KEPT_FOR_PASS = N_("Leave {card} for now: taking it changes which cards the next pass shows.")
    KEPT_AS_LINK = N_("Save {card} for a longer chain: no card you can see could follow it now.")
    LOOK_FIRST = N_(
        "You can go through the stock again, so look through it before you play {card}."
    )
    COMES_ROUND = N_("There's no hurry to play {card}: you'll see it again on the next pass.")
    PLAYED_SOON = N_("There's no hurry to play {card}: you'll play it in a few moves.")
    STOCK_FIRST = N_("Play {card} later. First draw until you reach a card that you saw earlier.")
    CAN_WAIT = N_("There's no hurry to play {card}: you can still play it after this move.")
    PLAN_DRAWS = N_("Leave {card} for now: the solver's plan is to use the stock first.")
    JUDGEMENT = N_("Leaving {card} is a gamble on the hidden cards, and may not pay off.")


_ABOUT_ANOTHER_MOVE: Final = list(Why)[list(Why).index(Why.KEPT_AS_PLACE) :]
_WITHOUT_COLUMNS: Final = {
    # Translators: these are for games with fans or rows. A space is an empty pile.
    Why.DIGS_FOR_GAP: N_("This helps to make a space for {card}."),
    Why.GAP_FOR: N_("This makes a space for {card}."),
    Why.GAP_FOR_A_KING: N_("This makes a space for a king."),
    Why.PLACE_TO_EMPTY: N_("Then {card} can go on it, which makes a space."),
    Why.MAKES_GAP: N_("This makes a space, which gives you room to move other cards."),
    Why.FILLS_TO_DEAL: N_("You have to fill every space before you can deal."),
    Why.FULLEST_PILE: N_("Play from the pile with the most cards, to keep your choices open."),
    Why.SAFE: N_("You won't need to build on this card again."),
}
_ONLY_ON: Final = {
    2: N_("Play {card} while you can: it can only go on a 2."),
    KING - 1: N_("Play {card} while you can: it can only go on a queen."),
}


class Reason(NamedTuple):
    why: Why
    card: Card | None = None
    other: Card | None = None
    length: int = 0
    """The number of cards, if the reason is about a chain or a run."""
    in_columns: bool = True
    """False in a game whose piles are fans or rows."""
    in_chain: bool = False
    """Whether the move before this one was part of a chain."""

    @property
    def is_purpose(self) -> bool:
        """Whether it says what the move is for, as opposed to why another move waits."""
        return self.why not in _ABOUT_ANOTHER_MOVE

    @property
    def words(self) -> str:
        cards = {"card": self.card, "other": self.other}
        names = {part: as_object(card) for part, card in cards.items() if card}
        return self._message().format(count=self.length, **names)

    def _message(self) -> str:
        if self.why is Why.FITS_ONE_RANK and self.other:
            return _(_ONLY_ON.get(self.other.rank, self.why.value))
        if self.why is Why.CHAIN and self.in_chain:
            return ngettext(
                "This continues the chain for {count} more card, as far as {card}.",
                "This continues the chain for {count} more cards, as far as {card}.",
                self.length,
            )
        if self.why is Why.LONGEST_CHAIN and self.in_chain:
            return ngettext(
                "This continues the chain the longest way you can see: {count} more card.",
                "This continues the chain the longest way you can see: {count} more cards.",
                self.length,
            )
        if self.why is Why.CHAIN:
            return ngettext(
                "This starts a chain of {count} card, as far as {card}.",
                "This starts a chain of {count} cards, as far as {card}.",
                self.length,
            )
        if self.why is Why.LONGEST_CHAIN:
            return ngettext(
                "This starts the longest chain you can see: {count} card.",
                "This starts the longest chain you can see: {count} cards.",
                self.length,
            )
        if self.why is Why.LONGER_RUN:
            return ngettext(
                "This makes a run of {count} card in suit.",
                "This makes a run of {count} cards in suit.",
                self.length,
            )
        if not self.in_columns and self.why in _WITHOUT_COLUMNS:
            return _(_WITHOUT_COLUMNS[self.why])
        return _(self.why.value)
