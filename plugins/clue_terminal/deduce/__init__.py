"""`clue deduce`: the assistant for a game at a real table."""
