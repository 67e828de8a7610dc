"""The menu: the ways to every other panel, the game's main option, and the kind of deal."""

from dataclasses import replace
from typing import Final

from pygame import Rect

from game.engine.patience import NO_DEAL
from game.play.dealer import grade_for
from game.render.layout import Shape
from game.scenes.modern.panels.base import Panel
from game.scenes.modern.panels.house_rules import (
    house_rules,
    house_rules_title,
    main_option,
    option_control,
    options_caption,
)
from game.storage.settings import dealing
from game.translation import N_, _
from game.ui.frames import section
from game.ui.layout import Layout
from game.ui.nodes import Button, Choice, Column, Grid, Node, Row, Space, Switch, Text

GRADES: Final = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}
_UNGRADED: Final = {
    "winnable": N_("Winnable"),
    # Translators: a kind of deal, which can be won without seeing hidden cards.
    "fair": N_("No peeking"),
    "random": N_("Random"),
}
_MEANINGS: Final = {
    "easy": N_("Winnable deals that are easier than most."),
    "medium": N_("Winnable deals of average difficulty."),
    "hard": N_("Winnable deals that are harder than most."),
    "winnable": N_("Every deal can be won, but you might need a lucky guess."),
    "fair": N_("Deals you can win without seeing hidden cards, by following fair hints."),
    "random": N_("An ordinary shuffle, so some deals can't be won."),
}
_COMMANDS: Final = (
    *("pause", "coach", "rules"),
    *("restart", "choose_deal", "games"),
    *("statistics", "looks", "settings"),
)
_WAYS_OUT: Final = ("classic", "quit")
_WIDTH: Final = 480
_LOW_WIDTH: Final = 760
_CELL: Final = 100
_CAPTION: Final = 84


class MenuPanel(Panel):
    name = "menu"

    def heading(self) -> str:
        return _("Menu")

    def describe(self) -> Node:
        self.width = _LOW_WIDTH if self._low else _WIDTH
        return super().describe()

    def body(self) -> list[Node]:
        rules = self.manager.game.rules
        tiles, options = self._buttons(_COMMANDS, "tile"), self._options()
        if house_rules(rules):
            more = replace(self.context.commands.button("house_rules"), box="tile")
            if self._low:
                tiles.append(more)
            else:
                options.append(replace(more, words=house_rules_title(rules)))
        nodes: list[Node] = [Grid(tiles, across=(2, 5), cell=140)]
        if self.manager.game.challenge:
            nodes += self._buttons(("bring_back",), "tile")
        elif aside := self.manager.aside:
            seed, back = aside.save.seed, self.context.commands.button("bring_back")
            deal = _("Your position") if seed == NO_DEAL else _("Deal {number}").format(number=seed)
            nodes.append(replace(back, words=f"{back.words} · {deal}", box="tile"))
        return [*nodes, Space(), section(options_caption(rules), *options)]

    def bottom(self) -> Node | None:
        buttons = self._buttons(_WAYS_OUT, "")
        return Row(buttons, even=True) if buttons else None

    def preferred_place(self, layout: Layout, tree: Node) -> Rect:
        skin, geometry = self.context.looks()[:2]
        width, height = layout.size(tree, geometry.below_header.size)
        return geometry.drawer(width / skin.unit, height / skin.unit)

    @property
    def _low(self) -> bool:
        """In a low window the menu spreads sideways, so that it need not scroll."""
        return self.context.looks().geometry.shape is Shape.LOW

    def _buttons(self, names: tuple[str, ...], box: str) -> list[Button]:
        commands = self.context.commands
        return [replace(commands.button(name), box=box) for name in names if name in commands]

    def _options(self) -> list[Node]:
        rules, deals = self.manager.game.rules, self._deals()
        meaning = _(_MEANINGS[deals.value])
        if deals.value == "winnable" and not self.manager.hides_cards:
            meaning = _("Every deal can be won.")
        note = Text(meaning, 12.5, name="deals:meaning", tone="faint", height=28)
        nodes: list[Node] = [_captioned(deals, note)]
        if option := main_option(rules):
            nodes[:0] = _captioned(option_control(self.manager, option)), Space(height=2)
        return nodes

    def _deals(self) -> Choice:
        """The grades are offered only in a game that has them, and No peeking if it hides cards."""
        settings, rules = self.manager.settings, self.manager.game.rules
        kinds = {kind: words for kind, words in GRADES.items() if grade_for(rules, kind)}
        kinds |= _UNGRADED
        if not self.manager.hides_cards:
            del kinds["fair"]
        now: str = grade_for(rules, settings.grade) or "winnable"
        if settings.deals == "random":
            now = "random"
        elif self.manager.wants_fair_deals and "fair" in kinds:
            now = "fair"

        def choose(kind: str) -> None:
            self.manager.preferences.change(**dealing(kind))
            if kind != now:
                self.manager.new_deal()

        values = {kind: _(words) for kind, words in kinds.items()}
        if "easy" in values:
            # Translators: a winnable deal of any difficulty. It follows Easy, Medium and Hard.
            values["winnable"] = _("Any winnable")
        # Translators: the caption of the choice between Easy, Winnable, Random and other deals.
        title = _("Deals")
        return Choice(title, name="deals", values=values, value=now, on_choose=choose, cell=_CELL)


def _captioned(option: Switch | Choice, *notes: Node) -> Node:
    title = Text(option.words, 13.5, name=f"{option.name}:title", label=True, height=48)
    caption = Column([title], padding=(4, 0), width=_CAPTION)
    return Row([caption, Column([option, *notes], 0, width=100, grow=1)])
