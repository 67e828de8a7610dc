"""The controls of a dialogue, placed in points, and the keys that work them."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from itertools import combinations
from typing import Final, NamedTuple, TypeVar

from pygame import Rect, Surface

from game.render.classic import look, widgets
from game.render.text import Lettering, text_picture
from game.ui import nodes
from game.ui.gui import Button, Painter
from game.ui.sheet import Sheet

Place = tuple[float, float, float, float]
V = TypeVar("V", bound=Hashable)

BUTTON: Final = (74, 23)
ROW: Final = 20
_BUTTON_GAP: Final = 6
_ANY_HEIGHT: Final = 1e6
_ARROWS: Final = {"Left": -1, "Up": -1, "Right": 1, "Down": 1}


class Push(NamedTuple):
    name: str
    label: str
    on_press: Callable[[], object]
    usable: bool = True


class _Control(NamedTuple):
    button: Button
    key: str
    pushes: bool
    group: str
    """The name of its radio group. Tab stops at the chosen member, and arrows choose another."""
    tab_stop: bool


class Form:
    def __init__(self, sheet: Sheet, body: Rect, default: str, stretch: float = 1) -> None:
        """`default` names the button that Enter presses. `stretch` widens every place."""
        self.sheet, self.skin, self.body = sheet, sheet.skin, body
        self._default, self.stretch = default, stretch
        self._words: list[Rect] = []
        self._frames: list[Rect] = [body]
        self._overfull = False
        self._texts = 0
        self._controls: dict[str, _Control] = {}

    @property
    def fits(self) -> bool:
        """Whether all words stay inside their buttons and frames, and clear of one another."""
        crossing = (
            f.colliderect(w) and not f.contains(w) for f in self._frames for w in self._words
        )
        meeting = (one.colliderect(other) for one, other in combinations(self._words, 2))
        return not (self._overfull or any(crossing) or any(meeting))

    def rect(self, place: Place) -> Rect:
        x, y, width, height = place
        lengths = x * self.stretch, y, width * self.stretch, height
        return Rect([self.skin.px(length) for length in lengths]).move(self.body.topleft)

    def picture(self, image: Surface, x: float, y: float, anchor: str = "topleft") -> Rect:
        return self.sheet.picture(image, **{anchor: self.rect((x, y, 0, 0)).topleft})

    def text(
        self,
        words: str,
        x: float,
        y: float,
        anchor: str = "topleft",
        role: str = "text",
        spoken: str | None = None,
    ) -> None:
        rect = self.picture(look.caption(self.skin, words, role=role), x, y, anchor)
        self._words.append(rect.inflate(0, -rect.h // 3))
        self.describe_text(look.plain(words), rect, spoken)

    def paragraph(self, words: str, place: Place, colour: str = look.BLACK) -> None:
        rect, text = self.rect(place), Lettering(words, look.TEXT_POINTS, tallest=_ANY_HEIGHT)
        block = text_picture(self.skin, text, colour, rect.w)
        self._overfull |= block.height > rect.h
        self.describe_text(words, self.sheet.picture(block, midleft=rect.midleft))

    def describe_text(self, words: str, rect: Rect, spoken: str | None = None) -> None:
        self._texts += 1
        self.sheet.describe(nodes.Text(words, name=f"text.{self._texts}", spoken=spoken), rect)

    def well(self, place: Place) -> Rect:
        """Draw a sunken white box, and return its inside."""
        rect, line = self.rect(place), look.hairline(self.skin)
        self.sheet.picture(
            look.slab(self.skin, rect.size, look.SUNKEN, look.WHITE), center=rect.center
        )
        self._frames.append(rect)
        return rect.inflate(-4 * line, -4 * line)

    def group(self, title: str, place: Place) -> None:
        rect, words = self.rect(place), look.caption(self.skin, f" {title} ")
        self.sheet.picture(look.slab(self.skin, rect.size, look.ETCHED, None), center=rect.center)
        plate = Surface(words.size)
        plate.fill(look.FACE)
        plate.blit(words, (0, 0))
        caption = self.sheet.picture(plate, midleft=(rect.x + self.skin.px(6), rect.y))
        self.describe_text(title, caption)
        self._frames.append(rect)
        self._overfull |= caption.right > rect.right

    def push(self, push: Push, place: Place) -> None:
        size = self.rect(place).size

        def paint(state: str, focused: bool) -> Surface:
            default = push.name == self._pressed_by_enter
            return widgets.push_button(self.skin, push.label, size, default, state, focused)

        self._overfull |= look.caption(self.skin, push.label).width > size[0] - self.skin.px(6)
        self.control(push, place, paint, pushes=True)
        words = look.plain(push.label)
        node = nodes.Button(words, name=push.name, on_press=push.on_press, enabled=push.usable)
        self.sheet.describe(node, self.rect(place))

    def pushes(self, *pushes: Push) -> None:
        """A centred row of buttons along the bottom."""
        width, height = (length / self.skin.unit for length in self.body.size)
        pitch = BUTTON[0] + _BUTTON_GAP
        left = (width / self.stretch - len(pushes) * pitch + _BUTTON_GAP) / 2
        for place, push in enumerate(pushes):
            self.push(push, (left + place * pitch, height - BUTTON[1] - 9, *BUTTON))

    def check(self, push: Push, on: bool, x: float, y: float) -> None:
        node = nodes.Switch(
            look.plain(push.label),
            name=push.name,
            on=on,
            on_change=lambda _: push.on_press(),
            enabled=push.usable,
        )
        self.sheet.describe(node, self._choice(push, on, x, y, ""))

    def radios(
        self,
        group: str,
        labels: Mapping[V, str],
        chosen: object,
        choose: Callable[[V], object],
        x: float,
        y: float,
        title: str = "",
    ) -> None:
        rects = []
        for row, (value, label) in enumerate(labels.items()):
            push = Push(f"{group}_{value}", label, partial(choose, value))
            rects.append(self._choice(push, value == chosen, x, y + row * ROW, group))
        values = {value: look.plain(label) for value, label in labels.items()}
        node = nodes.Choice(title, name=group, values=values, value=chosen, on_choose=choose)
        self.sheet.describe(node, rects[0].unionall(rects))

    def control(
        self,
        push: Push,
        place: Place,
        paint: Painter,
        *,
        pushes: bool = False,
        group: str = "",
        on: bool = False,
    ) -> None:
        gui = self.sheet.gui

        def press() -> None:
            gui.focus = push.name
            push.on_press()

        button = Button(
            gui, self.sheet.height, push.name, self.rect(place), paint, press, lambda: push.usable
        )
        self.sheet.add(button)
        if push.usable:
            key = look.mnemonic(push.label)
            self._controls[push.name] = _Control(button, key, pushes, group, on or not group)

    def key(self, key: str, *, typing: bool) -> bool:
        """While `typing`, plain letters and arrows are left for the text field."""
        gui, controls = self.sheet.gui, self._controls.values()
        focused = self._controls.get(gui.focus or "")
        letter = key.removeprefix("Alt+") if key.startswith("Alt+") or not typing else None
        stops = [control.button for control in controls if control.tab_stop]
        if key == "Enter":
            self._controls[self._pressed_by_enter].button.on_press()
        elif marked := next((c for c in controls if c.key and c.key == letter), None):
            marked.button.on_press()
        elif key in _ARROWS and focused and focused.group:
            self._step_in_group(focused, key)
        else:
            return gui.navigate(key, stops, arrows=not typing)
        return True

    @property
    def _pressed_by_enter(self) -> str:
        focused = self._controls.get(self.sheet.gui.focus or "")
        return focused.button.name if focused and focused.pushes else self._default

    def _step_in_group(self, focused: _Control, key: str) -> None:
        group = [c.button for c in self._controls.values() if c.group == focused.group]
        across = sum(button.rect.y == group[0].rect.y for button in group)
        step = _ARROWS[key] * (across if key in ("Up", "Down") else 1)
        group[(group.index(focused.button) + step) % len(group)].on_press()

    def _choice(self, push: Push, on: bool, x: float, y: float, group: str) -> Rect:
        width = look.caption(self.skin, push.label).width / self.skin.unit + 24
        place = x, y, width / self.stretch, ROW - 1
        rect = self.rect(place)
        paint = partial(widgets.choice, self.skin, push.label, rect.size, bool(group), on)
        self.control(push, place, paint, group=group, on=on)
        self._words.append(rect.inflate(-self.skin.px(6), -self.skin.px(6)))
        return rect
