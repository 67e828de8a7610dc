"""The status line, and the message that may lie over it."""

from collections.abc import Sequence
from typing import Final

from pygame import Rect

from game.render.compositor import Layer
from game.render.motion import STEP
from game.scenes.modern.context import Context
from game.scenes.modern.status_line import placed_figures, status_figures
from game.scenes.released import context_of
from game.translation import _
from game.ui.building import build
from game.ui.layout import Layout, Placed
from game.ui.nodes import CONTROL, Button, Icon, Leaf, Row, Space, Text
from game.ui.sheet import Sheet, Shown

_BRIEF_SECONDS: Final = 3.0
_LEAST_MESSAGE: Final = 520


class Footer:
    def __init__(self, chrome: Context, sheet: Sheet) -> None:
        self._context, self.sheet = context_of(chrome), sheet
        self._coach = self._context.coach
        self._covered = Rect()
        self.notice = ""
        self._about_position = False
        self._seconds_left: float | None = None
        self._hint_when_noticed: object = None

    @property
    def fading(self) -> bool:
        return self._seconds_left is not None

    @property
    def message(self) -> str:
        if self._coach.demonstration.running:
            return _("The solver is playing. Any key or tap stops it.")
        return self.notice or ("" if self._context.panels.top else self._coach.adviser.words)

    @property
    def status(self) -> list[tuple[str, str]]:
        """Labels and values; the first two stand on the left."""
        return [(f.label, f.value) for f in status_figures(self._context.desk, self._coach.light)]

    @property
    def shown(self) -> list[Shown]:
        parts = (part for figure in self._figures() for part in figure.walk())
        line = [Shown(p.node, p.name, p.rect) for p in parts if isinstance(p.node, Leaf)]
        return line + self.sheet.shown

    def mention(self, sentence: str) -> None:
        """Say something that needs no answer, briefly."""
        self._notice(sentence, _BRIEF_SECONDS)

    def say(self, sentence: str) -> None:
        """Say something about this position. It stays until the position changes."""
        self._notice(sentence)
        self._about_position = True

    def forget_what_was_said(self) -> None:
        if self._about_position:
            self._notice("")

    def close_message(self) -> None:
        if self.notice:
            self._notice("")
        else:
            self._coach.adviser.dismiss()

    def step(self) -> None:
        if self._seconds_left is not None:
            self._seconds_left -= STEP
            if self._seconds_left <= 0:
                self._notice("")

    def sync(self) -> None:
        notices, hint = self._context.desk.folder.notices, self._coach.adviser.hint
        if hint is not None and hint is not self._hint_when_noticed:
            self._notice("")
        elif notices and not self.notice:
            self._notice(notices.popleft())

        looks, message, alone = self._context.looks(), self.message, not self._context.panels.top
        if self.sheet.outdated(looks.skin, looks.geometry, message, bool(self.notice), alone):
            self._covered = self._build_message(message, alone) if message else Rect()

    def figures(self) -> list[Layer]:
        layout = Layout(self._context.looks().skin)
        return [layer for figure in self._figures() for layer in layout.layers(figure)]

    def _figures(self) -> Sequence[Placed]:
        """The status line, less whatever the message or a panel would partly cover."""
        looks, panel = self._context.looks(), self._context.panels.top
        figures = status_figures(self._context.desk, self._coach.light)
        covers = [self._covered, panel.rect if panel else Rect()]
        placed = placed_figures(looks.skin, figures, tuple(looks.geometry.status))
        return [figure for figure in placed if figure.rect.collidelist(covers) < 0]

    def _notice(self, sentence: str, seconds: float | None = None) -> None:
        self.notice, self._seconds_left, self._about_position = sentence, seconds, False
        self._hint_when_noticed = self._coach.adviser.hint

    def _build_message(self, message: str, alone: bool) -> Rect:
        skin, geometry = self.sheet.skin, self._context.looks().geometry
        room, layout = geometry.message if alone else geometry.plate_row, Layout(skin)
        sign = Icon(icon="info" if self.notice else "lightbulb", points=22, name="message:icon")
        lead = [Space(width=8), sign] if room.w >= skin.px(_LEAST_MESSAGE) else [Space(width=6)]
        words = Text(message, 15, name="message", tallest=CONTROL - 8, grow=1)
        close = Button(
            _("Close"), name="close_message", icon="close", bare=True, on_press=self.close_message
        )
        tree = Row(
            [Row([*lead, words], 8, padding=(0, 4), grow=1), close], 2, "message", solid=True
        )
        wanted = layout.width(tree)
        # Rather two lines than cover the status line's ends.
        width = min(room.w, wanted, max(room.w // 2, wanted * 2 // 3, skin.px(_LEAST_MESSAGE)))
        plate = Rect(0, 0, width, layout.height(tree, width)).move_to(center=room.center)
        return build(self.sheet, tree, plate.clamp(geometry.window)).rect
