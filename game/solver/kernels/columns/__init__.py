"""Kernels for games that build on columns: a beam for wins and an exhaustive proof for losses."""
