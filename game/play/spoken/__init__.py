"""Positions and moves in words, for playing by ear. No hidden face is ever named."""
