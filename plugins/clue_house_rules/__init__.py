"""Rules that need code, one plugin to a module.

Every `clue` command imports these modules, so each puts off what is slow to import. Names of the
core are looked up on use, as `clue.Moved`, and the options, which need attrs, are in `options`.
"""

__all__: list[str] = []
