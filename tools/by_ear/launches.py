"""Launches the game again and again with accessibility on, to see that it never hangs.

python -m tools.by_ear.launches [COUNT]
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Final

from tests.rigs.virtual_display import virtual_display
from tools.by_ear.bus import SYSTEM_PYTHON, accessible_session

CLIENT: Final = Path(__file__).with_name("client.py")
_TIMEOUT_SECONDS: Final = 60


def answers(env: dict[str, str]) -> bool:
    """Whether a reader finds the cards, and the loop is still there to obey a signal."""
    command = [sys.executable, "-m", "game", "play", "--size", "800x480"]
    with subprocess.Popen(command, env=env) as game:
        try:
            found = subprocess.run([SYSTEM_PYTHON, CLIENT, "find"], env=env, capture_output=True)
            game.terminate()
            return game.wait(_TIMEOUT_SECONDS) == 0 and found.returncode == 0
        except subprocess.TimeoutExpired:
            return False
        finally:
            game.kill()


def main() -> int:
    count = int(sys.argv[1]) if sys.argv[1:] else 60
    with (
        virtual_display(1000, 700) as display,
        accessible_session(display) as env,
        tempfile.TemporaryDirectory() as data,
    ):
        Path(data, "settings.json").write_text('{"deals": "random", "sound": false}')
        hung = sum(not answers(env | {"CASCADE_DATA_DIR": data}) for _ in range(count))
    print(f"{hung} of {count} launches hung or could not be read")
    return bool(hung)


if __name__ == "__main__":
    sys.exit(main())
