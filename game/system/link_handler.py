"""Makes `cascade:` links open this program, for this user."""

import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Final

from platformdirs import user_config_path, user_data_path

from game.system.installation import command, is_packaged

_REGISTERED: Final = "cascade: links now open Cascade."
_UNREGISTERED: Final = "The registration of cascade: links is removed."
_ON_MACOS: Final = "On macOS, cascade: links open Cascade.app for as long as it is in Applications."
# The "--" stops a link from being read as a flag.
_PLAY: Final = ("play", "--")


class LinkError(Exception):
    pass


def register() -> str:
    """Register the links, and return a sentence that tells the user the result."""
    if sys.platform == "darwin":
        return _ON_MACOS
    try:
        _register()
    except (OSError, subprocess.CalledProcessError) as error:
        raise LinkError(f"cannot register links ({error})") from error
    return _REGISTERED


def unregister() -> str:
    if sys.platform == "darwin":
        return _ON_MACOS
    try:
        with suppress(FileNotFoundError):
            _unregister()
    except OSError as error:
        raise LinkError(f"cannot unregister links ({error})") from error
    return _UNREGISTERED


if sys.platform == "win32":
    import winreg

    _SCHEME: Final = r"Software\Classes\cascade"

    def _register() -> None:
        program, *arguments = command()
        windowed = Path(program).with_name("Cascade.exe" if is_packaged() else "pythonw.exe")
        opening = " ".join([f'"{windowed}"', *arguments, *_PLAY, '"%1"'])
        for key, name, value in (
            (_SCHEME, "", "URL:Cascade deal"),
            (_SCHEME, "URL Protocol", ""),
            (rf"{_SCHEME}\DefaultIcon", "", f'"{windowed}",0'),
            (rf"{_SCHEME}\shell\open\command", "", opening),
        ):
            with winreg.CreateKey(winreg.HKEY_CURRENT_USER, key) as opened:
                winreg.SetValueEx(opened, name, 0, winreg.REG_SZ, value)

    def _unregister(key: str = _SCHEME) -> None:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            children = [winreg.EnumKey(opened, n) for n in range(winreg.QueryInfoKey(opened)[0])]
        for child in children:
            _unregister(rf"{key}\{child}")
        winreg.DeleteKey(winreg.HKEY_CURRENT_USER, key)

else:
    _TYPE: Final = "x-scheme-handler/cascade"

    def _entry() -> Path:
        return user_data_path() / "applications" / "cascade-links.desktop"

    def _register() -> None:
        # GLib checks that the program exists before it turns "%%" back into "%", so a path with "%"
        # in it is run through env.
        words = ["env", *command()] if "%" in command()[0] else command()
        opening = " ".join([*map(_desktop_word, words), *_PLAY, "%u"])
        _entry().parent.mkdir(parents=True, exist_ok=True)
        _entry().write_text(
            "[Desktop Entry]\nType=Application\nName=Cascade\nNoDisplay=true\n"
            f"Exec={opening}\nMimeType={_TYPE};\n",
            "utf-8",
            "surrogateescape",
        )
        # xdg-mime does not make the folder that it writes to.
        user_config_path().mkdir(parents=True, exist_ok=True)
        subprocess.run(["xdg-mime", "default", _entry().name, _TYPE], check=True)

    def _unregister() -> None:
        _entry().unlink()

    def _desktop_word(word: str) -> str:
        """Quote a word for an Exec line, but only if needed: plain xdg-open cannot read quotes."""
        if re.fullmatch(r"[\w/.+-]+", word):
            return word
        quoted = re.sub(r'["`$\\]', r"\\\g<0>", word)
        return '"{}"'.format(quoted.replace("\\", "\\\\").replace("%", "%%"))
