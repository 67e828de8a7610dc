"""The waits in a real window: a press after a pause, idling, showing a frame, and launching."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from tempfile import TemporaryDirectory

from tests.rigs.virtual_display import virtual_display
from tools.bench.launch import print_launches
from tools.bench.window_probe import THINKING_SECONDS, Figures


def _probe(trial: str, width: int, height: int) -> Figures:
    env = {name: value for name, value in os.environ.items() if name != "SDL_VIDEODRIVER"}
    command = [sys.executable, "-m", "tools.bench.window_probe", trial, f"{width}x{height}"]
    with virtual_display(width, height) as display, TemporaryDirectory() as data:
        env |= {"DISPLAY": display, "CASCADE_DATA_DIR": data}
        output = subprocess.check_output(command, env=env, stderr=subprocess.DEVNULL, timeout=300)
    figures: Figures = json.loads(output)
    return figures


def _print_window() -> None:
    play, drag = _probe("press", 1920, 1080), _probe("drag", 3840, 2160)
    print(
        f"From a press to its picture: {play['paused']:.0f} ms after {THINKING_SECONDS} s of "
        f"thought, {play['brisk']:.0f} ms in brisk play (required: no slower)"
    )
    print(f"Idle with the clock running: {play['idle']:.2%} of a core (required 0.4%)")
    print(f"Peak memory of the window's process: {play['megabytes']:.0f} MB (required 110 MB)")
    print(
        f"Showing a frame of a drag at 4K, X server included: {drag['areas']:.2f} ms of CPU "
        f"(required 1.5), against {drag['whole']:.2f} for the whole window"
    )


def main(argv: list[str]) -> int:
    argparse.ArgumentParser(description=__doc__).parse_args(argv)
    if not shutil.which("Xvfb"):
        print("The figures for a real window need Xvfb.")
        return 0
    _print_window()
    print()
    print_launches()
    return 0
