"""Each test does what a screen reader does as it starts, and then as it ends."""

import ctypes

import pytest

from game.system.screen_readers import screen_reader_runs

SPI_SETSCREENREADER = 0x0047


@pytest.fixture(autouse=True)
def no_real_reader():
    if screen_reader_runs():
        pytest.skip("a screen reader is running")


def test_nvda_and_jaws_are_known_by_the_systems_flag():
    set_flag = ctypes.WinDLL("user32").SystemParametersInfoW
    set_flag(SPI_SETSCREENREADER, True, None, 0)
    try:
        assert screen_reader_runs()
    finally:
        set_flag(SPI_SETSCREENREADER, False, None, 0)
    assert not screen_reader_runs()


def test_narrator_is_known_by_its_mutex():
    kernel = ctypes.WinDLL("kernel32")
    mutex = kernel.CreateMutexW(None, False, "NarratorRunning")
    try:
        assert screen_reader_runs()
    finally:
        kernel.CloseHandle(mutex)
    assert not screen_reader_runs()
