"""The table in a browser: `clue serve`."""
