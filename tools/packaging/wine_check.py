"""Uses the Windows package as a person would, in a Wine prefix that has no Python."""

import json
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final, TypeVar

import pygame

from game import __version__
from tests.rigs.virtual_display import picture_of
from tools.packaging.places import ROOT
from tools.packaging.wine_prefix import Wine

T = TypeVar("T")

_TIMEOUT_SECONDS: Final = 120
_LINKS_KEY: Final = r"HKCU\Software\Classes\cascade"
_LISTING_KEY: Final = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Cascade"
_MERGED_KEY: Final = r"HKCR\cascade"


class _User:
    """One who has never played Cascade."""

    def __init__(self, wine: Wine, folder: Path, pictures: Path) -> None:
        self._wine, self._folder, self._pictures = wine, folder, pictures
        self._forget_play()

    def _forget_play(self) -> None:
        for kept in self._wine.prefix.glob("drive_c/users/*/AppData/Local/Cascade"):
            shutil.rmtree(kept)

    def _try(self, *steps: tuple[str, Callable[[], None]]) -> None:
        for what, step in steps:
            step()
            print(f"ok      {what}", flush=True)

    def _self_test(self) -> None:
        self._cli("--self-test")

    def _play(self) -> None:
        self._open("Cascade.exe", "klondike", "--size", "1100x700")
        proof = _awaited(lambda: self._save("klondike").get("proof"), "a proved deal")
        self._focus()
        self._play_hints(5, lambda: len(self._save("klondike")["actions"]) >= 5, "five moves")
        self._keep_picture("window.png")
        self._close("ctrl+q")
        _expect(self._save("klondike")["actions"][0] == proof[0], "the proof's first move")
        self._cli("replay", f"Z:{self._save_path('klondike')}")

    def _follow_link(self) -> None:
        # Windows merges the user's classes into HKCR by itself, and Wine does not.
        self._wine.run("reg", "copy", _LINKS_KEY, _MERGED_KEY, "/s", "/f")
        self._open("cascade:spider:4711,suits=4")
        save = _awaited(lambda: self._save("spider"), "the linked deal")
        _expect((save["seed"], save["options"]["suits"]) == (4711, 4), "the linked deal")
        self._focus()
        self._close("ctrl+q")
        self._wine.run("reg", "delete", _MERGED_KEY, "/f")

    def _has_key(self, key: str) -> bool:
        return not self._wine.run("reg", "query", key)[0]

    def _cli(self, *arguments: str) -> str:
        status, output = self._wine.run("cascade-cli.exe", *arguments, cwd=self._folder)
        _expect(not status, f"{' '.join(arguments)} to succeed:\n{output}")
        return output

    def _open(self, *words: str) -> None:
        self._wine.open(*words, cwd=self._folder)

    def _save_path(self, game: str) -> Path | None:
        saves = self._wine.prefix.glob(f"drive_c/users/*/AppData/Local/Cascade/games/{game}.json")
        return next(saves, None)

    def _save(self, game: str) -> Any:
        path = self._save_path(game)
        return json.loads(path.read_bytes()) if path else {}

    def _xdotool(self, *words: str) -> str:
        done = subprocess.run(["xdotool", *words], env=self._wine.env, capture_output=True)
        return done.stdout.decode().strip()

    def _focus(self) -> None:
        search = ("search", "--onlyvisible", "--name", "^Cascade$")
        window = _awaited(lambda: self._xdotool(*search), "a window")
        self._xdotool("windowfocus", "--sync", window)
        time.sleep(1)  # Wine passes the focus on in its own time.

    def _play_hints(self, count: int, done: Callable[[], object], what: str) -> None:
        self._xdotool("key", "--delay", "300", *["shift+h"] * count)
        _awaited(done, what)

    def _keep_picture(self, name: str) -> None:
        time.sleep(1)
        pygame.image.save(picture_of(self._wine.env["DISPLAY"]), self._pictures / name)

    def _close(self, key: str) -> None:
        self._xdotool("key", key)
        _awaited(
            lambda: not self._wine.is_running("Cascade.exe"),
            "Cascade.exe and its worker to end",
        )


class Trial(_User):
    """Of the zip file."""

    def __init__(self, wine: Wine, archive: Path, pictures: Path) -> None:
        home = wine.prefix / "drive_c" / "Jeux de Zoë"
        shutil.rmtree(home, ignore_errors=True)
        shutil.unpack_archive(archive, home)
        super().__init__(wine, home / "Cascade", pictures)

    def run(self) -> None:
        self._try(
            ("pass the self-test from the zip file", self._self_test),
            ("give a hint", self._hint),
            ("draw a screenshot", self._screenshot),
            ("play and save five moves of a deal from Cascade.exe's worker", self._play),
            ("show bad input in a message box", self._refuse),
            ("open a cascade: link", self._link),
        )

    def _hint(self) -> None:
        hint = json.loads(self._cli("hint", "freecell:617", "--json"))
        _expect(hint["verdict"] == "win" and hint["move"], f"a winning hint, not {hint}")

    def _screenshot(self) -> None:
        self._cli("screenshot", "spider:4711,suits=4", "table.png")
        shutil.move(self._folder / "table.png", self._pictures / "screenshot.png")

    def _refuse(self) -> None:
        self._open("Cascade.exe", "snap:1")
        self._focus()
        self._keep_picture("bad-input.png")
        self._close("Return")

    def _link(self) -> None:
        self._cli("--register-links")
        self._follow_link()
        self._cli("--unregister-links")
        _expect(not self._has_key(_LINKS_KEY), "the registration to be gone")


