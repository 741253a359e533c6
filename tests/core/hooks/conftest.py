from textwrap import dedent

import pytest


@pytest.fixture
def plugin(write):
    """Writes a plugin file, with every name of the core at hand and each hook decorated."""

    def write_plugin(source, name="mine"):
        hooks = dedent(source).replace("def clue_", "@hookimpl\ndef clue_")
        return write(f"{name}.py", f"from clue_core import *\n{hooks}\n")

    return write_plugin
