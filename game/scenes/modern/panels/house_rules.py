"""A game's options. The main one is in the menu, and the rest are in a panel of their own."""

from functools import partial

from game.engine.options import Option, Value
from game.engine.ruleset import Ruleset
from game.play.game_manager import GameManager
from game.scenes.modern.panels.base import Panel
from game.scenes.modern.panels.settings import control, explained
from game.translation import _
from game.ui.frames import section
from game.ui.nodes import Choice, Node, Switch


class HouseRulesPanel(Panel):
    name = "house_rules"
    width = 820

    def heading(self) -> str:
        return house_rules_title(self.manager.game.rules)

    def body(self) -> list[Node]:
        rules = self.manager.game.rules
        options = [
            explained(option_control(self.manager, option), _(option.explanation))
            for option in house_rules(rules)
        ]
        return [section(options_caption(rules), *options)]


def main_option(rules: Ruleset) -> Option | None:
    """The first option that names a variant of the game, such as Spider's number of suits."""
    variants = (o for o in rules.known_options if not o.house_rule and o.name != "scoring")
    return next(variants, None)


def house_rules(rules: Ruleset) -> list[Option]:
    return [option for option in rules.known_options if option is not main_option(rules)]


def house_rules_title(rules: Ruleset) -> str:
    return _("Scoring and house rules") if "scoring" in rules.options else _("House rules")


def options_caption(rules: Ruleset) -> str:
    return _("Changing an option starts a new deal of {game}").format(game=_(rules.title))


def option_control(manager: GameManager, option: Option) -> Switch | Choice:
    return control(
        f"option:{option.name}",
        _(option.title),
        manager.game.rules.options[option.name],
        partial(_change, manager, option.name),
        {value: _(words) for value, words in option.choices.items()},
    )


def _change(manager: GameManager, name: str, value: Value) -> None:
    if value != manager.game.rules.options[name]:
        manager.change_option(name, value)
