"""Searches for a win or a proof of loss, and the fair hints and grades built on them."""
