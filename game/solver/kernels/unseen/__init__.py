"""Searches for fair hints, which know only the cards that have been seen."""
