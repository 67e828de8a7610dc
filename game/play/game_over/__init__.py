"""Tells when nothing more can be done in the game on the table."""
