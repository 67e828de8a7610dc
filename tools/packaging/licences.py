"""Gathers the licence of everything that a package holds, and refuses what it cannot place."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution, packages_distributions
from pathlib import Path
from typing import Final

from tools.packaging.places import HERE, ROOT

_LGPL: Final = "lgpl-2.1.txt"
_LIBRARIES: Final = {
    # The start of a shared library's name, without "lib": its project and its licence.
    "asound": ("ALSA", _LGPL),
    "brotli": ("Brotli", "brotli.txt"),
    "expat": ("Expat", "expat.txt"),
    "ffi": ("libffi", "libffi.txt"),
    "flac": ("FLAC", "flac.txt"),
    "fluidsynth": ("FluidSynth", _LGPL),
    "freetype": ("FreeType", "freetype.txt"),
    "harfbuzz": ("HarfBuzz", "harfbuzz.txt"),
    "jpeg": ("The Independent JPEG Group's software", "jpeg.txt"),
    "mpg123": ("mpg123", _LGPL),
    "ogg": ("Ogg", "ogg-vorbis.txt"),
    "opus": ("Opus", "opus.txt"),
    "opusfile": ("opusfile", "opusfile.txt"),
    "png": ("libpng", "png.txt"),
    "python": ("Python", "python.txt"),
    "sdl2": ("SDL", "sdl2.txt"),
    "sdl2_image": ("SDL_image", "sdl2_image.txt"),
    "sdl2_mixer": ("SDL_mixer", "sdl2_mixer.txt"),
    "sdl2_ttf": ("SDL_ttf", "sdl2_ttf.txt"),
    "sharpyuv": ("libwebp", "webp.txt"),
    "sndfile": ("libsndfile", _LGPL),
    "tiff": ("LibTIFF", "tiff.txt"),
    "vcruntime": ("Microsoft Visual C++ runtime", "(redistributable under Microsoft's terms)"),
    "vorbis": ("Vorbis", "ogg-vorbis.txt"),
    "wavpack": ("WavPack", "wavpack.txt"),
    "webp": ("libwebp", "webp.txt"),
    "xmp": ("libxmp", "xmp.txt"),
    "z.": ("zlib", "zlib.txt"),
    "zlib": ("zlib", "zlib.txt"),
}
_ALWAYS: Final = ("python", "expat", "zlib", "harfbuzz")
"""On some platforms these are linked into other files."""
_LICENCE_SUFFIXES: Final = ("", ".txt", ".md", ".rst", ".APACHE", ".BSD", ".chromium")
_INTRODUCTION: Final = """\
Cascade's own licence is cascade.txt, and NOTICE.txt credits its art and fonts. The package also
holds the software below, unchanged, with each licence in this folder. The libraries under the LGPL
are separate files, which you may replace. Each project publishes its source, and pygame-ce's
source says which versions of the libraries it is built with.
"""


def gather(folder: Path, files: Iterable[str], modules: Iterable[str]) -> None:
    """`files` and `modules` are the names of all that the package holds."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    shutil.copy(ROOT / "LICENSE", folder / "cascade.txt")
    shutil.copy(ROOT / "NOTICE", folder / "NOTICE.txt")
    shutil.copy(_python_licence(), folder / "python.txt")
    for text in (ROOT / "assets").glob("*/LICENSE*"):
        shutil.copy(text, folder / f"assets-{text.parent.name}-{text.name}")

    credits = dict(map(library, [*_ALWAYS, *filter(is_shared_library, files)]))
    credits["sse2neon, in pygame-ce"] = "sse2neon.txt"
    for name in {_LGPL, *credits.values()}:
        if (HERE / "licences" / name).exists():
            shutil.copy(HERE / "licences" / name, folder)
    owners = packages_distributions()
    projects = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    for project in sorted(projects - {"cascade-solitaire", "cascade_solitaire"} | {"pyinstaller"}):
        found = distribution(project)
        credits[f"{found.name} {found.version}"] = _copy_licences(project, folder)
    lines = [f"{name:<40}{credits[name]}" for name in sorted(credits, key=str.lower)]
    (folder / "README.txt").write_text("\n".join([_INTRODUCTION, *lines, ""]), "utf-8")


def is_shared_library(file: str) -> bool:
    return bool(re.search(r"^lib.*\.so(\.|$)|\.dll$|\.dylib$", Path(file).name, re.IGNORECASE))


def library(file: str) -> tuple[str, str]:
    name = Path(file).name.lower().removeprefix("lib")
    starts = [start for start in _LIBRARIES if name.startswith(start)]
    if not starts:
        sys.exit(f"No licence is known for {file}: add it to tools/packaging/licences.py.")
    return _LIBRARIES[max(starts, key=len)]


def _python_licence() -> Path:
    prefix, library = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    for path in (library / "LICENSE.txt", prefix / "LICENSE.txt", prefix / "LICENSE_PYTHON.txt"):
        if path.exists():
            return path
    sys.exit(f"Python's licence is not in {prefix}.")


def _copy_licences(project: str, folder: Path) -> str:
    if project == "pygame-ce":
        return _LGPL
    texts = [
        file.locate()
        for file in distribution(project).files or ()
        if re.search(r"LICEN[CS]E|COPYING", file.name) and file.suffix in _LICENCE_SUFFIXES
    ]
    if not texts:
        sys.exit(f"{project} comes with no licence.")
    name = f"{project.lower()}.txt"
    (folder / name).write_bytes(b"\n\n".join(Path(text).read_bytes() for text in texts))
    return name
