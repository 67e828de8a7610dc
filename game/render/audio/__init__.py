"""Sounds, and the device that plays them."""
