"""Nothing is forgotten for a step or an event. docs/contributing.md has the two recipes."""

import pkgutil
import tomllib
from collections.abc import Mapping
from importlib import import_module
from typing import Annotated, Literal, get_args, get_origin

import attrs
import pytest

import clue_core
from clue_core import (
    LANGUAGES,
    SWITCHES,
    Effect,
    Narrator,
    Plugins,
    key_types,
    load_ruleset,
    read_data,
    to_json,
)
from clue_core.engine import changes, effects, events
from clue_core.notebook import current_turn, notebook
from clue_core.reading.kinds import Names
from clue_core.table.record import EVENTS
from clue_mechanics import STEPS, TRIGGERS, RuleWords, Step, Trait, read_steps, steps
from clue_mechanics.verbs import by_verb
from clue_seat import happenings
from clue_strategy.worth.step_worths import WORTH
from clue_studio.editor.form_schema import form_schema
from clue_studio.editor.form_words import STEP_MENU, TRIGGER_MENU
from tests.tools.references import REFERENCES

CLASSIC = load_ruleset()
OF_THE_ENGINE = [cls for cls in EVENTS.values() if cls.__module__ == events.__name__]
NO_NEWS = {"sealed", "set_aside", "ranked", "forgiven", "timed_out", "triggered"}
NO_NEWS |= {"announced", "asked", "chose"}
READ_INLINE = {"suggested", "summoned", "passed", "disproved"}
UNTOLD = {"ranked", "asked"}
# No step leads to these, or `happenings.py` has a case of its own for them.
NO_OUTCOME = {"game", "sealed", "set_aside", "dealt", "began", "named", "handed_over", "turn"}
NO_OUTCOME |= {"rolled", "moved", "summoned", "suggested", "asked_for", "ranked", "asked"}
NO_OUTCOME |= {"accused", "peeked", "forgiven", "timed_out", "triggered", "used", "drew", "ended"}
WITH_DECISIONS = {"OneByOne", "Together", "Ask", "AskFor", "MovePiece", "ExtraTurn"}


def in_language(language):
    return attrs.evolve(CLASSIC, language=language)


def test_every_module_of_steps_is_in_the_vocabulary():
    for found in pkgutil.iter_modules(steps.__path__):
        defined = by_verb(Step, vars(import_module(f"{steps.__name__}.{found.name}")))
        assert defined.items() <= STEPS.items(), f"add {found.name} to _MODULES in vocabulary.py"


@pytest.mark.parametrize("verb", STEPS)
def test_a_step_has_its_traits_its_words_and_its_worth(verb):
    cls = STEPS[verb]
    assert cls.__doc__ and isinstance(cls.traits, Trait)
    written = f'"{verb}"' if cls.is_word else f"{{ {verb} = {cls.example} }}"
    [step] = read_steps(tomllib.loads(f"do = [{written}]")["do"], CLASSIC)
    told = {RuleWords(in_language(language)).steps([step]) for language in LANGUAGES}
    assert len(told) == len(LANGUAGES), "it needs a sentence in each language"
    assert [sentence for sentence in told if "{" in sentence] == []
    assert verb in WORTH, "it needs a worth in clue_strategy/worth/step_worths.py"


@pytest.mark.parametrize(("menu", "verbs"), [(STEP_MENU, STEPS), (TRIGGER_MENU, TRIGGERS)])
def test_each_step_and_trigger_has_its_line_in_the_studios_menu(menu, verbs):
    listed = [verb for lines in menu.values() for verb in lines]
    assert sorted(listed) == sorted(verbs), "add it in clue_studio/editor/form_words.py"


def unlabelled(shape, key):
    """The keys and choices within a part of the studio's schema that have no words."""
    for choice in shape.get("enum", ()):
        if str(choice).lower() not in shape.get("x-labels", ()):
            yield f"{key} = {choice}"
    for name, inner in shape.get("properties", {}).items():
        if name not in ("focus", "fit", "detectives"):  # These have controls of their own.
            yield from [name] if "x-label" not in inner else unlabelled(inner, name)
    for inner in (*shape.get("anyOf", ()), shape.get("items"), shape.get("additionalProperties")):
        if isinstance(inner, dict):
            yield from unlabelled(inner, key)


def test_each_key_and_choice_of_the_studios_forms_has_its_label():
    schema = form_schema(Plugins())
    keys = schema["properties"]
    tables = [it for name, it in keys.items() if name in SWITCHES or "x-plugin" in it]
    shapes = [*tables, *keys["plugins"]["properties"].values(), *schema["definitions"].values()]
    missing = {it for shape in shapes for it in unlabelled(shape, "")}
    assert not missing, "give each its words in KEYS of clue_studio/editor/form_words.py"


def sample(kind):
    """Any value of a type."""
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        names = {Names.SUSPECT: "Mrs. White", Names.ROOM: "Hall"}
        return names.get(args[1], "Rope")
    if origin is Literal:
        return args[0]
    if kind == tuple[clue_core.Card, ...]:
        return ("Mrs. White", "Rope", "Hall")
    if origin is tuple:
        return tuple(sample(arg) for arg in args if arg is not ...)
    if origin is Mapping:
        return {sample(args[0]): sample(args[1])}
    if args:
        return sample(args[0])
    return {int: 2, str: "Lamp", bool: True, clue_core.Ruleset: CLASSIC}[kind]


def any_event(cls):
    return cls(**{field: sample(kind) for field, kind in key_types(cls).items()})


@pytest.mark.parametrize("cls", OF_THE_ENGINE, ids=lambda cls: cls.kind)
def test_an_event_is_exported_told_noted_and_recorded(cls):
    assert cls.__name__ in clue_core.__all__, "export it in clue_core/__init__.pyi"
    is_read = cls in notebook._READERS or cls in current_turn._READERS or cls.kind in READ_INLINE
    assert is_read != (cls.kind in NO_NEWS), "give the notebook a reader, or list it in NO_NEWS"
    event = any_event(cls)
    for you in (None, "Mrs. White") if cls.kind not in UNTOLD else ():
        told = {Narrator(in_language(language), you).tell(event) for language in LANGUAGES}
        assert all(it and "{" not in it for it in told), "give it a case in narration.py"
        is_quoted = cls is events.Announced  # Its text is the plugin's own.
        assert is_quoted or len(told) == len(LANGUAGES), "it needs a sentence in each language"
    outcomes = {*happenings._EFFECTS, *happenings._OPENERS, *happenings.ANSWERS}
    advice = "list it in _EFFECTS of clue_seat/happenings.py, or in NO_OUTCOME"
    assert (cls.kind in outcomes) != (cls.kind in NO_OUTCOME), advice
    written = to_json(event)
    assert to_json(read_data(written, cls, CLASSIC, lenient=True)) == written


def test_every_effect_is_exported_and_does_something():
    defined = [
        it for it in vars(effects).values() if isinstance(it, type) and issubclass(it, Effect)
    ]
    assert [cls for cls in defined if cls.__name__ not in clue_core.__all__] == []
    idle = {cls.__name__ for cls in defined if cls not in changes.change.registry}
    assert idle == {"Effect", *WITH_DECISIONS}, "give it a function in engine/changes.py"


@pytest.mark.parametrize("reference", REFERENCES, ids=lambda module: module.PAGE.name)
def test_the_manual_has_the_classes_as_they_are(reference):
    is_current = reference.PAGE.read_text(encoding="utf-8") == reference.page()
    assert is_current, "run python -m tests.tools.references"
