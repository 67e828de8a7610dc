"""pygame_gui, extended once: painted by a skin, with keyboard focus, and fit for touch."""

from collections.abc import Callable, Sequence
from typing import Any, Final

import pygame
from pygame import Rect, Surface
from pygame.event import Event
from pygame_gui import UIManager
from pygame_gui.core import UIElement
from pygame_gui.core.drawable_shapes import DrawableShape
from pygame_gui.elements import UIButton

from game.render.compositor import Layer
from game.ui.touch import MOUSE_EVENTS, POINTER_LOST

Painter = Callable[[str, bool], Surface]
"""A button's picture, from its state and whether it has the keyboard's focus."""

_NOWHERE: Final = (-1, -1)
_ARROWS: Final = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


class Gui(UIManager):
    def __init__(self, size: tuple[int, int]) -> None:
        super().__init__(size, enable_live_theme_updates=False)
        self.focus: str | None = None
        """The name of the button that the keyboard is on. A name outlasts a rebuild."""
        self._pointer = _NOWHERE

    @property
    def buttons(self) -> list["Button"]:
        return [sprite for sprite in self.ui_group.sprites() if isinstance(sprite, Button)]

    def fit(self, size: tuple[int, int]) -> None:
        if size != self.window_resolution:
            self.set_window_resolution(size)

    def handle(self, event: Event) -> bool:
        if event.type in (POINTER_LOST, pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE):
            self._pointer = _NOWHERE
        if event.type in (POINTER_LOST, pygame.WINDOWFOCUSLOST):
            event = Event(pygame.MOUSEBUTTONUP, pos=_NOWHERE, button=pygame.BUTTON_LEFT)
        if event.type in MOUSE_EVENTS:
            # A finger that has lifted is nowhere, so it leaves no hover behind.
            lifted = getattr(event, "touch", False) and event.type == pygame.MOUSEBUTTONUP
            self._pointer = _NOWHERE if lifted else event.pos
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.focus = None
        for button in self.buttons:
            button.follow_availability()
        return bool(self.process_events(event))

    def navigate(self, key: str, buttons: Sequence["Button"], *, arrows: bool) -> bool:
        """Move the focus among `buttons`, or press the one that has it."""
        usable = [button for button in buttons if button.available()]
        current = next((button for button in usable if button.name == self.focus), None)
        if not usable:
            return False
        if key in ("Tab", "Shift+Tab"):
            step = 1 if key == "Tab" else -1
            place = usable.index(current) + step if current else min(step, 0)
            self.focus = usable[place % len(usable)].name
        elif arrows and key in _ARROWS:
            self.focus = (_neighbour(current, usable, *_ARROWS[key]) if current else usable[0]).name
        elif current and key in ("Enter", "Space"):
            current.on_press()
        elif current and key in ("Shift+Enter", "Shift+Space") and current.on_reverse:
            current.on_reverse()
        else:
            return False
        return True

    def layers(self, seconds: float) -> list[Layer]:
        for button in self.buttons:
            button.follow_availability()
        self.update(seconds)
        layers: list[Layer] = []
        for sprite in self.ui_group.sprites():
            if isinstance(sprite, Button | Picture):
                layers += sprite.layers()
            elif sprite.image is not None and sprite.visible and sprite.image.width:
                layers.append(
                    Layer(sprite.image, sprite.rect.x, sprite.rect.y, None, sprite.blendmode)
                )
        return layers

    def _update_mouse_position(self) -> None:
        self.mouse_position = self._pointer


class _States(DrawableShape):
    """Stands in for a theme's shape: it follows the button's state, and draws nothing."""

    def __init__(self, rect: Rect) -> None:
        self.containing_rect = rect
        self.state = "normal"

    def set_active_state(self, state_id: str) -> None:
        self.state = state_id

    def collide_point(self, point: Any) -> bool:
        return self.containing_rect.collidepoint(point)

    def update(self, time_delta: float) -> None:
        """There is nothing to redraw."""

    def has_fresh_surface(self) -> bool:
        return False


class Button(UIButton):
    def __init__(
        self,
        gui: Gui,
        height: int,
        name: str,
        rect: Rect,
        paint: Painter,
        on_press: Callable[[], object],
        available: Callable[[], bool] = lambda: True,
        on_reverse: Callable[[], object] | None = None,
    ) -> None:
        """`on_reverse` steps a choice backwards, at a right click or Shift+Enter."""
        self.name, self.on_press, self.on_reverse, self.available = (
            name,
            on_press,
            on_reverse,
            available,
        )
        self._gui, self._paint, self._states = gui, paint, _States(rect)
        clicks = [pygame.BUTTON_LEFT] + [pygame.BUTTON_RIGHT] * bool(on_reverse)
        super().__init__(
            rect,
            "",
            gui,
            starting_height=height,
            command=self._clicked,
            generate_click_events_from=frozenset(clicks),
        )

    def rebuild_from_changed_theme_data(self) -> None:
        self.drawable_shape = self._states

    def follow_availability(self) -> None:
        if self.available():
            self.enable()  # type: ignore[no-untyped-call]
        else:
            self.disable()  # type: ignore[no-untyped-call]

    def layers(self) -> list[Layer]:
        picture = self._paint(self._states.state, self._gui.focus == self.name)
        return [Layer(picture, *picture.get_rect(center=self.rect.center).topleft)]

    def _clicked(self, data: dict[str, int]) -> None:
        reverse = data["mouse_button"] == pygame.BUTTON_RIGHT
        (self.on_reverse if reverse and self.on_reverse else self.on_press)()


class Picture(UIElement):
    """Something to look at. A solid one keeps presses from whatever lies under it."""

    def __init__(
        self, gui: Gui, height: int, rect: Rect, layers: Sequence[Layer], solid: bool = False
    ) -> None:
        super().__init__(rect, gui, None, starting_height=height, layer_thickness=1)
        self._layers, self.solid = layers, solid

    def layers(self) -> Sequence[Layer]:
        return self._layers

    def hover_point(self, hover_x: float, hover_y: float) -> bool:
        return self.solid and self.rect.collidepoint(hover_x, hover_y)

    def process_event(self, event: Event) -> bool:
        return event.type == pygame.MOUSEBUTTONDOWN and self.hover_point(*event.pos)


def _neighbour(current: Button, buttons: Sequence[Button], dx: int, dy: int) -> Button:
    def ahead_and_aside(button: Button) -> tuple[int, int]:
        x, y = (
            button.rect.centerx - current.rect.centerx,
            button.rect.centery - current.rect.centery,
        )
        return int(x * dx + y * dy), int(abs(x * dy + y * dx))

    def cost(button: Button) -> float:
        ahead, aside = ahead_and_aside(button)
        # Up and down take the next row, however it is divided; left and right keep to their own.
        return ahead + aside * (0.1 if dy else 10)

    further = [button for button in buttons if ahead_and_aside(button)[0] > current.rect.h / 4]
    return min(further, key=cost, default=current)
