"""Mines the tables in `assets/challenges`. docs/developers/coach.md has the method."""
