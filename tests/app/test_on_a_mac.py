"""Stands in for a Mac, by sending the events that SDL's Cocoa driver sends."""

import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.app.loop import Loop
from game.storage.files.writer import Writer

ICON = """
import pygame, types
from game.app import window
from game.storage.files.folder import Folder
from game.storage.settings import Preferences, Settings

class Telling(pygame.Window):
    def set_icon(self, icon):
        print(icon.size)

pygame.Window, window.sys = Telling, types.SimpleNamespace(platform="darwin")
window.start_video()
window.Window(Preferences(Folder(None), Settings), None, False)
"""


@pytest.fixture
def player(sit, monkeypatch):
    player = sit("klondike:1")
    with monkeypatch.context() as patch:
        patch.setattr(pygame.display, "get_driver", lambda: "cocoa")
        player.loop = Loop(player.host, player.loop.scene)
    return player


def command_q(player):
    player.post(pygame.KEYDOWN, key=pygame.K_q, mod=pygame.KMOD_LGUI, unicode="q")
    player.send(pygame.QUIT)
    player.send(pygame.KEYUP, key=pygame.K_LGUI, mod=0)
    player.wait(0.5)


def test_command_q_quits(player):
    command_q(player)
    assert player.host.closed


@pytest.mark.parametrize("ask", [command_q, lambda player: player.send(pygame.QUIT)])
def test_command_q_and_the_dock_warn_of_unsaved_play(player, monkeypatch, ask):
    monkeypatch.setattr(Writer, "behind", True)
    ask(player)
    player.wait(0.5)
    assert not player.host.closed
    player.press("yes")
    assert player.host.closed


def test_command_q_does_not_end_a_window_that_refuses_to_close_as_a_kiosks_does(player):
    player.host.close_requested = lambda: None
    command_q(player)
    assert not player.host.closed


def test_the_keys_for_full_screen_do_not_also_find_a_rank(player):
    player.send(pygame.KEYDOWN, key=pygame.K_f, mod=pygame.KMOD_LGUI | pygame.KMOD_LCTRL)
    assert "Press the rank" not in player.chrome.footer.message
    player.send(pygame.KEYDOWN, key=pygame.K_f, mod=pygame.KMOD_LGUI)
    assert "Press the rank" in player.chrome.footer.message


@pytest.mark.system
def test_the_dock_gets_our_icon_at_full_size_from_a_package_too():
    program = "import sys; sys.frozen = True" + ICON
    env, root = os.environ | {"SDL_VIDEODRIVER": "dummy"}, Path(__file__).parents[2]
    said = subprocess.check_output([sys.executable, "-c", program], env=env, cwd=root, text=True)
    assert said.splitlines()[-1] == "(512, 512)"
