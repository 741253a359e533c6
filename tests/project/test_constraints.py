"""The tests run with the same libraries on every machine, and hear when one of those will change."""

import re
import subprocess
import sys
import tomllib
import warnings
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
LINES = (ROOT / "tests" / "constraints.txt").read_text(encoding="utf-8").splitlines()[1:]


def on(python, lines):
    """The requirements that hold for a version of Python, on Linux or on Windows."""
    versions = {"python_version": python, "python_full_version": f"{python}.0"}
    systems = [versions | {"sys_platform": system} for system in ("linux", "win32")]
    return [
        it
        for it in map(Requirement, lines)
        if not it.marker or any(map(it.marker.evaluate, systems))
    ]


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
def test_every_declared_library_is_pinned_within_its_bounds(python):
    pins = {it.name: str(it.specifier).removeprefix("==") for it in on(python, LINES)}
    extras = [line for extra in PROJECT["optional-dependencies"].values() for line in extra]
    unpinned = [
        str(library)
        for library in on(python, PROJECT["dependencies"] + extras)
        if (name := canonicalize_name(library.name)) != PROJECT["name"]
        and not (name in pins and library.specifier.contains(pins[name]))
    ]
    assert unpinned == [], "Run: python -m tests.tools.constraints"


def test_the_constraints_are_names_and_versions_alone():
    pin = re.compile(r"[a-z0-9-]+==[\w.]+( ; [\w .'<>=!()]+)?")
    assert [line for line in LINES if not pin.fullmatch(line)] == []


@pytest.mark.parametrize("kind", [DeprecationWarning, PendingDeprecationWarning, FutureWarning])
def test_a_deprecation_warning_is_an_error_here_and_in_a_process_that_a_test_starts(kind):
    with pytest.raises(kind):
        warnings.warn("soon gone", kind, stacklevel=1)
    script = f"import warnings; warnings.warn('soon gone', {kind.__name__})"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 1
