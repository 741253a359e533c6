"""The first Python that a site's worker runs. It makes what follows start sooner.

Pyodide keeps no compiled code, so most of a site's start goes on compiling what it imports.
"""

import gc
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any
from zipimport import zipimporter

SELDOM_USED = ("imagesize", "ipaddress", "platformdirs")


class _Importer(zipimporter):
    """The standard library is in a zip, whose usual importer compiles a module just to name it."""

    def get_filename(self, fullname: str) -> str:
        ending = "/__init__.py" if self.is_package(fullname) else ".py"
        return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


def start(folder: str, root: str, script: Any) -> object:
    """The `Worker` of the archive in `root`, which keeps its games in a folder."""
    # The installed plugins of this export, and then those that only the saved game still has.
    sys.path += [f"{root}/packages", *map(str, Path(folder).glob("game-*/packages"))]
    sys.path_hooks.insert(0, _Importer)
    sys.path_importer_cache.clear()
    for name in SELDOM_USED:
        _import_when_used(name)
    gc.disable()
    from clue_web.site.worker import Worker

    worker = Worker(folder, root, script)
    gc.freeze()
    gc.enable()
    return worker


def _import_when_used(name: str) -> None:
    """`importlib`'s lazy modules will not do: an `import` statement is enough to load them."""

    def load(attribute: str) -> object:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        if sys.modules[name] is stand_in:
            del sys.modules[name]
        return getattr(import_module(name), attribute)

    sys.modules[name] = stand_in = ModuleType(name)
    vars(stand_in)["__getattr__"] = load
