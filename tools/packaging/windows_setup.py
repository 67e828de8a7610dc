"""Makes Setup.exe from the finished Windows folder. makensis runs on Linux too."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from game import __version__
from tools.packaging.freezing import copyright_line
from tools.packaging.places import HERE, ICON


def pack_setup(folder: Path, stem: Path) -> Path:
    setup = Path(f"{stem}-Setup.exe")
    with TemporaryDirectory() as scratch:
        icon = Path(scratch, "cascade.ico")
        Image.open(ICON).save(icon)
        given = {"VERSION": __version__, "COPYRIGHT": copyright_line()}
        given |= {"FOLDER": str(folder), "ICON": str(icon), "OUT": str(setup)}
        command = ["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8"]
        command += [f"-D{name}={value}" for name, value in given.items()]
        subprocess.run([*command, HERE / "windows" / "installer.nsi"], check=True)
    return setup
