"""Fireworks, an add-on for Cascade. docs/developers/add-ons.md walks through it."""
