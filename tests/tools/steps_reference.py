"""Writes the reference of docs/rules-without-code.md from the classes."""

import json
import re
from pathlib import Path
from typing import Annotated, Literal, get_args, get_origin

import attrs

import clue_mechanics as m
from clue_core import Runaway, field_of, key_types
from clue_mechanics import limits

PAGE = Path(__file__).parents[2] / "docs" / "rules-without-code.md"
LIMITS = {
    "Further dice": limits.MAX_DICE,
    "Faces of one die": limits.MAX_FACES,
    "Counters": limits.MAX_COUNTERS,
    "A start, a cost, or what one step adds": limits.MAX_AMOUNT,
    "Decks": limits.MAX_DECKS,
    "Cards in one deck": limits.MAX_DECK_SIZE,
    "Kinds of card, in all decks together": limits.MAX_KINDS,
    "Powers": limits.MAX_POWERS,
    "Rules": limits.MAX_RULES,
    "Steps in one rule, card or power": limits.MAX_STEPS,
    "Steps in all of them together": limits.MAX_ALL_STEPS,
    "Groups and choices inside each other": limits.MAX_NESTING,
    "Cards in one question": limits.MAX_CARDS_ASKED,
    "Labels in one choice": limits.MAX_OPTIONS,
    "Counters set and cards dealt as the game begins, at the largest table": limits.MAX_OPENING,
}


def table(heads, rows):
    lines = [heads, ["---"] * len(heads), *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def words_of(kind):
    """The fixed words that a key takes, but not those of the steps or triggers inside it."""
    if get_origin(kind) is Literal:
        return list(get_args(kind))
    parts = get_args(kind)[:1] if get_origin(kind) is Annotated else get_args(kind)
    return [] if any(map(attrs.has, parts)) else [w for part in parts for w in words_of(part)]


def key_row(cls, key):
    field = field_of(cls, key)
    plain = isinstance(field.default, bool | int | str)
    others = [f'`"{word}"`' for word in words_of(key_types(cls)[key]) if word != field.default]
    meaning = field.metadata["doc"] + (f" Also {', '.join(others)}." if others else "")
    return [f"`{key}`", f"`{json.dumps(field.default)}`" if plain else "", meaning]


def keys(cls):
    return table(["Key", "Default", "Meaning"], [key_row(cls, key) for key in key_types(cls)])


def verb_row(cls):
    if cls.is_word:
        return [f'`"{cls.verb}"`', cls.__doc__]
    meaning, kinds = cls.__doc__, key_types(cls)
    if words := [word for word in words_of(kinds[cls.verb]) if f'"{word}"' not in meaning]:
        meaning += " It takes " + ", ".join(f'`"{word}"`' for word in words) + "."
    for key in list(kinds)[1:]:
        if key not in key_types(m.Step):
            _, default, line = key_row(cls, key)
            meaning += f" `{key}`{f' ({default})' if default else ''}: {line}"
    return [f"`{{ {cls.verb} = {cls.example} }}`", meaning]


def sections():
    tables = {
        "dice.NAME": m.Die,
        "counters.NAME": m.Counter,
        "decks.NAME": m.Deck,
        "decks.NAME.cards.NAME": m.DeckCard,
        "powers.NAME": m.Power,
        "rules.NAME": m.Rule,
    }
    return {
        "tables": "\n".join(
            f"`[{it}]`: {cls.__doc__}\n\n{keys(cls)}" for it, cls in tables.items()
        ),
        "triggers": table(["`on`", "The rule fires"], map(verb_row, m.TRIGGERS.values())),
        "steps": table(["Step", "What it does"], map(verb_row, m.STEPS.values())),
        "step keys": keys(m.Step),
        "conditions": table(
            ["Key", "Holds if"], [key_row(m.Condition, key)[::2] for key in key_types(m.Condition)]
        ),
        "limits": table(["In a ruleset", "Limit"], [[it, f"{n:,}"] for it, n in LIMITS.items()]),
        "limits of play": table(
            ["In play", "Rules without code", "A Python plugin"],
            [
                [it.what, *(f"{n:,}" if n else "" for n in (it.cut_short, it.stopped))]
                for it in Runaway
            ],
        ),
    }


def page():
    text = PAGE.read_text(encoding="utf-8")
    for name, section in sections().items():
        before, _, after = re.split(f"(?s)(?<=<!-- {name} -->\n)(.*)(?=<!-- /{name} -->)", text)
        text = before + section + after
    return text
