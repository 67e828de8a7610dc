"""Klondike's kernel."""
