"""Text to speech. Each utterance runs as a process, which a background thread waits for."""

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
from unicodedata import normalize

_POLL_SECONDS: Final = 0.05
_TIMEOUT_SECONDS: Final = 5
_MOST_WAITING: Final = 3
"""If more utterances than this are waiting, the oldest is dropped."""
_ESPEAK_NAMES: Final = {"zh_CN": "cmn"}
_MAC_VOICES: Final = {
    "en": "Samantha",
    "de": "Anna",
    "es": "Monica",
    "fr": "Thomas",
    "ja": "Kyoko",
    "pl": "Zosia",
    "pt_BR": "Luciana",
    "ru": "Milena",
    "zh_CN": "Tingting",
}
"""The ordinary voice that macOS comes with for each language."""
_MAC_ROBOTS: Final = "eddy flo grandma grandpa jacques reed rocko sandy shelley"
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
    """Speech commands, best first. Each speaks its standard input and then exits."""
    spoken, tag = language.partition("_")[0], language.replace("_", "-")
    percent = round(100 * volume)
    if sys.platform == "win32":
        script = _POWERSHELL.format(language=spoken, percent=percent)
        yield ["powershell", "-NoProfile", "-NonInteractive", "-Command", script]
    elif sys.platform == "darwin":
        if voice := _mac_voice(language):
            yield ["say", "-v", voice]
    else:
        quieter = [f"--volume={2 * percent - 100}"] if percent < 100 else []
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
    # A line reads "Samantha (English (US)) en_US    # Hello!", or has no brackets.
    voices: list[tuple[str, str]] = re.findall(r"^(.+?)\s+(\w+[_-]\w+)\s+#", listed, re.MULTILINE)

    def faults(voice: tuple[str, str]) -> tuple[bool, ...]:
        name, locale = _bare_name(voice[0]), voice[1].replace("-", "_")
        # The joke voices have other names in each language, but all of them are listed as en_US.
        odd = locale == "en_US" or name in _MAC_ROBOTS.split()
        cantonese = locale == "zh_HK"
        return name != _MAC_VOICES.get(language, "").lower(), cantonese, odd, locale != language

    fitting = [voice for voice in voices if voice[1][:2] == language[:2]]
    return min(fitting, key=faults)[0] if fitting else None


def _bare_name(listed: str) -> str:
    """Versions of macOS differ in a name's accents and hyphens, and in what follows it."""
    return re.sub("[^a-z]", "", normalize("NFKD", listed).partition("(")[0].lower())


class Voice:
    def __init__(self, language: str, volume: float = 1) -> None:
        self.language, self.volume = language, volume
        self.missing = False
        """True once every speech command has failed for this language."""
        self._requests: SimpleQueue[tuple[str, bool] | None] = SimpleQueue()
        self._waiting = deque[str](maxlen=_MOST_WAITING)
        self._words = ""
        self._speaking: subprocess.Popen[bytes] | None = None
        self._thread = threading.Thread(target=self._work, name="voice", daemon=True)
        self._thread.start()

    def say(self, words: str, *, interrupt: bool = False) -> None:
        self._requests.put((words, interrupt))

    def hush(self) -> None:
        self.say("", interrupt=True)

    def close(self, *, wait: bool = False) -> None:
        self._requests.put(None)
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
        """Speak with this command until the voice is closed.

        Each process is started before it is needed, because PowerShell takes a second to start.
        """
        # `say` has no option for the volume. It takes it as a command within the text.
        opening = f"[[volm {self.volume:.2f}]] " if command[0] == "say" and self.volume < 1 else ""
        ready = _started(command)
        try:
            while self._take_requests():
                if self._speaking and (code := self._speaking.poll()) is not None:
                    self._speaking = None
                    if code:
                        raise subprocess.CalledProcessError(code, command)
                if self._waiting and not self._speaking:
                    self._words = self._waiting.popleft()
                    self._speaking, ready = ready, _started(command)
                    _tell(self._speaking, opening + _without_commands(self._words))
            if self._speaking and command[0] == "spd-say":
                _tell(ready, "")
                with suppress(subprocess.TimeoutExpired):
                    ready.wait(1)
        finally:
            _stop(ready)
            _stop(self._speaking)
            self._speaking = None

    def _take_requests(self) -> bool:
        """Move new requests into the waiting list. Return False once the voice is closed."""
        timeout = _POLL_SECONDS if self._speaking else 0 if self._waiting else None
        with suppress(Empty):
            while request := self._requests.get(timeout=timeout):
                (words, interrupt), timeout = request, 0
                # Speech Dispatcher keeps talking after its client is killed, until it gets new
                # text. So an interruption is queued even when it has no words.
                if words or (self._speaking and interrupt):
                    if interrupt:
                        self._waiting.clear()
                        _stop(self._speaking)
                        self._speaking = None
                    self._waiting.append(words)
            return False
        return True


def _without_commands(words: str) -> str:
    """`say` and espeak-ng would obey what is in double brackets, instead of reading it out."""
    return re.sub(r"\[(?=\[)", "[ ", words)


def _started(command: list[str]) -> subprocess.Popen[bytes]:
    quiet, flags = subprocess.DEVNULL, getattr(subprocess, "CREATE_NO_WINDOW", 0)
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet, creationflags=flags
    )


def _tell(process: subprocess.Popen[bytes], words: str) -> None:
    """Send the words as one line. A failed write is ignored, as the exit code reports it."""
    assert process.stdin
    with suppress(OSError), process.stdin:
        process.stdin.write(" ".join(words.split()).encode(errors="replace") + b" \n")


def _stop(process: subprocess.Popen[bytes] | None) -> None:
    if process:
        with suppress(OSError), process:
            process.kill()
