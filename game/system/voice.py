"""The system's own voice. Each utterance is a process, and a thread does all the waiting."""

import logging
import re
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Final

_POLL_SECONDS: Final = 0.05
_TIMEOUT_SECONDS: Final = 5
_MOST_WAITING: Final = 3
"""A voice that falls further behind the game leaves out the oldest."""
_ESPEAK_NAMES: Final = {"zh_CN": "cmn"}
_POWERSHELL: Final = (
    "$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Speech; "
    "$s = New-Object System.Speech.Synthesis.SpeechSynthesizer; "
    "$v = @($s.Voice) + @($s.GetInstalledVoices() | ForEach-Object {{ $_.VoiceInfo }}) | "
    "Where-Object {{ $_.Culture.TwoLetterISOLanguageName -eq '{language}' }} | "
    "Select-Object -First 1; if (-not $v) {{ exit 1 }}; $s.SelectVoice($v.Name); "
    "$s.Volume = {percent}; "
    "$in = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8); "
    "$text = $in.ReadToEnd(); if ($text.Trim()) {{ $s.Speak($text) }}"
)

log = logging.getLogger(__name__)


def speaking_commands(language: str, volume: float = 1) -> Iterator[list[str]]:
    """Best first. Each says what comes on its standard input, and ends when it has."""
    spoken, tag = language.partition("_")[0], language.replace("_", "-")
    percent = round(100 * volume)
    if sys.platform == "win32":
        script = _POWERSHELL.format(language=spoken, percent=percent)
        yield ["powershell", "-NoProfile", "-NonInteractive", "-Command", script]
    elif sys.platform == "darwin":
        if voice := _mac_voice(language):
            yield ["say", "-v", voice]
    else:
        quieter = [f"--volume={2 * percent - 100}"] * (percent < 100)
        yield ["spd-say", "--pipe-mode", "--wait", "-N", "Cascade", "-l", tag, *quieter]
        name = _ESPEAK_NAMES.get(language, tag.lower())
        yield ["espeak-ng", "--stdin", "-b", "1", "-a", str(percent), "-v", name]


def _mac_voice(language: str) -> str | None:
    try:
        listed = subprocess.run(
            ["say", "-v", "?"], capture_output=True, timeout=_TIMEOUT_SECONDS, encoding="utf-8"
        ).stdout
    except (OSError, subprocess.SubprocessError):
        return None
    voices: list[tuple[str, str]] = re.findall(r"^(.+?)\s+(\w+_\w+)\s+#", listed, re.MULTILINE)
    fitting = [voice for voice in voices if voice[1][:2] == language[:2]]
    # The first English voices by the alphabet are jokes.
    fitting.sort(key=lambda voice: (voice[0] != "Samantha", voice[1] != language))
    return fitting[0][0] if fitting else None


class Voice:
    def __init__(self, language: str, volume: float = 1) -> None:
        self.language, self.volume = language, volume
        self.missing = False
        """No program here speaks this language."""
        self._orders: SimpleQueue[tuple[str, bool] | None] = SimpleQueue()
        self._waiting = deque[str](maxlen=_MOST_WAITING)
        self._words = ""
        self._speaking: subprocess.Popen[bytes] | None = None
        self._thread = threading.Thread(target=self._work, name="voice", daemon=True)
        self._thread.start()

    def say(self, words: str, *, interrupt: bool = False) -> None:
        self._orders.put((words, interrupt))

    def hush(self) -> None:
        self.say("", interrupt=True)

    def close(self, *, wait: bool = False) -> None:
        self._orders.put(None)
        self._thread.join(_TIMEOUT_SECONDS if wait else 0)

    def _work(self) -> None:
        for command in speaking_commands(self.language, self.volume):
            try:
                self._speak_with(command)
            except (OSError, subprocess.CalledProcessError) as error:
                log.info("%s cannot speak: %s", command[0], error)
                if self._words and not self._waiting:
                    self._waiting.append(self._words)
            else:
                return
        log.warning("Speak moves found no voice for the language %s", self.language)
        self.missing = True

    def _speak_with(self, command: list[str]) -> None:
        """Until it is closed. The next process is started ahead, since Windows' takes a second."""
        ready = _started(command)
        try:
            while self._take_orders():
                if self._speaking and (code := self._speaking.poll()) is not None:
                    self._speaking = None
                    if code:
                        raise subprocess.CalledProcessError(code, command)
                if self._waiting and not self._speaking:
                    self._words = self._waiting.popleft()
                    self._speaking, ready = ready, _started(command)
                    _tell(self._speaking, self._words)
            if self._speaking and command[0] == "spd-say":
                _tell(ready, "")
                with suppress(subprocess.TimeoutExpired):
                    ready.wait(1)
        finally:
            _stop(ready)
            _stop(self._speaking)
            self._speaking = None

    def _take_orders(self) -> bool:
        """False once it is closed."""
        timeout = _POLL_SECONDS if self._speaking else 0 if self._waiting else None
        with suppress(Empty):
            while order := self._orders.get(timeout=timeout):
                (words, interrupt), timeout = order, 0
                # Speech Dispatcher talks on after its client has gone, until it is given more.
                if words or (self._speaking and interrupt):
                    if interrupt:
                        self._waiting.clear()
                        _stop(self._speaking)
                        self._speaking = None
                    self._waiting.append(words)
            return False
        return True


def _started(command: list[str]) -> subprocess.Popen[bytes]:
    quiet, flags = subprocess.DEVNULL, getattr(subprocess, "CREATE_NO_WINDOW", 0)
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet, creationflags=flags
    )


def _tell(process: subprocess.Popen[bytes], words: str) -> None:
    """On one line. If the process has failed, its exit code says so."""
    assert process.stdin
    with suppress(OSError), process.stdin:
        process.stdin.write(" ".join(words.split()).encode(errors="replace") + b" \n")


def _stop(process: subprocess.Popen[bytes] | None) -> None:
    if process:
        with suppress(OSError), process:
            process.kill()
