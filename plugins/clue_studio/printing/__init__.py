"""`clue print`: each part of the game lays out pages of shapes, and `pdf` paints them."""
