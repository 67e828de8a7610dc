"""Variants to test with. Every combination of Klondike's options alone would be 144."""

from itertools import cycle

from game.rulesets.registry import GAMES, variants


def house_rules(rules):
    """The house rules that are in force."""
    changed = (o for o in rules.known_options if rules.options[o.name] != o.default)
    return tuple((o.name, rules.options[o.name]) for o in changed if o.house_rule)


def sampled(game):
    """Each variant without house rules, and each set of house rules with one of those."""
    groups = {}
    for rules in variants(game):
        groups.setdefault(house_rules(rules), []).append(rules)
    plain = groups.pop(())
    # Steps of seven change several of the other options at once.
    places = cycle(7 * n % len(plain) for n in range(len(plain)))
    return plain + [group[place] for group, place in zip(groups.values(), places, strict=False)]


VARIANTS = [rules for game in GAMES.values() for rules in sampled(game)]
