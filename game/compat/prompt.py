"""The kiosk's `Prompt` of 1.0, whose subclasses place their own controls."""

from abc import ABC

from pygame import Rect

from game.compat.panel import build_frame, frame_overhead
from game.scenes.kiosk import timed_prompt
from game.ui.sheet import Sheet


class Prompt(timed_prompt.Prompt, ABC):
    @classmethod
    def __subclasshook__(cls, other: type) -> bool:
        return (cls is Prompt and timed_prompt.Prompt in other.__mro__) or NotImplemented

    def framed(self, sheet: Sheet, title: str, height: int) -> Rect:
        """Returns the body."""
        extra_width, extra_height = frame_overhead(sheet.skin)
        self.rect = Rect(
            0, 0, sheet.skin.px(timed_prompt.WIDTH) + extra_width, height + extra_height
        )
        self.rect.center = Rect((0, 0), self._host.size).center
        return build_frame(sheet, title, self.rect, self.close)[1]
