"""The words and controls of Watch the solver, in a bar that the cards make room for."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

import pygame
from pygame import Rect
from pygame.event import Event

from game.play.coach.demonstration import Speed
from game.scenes.modern.context import Context
from game.translation import _, pgettext
from game.ui.building import build
from game.ui.frames import icon_button
from game.ui.input.keys import key_name
from game.ui.layout import Layout
from game.ui.nodes import CONTROL, Button, Choice, Column, FirstFit, Node, Row, Space, Text
from game.ui.sheet import Sheet

_WIDEST: Final = 1000
_ONE_ROW_FROM: Final = 740
_SPEED_CELL: Final = 56
_MODIFIERS: Final = (
    *(pygame.K_LCTRL, pygame.K_RCTRL, pygame.K_LSHIFT, pygame.K_RSHIFT),
    *(pygame.K_LALT, pygame.K_RALT, pygame.K_LGUI, pygame.K_RGUI),
)


class WatchBar:
    def __init__(self, context: Context, sheet: Sheet) -> None:
        self._context, self.sheet = context, sheet
        self._solver = context.coach.demonstration
        self.rect = Rect()

    def sync(self, *, hidden: bool) -> None:
        """The bar is `hidden` while a slow search has the messages' place."""
        looks, solver = self._context.looks(), self._solver
        state = solver.running and (solver.words, solver.paused, solver.speed)
        if not self.sheet.outdated(looks.skin, looks.geometry, state, hidden):
            return
        self.rect = Rect()
        if solver.running:
            tree, room = self._describe(), looks.geometry.below_header
            size = Layout(looks.skin).size(tree, (looks.geometry.message.w, room.h))
            self.rect = Rect((0, 0), size).move_to(midbottom=looks.geometry.message.midbottom)
            if not hidden:
                build(self.sheet, tree, self.rect)

    def handle(self, event: Event) -> bool:
        """While the solver plays, any key or press that is not one of the bar's controls stops it.

        A press on a header button then goes on to work that button. Other presses do nothing more.
        """
        if not self._solver.running:
            return False
        if event.type == pygame.KEYDOWN:
            self._key(event)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            return self._tap(event)
        return event.type == pygame.KEYDOWN

    def _key(self, event: Event) -> None:
        solver, key = self._solver, key_name(event)
        if event.key in _MODIFIERS:
            return
        if self._context.gui.navigate(key, self.sheet.buttons, arrows=False):
            return
        keys: dict[str, Callable[[], None]] = {
            "Space": solver.toggle_pause,
            "P": solver.toggle_pause,
            "Right": solver.play_one,
            "Up": partial(solver.change_speed, 1),
            "Down": partial(solver.change_speed, -1),
            "Ctrl+Z": solver.undo,
        }
        keys.get(key, solver.hand_back)()

    def _tap(self, event: Event) -> bool:
        gui, solver = self._context.gui, self._solver
        pressed = {button.name for button in gui.buttons if button.rect.collidepoint(event.pos)}
        if self.rect.collidepoint(event.pos):
            gui.handle(event)
        elif "undo" in pressed:
            solver.undo()
        else:
            solver.hand_back()
            # The status line is hidden meanwhile, so no press was meant for it.
            return all(name.startswith("status:") for name in pressed)
        return True

    def _describe(self) -> Node:
        solver = self._solver
        words = pgettext("the solver", "Play") if solver.paused else _("Pause")
        icon = "play_arrow" if solver.paused else "pause"
        pause = replace(icon_button("watch:pause", words, icon, solver.toggle_pause), tip="Space")
        step = icon_button("watch:step", _("Next move"), "chevron_right", solver.play_one)
        speed = Choice(
            _("Speed"),
            name="watch:speed",
            values={
                Speed.SLOW: pgettext("speed", "Slow"),
                Speed.NORMAL: pgettext("speed", "Normal"),
                Speed.FAST: pgettext("speed", "Fast"),
            },
            value=solver.speed,
            on_choose=solver.set_speed,
            cell=_SPEED_CELL,
            width=4 * _SPEED_CELL,
        )
        stop = Button(
            _("Stop"), name="watch:stop", icon="close", bare=True, on_press=solver.hand_back
        )
        buttons = [pause, replace(step, tip="Right")]
        # The words keep one height, so that the cards above stay where they are.
        geometry = self._context.looks().geometry
        points, height = geometry.message_points, CONTROL * (1.6 if geometry.tall else 1)
        said = Text(solver.words, points, name="watch:words", height=height, tallest=height)
        wide = Row(
            [Space(width=4), replace(said, width=1, grow=1), *buttons, speed, stop],
            width=_ONE_ROW_FROM,
        )
        controls = Row([*buttons, replace(speed, width=1, grow=1), stop])
        narrow = Column([Row([replace(said, width=1, grow=1)], padding=(4, 0)), controls])
        body = narrow if geometry.tall else FirstFit([wide, narrow])
        return Column([body], 0, "message", (6, 4), solid=True, width=_WIDEST)
