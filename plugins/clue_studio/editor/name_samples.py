"""Each name of an edition with its forms, and in some of the sentences that it will be in."""

from collections.abc import Iterator

import attrs

from clue_core import Ruleset, Wording
from clue_studio.drafting.drafts import Data
from clue_studio.editor.language_edits import without_articles
from clue_studio.editor.name_forms import forms_on_offer
from clue_studio.editor.revision import Revision


def describe_names(revision: Revision, rooms: list[str]) -> list[Data]:
    """The rows of "Names in sentences"."""
    ruleset, bare = revision.ruleset, without_articles(revision)
    things = [*ruleset.cards.weapons, *rooms]
    rows = []
    for name in dict.fromkeys([*things, *ruleset.cards.all, *ruleset.setup.detectives]):
        forms = _forms(ruleset, name, rooms)
        row = {"name": name, "forms": forms, "bare": name in bare}
        offers = forms_on_offer(ruleset.language, name) if "the" in forms else {}
        rows.append(row | {"offers": offers, "samples": list(_samples(ruleset, name, rooms))})
    return rows


def _forms(ruleset: Ruleset, name: str, rooms: list[str]) -> dict[str, str]:
    """Those that some sentence would use, as it would get them."""
    slots = {"the": "{name.the}"}
    if name in rooms:
        slots |= {"in": "{name.in}", "to": "{name.to}"}
    elif name in ruleset.cards.weapons:
        slots |= {"with": "{name.with}"}
    elif ruleset.language == "de":  # It adds no article to these, but declines one that they have.
        has_article = name.startswith(("Der ", "Die ", "Das ")) and name in ruleset.characters
        slots = {"with": "mit {name}"} if has_article else {}
    words = Wording(attrs.evolve(ruleset, sentences={**ruleset.sentences, **slots}))
    return {form: words.say(form, name=name) for form in slots}


def _samples(ruleset: Ruleset, name: str, rooms: list[str]) -> Iterator[str]:
    words, cards = Wording(ruleset), ruleset.cards
    player = next((it for it in reversed(ruleset.characters) if it != name), name)
    if name in cards.all and all(cards.categories.values()):
        claim = [name if name in it else it[0] for it in cards.categories.values()]
        yield words.say("told.suggested", player=player, claim=words.sentence(claim))
    if name in rooms:
        yield words.say("told.entered", player=player, room=name)
        yield words.say("told.summoned", player=player, place=name)
        yield words.say("rulebook.accuse.rooms", rooms=[name])
        if other := next((it for it in rooms if it != name), None):
            yield words.say("rulebook.passage", room=name, other=other)
    if rooms and name in cards.weapons:
        yield words.say("told.brought", weapon=name, place=rooms[0])
        yield words.say("rulebook.weapons.fixed", weapon=name, room=rooms[0])
    if name in ruleset.characters:
        yield words.say("told.turn", player=name)
        yield words.say("mechanics.sees.rival", player=player, rival=name)
        yield words.say("told.shown", player=player, other=name, cards=cards.all[-1:], count=1)
    if name in cards.all:
        yield words.say("proof.has.you", cards=[name])
