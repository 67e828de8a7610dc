"""What this machine has for compiling the solver, and how to get what it lacks."""

import os
import platform
import shlex
import shutil
import subprocess
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple

_MANAGERS: Final = {
    "debian": "sudo apt install",
    "fedora": "sudo dnf install",
    "suse": "sudo zypper install",
    "arch": "sudo pacman -S",
    "alpine": "sudo apk add",
}
_BUILD_TOOLS: Final = (
    'winget install Microsoft.VisualStudio.2022.BuildTools --override "--passive --wait '
    '--add Microsoft.VisualStudio.Workload.VCTools --includeRecommended"'
)
_MSVC: Final = "Microsoft.VisualStudio.Component.VC.Tools.x86.x64"


class Toolchain(NamedTuple):
    compiler: str | None
    has_headers: bool
    may_fetch: bool

    @property
    def lacking(self) -> list[str]:
        """Of "compiler" and "headers"."""
        return ["compiler"] * (not self.compiler) + ["headers"] * (not self.has_headers)

    @property
    def will_fetch(self) -> bool:
        return self.lacking == ["compiler"] and self.may_fetch

    @property
    def may_compile(self) -> bool:
        return self.will_fetch or not self.lacking


def find(may_fetch: bool) -> Toolchain:
    return Toolchain(
        _compiler(), Path(sysconfig.get_path("include"), "Python.h").exists(), may_fetch
    )


def remedy(lacking: list[str]) -> str:
    """The command that installs any of "compiler", "headers" and "venv"."""
    system: str = sys.platform
    if system in ("darwin", "win32"):
        compiler = "xcode-select --install" if system == "darwin" else _BUILD_TOOLS
        return compiler if lacking == ["compiler"] else "install Python again, from python.org"
    family = _linux_family()
    python = _python_package(family)
    packages = {
        "compiler": {"debian": "gcc libc6-dev", "alpine": "gcc musl-dev"}.get(family, "gcc"),
        "headers": {"fedora": f"{python}-devel", "suse": f"{python}-devel", "arch": "python"}.get(
            family, f"{python}-dev"
        ),
        "venv": f"{python}-venv" if family in ("debian", "") else f"{python}-pip",
    }
    return " ".join([_MANAGERS.get(family, "install"), *(packages[name] for name in lacking)])


def _compiler() -> str | None:
    """Where the one that the build would call is."""
    system: str = sys.platform
    chosen = os.environ.get("CC")
    if system == "win32" and not chosen:
        programs = Path(os.environ.get("PROGRAMFILES(X86)", ""))
        where = programs / "Microsoft Visual Studio/Installer/vswhere.exe"
        return _answer(where, "-products", "*", "-requires", _MSVC, "-property", "installationPath")
    if system == "darwin" and not chosen:
        # /usr/bin/clang is always there, but until then it only offers to install the real one.
        return _answer("xcode-select", "--print-path")
    return shutil.which(shlex.split(chosen or sysconfig.get_config_var("CC") or "cc")[0])


def _answer(*command: str | Path) -> str | None:
    with suppress(OSError, subprocess.CalledProcessError):
        done = subprocess.run(command, capture_output=True, check=True)
        return os.fsdecode(done.stdout).strip() or None
    return None


def _linux_family() -> str:
    with suppress(OSError):
        release = platform.freedesktop_os_release()
        names = f"{release['ID']} {release.get('ID_LIKE', '')}".split()
        return next((name for name in names if name in _MANAGERS), "")
    return ""


def _python_package(family: str) -> str:
    """A Python that is not the system's usual one has its version in its packages' names."""
    usual = Path("/usr/bin/python3").resolve() == Path(sys.executable).resolve()
    if usual or family not in ("debian", "fedora"):
        return "python3"
    return f"python3.{sys.version_info.minor}"
