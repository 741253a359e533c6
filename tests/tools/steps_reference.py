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
TABLES = {
    "dice.NAME": m.Die,
    "counters.NAME": m.Counter,
    "decks.NAME": m.Deck,
    "decks.NAME.cards.NAME": m.DeckCard,
    "powers.NAME": m.Power,
    "rules.NAME": m.Rule,
}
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


def quoted(words):
    return ", ".join(f"`{json.dumps(word)}`" for word in words)


def meaning_of(cls, key):
    field = field_of(cls, key)
    meaning = field.metadata["doc"]
    others = [word for word in words_of(key_types(cls)[key]) if word != field.default]
    if isinstance(field.default, bool | int | str):
        meaning += f" Default {quoted([field.default])}."
    return meaning + (f" Also {quoted(others)}." if others else "")


def own_keys():
    """A row for each key of each table, but for the keys that several share."""
    for name, cls in TABLES.items():
        for key in key_types(cls):
            if key not in shared_keys():
                yield [f"`{name}.{key}`", meaning_of(cls, key)]


def shared_keys():
    """The keys that a deck's card and a power both have."""
    return [key for key in key_types(m.Power) if key in key_types(m.DeckCard)]


def tables():
    of_rules = ", ".join(f"`{key}`" for key in shared_keys() if key in key_types(m.Rule))
    shared = [[f"`{key}`", meaning_of(m.Power, key)] for key in shared_keys()]
    return "\n".join(
        [
            table(["Key", "Meaning"], own_keys()),
            f"A power and a deck's card also have the keys below, and a rule has {of_rules}.\n",
            table(["Key", "Meaning"], shared),
        ]
    )


def verb_row(cls):
    if cls.is_word:
        return [f'`"{cls.verb}"`', cls.__doc__]
    meaning, kinds = cls.__doc__, key_types(cls)
    said = {*words_of(key_types(m.Step)["who"]), *re.findall(r'"([^"]+)"', meaning)}
    if words := [word for word in words_of(kinds[cls.verb]) if word not in said]:
        meaning += f" It also takes {quoted(words)}."
    for key in list(kinds)[1:]:
        if key not in key_types(m.Step):
            meaning += f" `{key}`: {meaning_of(cls, key)}"
    return [f"`{{ {cls.verb} = {cls.example} }}`", meaning]


def sections():
    who = quoted(words_of(key_types(m.Step)["who"]))
    conditions = [[f"`{key}`", meaning_of(m.Condition, key)] for key in key_types(m.Condition)]
    return {
        "tables": tables(),
        "triggers": table(["`on`", "The rule fires"], map(verb_row, m.TRIGGERS.values())),
        "steps": table(["Step", "What it does"], map(verb_row, m.STEPS.values())),
        "who": f"`who` is a player's name, or one of {who}.\n",
        "conditions": table(["Key", "Holds if"], conditions),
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
