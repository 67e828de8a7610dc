"""What each platform adds to the frozen program, and how it is packed."""

import platform
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Final, NamedTuple

from PIL import Image

from game import __version__
from tools.packaging.archives import glibc_needed, pack_bundle, pack_disk_image, pack_tar, pack_zip
from tools.packaging.contents import write_contents
from tools.packaging.debian import pack_deb
from tools.packaging.places import HERE, ICON, LICENCES, ROOT
from tools.packaging.windows_setup import pack_setup

_SYSTEM: Final = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_ICON_SIDES: Final = (16, 24, 32, 48, 64, 128, 256, 512)


class Package(NamedTuple):
    folder: Path
    program: Path
    """The one with a console."""
    pack: Callable[[Path, Path], Path]
    pack_installer: Callable[[Path, Path], Path]
    installer_tool: str


def name() -> str:
    machine = platform.machine().lower()
    return f"{_SYSTEM}-{'x86_64' if machine == 'amd64' else machine}"


def finish(frozen: Path) -> Package:
    return {"windows": _windows, "macos": _macos, "linux": _linux}[_SYSTEM](frozen)


def _linux(frozen: Path) -> Package:
    folder = (frozen / "Cascade").rename(frozen / f"cascade-{__version__}-{name()}")
    # Not pygame's libraries: strip can break a file whose search path has been edited.
    internal = folder / "_internal"
    with_symbols = [*internal.glob("libpython*"), *internal.rglob("lib-dynload/*.so")]
    if with_symbols:
        subprocess.run(["strip", "--strip-unneeded", *with_symbols], check=True)
    for side in _ICON_SIDES:
        icons = folder / "icons" / "hicolor" / f"{side}x{side}" / "apps"
        icons.mkdir(parents=True)
        Image.open(ICON).resize((side, side), Image.Resampling.LANCZOS).save(icons / ICON.name)
    shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
    (folder / "install.sh").chmod(0o755)
    if (ROOT / "kiosk").is_dir():
        shutil.copytree(ROOT / "kiosk", folder / "kiosk")
    _add_papers(folder, glibc=glibc_needed(folder))
    return Package(folder, folder / "cascade", pack_tar, pack_deb, "dpkg-deb")


def _windows(frozen: Path) -> Package:
    folder = frozen / "Cascade"
    _add_papers(folder)
    return Package(folder, folder / "cascade-cli.exe", pack_zip, pack_setup, "makensis")


def _macos(frozen: Path) -> Package:
    # PyInstaller has signed it, so nothing may be added.
    bundle = frozen / "Cascade.app"
    subprocess.run(["codesign", "--verify", "--deep", bundle], check=True)
    program = bundle / "Contents" / "MacOS" / "Cascade"
    return Package(bundle, program, pack_bundle, pack_disk_image, "hdiutil")


def _add_papers(folder: Path, **details: str) -> None:
    readme = (HERE / _SYSTEM / "README.txt").read_text("utf-8")
    (folder / "README.txt").write_text(readme.format(version=__version__, **details), "utf-8")
    shutil.copytree(LICENCES, folder / "licences")
    shutil.copytree(ROOT / "docs", folder / "docs")
    write_contents(folder, __version__)
