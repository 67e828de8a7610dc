"""The Linux package in dist/: its size, and the time from launch until cards are on the screen."""

import argparse
import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Final

from game import __version__
from tests.rigs.virtual_display import virtual_display
from tools.bench.launch import LAUNCHES, SCREEN, seconds_to_cards
from tools.packaging.archives import LARGEST_BYTES, checked_size
from tools.packaging.places import DIST
from tools.packaging.platforms import name as system

TARGET_SECONDS: Final = 1.5


def main(argv: list[str]) -> int:
    argparse.ArgumentParser(description=__doc__).parse_args(argv)
    archive = next(DIST.glob(f"cascade-{__version__}-linux-*.tar.gz"), None)
    if not archive or not shutil.which("Xvfb") or not shutil.which("xwd"):
        sys.exit("This needs Xvfb, xwd, and the package from `python run.py package`.")
    with TemporaryDirectory() as name, virtual_display(*SCREEN) as display:
        scratch = Path(name)
        shutil.unpack_archive(archive, scratch)
        (program,) = scratch.glob("*/cascade")
        size, limit = checked_size(program.parent, system()), LARGEST_BYTES[system()]
        print(f"Unpacked: {size / 1e6:.1f} MB (required {limit / 1e6:.0f} MB)")
        homes = [scratch / f"home-{number}" for number in range(LAUNCHES)]
        for home in homes:
            home.mkdir()
        heading = f"Seconds to a card face, of {LAUNCHES} launches"
        print(f"{heading:<40}{'median':>8}{'slowest':>9}{'CPU':>6}{'required':>10}")
        for what in ("a new user", "a game resumed"):
            launches = [seconds_to_cards([program], display, home) for home in homes]
            times, cpu = zip(*launches, strict=True)
            figures = f"{median(times):>8.2f}{max(times):>9.2f}{median(cpu):>6.2f}"
            print(f"{what:<40}{figures}{TARGET_SECONDS:>10}")
    return 0
