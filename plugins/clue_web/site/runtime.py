"""Pyodide, which runs Python in a browser: where a site gets it from."""

from pathlib import Path
from typing import Any

from clue_core import BadFile, read_bytes

# 314.0.8 no longer keeps iOS from WebAssembly's garbage collection, which has crashed Safari there:
# https://github.com/pyodide/pyodide/issues/5428
VERSION = "314.0.7"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
FOLDER = "pyodide/"
MAX_BYTES = 64 * 1024 * 1024

# Many hosts give .mjs a type that browsers refuse to run, so our copies end in .js.
SCRIPTS = {"pyodide.mjs": "pyodide.js", "pyodide.asm.mjs": "pyodide.asm.js"}
DATA = {"pyodide.asm.wasm": 9_598_218, "python_stdlib.zip": 2_545_637, "pyodide-lock.json": 119_077}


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


def runtime_addresses(source: Path | None) -> list[str]:
    """What a site needs for playing offline, besides its own files."""
    return [] if source else [CDN + name for name in (*SCRIPTS, *DATA)]


def _described(base: str, scripts: list[str], size: int) -> dict[str, Any]:
    """`size` is of the files that the loader fetches, for the progress bar."""
    return {"base": base, "scripts": scripts, "size": size}
