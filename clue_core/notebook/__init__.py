"""What one player can know, from the events that player saw."""
