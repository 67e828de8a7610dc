"""Games and actions in words."""

from game.engine.actions import REDEAL, Action
from game.engine.piles import STOCK, WASTE, Role
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.translation import _


def variant_words(rules: Ruleset) -> str:
    """The options that set this variant apart, such as "Draw: three, Timed"."""
    parts = []
    for option in rules.known_options:
        value = rules.options[option.name]
        always_named = option is rules.known_options[0] and not option.house_rule
        if value is True and not option.default:
            parts.append(_(option.title))
        elif value != option.default or (always_named and type(value) is int):
            choice = _(option.choices[value]).lower()
            parts.append(_("{option}: {choice}").format(option=_(option.title), choice=choice))
    return ", ".join(parts)


def action_words(rules: Ruleset, position: Position, action: Action) -> str:
    """An instruction that names no card which the player cannot see."""
    if action == REDEAL and STOCK in rules.piles and WASTE not in rules.piles:
        return "Deal the columns again"
    if not action.source:
        return "Turn the waste over" if action == REDEAL else "Turn the stock"
    if not action.target:
        return "Turn the card over"
    card = f"the {position[action.source][-action.size].words}"
    role, onto = rules.piles[action.target].role, position[action.target]
    if is_pairing(position, action, rules.apply(position, action)):
        return f"Pair {card} with the {onto[-1].words}"
    if rules.piles[action.target].out_of_play:
        return f"Discard {card}"
    if role is Role.FOUNDATION:
        return f"Send {card} home"
    if onto:
        return f"Put {card} on the {onto[-1].words}"
    return f"Put {card} in a {'cell' if role is Role.CELL else 'gap'}"


def is_pairing(before: Position, action: Action, after: Position) -> bool:
    """Whether a move takes away the card that it is put on."""
    return len(after[action.target]) == len(before[action.target]) - 1
