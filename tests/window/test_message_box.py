import os
import subprocess
import sys

from tests.waiting import eventually

SHOW = [sys.executable, "-c", "from game.cli.message_box import show; show('No such game', True)"]


def test_the_box_waits_for_the_player(display):
    env = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}

    def xdotool(*words):
        return subprocess.run(["xdotool", *words], env=env, capture_output=True, text=True).stdout

    with subprocess.Popen(SHOW, env=env) as process:
        try:
            eventually(lambda: xdotool("getactivewindow", "getwindowname") == "Cascade\n", "a box")
            assert process.poll() is None
            # The window is named before it listens, so an early key may be lost.
            eventually(lambda: xdotool("key", "Return") or process.poll() is not None, "its end")
            assert process.returncode == 0
        finally:
            process.kill()
