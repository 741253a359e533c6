"""The hook reference covers everything. test_examples.py and test_docs.py run its examples."""

import re
from pathlib import Path

import attrs
import pytest

import clue_core
from clue_core import Effect, GameView
from clue_core.plugin_loading import HOOKS
from tests.tools.manual import BLOCK, ROOT

PAGE = (ROOT / "docs" / "hooks.md").read_text(encoding="utf-8")
TUTORIAL = (ROOT / "docs" / "plugins.md").read_text(encoding="utf-8")


def public(base):
    named = [getattr(clue_core, name) for name in clue_core.__all__]
    return [it for it in named if isinstance(it, type) and issubclass(it, base) and it is not base]


def examples():
    """The source of the plugins that the two pages show or link to."""
    shown = [body for _, title, body in BLOCK.findall(PAGE + TUTORIAL) if title.endswith(".py")]
    linked = [file for file in Path(__file__).parent.glob("examples/*.py") if file.name in PAGE]
    return "".join([*shown, *(file.read_text(encoding="utf-8") for file in linked)])


def signature(cls):
    return f"`{cls.__name__}({', '.join(field.name for field in attrs.fields(cls))})`"


@pytest.mark.parametrize("hook", HOOKS)
def test_a_hook_has_a_row_with_its_arguments_and_an_example(hook):
    code = getattr(clue_core.hooks, hook).__code__
    assert f"| `{hook}({', '.join(code.co_varnames[: code.co_argcount])})` |" in PAGE
    assert f"def {hook}(" in examples()


@pytest.mark.parametrize("effect", public(Effect), ids=lambda cls: cls.__name__)
def test_an_effect_has_a_row_with_its_fields_and_an_example(effect):
    has_row = f"| {signature(effect)} |" in re.sub(r'=(None|""|False|\{\})', "", PAGE)
    assert has_row, f"docs/hooks.md needs a row for {signature(effect)}"
    has_example = re.search(rf"yield (clue\.)?{effect.__name__}\(", examples())
    assert has_example, "an example in docs/hooks.md must yield it"


def test_every_attribute_of_the_view_is_listed():
    names = [name for name in dir(GameView) if not name.startswith("_")]
    assert [name for name in names if f"`{name}`" not in PAGE] == []
