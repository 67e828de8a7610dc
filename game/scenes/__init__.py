"""The scenes that fill the window: the two tables and matches, with their panels."""
