"""The rules card."""

from collections.abc import Hashable, Iterator
from typing import Final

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
        if rules.tips:
            yield Heading(_("Tips"))
            yield from map(_, rules.tips)
        if self.context.restrictions.public:
            yield Heading(_("Playing"))
            yield _(
                "Tap a card to send it to its best place, or drag it where you want it. "
                "Tap the stock to draw."
            )
            return
        if rules.known_options:
            yield Heading(_("Options"))
            yield from (Entry(_(o.title), _(o.explanation)) for o in rules.known_options)
        yield Heading(_("Mouse and touch"))
        yield _(
            "Tap a card to play it. If it lifts, tap where it should go. You can also drag it. "
            "A right click sends it home, and a right click on the felt sends home all that can go."
        )
        yield Heading(_("Keys"))
        for command in self.context.commands:
            if command.keys:
                yield Entry(_(" or ").join(map(key_words, command.keys)), _(command.label))
        yield Entry(_("Hold Shift"), _("Light the cards that can move"))
        yield Entry(_("1 to 9, 0"), _("With a screen reader or Speak moves, go to that column"))
        yield Entry(_("Hold a rank"), _("Light it: A, 2 to 9, 0 or T, J, Q, K"))
        yield Entry(key_words("Ctrl+V"), _("Open a link, position or board from the clipboard"))
        yield Entry(_("Tab"), _("Go through the buttons"))
        yield _("On a Mac, Cmd does what Ctrl does.")
