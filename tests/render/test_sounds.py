"""SDL's disk driver stands in for a device: a pipe opens only once someone reads it."""

import os
import time

import pygame
import pytest

from game.render.audio.sounds import Sounds
from game.render.audio.speaker import SPEAKER
from tests.waiting import eventually


@pytest.fixture(autouse=True)
def closed_device():
    SPEAKER.close(wait=True)
    yield
    SPEAKER.close(wait=True)


def heard(path):
    try:
        return path.exists() and any(path.read_bytes())
    except PermissionError:  # On Windows, SDL lets nobody read the file until it has closed it.
        time.sleep(0.3)
        SPEAKER.close(wait=True)
        return heard(path)


@pytest.fixture
def device(monkeypatch, tmp_path):
    path = tmp_path / "card" / "out.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path))
    return path


def test_sounds_play_unless_muted_and_again_after_a_rest(device):
    device.parent.mkdir()
    sounds = Sounds()
    sounds.muted = True
    sounds.play("win")
    SPEAKER.close(wait=True)
    assert not device.exists()
    sounds.muted = False
    for _ in range(3):
        eventually(lambda: sounds.play("win") or heard(device), "a sound")
        SPEAKER.close(wait=True)
        eventually(lambda: not pygame.mixer.get_init(), "the device close")
        device.unlink()


def test_a_device_that_failed_to_open_is_tried_again(sit, device):
    player = sit("klondike:1", sound=True)
    eventually(lambda: not player.table.sounds.available, "the failure")
    device.parent.mkdir()
    eventually(lambda: player.key("D") or heard(device), "a sound")
    assert player.table.sounds.available


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_play_goes_on_while_the_device_opens(sit, device):
    device.parent.mkdir()
    os.mkfifo(device)
    player = sit("klondike:1", sound=True)
    for _ in range(5):
        player.key("D")
        player.wait(0.1)
    assert player.actions == ["draw"] * 5
    with device.open("rb") as pipe:
        eventually(lambda: player.key("D") or any(pipe.read(4096)), "a sound")
        SPEAKER.close()
        pipe.read()
