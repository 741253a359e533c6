"""What a release promises: whatever exists and is shown in the manual, and its sentence ids.

`python -m tests.tools.surface` pins these. It unpins what the manual has stopped showing, and
prints that for the changelog. It never unpins a thing that is gone: delete that line yourself.
"""

import ast
import inspect
import re
import textwrap
from importlib import import_module

import attrs
import click

from clue_core import Plugins, Ruleset, Wording, hooks
from clue_core.cli.group import main
from clue_core.plugin_loading import HOOKS
from clue_core.reading.key_kinds import key_types
from clue_core.table.record import EVENTS
from clue_core.words.replacements import slots_of
from tests.tools.keys_reference import rows
from tests.tools.manual import ROOT, manual, words
from tests.web.hosting import routes_by_page

PINNED = ROOT / "tests" / "project" / "compatibility" / "surface.txt"
SENTENCES = PINNED.with_name("sentences.txt")
PACKAGES = ["clue_core", "clue_core.testing"]
PACKAGES += sorted(path.name for path in ROOT.glob("plugins/clue_*"))
# What the manual's examples call an object, where that is not its class's name in small letters.
CALLED = {"GameView": "game", "SeatView": "seat", "TurnSoFar": "turn"}


def exports():
    """Each name that a package exports, with its value."""
    for package in map(import_module, PACKAGES):
        for name in getattr(package, "__all__", ()):
            yield f"{package.__name__}.{name}", getattr(package, name)


def arguments(function):
    """Each argument's name, with its position, or `*` for a keyword alone."""
    if not inspect.isfunction(function):
        return {}
    given = [it for it in inspect.signature(function).parameters.values() if it.name != "self"]
    return {
        it.name: "*" if it.kind is it.KEYWORD_ONLY else position
        for position, it in enumerate(given)
        if not it.name.startswith("_")
    }


def set_in_body(cls):
    """The attributes that a class declares in its body, or sets on `self`."""
    body = ast.parse(textwrap.dedent(inspect.getsource(cls))).body[0]
    found = {*vars(cls), *inspect.get_annotations(cls)}
    for it in ast.walk(body):
        stored = isinstance(it, ast.Attribute) and isinstance(it.ctx, ast.Store)
        if stored and getattr(it.value, "id", None) == "self":
            found.add(it.attr)
    return found


def members(cls):
    """A class's public attributes and methods, with those from base classes of ours."""
    ours = [base for base in cls.__mro__ if base.__module__.startswith("clue_")]
    names = {name for base in ours for name in set_in_body(base)}
    return {name: getattr(cls, name, None) for name in names if not name.startswith("_")}


class Surface:
    """A line for each thing that `exists`, and those of them that are `shown`."""

    def __init__(self, pages=None):
        self.pages = (manual() if pages is None else pages).values()
        self.code = "\n".join(page.code for page in self.pages)
        self.words = words(self.code)
        self.exists, self.shown = set(), set()
        self._add_python()
        self._add_commands()
        self._add_data()

    def _add(self, line, shown):
        self.exists.add(line)
        if shown:
            self.shown.add(line)

    def _add_python(self):
        for full, value in exports():
            name = full.rpartition(".")[2]
            pages = [page for page in self.pages if name in page.words]
            self._add(full, pages)
            if inspect.isclass(value):
                self._add_class(full, value, pages)
            else:
                self._add_arguments(full, value, pages)
        for hook in HOOKS:
            self._add(f"hook {hook}", hook in self.words)
            self._add_arguments(f"hook {hook}", getattr(hooks, hook), self.pages)

    def _add_class(self, full, cls, pages):
        """A member is shown on a page that names its class, or anywhere as `table.member`."""
        called = CALLED.get(cls.__name__, cls.__name__.lower())
        self._add_arguments(full, cls.__init__, pages)
        for name, member in members(cls).items():
            showing = [page for page in pages if name in page.words]
            if pages:
                showing += [page for page in self.pages if f"{called}.{name}" in page.code]
            self._add(f"{full}.{name}", showing)
            self._add_arguments(f"{full}.{name}", member, showing)

    def _add_arguments(self, full, function, pages):
        """An argument is shown in a passage that names its function."""
        name = re.split("[. ]", full)[-1]
        passages = [words(it) for page in pages for it in page.passages if name in it]
        beside = {word for passage in passages if name in passage for word in passage}
        for argument, position in arguments(function).items():
            self._add(f"{full}({position} {argument})", argument in beside)

    def _add_commands(self):
        context = click.Context(main)
        for name in main.list_commands(context):
            self._add(f"clue {name}", name in self.words)
            for parameter in main.get_command(context, name).params:
                for flag in (it for it in parameter.opts if it.startswith("-")):
                    self._add(f"clue {name} {flag}", shown=True)  # By `--help`.
        for page, routes in routes_by_page().items():
            for route in routes:
                self._add(f"route {page} {route}".strip(), words(route) <= self.words)

    def _add_data(self):
        plugins = Plugins()
        for key, _, _ in rows(plugins.file_class()):
            self._add(f"key {key}", shown=True)  # The reference is made of them.
        for plugin in plugins.all:
            for key in key_types(plugins.options_class(plugin.name)):
                self._add(f"key plugins.{plugin.name}.{key}", key in self.words)
        for kind, cls in EVENTS.items():
            for name in attrs.fields_dict(cls):
                self._add(f"event {kind}.{name}", name in self.words)
        for name in plugins.bots():
            self._add(f"bot {name}", name in self.words)
        for name in plugins.rulesets():
            self._add(f"ruleset {name}", name in self.code)


def sentences():
    """Each sentence's id, with its slots."""
    for id, text in Wording(Ruleset()).sentences().items():
        slots = {f"{{{name}}}" for name, _ in slots_of(text) if name not in ("noun", "case")}
        yield " ".join([id, *sorted(slots)])


def read(file):
    return set(file.read_text(encoding="utf-8").splitlines())


def write(file, lines):
    file.write_text("".join(f"{line}\n" for line in sorted(lines)), encoding="utf-8")


def pin():
    surface, pinned = Surface(), read(PINNED)
    for line in sorted(pinned & surface.exists - surface.shown):
        print(f"No longer shown: {line}")
    write(PINNED, surface.shown | (pinned - surface.exists))
    # Today's line takes the place of an id's earlier one, unless it has lost a slot.
    today = {line.split()[0]: line for line in sentences()}
    kept = {it for it in read(SENTENCES) if not words(it) <= words(today.get(it.split()[0], ""))}
    write(SENTENCES, kept | {*today.values()})


if __name__ == "__main__":
    pin()
