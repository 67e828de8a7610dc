"""Makes the .deb from the finished Linux folder."""

import gzip
import hashlib
import shutil
import subprocess
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from typing import Final

from game import __version__
from tools.packaging.archives import glibc_needed
from tools.packaging.contents import write_contents
from tools.packaging.manual_page import manual_page
from tools.packaging.places import HERE, ROOT, WORK

NAME: Final = "cascade-solitaire"
_SOURCES: Final = HERE / "debian"
_UNIT: Final = "cascade-kiosk@.service"
_UDEV_RULE: Final = "70-cascade-kiosk.rules"
_MOVED: Final = {"/usr/local/lib/cascade/current": "/usr/lib/cascade", "/usr/local/bin": "/usr/bin"}
"""From where install.sh puts things."""


def pack_deb(folder: Path, stem: Path) -> Path:
    root = WORK / "debian"
    shutil.rmtree(root, ignore_errors=True)
    _add_program(folder, root)
    _add_desktop_files(folder, root / "usr/share")
    _add_papers(folder, root / "usr/share")
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    _add_control(root, architecture=architecture, glibc=glibc_needed(folder))
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            runs = path.is_dir() or (path.stat().st_mode & 0o100 and ".so" not in path.name)
            path.chmod(0o755 if runs else 0o644)
    package = stem.with_name(f"{NAME}_{__version__}_{architecture}.deb")
    build = ["dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build"]
    subprocess.run([*build, root, package], check=True, stdout=subprocess.DEVNULL)
    return package


def _add_program(folder: Path, root: Path) -> None:
    home = root / "usr/lib/cascade"
    for name in ("_internal", "kiosk"):
        shutil.copytree(folder / name, home / name, symlinks=True)
    shutil.copy(folder / "cascade", home)
    for path in (home / "kiosk").iterdir():
        text = path.read_text("utf-8")
        for old, new in _MOVED.items():
            text = text.replace(old, new)
        path.write_text(text, "utf-8")
    (home / "kiosk" / _UNIT).rename(_place(root / "usr/lib/systemd/system" / _UNIT))
    (home / "kiosk" / _UDEV_RULE).rename(_place(root / "usr/lib/udev/rules.d" / _UDEV_RULE))
    write_contents(home, __version__)
    _place(root / "usr/bin/cascade").symlink_to("../lib/cascade/cascade")


def _add_desktop_files(folder: Path, share: Path) -> None:
    shutil.copytree(folder / "icons", share / "icons")
    shutil.copy(folder / "cascade.desktop", _place(share / "applications/cascade.desktop"))
    about = _filled("cascade.metainfo.xml", day=_made().date().isoformat())
    _place(share / "metainfo/cascade.solitaire.Cascade.metainfo.xml").write_bytes(about)


def _add_papers(folder: Path, share: Path) -> None:
    papers = share / "doc" / NAME
    shutil.copytree(folder / "docs", papers / "manual")
    shutil.copytree(folder / "licences", papers / "licences")
    texts = ((ROOT / name).read_bytes() for name in ("LICENSE", "NOTICE"))
    (papers / "copyright").write_bytes(b"\n".join(texts))
    changes = _filled("changelog", moment=format_datetime(_made()))
    (papers / "changelog.gz").write_bytes(gzip.compress(changes, mtime=0))
    page = gzip.compress(manual_page(_made().date()).encode(), mtime=0)
    _place(share / "man/man6/cascade.6.gz").write_bytes(page)
    shutil.copy(_SOURCES / "lintian-overrides", _place(share / "lintian/overrides" / NAME))


def _add_control(root: Path, **details: str) -> None:
    files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    kilobytes = sum(path.stat().st_size for path in files) // 1024
    control = _place(root / "DEBIAN/control")
    control.write_bytes(_filled("control", kilobytes=str(kilobytes), **details))
    sums = (f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(root)}\n" for f in files)
    control.with_name("md5sums").write_text("".join(sums), "utf-8")
    for script in ("postinst", "prerm"):
        shutil.copy(_SOURCES / script, control.parent)


def _filled(name: str, **details: str) -> bytes:
    return (_SOURCES / name).read_text("utf-8").format(version=__version__, **details).encode()


def _made() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def _place(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
