"""Weighs a finished folder, packs it, and writes its checksum.

A `pack_` function takes the archive's path without its suffix, and returns the archive.
"""

import hashlib
import re
import shutil
import subprocess
import sys
import tarfile
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

LARGEST_BYTES: Final = {
    "linux-x86_64": 64_000_000,
    "linux-aarch64": 75_000_000,
    "windows-x86_64": 64_000_000,
    "macos-x86_64": 75_000_000,
    "macos-arm64": 75_000_000,
}
"""docs/developers/figures.md has the sizes that these come from."""
_DISK_IMAGE_PAUSES: Final = (5, 10, 20, 40, 60)


def checked_size(folder: Path, system: str) -> int:
    size = sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir())
    limit = LARGEST_BYTES.get(system, max(LARGEST_BYTES.values()))
    if size > limit:
        sys.exit(f"{folder} takes {size / 1e6:.1f} MB, and the limit is {limit / 1e6:.0f}.")
    return size


def write_checksum(archive: Path) -> None:
    """In the form that `sha256sum --check` reads."""
    line = f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n"
    Path(f"{archive}.sha256").write_bytes(line.encode())


def pack_tar(folder: Path, stem: Path) -> Path:
    def for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = ""
        member.mode = 0o755 if member.mode & 0o100 else 0o644
        return member

    archive = Path(f"{stem}.tar.gz")
    with tarfile.open(archive, "w:gz") as tar:
        tar.add(folder, folder.name, filter=for_anyone)
    return archive


def pack_zip(folder: Path, stem: Path) -> Path:
    return Path(shutil.make_archive(str(stem), "zip", folder.parent, folder.name))


def pack_bundle(folder: Path, stem: Path) -> Path:
    """It keeps the links that the signature covers."""
    archive = Path(f"{stem}.zip")
    subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
    return archive


def pack_disk_image(folder: Path, stem: Path) -> Path:
    """The application, beside a link to drag it onto."""
    image = Path(f"{stem}.dmg")
    with TemporaryDirectory() as volume:
        subprocess.run(["ditto", folder, Path(volume, folder.name)], check=True)
        Path(volume, "Applications").symlink_to("/Applications")
        create = [
            "hdiutil",
            "create",
            "-ov",
            "-volname",
            "Cascade",
            "-fs",
            "HFS+",
            "-format",
            "UDZO",
        ]
        create += ["-srcfolder", volume, str(image)]
        # It often fails with "Resource busy" while macOS is still scanning the new files.
        for pause in _DISK_IMAGE_PAUSES:
            if subprocess.run(create).returncode == 0:
                return image
            time.sleep(pause)
        subprocess.run(create, check=True)
    return image


def glibc_needed(folder: Path) -> str:
    binaries = [folder / "cascade", *folder.rglob("*.so*")]
    asked = (re.findall(rb"\0GLIBC_2\.(\d+)(?=[.\0])", path.read_bytes()) for path in binaries)
    return f"2.{max(int(minor) for minors in asked for minor in minors)}"
