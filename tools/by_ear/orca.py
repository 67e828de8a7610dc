"""Prints what real Orca says as keys are pressed, on a bus and a speech server of our own.

python -m tools.by_ear.orca klondike:1 Right Right Return e o Tab Escape
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Final

from tests.rigs.virtual_display import virtual_display
from tools.by_ear.bus import accessible_session

_QUIET_SECONDS: Final = 1.0
_TIMEOUT_SECONDS: Final = 8
_SERVER: Final = """\
AudioOutputMethod "libao"
AddModule "file" "sd_generic" "{folder}/file.conf"
DefaultModule file
"""
_MODULE: Final = """\
GenericExecuteSynth "printf '%s\\\\n' \\'$DATA\\' >> {folder}/said"
GenericMaxChunkLength 10000
GenericDelimiters "|"
GenericLanguage "en" "en" "utf-8"
AddVoice "en" "MALE1" "file"
DefaultVoice "file"
"""


@contextmanager
def running(command: Sequence[str], env: dict[str, str]) -> Iterator[None]:
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, env=env, stdout=quiet, stderr=quiet) as process:
        try:
            yield
        finally:
            process.terminate()
            try:
                process.wait(3)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def speech_to_file(folder: Path, env: dict[str, str]) -> Iterator[Path]:
    """A Speech Dispatcher that writes in place of speaking. It points `env` at itself."""
    (folder / "speechd.conf").write_text(_SERVER.format(folder=folder))
    (folder / "file.conf").write_text(_MODULE.format(folder=folder))
    (folder / ".libao").write_text("default_driver=null\n")
    (folder / "said").touch()
    env |= {"HOME": str(folder), "SPEECHD_ADDRESS": f"unix_socket:{folder}/speech"}
    server = ["speech-dispatcher", "--run-single", "--timeout=0", f"--config-dir={folder}"]
    with running([*server, f"--socket-path={folder}/speech", f"--pid-file={folder}/pid"], env):
        time.sleep(1)
        yield folder / "said"


def until_quiet(said: Path, timeout: float = _TIMEOUT_SECONDS) -> str:
    """All that is said before the next pause."""
    deadline, size = time.monotonic() + timeout, 0
    while (not size and time.monotonic() < deadline) or size != said.stat().st_size:
        size = said.stat().st_size
        time.sleep(_QUIET_SECONDS)
    words = said.read_text()
    said.write_text("")
    return " | ".join(filter(None, map(str.strip, words.splitlines())))


def main(game: str, keys: Sequence[str]) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        display = stack.enter_context(virtual_display(1000, 700))
        env = stack.enter_context(accessible_session(display))
        env |= {"CASCADE_DATA_DIR": str(folder), "SDL_AUDIODRIVER": "dummy"}
        said = stack.enter_context(speech_to_file(folder, env))
        stack.enter_context(running(["openbox"], env))
        stack.enter_context(running(["orca"], env))
        print("(Orca starts)", until_quiet(said, 30))
        stack.enter_context(running([sys.executable, "-m", "game", "play", *game.split()], env))
        print("(Cascade starts)", until_quiet(said, 30), until_quiet(said, 2))
        for key in keys:
            subprocess.run(["xdotool", "key", key], env=env, check=True)
            print(f"[{key}]", until_quiet(said), flush=True)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
