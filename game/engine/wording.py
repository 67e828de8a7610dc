"""Games and actions in words."""

from typing import Final, NamedTuple

from game.engine.actions import REDEAL, Action
from game.engine.card_names import as_object
from game.engine.game_info import GameInfo
from game.engine.options import Option, Value
from game.engine.piles import STOCK, WASTE, Role
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.translation import N_, _


class _Wording(NamedTuple):
    """The sentences for one kind of action. Each is translated whole, never built from parts."""

    instruction: str
    lost_game: str
    was_mistake: str
    lost_goal: str


_DEALING_AGAIN: Final = _Wording(
    N_("Deal the columns again"),
    # Translators: in this sentence and those like it, {move} is the number of the move.
    N_("Dealing the columns again at move {move} lost the game."),
    N_("Dealing the columns again at move {move} was a mistake."),
    N_("Dealing the columns again at move {move} put the goal out of reach."),
)
_TURNING_WASTE: Final = _Wording(
    N_("Turn the waste over"),
    N_("Turning the waste over at move {move} lost the game."),
    N_("Turning the waste over at move {move} was a mistake."),
    N_("Turning the waste over at move {move} put the goal out of reach."),
)
_DRAWING: Final = _Wording(
    N_("Draw from the stock"),
    N_("Drawing at move {move} lost the game."),
    N_("Drawing at move {move} was a mistake."),
    N_("Drawing at move {move} put the goal out of reach."),
)
_DEALING: Final = _Wording(
    # Translators: the stock deals a card onto each column, as in Spider.
    N_("Deal from the stock"),
    N_("Dealing from the stock at move {move} lost the game."),
    N_("Dealing from the stock at move {move} was a mistake."),
    N_("Dealing from the stock at move {move} put the goal out of reach."),
)
_TURNING_CARD: Final = _Wording(
    N_("Turn up the face-down card"),
    N_("Turning up a card at move {move} lost the game."),
    N_("Turning up a card at move {move} was a mistake."),
    N_("Turning up a card at move {move} put the goal out of reach."),
)
_PAIRING: Final = _Wording(
    N_("Pair {card} with {other}"),
    N_("Pairing {card} with {other} at move {move} lost the game."),
    N_("Pairing {card} with {other} at move {move} was a mistake."),
    N_("Pairing {card} with {other} at move {move} put the goal out of reach."),
)
_DISCARDING: Final = _Wording(
    N_("Discard {card}"),
    N_("Discarding {card} at move {move} lost the game."),
    N_("Discarding {card} at move {move} was a mistake."),
    N_("Discarding {card} at move {move} put the goal out of reach."),
)
_TO_FOUNDATION: Final = _Wording(
    N_("Move {card} to the foundation"),
    N_("Moving {card} to the foundation at move {move} lost the game."),
    N_("Moving {card} to the foundation at move {move} was a mistake."),
    N_("Moving {card} to the foundation at move {move} put the goal out of reach."),
)
_BUILDING: Final = _Wording(
    N_("Put {card} on {onto}"),
    N_("Putting {card} on {onto} at move {move} lost the game."),
    N_("Putting {card} on {onto} at move {move} was a mistake."),
    N_("Putting {card} on {onto} at move {move} put the goal out of reach."),
)
_FILLING_CELL: Final = _Wording(
    N_("Put {card} in a free cell"),
    N_("Putting {card} in a free cell at move {move} lost the game."),
    N_("Putting {card} in a free cell at move {move} was a mistake."),
    N_("Putting {card} in a free cell at move {move} put the goal out of reach."),
)
_FILLING_COLUMN: Final = _Wording(
    N_("Put {card} in an empty column"),
    N_("Putting {card} in an empty column at move {move} lost the game."),
    N_("Putting {card} in an empty column at move {move} was a mistake."),
    N_("Putting {card} in an empty column at move {move} put the goal out of reach."),
)
_FILLING_SPACE: Final = _Wording(
    # Translators: a space is where a pile was, in a game of rows or fans instead of columns.
    N_("Put {card} in an empty space"),
    N_("Putting {card} in an empty space at move {move} lost the game."),
    N_("Putting {card} in an empty space at move {move} was a mistake."),
    N_("Putting {card} in an empty space at move {move} put the goal out of reach."),
)


