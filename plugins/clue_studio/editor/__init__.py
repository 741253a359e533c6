"""`clue studio`: an editor in a browser, for a TOML file that stays the one truth."""
