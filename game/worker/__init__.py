"""Runs the searches in other processes."""
