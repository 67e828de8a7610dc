"""pygame_gui's manager and button: painted by a skin, with keyboard focus, and fit for touch."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, Final

import pygame
from pygame import Rect, Surface
from pygame.event import Event
from pygame_gui import UIManager
from pygame_gui.core import UIAppearanceTheme, UIElement
from pygame_gui.core.drawable_shapes import DrawableShape
from pygame_gui.elements import UIButton

from game.render.compositor import Layer
from game.ui.input.touch import MOUSE_EVENTS, POINTER_LOST

Painter = Callable[[str, bool], Surface]
"""A button's picture, from its state and whether it has the keyboard's focus."""

_NOWHERE: Final = (-1, -1)
_ARROWS: Final = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


class _Theme(UIAppearanceTheme):
    """A theme that starts empty, since a skin paints everything except a text field."""

    def _load_default_theme_file(self) -> None:
        """Reading the library's own theme would only slow the launch."""

    def load_defaults(self) -> None:
        super()._load_default_theme_file()  # type: ignore[no-untyped-call]


class Gui(UIManager):
    def __init__(self, size: tuple[int, int]) -> None:
        super().__init__(size, enable_live_theme_updates=False)
        # pygame_gui checks every element's anchors when one is added. We use none, so skip it.
        self.root_container.on_contained_elements_changed = lambda target: None  # type: ignore[method-assign, union-attr]
        self.focus: str | None = None
        """The name of the focused button. A name survives a rebuild, and a button does not."""
        self._pointer = _NOWHERE

    def create_new_theme(self, theme_path: object = None) -> UIAppearanceTheme:
        self._theme = _Theme(self.resource_loader, self._locale)
        return self._theme

    def add_theme(self, theme: dict[str, Any]) -> None:
        """Prepare for an element that the library draws itself, on top of its own defaults."""
        if not self._theme.base_colours:
            self._theme.load_defaults()
        self._theme.load_theme(theme)

    @property
    def buttons(self) -> list["Button"]:
        return [sprite for sprite in self.ui_group.sprites() if isinstance(sprite, Button)]

    @property
    def pointed_at(self) -> "Element | None":
        """The element in front under the mouse, even one that is disabled."""
        pointer = Rect(self._pointer, (1, 1))
        under = pointer.collideobjectsall(self.ui_group.sprites(), key=attrgetter("rect"))
        elements = (e for e in reversed(under) if isinstance(e, Button | Picture))
        return next((e for e in elements if e.hover_point(*self._pointer)), None)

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
        for element in self.ui_group.sprites():
            if isinstance(element, Element):
                element.observe(event)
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
        else:
            return False
        for button in usable:
            if button.name == self.focus:
                button.reveal()
        return True

    def layers(self, seconds: float) -> list[Layer]:
        for button in self.buttons:
            button.follow_availability()
        self.update(seconds)
        layers: list[Layer] = []
        for element in self.ui_group.sprites():
            if not isinstance(element, Element):
                layers += drawn_by_library(element)
            elif element.nearly_in_sight:
                layers += cropped(element.layers(), element.window)
        return layers

    def _update_mouse_position(self) -> None:
        self.mouse_position = self._pointer


def drawn_by_library(element: Any) -> list[Layer]:
    if element.image is None or not element.visible or not element.image.width:
        return []
    return [Layer(element.image, element.rect.x, element.rect.y, None, element.blendmode)]


def cropped(layers: Sequence[Layer], window: Rect | None) -> Sequence[Layer]:
    if window is None:
        return layers
    shown = []
    for layer in layers:
        if part := layer.rect.clip(window):
            left, top = layer.crop[:2] if layer.crop else (0, 0)
            crop = left + part.x - layer.x, top + part.y - layer.y, part.w, part.h
            shown.append(Layer(layer.image, part.x, part.y, crop, layer.flags))
    return shown


class Element(UIElement):
    """The base class of all our pygame_gui elements."""

    name = ""
    window: Rect | None = None
    """The visible part of the scrolling area that the element lies in, if there is one."""
    reveal: Callable[[], None] = staticmethod(lambda: None)
    """Scrolls it into sight."""

    @property
    def nearly_in_sight(self) -> bool:
        """Whether the element or its glow may be in sight. If not, it is not painted."""
        window = self.window
        return window is None or window.inflate(0, window.h // 4).colliderect(self.rect)

    def layers(self) -> Sequence[Layer]:
        return ()

    def observe(self, event: Event) -> None:
        """Called with every event, even one that another element then handles."""

    def scroll(self, pixels: int) -> None:
        self.rect.y += pixels

    def carry_on_from(self, old: Any) -> None:
        """Take over the state, such as a press, of the element that this one replaces."""

    def in_window(self, x: float, y: float) -> bool:
        return self.window is None or self.window.collidepoint(x, y)


class _States(DrawableShape):
    """Stands in for a theme's shape: it follows the button's state, and draws nothing."""

    def __init__(self, button: Element) -> None:
        self._button = button
        self.state = "normal"

    def set_active_state(self, state_id: str) -> None:
        self.state = state_id

    def collide_point(self, point: Any) -> bool:
        return self._button.rect.collidepoint(point) and self._button.in_window(*point)

    def update(self, time_delta: float) -> None:
        """There is nothing to redraw."""

    def has_fresh_surface(self) -> bool:
        return False


class Button(Element, UIButton):
    tooltip = ""

    def __init__(
        self,
        gui: Gui,
        height: int,
        name: str,
        rect: Rect,
        paint: Painter,
        on_press: Callable[[], object],
        available: Callable[[], bool] = lambda: True,
    ) -> None:
        self.name, self.on_press, self.available = name, on_press, available
        self._gui, self._paint, self._states = gui, paint, _States(self)
        UIButton.__init__(self, rect, "", gui, starting_height=height, command=self._clicked)

    def rebuild_from_changed_theme_data(self) -> None:
        self.drawable_shape = self._states

    def follow_availability(self) -> None:
        if self.available():
            self.enable()  # type: ignore[no-untyped-call]
        else:
            self.disable()  # type: ignore[no-untyped-call]

    def observe(self, event: Event) -> None:
        self.follow_availability()

    def carry_on_from(self, old: "Button") -> None:
        if old.held and old.rect.colliderect(self.rect):
            self.held, self._states.state = True, old._states.state

    def let_go(self) -> None:
        """The press has become a drag, and its end must do nothing."""
        self.held, self._states.state = False, "normal"

    def layers(self) -> list[Layer]:
        picture = self._paint(self._states.state, self._gui.focus == self.name)
        return [Layer(picture, *picture.get_rect(center=self.rect.center).topleft)]

    def _clicked(self) -> None:
        self.on_press()


class Picture(Element):
    """An element that only shows. A solid one stops presses from reaching what lies under it."""

    def __init__(
        self, gui: Gui, height: int, rect: Rect, layers: Sequence[Layer], solid: bool = False
    ) -> None:
        super().__init__(rect, gui, None, starting_height=height, layer_thickness=1)
        self._layers, self.solid = layers, solid

    def layers(self) -> Sequence[Layer]:
        return self._layers

    def scroll(self, pixels: int) -> None:
        super().scroll(pixels)
        self._layers = [layer._replace(y=layer.y + pixels) for layer in self._layers]

    def hover_point(self, hover_x: float, hover_y: float) -> bool:
        inside = self.rect.collidepoint(hover_x, hover_y) and self.in_window(hover_x, hover_y)
        return self.solid and inside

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
