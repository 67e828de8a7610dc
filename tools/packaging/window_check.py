"""Opens the frozen program on this machine's own screen, and waits for it to deal.

Run as `python -m tools.packaging.window_check`, after `python run.py package`.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from tools.packaging.places import WORK

_PROGRAMS: Final = {"win32": "Cascade/Cascade.exe", "darwin": "*.app/Contents/MacOS/Cascade"}
_TIMEOUT_SECONDS: Final = 60
_STAYS_SECONDS: Final = 5


def main() -> None:
    (program,) = (WORK / "frozen").glob(_PROGRAMS.get(sys.platform, "*/cascade"))
    # With no video driver named, the game refuses to play on anything but a real display.
    env = {name: value for name, value in os.environ.items() if not name.startswith("SDL_")}
    with TemporaryDirectory(ignore_cleanup_errors=True) as data:
        game = subprocess.Popen([program, "play", "klondike", f"--data-dir={data}"], env=env)
        try:
            fault = _fault(game, Path(data))
        finally:
            game.kill()
            game.wait()
    print(fault or "It opened a window, and its worker proved a deal.")
    sys.exit(bool(fault))


def _fault(game: subprocess.Popen[bytes], data: Path) -> str | None:
    save, deadline = data / "games" / "klondike.json", time.monotonic() + _TIMEOUT_SECONDS
    while game.poll() is None and not save.exists() and time.monotonic() < deadline:
        time.sleep(0.2)
    time.sleep(_STAYS_SECONDS)
    if game.poll() is not None:
        return f"It ended with status {game.returncode}."
    if logs := list(data.glob("*.log")):
        return logs[0].read_text("utf-8")
    if not (save.exists() and json.loads(save.read_bytes()).get("proof")):
        return "It dealt no proved game."
    return None


if __name__ == "__main__":
    main()
