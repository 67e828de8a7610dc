"""Lists a package's files, so that a running Cascade can tell when an update is whole."""

import csv
from pathlib import Path

from game.system.installed_files import CONTENTS, checksum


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
