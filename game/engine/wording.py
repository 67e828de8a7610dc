"""Games and actions in words."""

from game.engine.actions import REDEAL, Action
from game.engine.card_names import as_object
from game.engine.match import AnyRules
from game.engine.piles import STOCK, WASTE, Role
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.translation import _


def variant_words(rules: AnyRules) -> str:
    """The options that set this variant apart, such as "Draw: three, Timed"."""
    parts = []
    for option in rules.known_options:
        value = rules.options[option.name]
        always_named = option is rules.known_options[0] and not option.house_rule
        if value is True and not option.default:
            parts.append(_(option.title))
        elif value != option.default or (always_named and type(value) is int):
            english = option.choices[value]
            # Only English is known to lose its capital here.
            choice = english.lower() if _(english) is english else _(english)
            parts.append(_("{option}: {choice}").format(option=_(option.title), choice=choice))
    return ", ".join(parts)


def action_words(rules: Ruleset, position: Position, action: Action) -> str:
    """An instruction, without a full stop. It names no card which the player cannot see."""
    if action == REDEAL and STOCK in rules.piles and WASTE not in rules.piles:
        return _("Deal the columns again")
    if not action.source:
        return _("Turn the waste over") if action == REDEAL else _("Turn the stock")
    if not action.target:
        return _("Turn the card over")
    card = as_object(position[action.source][-action.size])
    target, onto = rules.piles[action.target], position[action.target]
    if is_pairing(position, action, rules.apply(position, action)):
        return _("Pair {card} with {other}").format(card=card, other=as_object(onto[-1]))
    if target.out_of_play:
        return _("Discard {card}").format(card=card)
    if target.role is Role.FOUNDATION:
        # Translators: "home" is a foundation, where the cards are gathered to win.
        return _("Send {card} home").format(card=card)
    if onto:
        return _("Put {card} on {onto}").format(card=card, onto=as_object(onto[-1]))
    if target.role is Role.CELL:
        # Translators: a cell is a place that holds one card.
        return _("Put {card} in a cell").format(card=card)
    # Translators: a gap is an empty column.
    return _("Put {card} in a gap").format(card=card)


def action_sentence(rules: Ruleset, position: Position, action: Action) -> str:
    """The same with its full stop, to stand among other sentences."""
    # Translators: only the full stop, after a whole instruction such as "Turn the stock".
    return _("{instruction}.").format(instruction=action_words(rules, position, action))


def sentences(*said: str) -> str:
    """Whole sentences one after another, without the empty ones."""
    return " ".join(filter(None, said))


def is_pairing(before: Position, action: Action, after: Position) -> bool:
    """Whether a move takes away the card that it is put on. A suit that leaves is no pair."""
    return action.size == 1 and len(after[action.target]) == len(before[action.target]) - 1
