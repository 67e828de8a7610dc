"""The kiosk's files: its settings, its counts and the visit in progress. No pygame here."""
