"""Compiles the solver with mypyc. Where that fails, the install succeeds uncompiled."""

import os
from pathlib import Path
from typing import Any

from mypyc.build import mypycify
from setuptools import find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

SOLVER = Path("game/solver")
# run.py watches the same files, to know when to rebuild.
COMPILED = [SOLVER / "budget.py", SOLVER / "search.py", *sorted(SOLVER.glob("kernels/*/[!_]*.py"))]
OPTIMISATION = os.environ.get("MYPYC_OPT_LEVEL", "3")
WITHOUT_MSVC = os.name == "nt" and "CC" in os.environ


class BuildAllOrNothing(build_ext):
    """Each small module needs the shared library, and without it would hide a working source."""

    def finalize_options(self) -> None:
        super().finalize_options()
        if WITHOUT_MSVC:
            self.compiler = "mingw32"

    def build_extensions(self) -> None:
        try:
            for extension in self.extensions:
                self.build_extension(extension)
        except (BaseError, CCompilerError) as error:
            self.warn(f"the solver is left uncompiled: {error}")
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)


extensions: list[Any] = mypycify(
    ["--config-file=", "--strict", *(path.as_posix() for path in COMPILED)],
    opt_level=OPTIMISATION,
    debug_level="0",
    # Inside the package, so that a packager which collects `game` finds the shared library.
    group_name="game.solver.native",
)
for extension in extensions:
    extension.optional = True
    flags = [f"-O{OPTIMISATION}", "-fwrapv"] if WITHOUT_MSVC else extension.extra_compile_args
    # A newer compiler's new warning is no reason to go without.
    extension.extra_compile_args = [flag for flag in flags if flag != "-Werror"]

setup(
    packages=[*find_packages(include=["game", "game.*"]), "game.assets"],
    package_dir={"game": "game", "game.assets": "assets"},
    package_data={"game": ["py.typed"], "game.assets": ["**/*"]},
    include_package_data=False,
    ext_modules=extensions,
    cmdclass={"build_ext": BuildAllOrNothing},
)
