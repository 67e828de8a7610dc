"""Calls pygame's own copy of SDL through ctypes, for the few things that pygame cannot do."""

import ctypes
import math
import sys
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import Final

import pygame

_SIGNED_16_BITS: Final = 0x8010
_EVERY_EVENT_TYPE: Final = (0, 0xFFFF)


def open_audio(frequency: int, channels: int, buffer: int) -> None:
    """Open the mixer. `pygame.mixer.init` alone would block all threads until it is open."""
    if _library("mixer", "SDL2_mixer").Mix_OpenAudio(frequency, _SIGNED_16_BITS, channels, buffer):
        raise pygame.error(pygame.get_error())
    pygame.mixer.init()
    # pygame does not allocate its channels when the device is already open. This makes it do so.
    pygame.mixer.set_num_channels(pygame.mixer.get_num_channels())


def work_areas() -> list[pygame.Rect]:
    """For each screen, the area that panels and docks leave free."""
    sdl, areas = _library("base", "SDL2"), []
    for display, size in enumerate(pygame.display.get_desktop_sizes()):
        area = (ctypes.c_int * 4)()
        unknown = sdl.SDL_GetDisplayUsableBounds(display, area)
        areas.append(pygame.Rect((0, 0), size) if unknown else pygame.Rect(*area))
    return areas


def borders(window: pygame.Window) -> tuple[int, int, int, int]:
    """The widths of the window frame's top, left, bottom and right, or 0 where unknown."""
    sdl = _library("base", "SDL2")
    top, left, bottom, right = sides = [ctypes.c_int() for _ in range(4)]
    sdl.SDL_GetWindowBordersSize(_pointer_to(window), *map(ctypes.byref, sides))
    return top.value, left.value, bottom.value, right.value


def wait_for_event(seconds: float) -> None:
    """Block until an event comes, and leave it in the queue. Other threads run meanwhile.

    `pygame.event.wait` would wake a thousand times a second instead.
    """
    _library("base", "SDL2").SDL_WaitEventTimeout(None, max(1, math.ceil(seconds * 1000)))


def has_event() -> bool:
    """Whether an event has come. It is left in the queue."""
    sdl = _library("base", "SDL2")
    sdl.SDL_PumpEvents()
    return bool(sdl.SDL_HasEvents(*_EVERY_EVENT_TYPE))


def show_areas(window: pygame.Window, areas: Sequence[pygame.Rect]) -> bool:
    """Show only these parts of the window's surface, which must lie inside it. False on failure."""
    numbers = (ctypes.c_int * (4 * len(areas)))(*(number for area in areas for number in area))
    sdl = _library("base", "SDL2")
    return not sdl.SDL_UpdateWindowSurfaceRects(_pointer_to(window), numbers, len(areas))


def _pointer_to(window: pygame.Window) -> ctypes.c_void_p:
    sdl = _library("base", "SDL2")
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))


@cache
def _library(module: str, name: str) -> ctypes.CDLL:
    """The SDL library that pygame has loaded.

    Windows finds it by name. Other systems find its symbols through a pygame module that links to
    it.
    """
    user = import_module(f"pygame.{module}")
    return ctypes.CDLL(f"{name}.dll" if sys.platform == "win32" else user.__file__)
