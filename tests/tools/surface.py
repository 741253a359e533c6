"""Lists all that a release must keep. `python -m tests.tools.surface` adds what is new."""

import ast
import inspect
import re
import textwrap
from functools import cached_property
from importlib import import_module
from pathlib import Path

import attrs
import click

from clue_core import Plugins, Ruleset, Wording, hooks
from clue_core.cli.group import main
from clue_core.plugin_loading import HOOKS
from clue_core.reading.key_kinds import key_types
from clue_core.table.record import EVENTS
from tests.tools.keys_reference import rows
from tests.web.hosting import routes_by_page

PINNED = Path(__file__).parents[1] / "project" / "compatibility" / "surface.txt"
PACKAGES = ["clue_core", "clue_core.testing"]
PACKAGES += sorted(path.name for path in (Path(__file__).parents[2] / "plugins").glob("clue_*"))
MADE_BY_THE_ENGINE = {"Destinations", "GameView", "Layout", "Record", "Table"}
# How the referee runs, checks and words a step. They take private types, and the manual says so.
REFEREES_OWN = {
    *("do_it", "run", "perform", "read_out", "slips", "branches", "sentence", "told", "clauses"),
    *("with_conditions", "needs_board", "needs_card", "needs_turn", "fires_once", "is_shut"),
    *("of_rooms", "of_door", "rules_by_trigger", "asking_for"),
}


def arguments(name, function):
    """A line for each argument, so that a later release may add one. Position counts too."""
    for n, it in enumerate(inspect.signature(function).parameters.values()):
        if it.name != "self" and not it.name.startswith("_"):
            yield f"{name}({'*' if it.kind is it.KEYWORD_ONLY else n} {it.name})"


def names():
    for package in map(import_module, PACKAGES):
        for name in package.__all__:
            full, value = f"{package.__name__}.{name}", getattr(package, name)
            yield full
            if inspect.isfunction(value):
                yield from arguments(full, value)
            elif inspect.isclass(value):
                private = REFEREES_OWN if package.__name__ == "clue_mechanics" else ()
                lines = members(full, value)
                yield from (it for it in lines if re.split("[.(]", it)[2] not in private)


def own_and_inherited(cls):
    """A private base class is part of the class that is public."""
    bases = [base for base in cls.__mro__[:0:-1] if base.__name__.startswith("_")]
    return {name: it for base in (*bases, cls) for name, it in vars(base).items()}


def attributes(cls):
    """Plain attributes: those declared or set in the class's body, and those that it sets on self."""
    body = ast.parse(textwrap.dedent(inspect.getsource(cls))).body[0]
    declared = [it.target for it in body.body if isinstance(it, ast.AnnAssign)]
    declared += [name for it in body.body if isinstance(it, ast.Assign) for name in it.targets]
    names = {it.id for it in declared if isinstance(it, ast.Name)}
    for it in ast.walk(body):
        if isinstance(it, ast.Attribute) and isinstance(it.ctx, ast.Store):
            names |= {it.attr} if getattr(it.value, "id", None) == "self" else set()
    return {name for name in names if name[0] != "_"}


def members(full, cls):
    yield from (f"{full}.{name}" for name in attributes(cls))
    if hasattr(cls, "kind"):
        yield f"{full}.kind"
    if attrs.has(cls):
        yield from (f"{full}.{it.name}" for it in attrs.fields(cls) if it.name[0] != "_")
    for name, member in own_and_inherited(cls).items():
        if name == "__init__" and cls.__name__ in MADE_BY_THE_ENGINE:
            continue
        if inspect.isfunction(member) and (name == "__init__" or name[0] != "_"):
            yield from [f"{full}.{name}", *arguments(f"{full}.{name}", member)]
        elif name[0] != "_" and (
            isinstance(member, property | cached_property | classmethod)
            or inspect.isdatadescriptor(member)
        ):
            yield f"{full}.{name}"


def flags():
    context = click.Context(main)
    for name in main.list_commands(context):
        yield f"clue {name}"
        for parameter in main.get_command(context, name).params:
            yield from (f"clue {name} {flag}" for flag in parameter.opts if flag[0] == "-")


def routes():
    return [
        f"route {page} {route}".strip() for page, all in routes_by_page().items() for route in all
    ]


def surface():
    plugins = Plugins()
    lines = {*names(), *flags(), *routes()}
    lines |= {
        f"hook {line}" for hook in HOOKS for line in [hook, *arguments(hook, getattr(hooks, hook))]
    }
    lines |= {f"key {row.split('`')[1]}" for row in rows(plugins.file_class())}
    lines |= {f"event {kind}.{name}" for kind in EVENTS for name in attrs.fields_dict(EVENTS[kind])}
    lines |= {f"sentence {id}" for id in Wording(Ruleset()).sentences()}
    lines |= {f"bot {name}" for name in plugins.bots()}
    lines |= {f"ruleset {name}" for name in plugins.rulesets()}
    for plugin in plugins.all:
        lines |= {
            f"key plugins.{plugin.name}.{key}"
            for key in key_types(plugins.options_class(plugin.name))
        }
    return lines


def pinned():
    return set(PINNED.read_text().splitlines())


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in sorted(pinned() | surface())))
