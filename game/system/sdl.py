"""Calls pygame's own copy of SDL through ctypes, for the few things that pygame cannot do."""

import ctypes
import sys
from functools import cache
from importlib import import_module
from typing import Final

import pygame

_SIGNED_16_BITS: Final = 0x8010


def open_audio(frequency: int, channels: int, buffer: int) -> None:
    """Open the mixer. `pygame.mixer.init` alone would block all threads until it is open."""
    if _library("mixer", "SDL2_mixer").Mix_OpenAudio(frequency, _SIGNED_16_BITS, channels, buffer):
        raise pygame.error(pygame.get_error())
    pygame.mixer.init()
    # pygame does not allocate its channels when the device is already open. This makes it do so.
    pygame.mixer.set_num_channels(pygame.mixer.get_num_channels())


def work_area() -> pygame.Rect:
    """The area of the first screen that panels and docks leave free."""
    area = (ctypes.c_int * 4)()
    if _library("base", "SDL2").SDL_GetDisplayUsableBounds(0, area):
        return pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
    return pygame.Rect(*area)


def borders(window: pygame.Window) -> tuple[int, int, int, int]:
    """The widths of the window frame's top, left, bottom and right, or 0 where unknown."""
    sdl = _library("base", "SDL2")
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    top, left, bottom, right = sides = [ctypes.c_int() for _ in range(4)]
    handle = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
    sdl.SDL_GetWindowBordersSize(handle, *map(ctypes.byref, sides))
    return top.value, left.value, bottom.value, right.value


@cache
def _library(module: str, name: str) -> ctypes.CDLL:
    """The SDL library that pygame has loaded.

    Windows finds it by name. Other systems find its symbols through a pygame module that links to
    it.
    """
    user = import_module(f"pygame.{module}")
    return ctypes.CDLL(f"{name}.dll" if sys.platform == "win32" else user.__file__)
