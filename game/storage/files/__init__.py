"""Writes the data folder safely."""
