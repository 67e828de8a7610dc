"""Pieces that several panels are made of."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from game.translation import _
from game.ui.nodes import GAP, Button, Column, Grid, Node, Row, Scroll, Space, label

PADDING: Final = 10
BODY: Final = "body"
_TITLE: Final = 21


def frame(
    name: str,
    title: str,
    body: Sequence[Node],
    width: float,
    on_close: Callable[[], object],
    top: Node | None = None,
    bottom: Node | None = None,
) -> Column:
    """A heading with a close button, over a body of this width, which scrolls if it must.

    `top` and `bottom` stay in sight while it does.
    """
    heading = [
        Space(width=PADDING + 2),
        label(title, _TITLE, "title", name="title", grow=1),
        Button(_("Close"), name="close", icon="close", bare=True, on_press=on_close),
    ]
    scroll = Scroll(body, GAP, padding=(PADDING, PADDING), name=BODY, width=width + 2 * PADDING)
    parts: list[Node] = [Row(heading, 0, "heading", width=1), scroll]
    if top:
        parts.insert(
            1,
            Column([Space(height=PADDING), top, Space(height=2)], 0, padding=(PADDING, 0), width=1),
        )
    if bottom:
        parts.append(
            Column(
                [Space(height=GAP), bottom, Space(height=PADDING)], 0, padding=(PADDING, 0), width=1
            )
        )
    return Column(parts, 0, "panel", solid=True, name=name)


def section(caption: str, *parts: Node) -> Column:
    title = Row([label(caption, 12.5, tone="faint", height=24)], padding=(4, 0))
    return Column([title, Column(parts)], 0)


def arrows(
    middle: Node, turn: Callable[[int], object], words: tuple[str, str], *, more: bool = True
) -> Row:
    """A row with an arrow on either side of `middle`. `words` says what each one turns to."""
    back, forth = partial(turn, -1), partial(turn, 1)
    return Row(
        [
            icon_button("previous", words[0], "chevron_left", back),
            middle,
            icon_button("next", words[1], "chevron_right", forth, enabled=more),
        ]
    )


def icon_button(
    name: str, words: str, icon: str, on_press: Callable[[], object], *, enabled: bool = True
) -> Button:
    return Button(words, name=name, icon=icon, icon_only=True, on_press=on_press, enabled=enabled)


def number_pad(
    type_digit: Callable[[str], object],
    rub_out: Callable[[], object],
    corner: Button,
    enabled: bool = True,
) -> Grid:
    """Digits for a finger, with `corner` at the bottom right."""
    digits = [
        Button(d, name=d, box="tile", enabled=enabled, on_press=partial(type_digit, d))
        for d in "1234567890"
    ]
    back = Button(
        _("Delete the last digit"),
        name="rub_out",
        icon="backspace",
        icon_only=True,
        box="tile",
        on_press=rub_out,
    )
    return Grid([*digits[:9], back, digits[9], corner], across=(3, 3))
