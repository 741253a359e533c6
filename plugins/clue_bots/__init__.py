"""The bots that come with the engine. `Plugins().bots()` has them by name."""

__all__: list[str] = []
