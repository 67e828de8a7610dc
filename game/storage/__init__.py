"""What the data folder holds: games in progress, settings and statistics."""
