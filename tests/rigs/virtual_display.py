"""An X server with no screen, for tests and benchmarks in a real window."""

import os
import struct
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

import pygame


@contextmanager
def virtual_display(width: int, height: int) -> Iterator[str]:
    """Runs Xvfb, and gives its DISPLAY once it is ready."""
    ours, theirs = os.pipe()
    command = ["Xvfb", "-displayfd", str(theirs), "-nolisten", "tcp", "-noreset"]
    command += ["-screen", "0", f"{width}x{height}x24"]
    with subprocess.Popen(command, pass_fds=[theirs], stderr=subprocess.DEVNULL) as server:
        os.close(theirs)
        try:
            with os.fdopen(ours) as pipe:
                name = ":" + pipe.readline().strip()
            yield name
        finally:
            server.terminate()


def picture_of(display: str, window: str | None = None) -> pygame.Surface:
    """What an X server shows, or one window of it."""
    which = ["-id", window] if window else ["-root"]
    dump = subprocess.check_output(["xwd", "-silent", "-nobdrs", "-display", display, *which])
    header = struct.unpack(">25I", dump[:100])
    width, height, bits, pitch = header[4], header[5], header[11], header[12]
    pixels = bytearray(dump[-pitch * height :])
    if bits == 24:  # As xwd gives it when it has had to merge windows of different visuals.
        return pygame.image.frombuffer(pixels, (width, height), "BGR", pitch).copy()
    pixels[3::4] = b"\xff" * (len(pixels) // 4)
    return pygame.image.frombuffer(pixels, (width, height), "BGRA", pitch).copy()
