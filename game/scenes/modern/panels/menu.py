"""The menu: one flat panel, whose controls keep their places from game to game."""

from dataclasses import replace
from functools import partial
from typing import Final

from pygame import Rect

from game.engine.patience import NO_DEAL
from game.play.game_manager import GameManager
from game.scenes.modern.panels.base import Panel
from game.scenes.modern.panels.settings import control
from game.translation import _
from game.ui.frames import section
from game.ui.layout import Layout
from game.ui.nodes import Button, Choice, Column, Grid, Node, Row, Switch, Text

_PANELS: Final = ("games", "looks", "settings", "daily", "statistics", "rules")
_COMMANDS: Final = ("take_back", "review", "show_me", "restart", "choose_deal", "copy_position")
_WAYS_OUT: Final = ("classic", "quit")
_RECENT: Final = 3
_CELL: Final = 140


class MenuPanel(Panel):
    name = "menu"

    def heading(self) -> str:
        return _("Menu")

    def body(self) -> list[Node]:
        manager = self.manager
        commands = [replace(button, box="tile") for button in self._buttons(_COMMANDS)]
        nodes: list[Node] = [
            Grid(self._buttons(_PANELS), across=(2, 3), cell=_CELL),
            section(_("This deal"), Grid(commands, across=(2, 3), cell=_CELL)),
        ]
        if recent := self._recent():
            nodes.append(section(_("Other games"), Row(recent, even=True)))
        # The options come last, since only they differ from game to game.
        if options := [_captioned(option) for option in option_controls(manager)]:
            caption = _("{game} options: a change deals again")
            grid = Grid(options, across=(1, min(2, len(options))), cell=2 * _CELL)
            nodes.append(section(caption.format(game=_(manager.game.rules.title)), grid))
        return nodes

    def bottom(self) -> Node | None:
        buttons = [replace(button, box="tile") for button in self._buttons(_WAYS_OUT)]
        return Row(buttons, even=True) if buttons else None

    def preferred_place(self, layout: Layout, tree: Node) -> Rect:
        return self.context.looks().geometry.drawer(640, 640)

    def _buttons(self, names: tuple[str, ...]) -> list[Button]:
        commands = self.context.commands
        return [commands.button(name) for name in names if name in commands]

    def _recent(self) -> list[Button]:
        """Buttons for recent games, then untried ones. The last may be for a deal set aside."""
        manager, offered = self.manager, {game.id: game for game in self.context.restrictions.games}
        ids = dict.fromkeys([*manager.recent_games(), *offered])
        others = [offered[one] for one in ids if one in offered and one != manager.game.rules.id]
        buttons = [
            Button(
                _(game.title),
                name=f"recent:{place}",
                box="tile",
                on_press=partial(self._switch, game.id),
            )
            for place, game in enumerate(others[:_RECENT], start=1)
        ]
        if manager.aside:
            seed = manager.aside.save.seed
            words = (
                _("Your position") if seed == NO_DEAL else _("Deal {number}").format(number=seed)
            )
            back = Button(
                words, name="bring_back", icon="history", box="tile", on_press=manager.bring_back
            )
            return [*buttons[: _RECENT - 1], back]
        return buttons

    def _switch(self, game_id: str) -> None:
        self.close()
        self.manager.switch_to(game_id)


def option_controls(manager: GameManager) -> list[Switch | Choice]:
    rules = manager.game.rules
    return [
        control(
            f"option:{option.name}",
            _(option.title),
            rules.options[option.name],
            partial(_change, manager, option.name),
            {value: _(words) for value, words in option.choices.items()},
        )
        for option in rules.known_options
    ]


def _change(manager: GameManager, name: str, value: bool | int | str) -> None:
    if value != manager.game.rules.options[name]:
        manager.change_option(name, value)


def _captioned(option: Switch | Choice) -> Node:
    title = Text(option.words, 13.5, name=f"{option.name}:title", label=True, width=64)
    choices = replace(option, cell=56) if isinstance(option, Choice) else option
    return Row([Row([title], padding=(4, 0)), Column([choices], centred=True, width=100, grow=1)])
