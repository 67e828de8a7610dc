"""Choosing a font for a text, and wrapping it."""
