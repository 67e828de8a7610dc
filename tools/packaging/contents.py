"""Lists a package's version and files, which the installers and the self-test read.

Keep the format. A running Cascade 1.1 restarts into an update once the files match this list.
"""

import base64
import csv
import zlib
from pathlib import Path

from game.system.installation import CONTENTS


def checksum(path: Path) -> str:
    digest = zlib.crc32(path.read_bytes()).to_bytes(4)
    return f"crc32={base64.urlsafe_b64encode(digest).decode().rstrip('=')}"


def write_contents(folder: Path, version: str) -> None:
    listing = folder / CONTENTS
    files = sorted(path for path in folder.rglob("*") if path.is_file() and path != listing)
    with listing.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file, lineterminator="\n")
        rows.writerow(("version", version))
        for path in files:
            rows.writerow(
                (path.relative_to(folder).as_posix(), checksum(path), path.stat().st_size)
            )
        rows.writerow((CONTENTS, "", ""))
