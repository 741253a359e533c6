"""The commands for an author at a terminal, a file each. `clue studio` is in `editor`."""
