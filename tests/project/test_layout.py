"""The shape of the source and of its tests."""

import ast
import re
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


def test_no_file_imports_a_test_file():
    """What two test files share has a file of its own."""
    importers = []
    for file in ROOT.glob("tests/**/*.py"):
        imports = re.findall(r"^ *(?:from|import) (?:tests|\.).*", file.read_text("utf-8"), re.M)
        if any(re.search(r"\btest_", line) for line in imports):
            importers.append(file.relative_to(ROOT).as_posix())
    assert importers == []


def test_the_tests_have_a_folder_for_each_package():
    folders = {
        file.relative_to(ROOT / "tests").parts[0] for file in ROOT.glob("tests/**/test_*.py")
    }
    assert folders == {"project", *(name.removeprefix("clue_") for name in PACKAGES)}
