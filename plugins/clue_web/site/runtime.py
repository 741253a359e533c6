"""Pyodide, which runs Python in a browser: where a site gets it from."""

from pathlib import Path
from typing import Any

from clue_core import BadFile, read_bytes

VERSION = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
FOLDER = "pyodide/"
MAX_BYTES = 64 * 1024 * 1024

# Many hosts give .mjs a type that browsers refuse to run, so our copies end in .js.
SCRIPTS = {"pyodide.mjs": "pyodide.js", "pyodide.asm.mjs": "pyodide.asm.js"}
DATA = {"pyodide.asm.wasm": 9_597_892, "python_stdlib.zip": 2_545_550, "pyodide-lock.json": 119_077}


def runtime(source: Path | None) -> tuple[dict[str, Any], dict[str, bytes]]:
    """How the worker finds the runtime, and the files to put in the site for that."""
    if source is None:
        return _described(CDN, list(SCRIPTS), sum(DATA.values())), {}
    names = SCRIPTS | {name: name for name in DATA}
    if missing := [name for name in names if not (source / name).is_file()]:
        advice = f"`npm install pyodide@{VERSION}` puts Pyodide in node_modules/pyodide"
        raise BadFile.at(source, None, f"has no {missing[0]}. {advice}")
    files = {FOLDER + new: read_bytes(source / name, MAX_BYTES) for name, new in names.items()}
    size = sum(len(files[FOLDER + name]) for name in DATA)
    return _described(FOLDER, list(SCRIPTS.values()), size), files


def _described(base: str, scripts: list[str], size: int) -> dict[str, Any]:
    """`size` is of the files that the loader fetches, for the progress bar."""
    return {"base": base, "scripts": scripts, "data": list(DATA), "size": size}
