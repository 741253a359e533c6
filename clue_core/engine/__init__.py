"""The rules: no I/O, no clock and no global random state."""
