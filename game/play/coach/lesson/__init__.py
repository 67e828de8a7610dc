"""Learn to play: a lesson that is derived from the ruleset."""
