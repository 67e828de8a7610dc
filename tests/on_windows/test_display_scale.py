"""A real window gets the message that Windows sends when the display's scale changes."""

import json
import os
import subprocess
import sys

PROGRAM = """
import ctypes, json
from ctypes import wintypes
from unittest.mock import MagicMock

import pygame

from game.app.loop import Loop
from game.app.window import Window, start_video
from game.storage.files.folder import Folder
from game.storage.settings import Preferences, Settings

WM_MOUSEMOVE, WM_LBUTTONDOWN, WM_LBUTTONUP, WM_DPICHANGED = 0x200, 0x201, 0x202, 0x2E0
user = ctypes.WinDLL("user32")
start_video()
window = Window(Preferences(Folder(None), Settings), (640, 400), False)
scene = MagicMock(hidden=False, **{"frame.return_value": None})
loop, handle = Loop(window, scene), wintypes.HWND(window._window.handle)


def settle():
    for _ in range(5):
        loop.turn(1.0)


for dpi in (144, 120, 96):
    settle()
    frame = wintypes.RECT()
    user.GetWindowRect(handle, ctypes.byref(frame))
    frame.right += 640 * dpi // 96 - window.size[0]
    frame.bottom += 400 * dpi // 96 - window.size[1]
    user.SendMessageW(handle, WM_DPICHANGED, dpi << 16 | dpi, ctypes.byref(frame))
    settle()
    scene.handle.reset_mock()
    for message, held in ((WM_MOUSEMOVE, 0), (WM_LBUTTONDOWN, 1), (WM_LBUTTONUP, 0)):
        user.SendMessageW(handle, message, held, 300 << 16 | 600)
    settle()
    events = [call.args[0] for call in scene.handle.call_args_list]
    (click,) = (event.pos for event in events if event.type == pygame.MOUSEBUTTONDOWN)
    print(json.dumps([window.scale, window._window.size, click]))
"""


def test_a_click_lands_where_it_was_made_after_each_change_of_scale():
    env = os.environ | {"SDL_VIDEODRIVER": "windows"}
    command = [sys.executable, "-c", PROGRAM]
    done = subprocess.run(command, env=env, input="", capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert [json.loads(line) for line in done.stdout.splitlines()] == [
        [scale, [640, 400], [600, 300]] for scale in (1.5, 1.25, 1)
    ]
