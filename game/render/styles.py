"""Styles and table colours. Each style is a file in `assets/styles`; lengths are in points."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import Final, Literal

import msgspec

from game.engine.errors import InputError, quoted
from game.engine.options import identifier

Four = float | tuple[float, float, float, float]
"""One length for all, or four.

Insets go left, top, right, bottom. Corners go clockwise from the top left.
"""

FELTS: Final = {
    "green": "#1b7a48",
    "teal": "#137078",
    "blue": "#22589c",
    "wine": "#7c2236",
    "violet": "#4d3585",
    "slate": "#39424e",
}


class Coat(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One of the layers that make up a box. docs/developers/art.md explains the keys."""

    inset: Four = 0
    from_bottom: bool = False
    radius: Four = 0
    cut: bool = False
    fill: tuple[str, ...] = ()
    across: bool = False
    bands: bool = False
    line: str | None = None
    bevel: tuple[str, str] | None = None
    glow: float = 0


class Box(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    layers: tuple[Coat, ...]
    ink: str = "#000000"
    faint: str | None = None
    padding: tuple[float, float, float, float] = (0, 0, 0, 0)
    studs: float = 0
    hole_radius: Four = 0
    hole_cut: bool = False


class Background(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    colour: str
    ink: str
    faint: str
    texture: str | None = None
    scanlines: str | None = None


class Tabletop(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What the cards lie on, and how slots and zones are printed on it."""

    material: Literal["baize", "glass", "console", "desktop", "plain"] = "baize"
    colour: str = FELTS["green"]
    ink: str = "#ffffff"
    glow: str = "#ffd25e"
    line: Literal["inlay", "neon", "bracket", "bevel"] = "inlay"


class Particles(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    colours: tuple[str, ...] = ("#ffd25e",)
    shape: Literal["spark", "shard", "star", "pixel"] = "spark"


class Style(msgspec.Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    title: str
    order: int
    accent: str
    fonts: dict[str, str]
    desk: Background
    boxes: dict[str, Box]
    surface: Tabletop = Tabletop()
    back: str = "crimson"
    particles: Particles = Particles()
    highlight: str | None = None
    capitals: bool = False
    text_scale: float = 1

    def tabletop(self, felt: str, high_contrast: bool = False) -> Tabletop:
        """Its surface in the colour named `felt`, or in its own if that is not one of `FELTS`."""
        surface = msgspec.structs.replace(self.surface, colour=FELTS.get(felt, self.surface.colour))
        if high_contrast:
            return msgspec.structs.replace(surface, material="plain", ink="#ffffff")
        return surface


class _Styles(Mapping[str, Style]):
    """Each style's file is read only when that style is first wanted."""

    def __init__(self) -> None:
        entries = (files("game.assets") / "styles").iterdir()
        self._files = {e.name.removesuffix(".toml"): e for e in entries if e.name.endswith(".toml")}
        self._read: dict[str, Style] = {}

    def __getitem__(self, name: str) -> Style:
        if name not in self._read:
            self._read[name] = msgspec.toml.decode(self._files[name].read_bytes(), type=Style)
        return self._read[name]

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._files, key=lambda name: self[name].order))

    def __len__(self) -> int:
        return len(self._files)


@cache
def all_styles() -> Mapping[str, Style]:
    return _Styles()


def style_name(spelling: str) -> str:
    for name in all_styles():
        if identifier(name).replace("_", "") == identifier(spelling).replace("_", ""):
            return name
    raise InputError(f"unknown style {quoted(spelling)} (the styles are {', '.join(all_styles())})")
