"""Keeps programs written against an earlier release working. Our own code never uses it."""
