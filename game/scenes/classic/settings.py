"""The classic table's own preferences."""

from typing import Annotated, Final

import msgspec

FILE: Final = "classic-settings.json"


class ClassicSettings(msgspec.Struct, frozen=True, kw_only=True):
    variant: str = "klondike,draw=3,timed=true"
    """The draw, scoring, timing and turning last played, as a code."""
    back: str = "beach"
    status_bar: bool = True
    outline_dragging: bool = False
    keep_score: bool = False
    vegas_deals: dict[str, Annotated[int, msgspec.Meta(ge=-52, le=208)]] = {}
    """Each deal's score since Keep score was ticked, by game id so that none counts twice."""
    animated: bool | None = None
    """None means the modern table's setting, which by default follows the device's."""
    click_moves: bool = True
    one_tap: bool = False
    show_number: bool = True
    sound: bool = False
