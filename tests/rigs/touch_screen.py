"""A touch screen for tests: an X server of our own, whose only input device is a socket.

It needs Debian's xserver-xorg-core and xserver-xorg-video-dummy, and x11-apps for `picture`.
"""

import os
import socket
import struct
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

import pygame

from tests.rigs.virtual_display import picture_of

Point = tuple[int, int]

_TIMEOUT_SECONDS: Final = 60
# The messages of Xorg's `inputtest` driver.
_HELLO: Final = struct.pack("=IIHH", 12, 0, 1, 1)
_SYNC: Final = struct.pack("=II", 8, 1)
_TOUCH: Final = struct.Struct("=II III 8s 4x 2d 1008x")
_TOUCH_MESSAGE: Final = 6
_BEGIN, _UPDATE, _END = 18, 19, 20
_X_AND_Y: Final = b"\3"
_AXIS_LENGTH: Final = 65_536

_CONFIGURATION: Final = """
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "InputDevice"
  Identifier "fingers"
  Driver "inputtest"
  Option "DeviceType" "Touch"
  Option "SocketPath" "{socket}"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam {kilobytes}
  DacSpeed 1000
EndSection
Section "Monitor"
  Identifier "glass"
  HorizSync 1-1000
  VertRefresh 1-1000
  Modeline "only" {megahertz} {across} {down}
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  Monitor "glass"
  DefaultDepth 24
  SubSection "Display"
    Depth 24
    Modes "only"
    Virtual {width} {height}
  EndSubSection
EndSection
Section "ServerLayout"
  Identifier "kiosk"
  Screen "screen"
  InputDevice "fingers" "SendCoreEvents"
EndSection
"""


class TouchScreen:
    """Points are the screen's pixels. Each call returns once the server has taken the touch."""

    def __init__(self, display: str, size: Point, device: socket.socket) -> None:
        self.display, self.size = display, size
        self._device = device
        self._fingers: dict[int, Point] = {}
        self._degrees = 0

    def mount(self, degrees: int) -> None:
        """From now on points and pictures are as seen where `rotate = degrees` is upright."""
        self._degrees = degrees
        self.size = self.size[::-1] if degrees % 180 else self.size

    def down(self, finger: int, point: Point) -> None:
        self._touch(finger, _BEGIN, point)

    def move(self, finger: int, point: Point) -> None:
        self._touch(finger, _UPDATE, point)

    def up(self, finger: int) -> None:
        self._touch(finger, _END, self._fingers[finger])
        del self._fingers[finger]

    def tap(self, point: Point, finger: int = 1) -> None:
        self.down(finger, point)
        self.up(finger)

    def drag(self, start: Point, end: Point, finger: int = 1, steps: int = 6) -> None:
        self.down(finger, start)
        for step in range(1, steps + 1):
            x, y = (a + (b - a) * step // steps for a, b in zip(start, end, strict=True))
            self.move(finger, (x, y))
        self.up(finger)

    def picture(self) -> pygame.Surface:
        return pygame.transform.rotate(picture_of(self.display), self._degrees)

    def _touch(self, finger: int, kind: int, point: Point) -> None:
        self._fingers[finger] = point
        x, y = ((at + 0.5) * _AXIS_LENGTH / side for at, side in zip(point, self.size, strict=True))
        left, up = _AXIS_LENGTH - x, _AXIS_LENGTH - y
        x, y = {0: (x, y), 90: (up, x), 180: (left, up), 270: (y, left)}[self._degrees]
        message = _TOUCH.pack(_TOUCH.size, _TOUCH_MESSAGE, finger, kind, 0, _X_AND_Y, x, y)
        self._device.sendall(message + _SYNC)
        self._device.recv(len(_SYNC))


@contextmanager
def touch_screen(width: int, height: int, number: int | None = None) -> Iterator[TouchScreen]:
    """Runs Xorg on this display or any free one, with no window manager."""
    with TemporaryDirectory(prefix="touch-") as name, socket.socket(socket.AF_UNIX) as device:
        folder = Path(name)
        address, configuration, log = folder / "socket", folder / "xorg.config", folder / "log"
        configuration.write_text(_configuration(address, width, height))
        ours, theirs = os.pipe()
        command = ["Xorg", "-displayfd", str(theirs), "-nolisten", "tcp", "-noreset"]
        command += [] if number is None else [f":{number}"]
        command += ["-novtswitch", "-sharevts", "-logfile", str(log)]
        command += ["-config", str(configuration), "-configdir", name]
        with (
            subprocess.Popen(command, pass_fds=[theirs], stderr=subprocess.DEVNULL) as server,
            os.fdopen(ours) as pipe,
        ):
            os.close(theirs)
            try:
                deadline = time.monotonic() + _TIMEOUT_SECONDS
                while device.connect_ex(str(address)):
                    if server.poll() is not None or time.monotonic() > deadline:
                        raise RuntimeError(f"Xorg did not start:\n{log.read_text()}")
                    time.sleep(0.02)
                device.settimeout(_TIMEOUT_SECONDS)
                device.sendall(_HELLO)
                device.recv(len(_HELLO))
                yield TouchScreen(":" + pipe.readline().strip(), (width, height), device)
            finally:
                server.terminate()


def _configuration(address: Path, width: int, height: int) -> str:
    """The monitor's one mode is 60 Hz, with a little blanking after each line and frame."""
    across, down = ([side + blank for blank in (0, 8, 16, 24)] for side in (width, height))
    return _CONFIGURATION.format(
        socket=address,
        width=width,
        height=height,
        kilobytes=width * height * 4 // 1024 + 4096,
        megahertz=across[-1] * down[-1] * 60 / 1e6,
        across=" ".join(map(str, across)),
        down=" ".join(map(str, down)),
    )