def variant_title(rules: GameInfo) -> str:
    """The game's title, followed by its variant in brackets if it has one."""
    title, variant = _(rules.title), variant_words(rules)
    return f"{title} ({variant})" if variant else title


def variant_words(rules: GameInfo) -> str:
    """The options that set this variant apart, such as "Draw: three cards, Timed"."""
    parts = []
    for option in rules.known_options:
        value = rules.options[option.name]
        always_named = option is rules.known_options[0] and not option.house_rule
        if value is True and not option.default:
            parts.append(_(option.title))
        elif value is False and option.default:
            parts.append(option_phrase(option, value))
        elif value != option.default or (always_named and type(value) is int):
            parts.append(_titled_choice(option, value))
    return ", ".join(parts)


def option_phrase(option: Option, value: Value) -> str:
    """A value in plain words if the option has some for it, and else its title and label."""
    phrase = option.phrases.get(value)
    return _(phrase) if phrase else _titled_choice(option, value)


def _titled_choice(option: Option, value: Value) -> str:
    english = option.choices[value]
    # Only an English label is put in lower case, since other languages may need the capital.
    choice = english.lower() if _(english) is english else _(english)
    return _("{option}: {choice}").format(option=_(option.title), choice=choice)


def action_words(rules: Ruleset, position: Position, action: Action) -> str:
    """An instruction, without a full stop. It names no card that the player cannot see."""
    wording, cards = _wording(rules, position, action)
    return _(wording.instruction).format(**cards)


def losing_sentence(rules: Ruleset, position: Position, action: Action, number: int) -> str:
    """Such as "Drawing at move 6 lost the game." `position` is the one before the action."""
    wording, cards = _wording(rules, position, action)
    return _(wording.lost_game).format(move=number, **cards)


def mistake_sentence(rules: Ruleset, position: Position, action: Action, number: int) -> str:
    wording, cards = _wording(rules, position, action)
    return _(wording.was_mistake).format(move=number, **cards)


def lost_goal_sentence(rules: Ruleset, position: Position, action: Action, number: int) -> str:
    wording, cards = _wording(rules, position, action)
    return _(wording.lost_goal).format(move=number, **cards)


def cannot_know() -> str:
    """The sentence that replaces any verdict on a game whose unseen cards were guessed."""
    return _(
        "Cascade had to guess the cards marked ??, so it can't tell whether your real game can be "
        "won."
    )


def action_sentence(rules: Ruleset, position: Position, action: Action) -> str:
    """The instruction of `action_words` with a full stop, to stand among other sentences."""
    # Translators: only the full stop, after a whole instruction such as "Draw from the stock".
    return _("{instruction}.").format(instruction=action_words(rules, position, action))


def sentences(*said: str) -> str:
    """Whole sentences one after another, without the empty ones."""
    return " ".join(filter(None, said))


def is_pairing(before: Position, action: Action, after: Position) -> bool:
    """Whether a move removes the card that it is put on. Completing a suit does not count."""
    return action.size == 1 and len(after[action.target]) == len(before[action.target]) - 1


def _wording(rules: Ruleset, position: Position, action: Action) -> tuple[_Wording, dict[str, str]]:
    """The words for this kind of action, and the names of the cards that go into them."""
    if not action.source and STOCK in rules.piles and WASTE not in rules.piles:
        return _DEALING_AGAIN if action == REDEAL else _DEALING, {}
    if not action.source:
        return _TURNING_WASTE if action == REDEAL else _DRAWING, {}
    if not action.target:
        return _TURNING_CARD, {}
    cards = {"card": as_object(position[action.source][-action.size])}
    target, onto = rules.piles[action.target], position[action.target]
    if is_pairing(position, action, rules.apply(position, action)):
        return _PAIRING, cards | {"other": as_object(onto[-1])}
    if target.out_of_play:
        return _DISCARDING, cards
    if target.role is Role.FOUNDATION:
        return _TO_FOUNDATION, cards
    if onto:
        return _BUILDING, cards | {"onto": as_object(onto[-1])}
    if target.role is Role.CELL:
        return _FILLING_CELL, cards
    return _FILLING_COLUMN if rules.has_columns else _FILLING_SPACE, cards
