"""Widgets, their layout, focus and touch. It knows no game."""
