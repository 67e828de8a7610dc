"""All that the coach offers, in one place: what to ask it, and how it answers."""

from dataclasses import replace
from functools import partial
from typing import Final

from game.scenes.modern.panels.base import Panel
from game.scenes.modern.panels.settings import explained, preference
from game.translation import N_, _
from game.ui.nodes import Column, Grid, Icon, Node, Row, Space, Text, label

_COMMANDS: Final = {
    "hint": N_("Shows a good move, and says why."),
    "chances": N_("Ranks your moves without looking at hidden cards."),
    "take_back": N_("Returns to where you could still win."),
    "review": N_("Goes through your game, move by move."),
    "show_me": N_("Plays for you, and explains its moves."),
    "learn": N_("Teaches this game on an easy deal."),
}
_CELL: Final = 280


class CoachPanel(Panel):
    name = "coach"
    width = 680

    def heading(self) -> str:
        return _("Coach")

    def body(self) -> list[Node]:
        switch = partial(preference, self.manager)
        commands = [self._command(name, _(meaning)) for name, meaning in _COMMANDS.items()]
        return [
            Grid(commands, across=(1, 2), cell=_CELL),
            Space(height=4),
            explained(
                switch("win_light", _("Can I still win?")),
                _("Tells you after each move whether you can still win. This counts as help."),
            ),
            explained(
                switch("gentle_hints", _("Gentle hints")),
                _("A hint gives away a little more each time you ask."),
            ),
            explained(
                switch("fair_hints", _("Fair hints")),
                _("Hints use only the cards you've seen, so they won't always win."),
            ),
        ]

    def _command(self, name: str, meaning: str) -> Node:
        button = self.context.commands.button(name)
        lines = [
            label(button.words, 15, name=f"{name}:title"),
            Text(meaning, 12.5, name=f"{name}:meaning", tone="faint"),
        ]
        words = Column(lines, 0, centred=True, width=100, grow=1)
        content = Row([Icon(icon=button.icon, points=24), words], 10, padding=(12, 6))
        spoken = _("{action}: {result}").format(action=button.words, result=meaning)
        return replace(button, box="tile", content=content, spoken=spoken)
