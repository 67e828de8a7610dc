"""Cascade: thirty games of solitaire, with a solver that proves its deals."""

__version__ = "1.2.0"
