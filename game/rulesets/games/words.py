"""Paragraphs that several games' rules share."""

from game.translation import N_

FOUR_HOME = N_(
    "Build the four foundations up from ace to king, one suit on each. Cards that go home "
    "stay there."
)
FOUR_HOME_AND_BACK = N_(
    "Build the four foundations up from ace to king, one suit on each. A foundation's top "
    "card may come back down."
)
EIGHT_HOME_AND_BACK = N_(
    "With two packs, build eight foundations up from ace to king, one suit on each. A "
    "foundation's top card may come back down."
)
FOUR_RUNS = N_(
    "Put together four runs from king down to ace, each in one suit. A finished run leaves "
    "the table by itself."
)
ALTERNATE_RUNS = N_(
    "On the columns, build down in alternate colours. Any part of a run may move, and any "
    "card may fill a gap."
)
ANY_SUIT_RUNS_IN_SUIT = N_(
    "Build down in any suit, but only cards in the same suit move together. Any card or "
    "run may fill a gap."
)
IN_SUIT_ONE_CARD = N_(
    "On the columns, build down in suit, one card at a time. Only a king may fill a gap."
)
IN_SUIT_WITH_ALL_ON_IT = N_(
    "On the columns, build down in suit. Any face-up card may move, and takes with it "
    "everything that lies on it, in order or not. Only a king may fill a gap."
)
DRAG_BY_GAPS = N_("You may drag a run when the gaps would let you move it card by card.")
DRAG_BY_CELLS = N_("You may drag a run when the free cells would let you move it card by card.")
DEALS_A_ROW = N_("The stock deals one card onto every column from the left, gaps included.")
