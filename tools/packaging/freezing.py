"""The choices that build_exe.spec makes."""

import re
import sys
from pathlib import Path
from typing import Final

from game import __version__
from tools.packaging.licences import is_shared_library
from tools.packaging.places import ROOT

UNUSED_MODULES: Final = [
    # Libraries that our dependencies would use if they were there.
    *("IPython", "PIL", "numpy", "pkg_resources", "rich", "setuptools", "tomli_w", "yaml"),
    *("attr", "attrs", "mypy", "pandas", "pygments", "pytest"),
    *("pygame.midi", "pygame.pypm", "pygame.gfxdraw", "pygame.docs", "pygame.tests"),
    # Parts of pygame that the game does not use, and that pygame starts without.
    *("pygame._sdl2", "pygame.pixelarray", "pygame.sndarray", "pygame.surfarray"),
    # Faster forms of modules that are hardly used. Python falls back on its plain ones.
    *("_asyncio", "_elementtree", "_statistics"),
    # Parts of Python that bring in large libraries. hashlib has its own sums without OpenSSL.
    *("_hashlib", "_ssl", "ssl", "_bz2", "_lzma", "_decimal", "_sqlite3", "_uuid", "_zstd"),
    *("_curses", "curses", "readline", "sqlite3", "tkinter", "unittest", "pydoc", "xmlrpc"),
]
_UNUSED_FILES: Final = re.compile(
    # pygame_gui opens two fonts as it starts, but all text is drawn in our own.
    r"pygame_gui.(?!data.(NotoSans|FiraCode)-Regular).*\.[ot]tf$|portmidi|__pycache__|\.po$"
    r"|api-ms-win-|ucrtbase",  # Windows 10 has its own.
    re.IGNORECASE,
)


def game_modules() -> list[str]:
    """All of them, since games and kernels are found by name, and compiled code by a shim."""
    sources = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("*.py"))
    names = [".".join(path.parts) for path in sources if not path.name.startswith("__")]
    return [*names, "game.solver.native__mypyc"]


def is_wanted(name: str, source: str, kind: str) -> bool:
    if _UNUSED_FILES.search(name):
        return False
    if sys.platform == "linux" and kind == "BINARY" and is_shared_library(name):
        # A copy of a system library would stand in for the one that the graphics driver needs.
        return Path(source).parent.name.endswith(".libs") or name.startswith("libpython")
    return True


def extension_packages(binaries: list[tuple[str, str, str]]) -> list[str]:
    return [Path(name).parts[0] for name, _, kind in binaries if kind == "EXTENSION"]


def windows_version(file_name: str) -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    details = {
        "FileDescription": "Cascade",
        "FileVersion": __version__,
        "InternalName": Path(file_name).stem,
        "LegalCopyright": copyright_line(),
        "OriginalFilename": file_name,
        "ProductName": "Cascade",
        "ProductVersion": __version__,
    }
    english, unicode = 0x0409, 1200
    strings = [info.StringStruct(*detail) for detail in details.items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([info.StringTable(f"{english:04X}{unicode:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )


def macos_details() -> dict[str, object]:
    """For Info.plist."""
    return {
        "CFBundleIdentifier": "cascade.solitaire",
        "CFBundleShortVersionString": __version__,
        "CFBundleVersion": __version__,
        "CFBundleURLTypes": [
            {
                "CFBundleTypeRole": "Viewer",
                "CFBundleURLName": "Cascade deal",
                "CFBundleURLSchemes": ["cascade"],
            }
        ],
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSMinimumSystemVersion": "11.0",
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": copyright_line(),
        "NSPrincipalClass": "NSApplication",
    }


def copyright_line() -> str:
    lines = (ROOT / "LICENSE").read_text("utf-8").splitlines()
    return next(line for line in lines if line.startswith("Copyright"))
