"""The table in a browser: `clue serve`."""

__all__: list[str] = []
