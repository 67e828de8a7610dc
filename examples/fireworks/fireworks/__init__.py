"""Fireworks, an add-on for Cascade. docs/add-ons.md walks through it."""
