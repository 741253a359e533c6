"""Says a catalogue's sentences in an edition's language, with its names and nouns in the slots."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from clue_core.errors import ClueError
from clue_core.reading.checker import MAX_TEXT
from clue_core.reading.kinds import Card, Cell, Room
from clue_core.ruleset.model import Ruleset, category_named
from clue_core.ruleset.slots import CLAIM_SLOT, SLOT
from clue_core.text import capitalised, quoted
from clue_core.words.catalogue import ENGLISH, Text, catalogue, catalogue_with, domains
from clue_core.words.grammar import (
    CASES,
    JOINING_WORDS,
    PREPOSITIONS,
    Named,
    declined,
    joined,
    noun_forms,
    starts_with_vowel,
)

FORMS = ("the", "in", "to", "with")
NOUN_FORMS = ("a", "the", "any")
NOUNS = {"suspect": "suspects", "weapon": "weapons", "room": "rooms"}

_CLAIM_SLOT = re.compile(r"(\b[Tt]he )?" + CLAIM_SLOT.pattern)
# A slot, after the word before it if that is one which joins with names.
_SLOT_AFTER = {
    language: re.compile(rf"(?:(?<![\w’'-])((?i:{'|'.join(words)})) )?{SLOT.pattern}")
    for language, words in JOINING_WORDS.items()
}
_SLOT_ALONE = re.compile(f"(){SLOT.pattern}")
# English names that take no "the": The Old Barn, Our Kitchen, Grandpa's Snug.
_OWN_ARTICLE = re.compile(r"(?i)(the|an?|my|our|your|his|her|their) |.*(\w['’]s|s['’]) ")


class Wording:
    """An edition's own words, with the usual ones where it gives none."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self._categories = names = ruleset.cards.categories
        self._nouns = {category_named(key, names): word for key, word in ruleset.words.items()}
        self.language: str = ruleset.language
        self.case = ruleset.words.get("case") or self._template("game.case")

    def say(self, id: str, /, **slots: Any) -> str:
        """A sentence of a catalogue with its slots filled. The slot `count` picks its plural."""
        return self._filled(self._template(id, slots.get("count")), slots)

    def line(self, id: str, /, **slots: Any) -> str:
        """A sentence as an effect takes it. An edition's own wording might be empty or too long."""
        return self.say(id, **slots).strip()[:MAX_TEXT] or "…"

    def foreign_text_notices(self, ruleset: Ruleset | None = None) -> list[str]:
        """A sentence for each language, other than its own, that some of a ruleset is in."""
        ruleset = ruleset or self.ruleset
        own = self.say(f"game.language.{ruleset.language}")
        return [
            self.say("game.foreign", own=own, other=self.say(f"game.language.{it}"), example=text)
            for it, text in ruleset.foreign_text
        ]

    def knows(self, id: str) -> bool:
        """Whether a catalogue has this sentence."""
        return id in catalogue_with(id, self.language).sentences

    def noun(self, category: str) -> str:
        """What one card of a category is called: "suspect" for `suspects`."""
        if own := self._nouns.get(category):
            return noun_forms(self.language, own)[""]
        if category in NOUNS.values():
            return self._template(f"game.noun.{category[:-1]}")
        return re.sub("(?<!s)s$", "", re.sub("ies$", "y", category))

    def sentence(self, cards: Iterable[Card]) -> str:
        """One card of each category, as a suggestion names them."""
        named = {self.ruleset.cards.category_of[card]: card for card in cards}
        rest = dict(named)

        def fill(slot: re.Match[str]) -> str:
            article, category = slot[1] or "", category_named(slot[2], self._categories) or ""
            if category not in named:
                return slot[0]
            rest.pop(category, None)
            card = named[category]
            if article and (self._own_form(card, "the") or _OWN_ARTICLE.match(card)):
                return self._form(card, "the")
            return article + (self._form(card, slot[3]) if slot[3] else card)

        pattern = self.ruleset.words.get("suggestion") or self._template("game.claim")
        text = _CLAIM_SLOT.sub(fill, pattern)
        for name in self._categories:
            if name in rest:
                text = self.say(
                    "game.claim.extra", claim=text, kind=self.noun(name), card=rest[name]
                )
        return text

    def near(self, cell: Cell) -> Room:
        """The room whose wall is nearest to a cell."""
        assert self.ruleset.layout
        rooms = self.ruleset.layout.rooms
        row, column = cell
        return min(rooms, key=lambda it: min(abs(r - row) + abs(c - column) for r, c in rooms[it]))

    def templates(self, domain: str) -> dict[str, str]:
        """A domain's sentences by id, with the edition's nouns in and the other slots left open."""
        return {id: self.say(id) for id in catalogue(domain, ENGLISH).sentences}

    def sentences(self) -> dict[str, str | list[str]]:
        """Every sentence by id, as `[sentences]` takes it: a list where it has plurals."""
        ids = [id for domain in domains() for id in catalogue(domain, ENGLISH).sentences]
        return {id: it if isinstance(it := self._text(id), str) else list(it) for id in ids}

    def _text(self, id: str) -> Text:
        own = self.ruleset.sentences.get(id)
        if text := own or catalogue_with(id, self.language).sentences.get(id):
            return text
        raise ClueError(f"no catalogue has the sentence {quoted(id)}")

    def _template(self, id: str, count: Any = None) -> str:
        text = self._text(id)
        if isinstance(text, str):
            return text
        plural = catalogue_with(id, self.language).plural(abs(count) if type(count) is int else 2)
        return text[min(plural, len(text) - 1)]

    def _filled(self, template: str, slots: Mapping[str, Any], *, nouns: bool = True) -> str:
        def fill(slot: re.Match[str]) -> str:
            word, name, forms = slot[1] or "", slot[2], slot[3].lower().split(".")[1:]
            if name in slots:
                text = self._value(slots[name], forms, word)
            elif name == "case":
                text = self._after(word, self.case)
            elif name == "noun" and nouns and (noun := self._noun(forms)):
                text = self._after(word, noun)
            else:
                return slot[0]
            return text if word or slot[3] == slot[3].lower() else capitalised(text)

        return _SLOT_AFTER.get(self.language, _SLOT_ALONE).sub(fill, template)

    def _phrase(self, id: str, **slots: str) -> str:
        """A part of a slot. It has no nouns of its own, so that no `[sentences]` can loop."""
        bare = SLOT.sub(lambda slot: f"{{{slot[1]}}}", self._template(id))
        return self._filled(bare, slots, nouns=False)

    def _value(self, value: Any, forms: Sequence[str], word: str = "") -> str:
        """What fills a slot, with the word before it if that joins with names."""
        form = next((form for form in forms if form in FORMS), None)
        if isinstance(value, str):
            if not form and word.lower() in PREPOSITIONS and value in self.ruleset.characters:
                form = "the"  # A title takes its article: "au Colonel Moutarde".
            text = self._form(value, form) if form else value
            if case := next((form for form in forms if form in CASES), None):
                text = declined(self._named(value, text), case)
            return self._after(word, text, value)
        if not isinstance(value, Iterable):
            return self._after(word, str(value))
        if isinstance(value, tuple) and [*map(type, value)] == [int, int] and self.ruleset.layout:
            room = self.near(value)
            id = f"game.square.{form if form in ('in', 'to') else 'the'}"
            return self._after(word, self._phrase(id, name=room, the=self._form(room, "the")))
        if items := list(value):
            return self._list(items, forms, word)
        return self._after(word, self._phrase("game.nothing"))

    def _list(self, items: list[Any], forms: Sequence[str], word: str) -> str:
        texts = [self._value(item, forms) for item in items]
        if word:
            small = word.lower()
            repeated = [self._value(item, forms, small) for item in items]
            # "au Jardinier et à Anne": a preposition that changes cannot serve for all.
            if small in PREPOSITIONS and repeated != [f"{small} {text}" for text in texts]:
                texts = repeated
            texts[0] = self._value(items[0], forms, word)
        *most, last = texts
        id = "game.list.or" if "or" in forms else "game.list.and"
        return self._phrase(id, most=", ".join(most), last=last) if most else last

    def _after(self, word: str, text: str, name: str = "") -> str:
        return joined(self.language, word, self._named(name, text)) if word else text

    def _named(self, name: str, text: str) -> Named:
        the, with_ = (self._own_form(name, form) or "" for form in ("the", "with"))
        return Named(text, name in self.ruleset.characters, the, with_)

    def _own_form(self, name: str, form: Any) -> str | None:
        look = self.ruleset.look.get(name)
        return look.forms.get(form) if look else None

    def _form(self, name: str, form: str) -> str:
        if own := self._own_form(name, form):
            return own
        if form != "the":
            return self._phrase(f"game.form.{form}", name=name, the=self._form(name, "the"))
        cards, layout = self.ruleset.cards, self.ruleset.layout
        thing = name in cards.weapons or name in (layout.rooms if layout else cards.rooms)
        bare = not thing or _OWN_ARTICLE.match(name)
        return name if bare else self._phrase("game.form.the", name=name)

    def _noun(self, forms: Sequence[str]) -> str | None:
        match forms:
            case ["all"]:
                return self._value([self.noun(name) for name in self._categories], ())
            case [kind] if kind in NOUNS:
                return self.noun(NOUNS[kind])
            case [kind, form] if kind in NOUNS and form in NOUN_FORMS:
                id, name = f"game.noun.{kind}.{form}", self.noun(NOUNS[kind])
                own = noun_forms(self.language, self._nouns.get(NOUNS[kind], ""))
                if form in own and id not in self.ruleset.sentences:
                    return own[form]
                vowel = form != "any" and starts_with_vowel(self.language, name)
                if vowel and id not in self.ruleset.sentences:
                    id += ".vowel"
                return self._phrase(id, name=name)
        return None
