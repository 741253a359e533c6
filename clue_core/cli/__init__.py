"""The `clue` command group, and the flags that its commands share."""
