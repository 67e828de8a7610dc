"""What happened, in sentences. The person has the first seat."""

from typing import Final

from fireworks.model import COLOURS, RANKS, Board, Card, Clue, Turn

NAMES: Final = ("You", "Ada", "Ben", "Cleo", "Dev")
_VERDICTS: Final = {
    25: "A perfect show: the whole sky is alight!",
    21: "A dazzling show. The crowd wants more.",
    16: "A fine show, with a few dark patches.",
    10: "A modest show, and polite applause.",
    0: "The crowd went home early.",
}


def deed(turn: Turn) -> str:
    """Without who did it, as in "played the red 1"."""
    action, count, face = turn.action, len(turn.cards), turn.cards[0].face
    if isinstance(action, Clue):
        listener = NAMES[action.seat] if action.seat else "you"
        return f"showed {listener} {matching(action, count)}"
    if action.verb == "discard":
        return f"discarded the {face}"
    return f"played the {face}" if face and turn.board.fits(face) else f"misfired the {face}"


def sentence(turn: Turn) -> str:
    return f"{NAMES[turn.seat]} {deed(turn)}."


def matching(clue: Clue, count: int) -> str:
    """Such as "two reds" or "one 5"."""
    return f"{('one', 'two', 'three', 'four', 'five')[count - 1]} {clue.about}{'s' * (count > 1)}"


def card_words(card: Card) -> str:
    """For a screen reader."""
    colours = [one for one in COLOURS if any(one in face for face in card.could_be)]
    ranks = [str(one) for one in RANKS if any(one in face for face in card.could_be)]
    colour = " or ".join(colours) if len(colours) < len(COLOURS) else "any colour"
    rank = " or ".join(ranks) if len(ranks) < len(RANKS) else "any number"
    return f"{card.face or 'Your card'}, known as {colour}, {rank}"


def ending(board: Board) -> str:
    if not board.fuses:
        return "The third fuse has burnt, and the show is off. You score no points."
    verdict = next(words for least, words in _VERDICTS.items() if board.score >= least)
    return f"You score {board.score} of 25. {verdict}"
