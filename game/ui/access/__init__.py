"""The window as a screen reader, a listener or a test reads it."""