class SetupTrial(_User):
    def __init__(self, wine: Wine, setup: Path, earlier_setup: Path, pictures: Path) -> None:
        (self._profile,) = wine.prefix.glob("drive_c/users/[!P]*/AppData")
        self._setup, self._earlier_setup = setup, earlier_setup
        super().__init__(wine, self._profile / "Local" / "Programs" / "Cascade", pictures)

    def run(self) -> None:
        self._try(
            ("install the last release", lambda: self._install(self._earlier_setup)),
            ("play it, and change a setting", self._use_last_release),
            ("refuse to upgrade a game that is running", self._upgrade_while_running),
            ("upgrade in place, and keep the saves, statistics and settings", self._upgrade),
            ("play on from the last release's save", self._play_on),
            ("open a cascade: link", self._follow_link),
            ("uninstall, and keep the saves", self._uninstall),
            ("install afresh, with a Start menu entry", self._install_afresh),
            ("play the installed game", self._play),
            ("uninstall again", self._uninstall),
        )

    @property
    def _entries(self) -> list[Path]:
        return list(self._profile.parent.rglob("Start Menu/Programs/Cascade.lnk"))

    def _install_afresh(self) -> None:
        self._forget_play()
        self._install(self._setup)

    def _install(self, setup: Path) -> None:
        _expect(not self._wine.run(setup, "/S")[0], "Setup.exe to succeed")
        _expect(self._entries, "a Start menu entry")
        _expect(self._has_key(_LISTING_KEY), "an entry among the installed programs")

    def _use_last_release(self) -> None:
        # Winning deals here would take minutes, so the results are some that 1.1 wrote before.
        data = self._profile / "Local" / "Cascade"
        data.mkdir()
        shutil.copy(ROOT / "tests/storage/release_1_1/statistics.json", data)
        self._open("Cascade.exe", "freecell:617", "--size", "1100x700")
        self._focus()
        self._play_hints(1, lambda: self._save("freecell").get("actions"), "a move")
        self._xdotool("key", "--delay", "300", "ctrl+plus")
        self._close("ctrl+q")
        self._play()

    def _upgrade_while_running(self) -> None:
        self._open("/unix", str(self._entries[0]))
        self._focus()
        files = set(self._folder.rglob("*"))
        _expect(self._wine.run(self._setup, "/S")[0], "Setup.exe to refuse")
        _expect(set(self._folder.rglob("*")) == files, "the running game to keep its files")
        self._close("ctrl+q")

    def _upgrade(self) -> None:
        left_over, saved = self._folder / "_internal" / "older.pyd", self._save("klondike")
        left_over.touch()
        statistics, settings = self._statistics(), self._settings()
        _expect(statistics, "some statistics")
        self._install(self._setup)
        _expect(not left_over.exists(), "the older version's files to be gone")
        _expect(self._save("klondike") == saved, "the save to be kept")
        self._self_test()
        _expect(self._cli("--version").split()[-1] == __version__, f"version {__version__}")
        # A newer version may give further figures.
        for before, now in zip(statistics, self._statistics(), strict=True):
            _expect(now | before == now, f"the statistics {before}, not {now}")
        _expect(self._settings() == settings, "the settings to be kept")

    def _statistics(self) -> list[Any]:
        return [json.loads(line) for line in self._cli("stats", "--json").splitlines()]

    def _settings(self) -> Any:
        return json.loads((self._profile / "Local/Cascade/settings.json").read_bytes())

    def _play_on(self) -> None:
        before, zoom = self._save("klondike")["actions"], self._settings()["zoom"]
        self._open("/unix", str(self._entries[0]))
        self._focus()
        self._play_hints(
            1, lambda: len(self._save("klondike")["actions"]) > len(before), "another move"
        )
        self._keep_picture("upgraded.png")
        self._close("ctrl+q")
        _expect(self._save("klondike")["actions"][: len(before)] == before, "the earlier moves")
        _expect(self._settings()["zoom"] == zoom > 1, "the larger text to be kept")

    def _uninstall(self) -> None:
        self._wine.run(self._folder / "Uninstall.exe", "/S")
        # It carries on from a copy of itself.
        _awaited(lambda: not self._has_key(_LISTING_KEY), "the uninstaller to end")
        _expect(not (self._folder.exists() or self._entries), "the program to be gone")
        _expect(not self._has_key(_LINKS_KEY), "the links to be gone")
        _expect(self._save("klondike")["actions"], "the save to be kept")


def _expect(condition: object, what: str) -> None:
    if not condition:
        sys.exit(f"Under Wine, expected {what}")


def _awaited(condition: Callable[[], T], what: str) -> T:
    deadline = time.monotonic() + _TIMEOUT_SECONDS
    while not (result := condition()):
        _expect(time.monotonic() < deadline, what)
        time.sleep(0.1)
    return result
