"""Makes the parts of the manual that follow from the game: its pictures and the page of rules."""
