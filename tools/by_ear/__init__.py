"""Rigs that meet the game as a screen reader does, on a private bus."""
