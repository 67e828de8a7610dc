"""Installed files, links, the clipboard and the system's settings."""
