"""Text to games and back: saves, positions and boards."""
