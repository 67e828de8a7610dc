"""What Help says: topics, each a list of headings and paragraphs."""

from typing import Final

from game.translation import N_

TOPICS: Final[dict[str, tuple[tuple[str, str], ...]]] = {
    N_("&Playing"): (
        (
            N_("To win"),
            N_(
                "Get all 52 cards onto the four foundations at the top right. Each foundation "
                "takes one suit, in order, from the ace to the king."
            ),
        ),
        (
            N_("The columns"),
            N_(
                "A card may lie on one of the other colour that is one rank higher, and "
                "whatever lies on it goes along. An empty column takes only a king."
            ),
        ),
        (
            N_("Turning cards over"),
            N_(
                "In the old game, an uncovered card waited for you to turn it. To play that way, "
                "tick Click to turn cards over, under Extras in the Game menu."
            ),
        ),
        (
            N_("The deck"),
            N_(
                "Click the deck, at the top left, to turn one card or three. The top card "
                "turned is in play. A green ring means that a click turns the cards back for "
                "another pass; in Vegas, a red cross means that there are no more passes."
            ),
        ),
        (
            N_("Moving cards"),
            N_(
                "Drag a card to where it should go. A double click or a right click sends it to "
                "its foundation, and a right click on the bare table sends every card that can "
                "go."
            ),
        ),
        (
            N_("The Game menu"),
            N_(
                "Deal starts another game at once. Undo takes back the last move, and no more. "
                "Deck changes the picture on the cards. In Options, a change of draw, scoring "
                "or timing deals again; with Outline dragging you drag only an outline, and a "
                "pile that would take it turns to its negative."
            ),
        ),
    ),
    N_("&Scoring"): (
        (
            N_("Standard"),
            N_(
                "A card earns 10 on reaching a foundation, 5 on going from the deck to a "
                "column, and 5 on being turned over in a column. Bringing one down from a "
                "foundation costs 15. Turning the deck back costs 100 in Draw one; in Draw "
                "three the first two times are free and the rest cost 20. The score stops at 0."
            ),
        ),
        (
            N_("Timed game"),
            N_(
                "The clock waits for your first move. With Standard scoring, each 10 seconds "
                "cost 2 points, and a win that took 30 seconds or longer earns 700,000 divided "
                "by its seconds."
            ),
        ),
        (
            N_("Vegas"),
            N_(
                "A deal costs $52. Each card on a foundation pays $5, which you return if you "
                "bring it down. You go through the deck once in Draw one and three times in "
                "Draw three. Keep score runs one total from deal to deal, until you untick it."
            ),
        ),
        (
            N_("None"),
            N_("Nothing is counted, and you may go through the deck as often as you like."),
        ),
    ),
    N_("&Keyboard"): (
        (N_("Left, Right"), N_("Go from pile to pile.")),
        (N_("Up, Down"), N_("Go along the face-up cards of a column.")),
        (N_("Enter"), N_("Pick cards up, put them down, or turn one over. Esc puts them back.")),
        (N_("Space"), N_("Turn the deck.")),
        (N_("Alt+G, Alt+H, F10"), N_("Open the menus. An underlined letter chooses its item.")),
        (N_("Shift+S"), N_("Turn Speak moves on or off: the computer's voice tells each move.")),
        (
            N_("With a screen reader or Speak moves"),
            N_(
                "E says the pile, Shift+E the whole table, Shift+V the available moves, U the "
                "foundations and Z the score. A digit goes to its column. Ctrl+F finds a rank."
            ),
        ),
        (N_("F1, F2, F11"), N_("Help, Deal, and full screen.")),
        (
            N_("Ctrl+Alt+Shift"),
            N_(
                "Hold all three as you click the deck or press Space, and Draw three turns one "
                "card."
            ),
        ),
    ),
    N_("&Additions"): (
        (
            N_("Our additions"),
            N_(
                "The old game had nothing on this page. The switches are under Extras, in the "
                "Game menu."
            ),
        ),
        (
            N_("Numbered games"),
            N_(
                "Select Game (F3) opens any of 1,000,000 deals, and copies a link to yours. "
                "#617-1 and #617-3 are the same cards, drawn by one and by three. The numbers "
                "are Cascade's own. Earlier Game brings back the game that you left for it."
            ),
        ),
        (
            N_("Click, then click"),
            N_("Click a card and then its new place, instead of dragging it."),
        ),
        (N_("One click"), N_("A click sends a card to its best place, if you tick that.")),
        (N_("Your game is kept"), N_("Quit when you like: it is there when you come back.")),
        (N_("Statistics"), N_("F4 shows your record in Draw one and in Draw three.")),
        (
            N_("Animation and sound"),
            N_("Cards glide when they are dealt and moved, and can be heard."),
        ),
        (N_("Cards turn themselves"), N_("An uncovered card turns face up without your help.")),
        (N_("More keys"), N_("F5 opens Options, Ctrl+Z undoes, and Ctrl+Q quits.")),
    ),
}

_BY_TOUCH: Final = {
    "The deck": N_(
        "Tap the deck, at the top left, to turn one card or three. The top card turned is in "
        "play. A green ring means that a tap turns the cards back for another pass; in Vegas, a "
        "red cross means that there are no more passes."
    ),
    "Moving cards": N_(
        "Tap a card to send it to its best place, or drag it to where it should go."
    ),
}
PUBLIC_TOPICS: Final = {
    topic: tuple(
        (heading, _BY_TOUCH.get(heading, words))
        for heading, words in TOPICS[topic]
        if heading != "Turning cards over"
    )
    for topic in ("&Playing", "&Scoring")
}
"""The topics that a kiosk shows. It has no mouse, keyboard, links or Extras."""
