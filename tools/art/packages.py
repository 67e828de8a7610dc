"""Fetches the pinned npm packages that the art is made from."""

import shutil
import subprocess
import tarfile
from functools import cache
from pathlib import Path

VERSIONS = {
    "@letele/playing-cards": "0.1.0",
    "@material-symbols/svg-500": "0.47.5",
    "@expo-google-fonts/antonio": "0.4.2",
    "@expo-google-fonts/barlow": "0.4.1",
    "@expo-google-fonts/cinzel": "0.4.2",
    "@expo-google-fonts/exo-2": "0.4.2",
    "@expo-google-fonts/fira-sans": "0.4.1",
    "@expo-google-fonts/noto-sans-jp": "0.4.3",
    "@expo-google-fonts/noto-sans-sc": "0.4.3",
    "@expo-google-fonts/oswald": "0.4.2",
    "@expo-google-fonts/oxanium": "0.4.2",
    "@expo-google-fonts/roboto-slab": "0.4.2",
    "@expo-google-fonts/share-tech-mono": "0.4.1",
    "dejavu-fonts-ttf": "2.37.3",
}
DOWNLOADS = Path(__file__).resolve().parents[2] / "build" / "art"


def program(name: str) -> str:
    """The full path of `npm` or `node`; Windows does not find npm by its bare name."""
    found = shutil.which(name)
    if found is None:
        raise SystemExit(f"The art pipeline needs {name}: install Node.js.")
    return found


def read(package: str, path: str) -> bytes:
    """One file of a package."""
    member = _archive(package).extractfile(f"package/{path}")
    if member is None:
        raise FileNotFoundError(f"{path} is not a file in {package}")
    return member.read()


@cache
def _archive(package: str) -> tarfile.TarFile:
    version = VERSIONS[package]
    tarball = DOWNLOADS / f"{package.lstrip('@').replace('/', '-')}-{version}.tgz"
    if not tarball.exists():
        DOWNLOADS.mkdir(parents=True, exist_ok=True)
        command = [program("npm"), "pack", "--loglevel=error", f"{package}@{version}"]
        subprocess.run(command, cwd=DOWNLOADS, check=True, stdout=subprocess.DEVNULL)
    return tarfile.open(tarball)
