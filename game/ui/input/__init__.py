"""Touches, taps, keys and typed text."""
