"""Kernels for games that are won by clearing the tableau."""
