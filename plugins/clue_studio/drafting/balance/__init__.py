"""Judges whether a board is fair."""
