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
                "Build down, red on black and black on red. When you move a card, the cards on it "
                "move too. Only a king can go in an empty column."
            ),
        ),
        (
            N_("Turning cards over"),
            N_(
                "In the old game, you turned up each face-down card yourself. To play that way, "
                "choose Extras in the Game menu and tick Click to turn cards over."
            ),
        ),
        (
            N_("The deck"),
            N_(
                "Click the deck, at the top left, to draw one card or three. You can play the top "
                "card drawn. When the deck runs out, click the green ring to go through it again. "
                "In Vegas, a red cross means you can't go through it again."
            ),
        ),
        (
            N_("Moving cards"),
            N_(
                "Drag a card to where it should go. Double-click or right-click a card to move it "
                "to its foundation. Right-click the table to move every card that can go to a "
                "foundation."
            ),
        ),
        (
            N_("The Game menu"),
            N_(
                "Deal starts a new game. Undo takes back your last move only. Deck changes the "
                "picture on the card backs. In Options, changing the draw, scoring or timing "
                "starts a new game. With Outline dragging, you drag just an outline, and a pile "
                "changes colour if the card can go there."
            ),
        ),
    ),
    N_("&Scoring"): (
        (
            N_("Standard"),
            N_(
                "You score 10 for moving a card to a foundation, 5 for moving one from the deck "
                "to a column, and 5 for turning one up in a column. Taking a card off a "
                "foundation costs 15. Going through the deck again costs 100 in Draw one. In Draw "
                "three it costs 20, but the first two times are free. Your score never goes below "
                "0."
            ),
        ),
        (
            N_("Timed game"),
            N_(
                "The clock starts at your first move. With Standard scoring, you lose 2 points "
                "every 10 seconds. A win that takes 30 seconds or more earns a bonus of 700,000 "
                "divided by your time in seconds."
            ),
        ),
        (
            N_("Vegas"),
            N_(
                "A deal costs $52. You win $5 for each card on a foundation, and pay it back if "
                "you take the card off. You can go through the deck once in Draw one and three "
                "times in Draw three. Tick Keep score to carry your total from deal to deal."
            ),
        ),
        (
            N_("None"),
            N_("There is no score, and you can go through the deck as often as you like."),
        ),
    ),
    N_("&Keyboard"): (
        (N_("Left, Right"), N_("Go from pile to pile.")),
        (N_("Up, Down"), N_("Move up and down the face-up cards of a column.")),
        (N_("Enter"), N_("Pick cards up, put them down, or turn one over. Esc puts them back.")),
        (N_("Space"), N_("Draw from the deck.")),
        (N_("Alt+G, Alt+H, F10"), N_("Open the menus. An underlined letter chooses its item.")),
        (N_("Shift+S"), N_("Turn Speak moves on or off. It reads each move aloud.")),
        (
            N_("With a screen reader or Speak moves"),
            N_(
                "E reads the pile, Shift+E the whole table, Shift+V the available moves, U the "
                "foundations and Z the score. A number key goes to that column. Ctrl+F finds a "
                "rank."
            ),
        ),
        (N_("F1, F2, F11"), N_("Help, Deal, and full screen.")),
        (
            N_("Ctrl+Alt+Shift"),
            N_(
                "In Draw three, hold these keys as you click the deck or press Space to draw just "
                "one card."
            ),
        ),
    ),
    N_("&Additions"): (
        (
            N_("Our additions"),
            N_(
                "The old game had none of these. To turn them on or off, choose Extras in the "
                "Game menu."
            ),
        ),
        (
            N_("Numbered games"),
            N_(
                "Select Game (F3) opens any of 1,000,000 deals, or copies a link to yours. #617-1 "
                "and #617-3 are the same deal in Draw one and Draw three. The numbers won't match "
                "other programs' deals. Earlier Game takes you back to the game you were playing "
                "before."
            ),
        ),
        (
            N_("Two clicks"),
            N_("Instead of dragging, click a card and then click where it should go."),
        ),
        (N_("One click"), N_("If you turn this on, one click makes a card's best move.")),
        (N_("Your game is saved"), N_("Quit when you like: it is there when you come back.")),
        (N_("Statistics"), N_("F4 shows your record in Draw one and in Draw three.")),
        (
            N_("Animation and sound"),
            N_("Cards slide across the table and make a sound as they move."),
        ),
        (
            N_("Cards turn up automatically"),
            N_("A face-down card turns up as soon as you uncover it."),
        ),
        (N_("More keys"), N_("F5 opens Options, Ctrl+Z undoes, and Ctrl+Q quits.")),
    ),
}

_BY_TOUCH: Final = {
    "The deck": N_(
        "Tap the deck, at the top left, to draw one card or three. You can play the top card "
        "drawn. When the deck runs out, tap the green ring to go through it again. In Vegas, a "
        "red cross means you can't go through it again."
    ),
    "Moving cards": N_("Tap a card to make its best move, or drag it to where it should go."),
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
