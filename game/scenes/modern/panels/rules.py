"""The rules card."""

from collections.abc import Hashable, Iterator
from typing import Final

from game.rulesets.names import also_called
from game.scenes.modern.panels.game_pictures import labelled_picture_of
from game.scenes.modern.panels.reading import Block, Entry, Heading, ReadingPanel
from game.translation import _
from game.ui.input.keys import key_words
from game.ui.nodes import Node, Row, Space

_PICTURE: Final = 220
_TALL_PICTURE: Final = 300


class RulesPanel(ReadingPanel):
    name = "rules"

    def state(self) -> Hashable:
        table = self.context.cards()
        return self.manager.game.rules, table.metrics, table.area.size

    def heading(self) -> str:
        return _(self.manager.game.rules.title)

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
        return [picture, Space(height=4), *super().body()]

    def blocks(self) -> Iterator[Block]:
        rules = self.manager.game.rules
        yield from map(_, rules.rules_text)
        for option in rules.known_options:
            if (value := rules.options[option.name]) != option.default:
                words = _("You are playing with {option}: {choice}.")
                yield Heading(words.format(option=_(option.title), choice=_(option.choices[value])))
                yield _(option.explanation)
        if rules.other_names or rules.difference:
            # Translators: a heading over the game's other names, and rules that differ elsewhere.
            yield Heading(_("If you know it from elsewhere"))
            yield from filter(
                None, (also_called(type(rules)), rules.difference and _(rules.difference))
            )
        if rules.tips:
            yield Heading(_("Tips"))
            yield from map(_, rules.tips)
        if self.context.restrictions.public:
            yield Heading(_("Playing"))
            yield _("Tap a card to play it, or drag it where you want it.")
            return
        if rules.known_options:
            yield Heading(_("Options"))
            yield from (Entry(_(o.title), _(o.explanation)) for o in rules.known_options)
        yield Heading(_("Mouse and touch"))
        yield _(
            "Tap a card to play it. If that only picks it up, tap where you want it to go. You "
            "can also drag it. Right-click a card to move it to its foundation, or right-click "
            "the table to move every card that can go there."
        )
        yield Heading(_("Keys"))
        for command in self.context.commands:
            if command.keys:
                yield Entry(_(" or ").join(map(key_words, command.keys)), _(command.label))
        yield Entry(_("Hold Shift"), _("Highlight the cards that can move"))
        yield Entry(
            _("1 to 9, 0"), _("Go to that column, if you use a screen reader or Speak moves")
        )
        yield Entry(
            _("Hold a rank's key"),
            _("Highlight cards of that rank: A, 2 to 9, 0 or T for ten, J, Q, K"),
        )
        yield Entry(key_words("Ctrl+V"), _("Open a link, position or board from the clipboard"))
        yield Entry(_("Tab"), _("Move to the next button"))
        yield _("On a Mac, use Cmd instead of Ctrl.")
