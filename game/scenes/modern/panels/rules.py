"""The rules card."""

from collections.abc import Hashable, Iterator
from typing import Final

from game.engine.wording import option_phrase
from game.play.places import builds_foundations
from game.rulesets.names import also_called
from game.scenes.modern.panels.game_pictures import labelled_picture_of
from game.scenes.modern.panels.house_rules import house_rules, house_rules_title, main_option
from game.scenes.modern.panels.key_list import KeyList
from game.scenes.modern.panels.reading import Block, Entry, Heading, ReadingPanel
from game.translation import _
from game.ui.nodes import Node, Row, Space

_PICTURE: Final = 220
_TALL_PICTURE: Final = 300


class RulesPanel(ReadingPanel):
    name = "rules"

    def state(self) -> Hashable:
        table = self.context.cards()
        return self.manager.game.rules, table.metrics, table.area.size, self._heard

    def heading(self) -> str:
        return self.context.restrictions.title_of(self.manager.game.rules)

    def bottom(self) -> Node | None:
        commands = self.context.commands
        return Row([Space(grow=1), commands.button("learn")]) if "learn" in commands else None

    def body(self) -> list[Node]:
        rules, looks = self.manager.game.rules, self.context.looks()
        tall = looks.geometry.tall
        height, points = (
            (_TALL_PICTURE, looks.geometry.message_points) if tall else (_PICTURE, 12.5)
        )
        picture = labelled_picture_of(
            rules, self.context.cards(), self.manager.settings, height, points
        )
        return [*self.typeset(self._opening()), picture, Space(height=4), *super().body()]

    def blocks(self) -> Iterator[Block]:
        rules = self.manager.game.rules
        yield from map(_, rules.rules_text)
        yield from filter(
            None, (rules.difference and _(rules.difference), also_called(type(rules)))
        )
        for option in rules.known_options:
            if (value := rules.options[option.name]) != option.default:
                # Translators: {rule} is a phrase such as "Draw three cards at a time".
                yield Heading(_("In this game: {rule}").format(rule=option_phrase(option, value)))
                yield Entry(_(option.title), _(option.explanation))
        if rules.tips:
            yield Heading(_("Tips"))
            yield from map(_, rules.tips)
        if self.context.restrictions.public:
            return
        yield from self._options()
        if self._heard:
            yield Heading(_("More keys"))
            yield from self._keys.others()
            yield from self._mouse()
        else:
            yield from self._mouse()
            yield Heading(_("Keys"))
            yield from self._keys.for_playing()
            yield from self._keys.others()
            yield from self._keys.for_reading()
        yield _("On a Mac, use Cmd instead of Ctrl.")

    @property
    def _heard(self) -> bool:
        return self.context.host.hearing.on

    @property
    def _keys(self) -> KeyList:
        return KeyList(self.context.commands, self.manager.game.rules)

    def _opening(self) -> Iterator[Block]:
        """What a visitor or a listener needs before anything else."""
        if self.context.restrictions.public:
            yield _("Tap a card to play it, or drag it where you want it.")
        elif self._heard:
            yield Heading(_("Keys"))
            yield from self._keys.for_reading()
            yield from self._keys.for_playing()
            yield Heading(_("Rules"))

    def _options(self) -> Iterator[Block]:
        """The options, under the names that the menu gives them."""
        rules = self.manager.game.rules
        if main := main_option(rules):
            yield from (Heading(_(main.title)), _(main.explanation))
        if others := house_rules(rules):
            yield Heading(house_rules_title(rules))
            yield from (Entry(_(option.title), _(option.explanation)) for option in others)

    def _mouse(self) -> Iterator[Block]:
        yield Heading(_("Mouse and touch"))
        yield _(
            "Tap a card to play it. If that only picks it up, tap where you want it to go. You "
            "can also drag it."
        )
        if builds_foundations(self.manager.game.rules):
            yield _(
                "Right-click a card to move it to its foundation, or right-click the table to "
                "move every card that can go there."
            )
