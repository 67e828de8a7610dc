"""Searches turned into advice: hints, reasons, reviews, chances and game over."""
