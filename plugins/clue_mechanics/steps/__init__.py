"""One class for each step: its keys, what it does, its sentence and its mistakes."""
