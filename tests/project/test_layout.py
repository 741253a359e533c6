"""The shape of the source: a small engine, no circles of imports, and documented names."""

import ast
import re
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PACKAGES = {path.name: path for path in [ROOT / "clue_core", *sorted(ROOT.glob("plugins/clue_*"))]}


def lines_of_code(file):
    """All lines but blanks, imports, comments and docstrings."""
    source = file.read_text(encoding="utf-8")
    rows = dict(enumerate(source.splitlines(), 1))
    for node in ast.walk(ast.parse(source)):
        docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if docstring or isinstance(node, ast.Import | ast.ImportFrom):
            rows |= dict.fromkeys(range(node.lineno, node.end_lineno + 1), "")
    return sum(row.strip()[:1] not in ("", "#") for row in rows.values())


def test_the_engine_stays_small():
    assert sum(map(lines_of_code, ROOT.glob("clue_core/engine/*.py"))) < 1500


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


@pytest.mark.parametrize("package", PACKAGES)
def test_the_manual_names_all_that_is_public(package):
    manual = "".join(page.read_text(encoding="utf-8") for page in ROOT.glob("docs/*.md"))
    words = {*re.findall(r"\w+", " ".join(re.findall(r"```.*?```|`[^`]+`", manual, re.DOTALL)))}
    assert sorted({*import_module(package).__all__} - words) == []
