import os
import signal
import subprocess
import sys
import sysconfig
from random import Random

import pytest
from click.testing import CliRunner
from hypothesis import settings

from clue_core.cli.group import main
from tests.steady import CLUE, fixed_tokens

# Errors in a process that a test starts, as pyproject.toml makes them in this one.
DEPRECATIONS = "error::DeprecationWarning,error::PendingDeprecationWarning,error::FutureWarning"

# A shell starts a background job with Ctrl-C ignored, and the processes of the tests would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

if sys.platform == "win32":  # These name a pseudo-terminal or POSIX signals as they are imported.
    collect_ignore = ["terminal/test_pseudo_terminal.py", "lab/test_failures.py"]


def pytest_collection_modifyitems(items):
    if sys.platform == "win32":
        items[:] = [item for item in items if not item.get_closest_marker("posix")]


@pytest.fixture(autouse=True)
def own_folder(tmp_path, tmp_path_factory, monkeypatch):
    """Each test works in an empty folder, saves games to its own, and finds `clue` on the path."""
    monkeypatch.chdir(tmp_path)
    data = str(tmp_path_factory.mktemp("data"))
    monkeypatch.setenv("XDG_DATA_HOME", data)
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", data)  # platformdirs' own, for Windows.
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "cache"))
    monkeypatch.setenv("PYTHONWARNINGS", DEPRECATIONS)
    monkeypatch.setenv("PATH", f"{sysconfig.get_path('scripts')}{os.pathsep}{os.environ['PATH']}")


@pytest.fixture(autouse=True)
def no_luck(monkeypatch):
    """Whatever is given no seed gets the same ones each time that its test runs."""
    for module in ("clue_core.table.lineup", "clue_lab.api"):
        monkeypatch.setattr(f"{module}.token_hex", fixed_tokens())
    monkeypatch.setattr("clue_studio.drafting.fresh_edition.randbelow", Random(0).randrange)


@pytest.fixture
def clue():
    """Runs a command in this process. A traceback fails the test."""

    def run(*args, input=None):
        return CliRunner().invoke(main, list(map(str, args)), input=input, catch_exceptions=False)

    return run


@pytest.fixture
def clue_process():
    """Runs a command as its own process, with no terminal."""

    def run(*args, input="", **more):
        command = [*CLUE, *map(str, args)]
        return subprocess.run(command, input=input, capture_output=True, encoding="utf-8", **more)

    return run


@pytest.fixture
def write(tmp_path):
    """Writes a file in the test's folder, and returns its relative path."""

    def write_file(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return name

    return write_file
