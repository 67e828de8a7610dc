"""The coach: hints, the win light, reviews and the solver's own play. No pygame here."""
