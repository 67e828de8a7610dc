"""Cascade: thirty games of solitaire, with a solver that proves its deals."""

from game.compat import old_paths

__version__ = "1.1.0"

old_paths.install()
