"""Lays out new boards."""
