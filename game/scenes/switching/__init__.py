"""Holds the scene that is on, and changes it for another."""
