"""All that a player reads: the catalogues' host, and the game's own sentences."""
