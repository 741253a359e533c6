"""Every `Fault` that the project declares, in whichever module."""

import re
from functools import cache
from importlib import import_module
from pathlib import Path

from clue_core import Fault

ROOT = Path(__file__).parents[2]


@cache
def declared_faults() -> list[Fault]:
    found: dict[Fault, None] = {}
    for package in (ROOT / "clue_core", *sorted(ROOT.glob("plugins/clue_*"))):
        for file in sorted(package.rglob("*.py")):
            if re.search(r"= (clue\.)?Fault\(", file.read_text(encoding="utf-8")):
                name = ".".join(file.relative_to(package.parent).with_suffix("").parts)
                values = vars(import_module(name)).values()
                found |= dict.fromkeys(it for it in values if isinstance(it, Fault))
    return list(found)
