"""Every catalogue has every sentence and slot, and every id that the code names is in one."""

import re
from pathlib import Path

import pytest

from clue_core import LANGUAGES, Ruleset, Wording
from clue_core.words.catalogue import catalogue, domains
from clue_core.words.replacements import sentence_faults, slots_of

ROOT = Path(__file__).parents[2]


def needed_slots(id, text):
    """An edition's nouns are optional, and a singular may spell its count out."""
    optional = {"noun", "case", *(["name", "the"] * id.startswith(("game.form.", "game.square.")))}
    return {name for name, _ in slots_of(text)} - optional


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("domain", domains())
def test_a_catalogue_has_every_sentence_and_slot(domain, language):
    english, own = catalogue(domain, "en").sentences, catalogue(domain, language).sentences
    assert sorted(english.keys() ^ own.keys()) == []
    assert [id for id in own if not id.startswith(f"{domain}.")] == []
    assert [id for id in own if type(own[id]) is not type(english[id])] == []
    assert [id for id in own if needed_slots(id, own[id]) != needed_slots(id, english[id])] == []
    assert list(sentence_faults(Ruleset(language=language, sentences=own))) == []


@pytest.mark.parametrize("domain", domains())
def test_french_punctuation_cannot_be_parted_from_its_word(domain):
    loose = re.compile(r"« |[^,] [:;?!»]")  # After a comma, a sign is a thing to type.
    french = catalogue(domain, "fr").sentences
    assert [id for id, text in french.items() if loose.search(str(text))] == []


def test_every_sentence_that_the_code_says_is_in_a_catalogue():
    known = Wording(Ruleset()).sentences()
    said = re.compile(
        rf"""(?:say|Refusal|_about)\((?:[^()"'`]*, )?\s*["']((?:{"|".join(domains())})\.[\w.]+)["']"""
    )
    files = [
        *ROOT.glob("clue_core/**/*.py"),
        *ROOT.glob("plugins/**/*.py"),
        *ROOT.glob("plugins/**/*.js"),
    ]
    ids = {id for file in files for id in said.findall(file.read_text(encoding="utf-8"))}
    assert len(ids) > 100
    assert sorted(ids - known.keys()) == []
