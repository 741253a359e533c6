"""Rules that need code, one plugin to a module. The public names are in `__init__.pyi`.

Every `clue` command imports these modules, so each puts off what is slow to import. Names of the
core are looked up on use, as `clue.Moved`, and the options, which need attrs, are in `options`.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
