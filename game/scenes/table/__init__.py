"""The table scene, which the modern and classic tables share."""
