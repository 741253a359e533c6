"""Every sentence of every catalogue is right for awkward names."""

import re

import pytest

from clue_core import Wording, load_ruleset
from clue_core.words.catalogue import catalogue, domains
from clue_core.words.replacements import slots_of

PEOPLE = {"player", "players", "rival", "other", "others", "giver", "to", "character", "owner"}
THINGS = {"card", "cards", "weapon", "room", "rooms"}
# A script fills in these sentences, and knows no grammar.
FILLED_BY_A_PAGE = ("page", "lobby", "host", "touch")

# For each language: awkward characters, a plural thing with its forms, and what must never be read.
CASES = {
    "fr": (
        ["Anne", "Hélène", "Le Jardinier"],
        ("Alliances", '{ the = "les Alliances" }'),
        r"\b(de|que|lorsque|puisque) (Anne|Hélène)|\b(de|à) [Ll]es? (Jardinier|Alliances)"
        r"|(?<!carte )(?<!cartes )\bAlliances (n’|ne |se )?(est|a|soit|était|figure|en|reste)\b",
    ),
    "es": (
        ["Inés", "Óscar", "El Cocinero"],
        ("Anillos", '{ the = "los Anillos" }'),
        r"\by Inés|\bo Óscar|\b(de|a) [Ee]l Cocinero"
        r"|(?<!carta )(?<!cartas )\bAnillos (no )?(es|está|estuviera|aparece|revela)\b"
        r"|\b([Ss]e \w+ó|está|apareció|era) los Anillos",
    ),
    "de": (
        ["Der Zeuge", "Die Braut"],
        ("Ringe", '{ the = "die Ringe", with = "mit den Ringen", in = "in den Ringen" }'),
        r"(?i:\b(von|mit|bei|zu|an|für|durch|gegen|gib|zeige|gibst du|zeigst du)) (Der Zeuge|Die Braut)"
        r"|\b(mit|bei|von|zu|in) (den |die )?Ringe\b"
        r"|(?<!Karte )(?<!Karten )\bRinge (ist|liegt|wurde|wird|wäre|verrät|steht)\b"
        r"|\b(ist|liegt|war) (die )?Ringe\b",
    ),
    "en": (["Ann"], ("Rings", '{ the = "the Rings" }'), r"[Tt]he Rings (is|was|has|holds|tells)\b"),
}


def edition(language):
    people, (thing, forms), _ = CASES[language]
    names = dict(zip(["Scarlett", "Mustard", "White"], people, strict=False)) | {"Rope": thing}
    renames = [f'rename.{old}="{new}"' for old, new in names.items()]
    settings = [f"language={language}", *renames, f"look.{thing}.forms={forms}"]
    return Wording(load_ruleset(settings=settings))


def sentences(language):
    for domain in domains():
        for id, text in catalogue(domain, language).sentences.items():
            yield id, {name for name, _ in slots_of(text)}


@pytest.mark.parametrize("language", CASES)
def test_no_sentence_is_wrong_with_an_awkward_name(language):
    words, (people, (thing, _), wrong) = edition(language), CASES[language]
    said = {
        words.say(id, count=count, **{it: person if it in PEOPLE else thing for it in named})
        for id, slots in sentences(language)
        if (named := slots & (PEOPLE | THINGS))
        for person in people
        for count in (1, 2)
    }
    assert len(said) > 400
    assert sorted(text for text in said if re.search(wrong, text)) == []


@pytest.mark.parametrize(
    ("language", "before"), [("fr", "de|à|que"), ("es", "de|a|y|o"), ("de", "von|an")]
)
def test_a_sentence_that_a_page_fills_in_needs_no_grammar(language, before):
    joined = re.compile(rf"\b({before}) \{{({'|'.join([*PEOPLE, *THINGS, 'name'])})\}}")
    needing = [
        id
        for domain in FILLED_BY_A_PAGE
        for id, text in catalogue(domain, language).sentences.items()
        if joined.search(str(text))
    ]
    assert needing == []
