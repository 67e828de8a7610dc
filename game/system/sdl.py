"""The few things that SDL can do and pygame cannot, called in pygame's own copy of it."""

import ctypes
import sys
from functools import cache
from importlib import import_module
from typing import Final

import pygame

_SIGNED_16_BITS: Final = 0x8010


def open_audio(frequency: int, channels: int, buffer: int) -> None:
    """As `pygame.mixer.init`, which stops every Python thread until the device has answered."""
    if _library("mixer", "SDL2_mixer").Mix_OpenAudio(frequency, _SIGNED_16_BITS, channels, buffer):
        raise pygame.error(pygame.get_error())
    pygame.mixer.init()
    # Finding the device open, pygame has not made its own table of channels.
    pygame.mixer.set_num_channels(pygame.mixer.get_num_channels())


def work_area() -> pygame.Rect:
    """The first screen, less its panels and docks."""
    area = (ctypes.c_int * 4)()
    if _library("base", "SDL2").SDL_GetDisplayUsableBounds(0, area):
        return pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
    return pygame.Rect(*area)


def borders(window: pygame.Window) -> tuple[int, int, int, int]:
    """The top, left, bottom and right of its frame; 0 where the system does not say."""
    sdl = _library("base", "SDL2")
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    top, left, bottom, right = sides = [ctypes.c_int() for _ in range(4)]
    handle = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
    sdl.SDL_GetWindowBordersSize(handle, *map(ctypes.byref, sides))
    return top.value, left.value, bottom.value, right.value


@cache
def _library(module: str, name: str) -> ctypes.CDLL:
    """Windows finds a loaded library by its name; the others, through a module that uses it."""
    user = import_module(f"pygame.{module}")
    return ctypes.CDLL(f"{name}.dll" if sys.platform == "win32" else user.__file__)
