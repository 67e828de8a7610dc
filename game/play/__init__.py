"""The current game, dealing, the controller and the cursor. No pygame here."""
