"""Mines the tables in `assets/challenges`. docs/developers/challenge-tables.md has the method."""
