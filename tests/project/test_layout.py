"""The shape of the source: no circles of imports."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGES = {path.name: path for path in [ROOT / "clue_core", *sorted(ROOT.glob("plugins/clue_*"))]}


def test_no_files_import_each_other_in_a_circle():
    """Imports inside functions and under TYPE_CHECKING count too."""
    files = {
        ".".join(file.relative_to(folder.parent).with_suffix("").parts): file
        for folder in PACKAGES.values()
        for file in folder.rglob("*.py")
    }
    imports = {name: set() for name in files}
    for name, file in files.items():
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                named = {node.module, *(f"{node.module}.{it.name}" for it in node.names)}
                imports[name] |= named & files.keys()
    assert len(list(TopologicalSorter(imports).static_order())) == len(files)
