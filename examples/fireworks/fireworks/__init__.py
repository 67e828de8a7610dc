"""Fireworks, an add-on for Cascade. docs/developers/games.md walks through it."""
