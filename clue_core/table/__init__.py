"""Runs a game between players: the seats, the clocks and the record."""
