"""Paragraphs that several games' rules share."""

from game.translation import N_

FOUR_HOME = N_(
    "Build the four foundations up from ace to king, one suit on each. You can't take a card back "
    "from a foundation."
)
FOUR_HOME_AND_BACK = N_(
    "Build the four foundations up from ace to king, one suit on each. You can move a "
    "foundation's top card back to a column."
)
EIGHT_HOME_AND_BACK = N_(
    "With two decks, build eight foundations up from ace to king, one suit on each. You can move "
    "a foundation's top card back to a column."
)
FOUR_RUNS = N_(
    "Make four runs from king down to ace, each in one suit. A finished run is cleared away for "
    "you."
)
ALTERNATE_RUNS = N_(
    "In the columns, build down, red on black and black on red. You can move a whole run or part "
    "of one. Any card or run can go in an empty column."
)
ANY_SUIT_RUNS_IN_SUIT = N_(
    "In the columns, build down in any suit. A run moves together only if it's all one suit. Any "
    "card or run can go in an empty column."
)
IN_SUIT_ONE_CARD = N_(
    "In the columns, build down in suit, one card at a time. Only a king can go in an empty column."
)
IN_SUIT_WITH_ALL_ON_IT = N_(
    "In the columns, build down in suit. You can move any face-up card, and the cards covering it "
    "come along, even if they're out of order. Only a king can go in an empty column."
)
DRAG_BY_GAPS = N_(
    "You can drag a whole run if there are enough empty columns to move it one card at a time."
)
DRAG_BY_CELLS = N_(
    "You can drag a whole run if there are enough empty free cells to move it one card at a time."
)
DEALS_A_ROW = N_("Tap the stock to deal one card onto each column, even an empty one.")
SHORT_LAST_ROW = N_("The last three cards of the stock go onto the first three columns.")
