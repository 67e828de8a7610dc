"""Tools for developers, and what run.py needs to set up a checkout."""
