"""Reads a board drawn in a spreadsheet."""
