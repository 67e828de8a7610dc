"""The window, the loop, recovery from errors, and the self-test."""
