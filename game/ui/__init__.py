"""Widgets, their layout, focus and touch. This package knows nothing of any game."""
