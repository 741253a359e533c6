"""What each entry of the log proves, under the ruleset's way of asking and showing."""

from collections.abc import Mapping, Sequence
from typing import Any

from attrs import field, frozen

from clue_assistant.dealing import Dealing
from clue_assistant.evidence import Evidence, Fact, Kind
from clue_assistant.notes_keys import EntryForm, Some, several
from clue_assistant.notes_names import at, find_all, means_me
from clue_assistant.statements import Statements
from clue_core import (
    ASIDE,
    ENVELOPE,
    BadFile,
    Card,
    KeyPath,
    Knowledge,
    Problem,
    Ruleset,
    TomlFile,
    Wording,
    matching_names,
)

UNSEEN = ("", "?")  # In `shown`: this holder's card was not seen.

# Each kind of entry, by the first of these keys that it has, with all the keys that it takes.
_KINDS = {
    "suggested": ("by", "suggested", "disproved_by", "shown"),
    "accused": ("by", "accused"),
    "showed": ("player", "showed", "to"),
    "named": ("named", "player"),
    "out": ("out",),
    "player": ("player", "has", "lacks", "has_one_of"),
}


@frozen(eq=False)
class NotesEntry(Evidence):
    """An entry of the log. `keys` is as it would be written, with every name in full."""

    keys: Mapping[str, Any] = field(factory=dict)
    witnesses: tuple[str, ...] = ()  # Those known to have seen the cards that it gives an owner.


class EntryReader:
    """Reads the entries of one file."""

    def __init__(
        self,
        file: TomlFile,
        ruleset: Ruleset,
        start: Knowledge,
        players: tuple[str, ...],
        me: str | None,
    ) -> None:
        self._file, self._ruleset, self._start = file, ruleset, start
        self._players, self._me = players, me
        self._words, self._dealing = Wording(ruleset), Dealing(ruleset)
        self._about = Statements(self._words, me).about
        self.warnings: list[Problem] = []

    def read(self, n: int, entry: EntryForm) -> NotesEntry:
        """The nth entry, or `BadFile`."""
        path = ("log", n)
        keys = [key for keys in _KINDS.values() for key in keys]
        given = [key for key in keys if getattr(entry, key) not in (None, ())]
        kind = next((kind for kind in _KINDS if kind in given), None)
        if kind is None:
            raise self._fault(path, "notes.entry.empty", keys=list(_KINDS))
        if stray := next((key for key in given if key not in _KINDS[kind]), None):
            takes = _KINDS[kind]
            raise self._fault((*path, stray), "notes.entry.stray", key=stray, kind=kind, keys=takes)
        if (who := _KINDS[kind][0]) not in given:
            raise self._fault(path, "notes.entry.who", key=who)
        readers = {
            "suggested": self._suggested,
            "accused": self._accused,
            "showed": self._showed,
            "named": self._named,
            "out": self._out,
            "player": self._stated,
        }
        return readers[kind](path, entry)

    def _accused(self, path: KeyPath, entry: EntryForm) -> NotesEntry:
        by, cards = self._claim(path, entry, "accused")
        story = self._about(by, "notes.accused", claim=self._words.sentence(cards))
        facts = [Fact("rule_out", ENVELOPE, cards)]
        return self._entry(path, facts, story, {"by": by, "accused": cards})

    def _showed(self, path: KeyPath, entry: EntryForm) -> NotesEntry:
        owner, cards = self._owner(path, entry), self._cards((*path, "showed"), entry.showed)
        to = self._people((*path, "to"), entry.to, self._players)
        story = [self._about(owner, "notes.showed", cards=cards, count=len(cards))]
        story += [self._about(player, "notes.saw", count=len(cards)) for player in to]
        if not to:
            story.append(self._words.say("notes.saw.everyone", count=len(cards)))
        keys = {"player": owner, "showed": cards, "to": to}
        facts = [Fact("has", owner, cards)]
        return self._entry(path, facts, " ".join(story), keys, to or self._players)

    def _named(self, path: KeyPath, entry: EntryForm) -> NotesEntry:
        cards = self._cards((*path, "named"), entry.named)
        keys = {"named": cards[0]}
        if entry.player is None:
            facts = [Fact("lacks", player, cards) for player in self._players]
            story = self._words.say("notes.named.nobody", card=cards[0])
            return self._entry(path, facts, story, keys)
        (holder,) = self._people((*path, "player"), entry.player, self._players)
        story = self._about(holder, "notes.named", card=cards[0])
        facts = [Fact("has", holder, cards)]
        return self._entry(path, facts, story, keys | {"player": holder}, self._players)

    def _out(self, path: KeyPath, entry: EntryForm) -> NotesEntry:
        (player,) = self._people((*path, "out"), entry.out, self._players)
        return self._entry(path, [], self._about(player, "notes.out"), {"out": player})

    def _stated(self, path: KeyPath, entry: EntryForm) -> NotesEntry:
        owner = self._owner(path, entry)
        if entry.has_one_of == ():
            raise self._fault((*path, "has_one_of"), "notes.entry.no_card")
        if entry.has is entry.lacks is entry.has_one_of is None:
            raise self._fault(path, "notes.entry.no_fact")
        kinds: tuple[Kind, ...] = ("has", "lacks", "has_one_of")
        facts = [Fact(it, owner, self._cards((*path, it), getattr(entry, it))) for it in kinds]
        keys = {"player": owner} | {fact.kind: fact.cards for fact in facts}
        return self._entry(path, facts, "", keys)

    def _suggested(self, path: KeyPath, entry: EntryForm) -> NotesEntry:
        by, cards = self._claim(path, entry, "suggested")
        rules, key = self._ruleset.disproval, (*path, "disproved_by")
        written = self._people(key, entry.disproved_by, self._players)
        if by in written:
            raise self._fault(key, "notes.entry.own_suggestion")
        shown, loose = self._shown((*path, "shown"), entry.shown, written, cards)

        asked = rules.asking_order(self._players, by)
        holders = [player for player in asked if player in written]
        if holders and rules.responders == "first":
            asked = asked[: asked.index(holders[-1]) + 1]
            if len(holders) > 1:
                self._warn(key, "notes.warning.holders", "disproval.responders=everyone")
        passers = [player for player in asked if player not in holders]

        facts = [Fact("lacks", player, cards) for player in passers]
        story = [self._about(by, "notes.suggested", claim=self._words.sentence(cards))]
        story += self._passes(passers) if holders else [self._words.say("notes.undisproved")]
        for holder in holders:
            seen = shown.get(holder, ())
            facts.append(Fact("has", holder, seen) if seen else Fact("has_one_of", holder, cards))
            sentence = "notes.showed" if seen else "notes.disproved"
            story.append(self._about(holder, sentence, cards=seen, count=len(seen)))
            # Whoever shows every match lacks the rest. Your own hand needs no such proof.
            if rules.show == "all" and holder != self._me and (seen or (loose and by == self._me)):
                rest = tuple(card for card in cards if card not in seen + loose)
                facts.append(Fact("lacks", holder, rest))
            elif rules.show == "one" and len(seen) > 1:
                self._warn((*path, "shown"), "notes.warning.cards", "disproval.show=all")
        if loose:
            facts += [Fact("lacks", o, loose) for o in self._start.owners if o not in holders]
            story.append(self._words.say("notes.seen", cards=loose))

        groups = [shown.get(holder, ()) for holder in holders]
        keys: dict[str, Any] = {"by": by, "suggested": cards, "disproved_by": holders}
        if loose:
            keys["shown"] = [loose]
        else:
            keys["shown"] = groups if any(groups) else []
        witnesses = self._players if rules.seen_by == "everyone" else (by,)
        return self._entry(path, facts, " ".join(story), keys, witnesses)

    def _passes(self, passers: Sequence[str]) -> list[str]:
        said = [self._words.say("notes.passed.you")] if self._me in passers else []
        if rivals := [player for player in passers if player != self._me]:
            said.append(self._words.say("notes.passed", players=rivals, count=len(rivals)))
        return said

    def _shown(
        self,
        path: KeyPath,
        written: str | tuple[Some, ...],
        holders: Sequence[str],
        cards: tuple[Card, ...],
    ) -> tuple[dict[str, tuple[Card, ...]], tuple[Card, ...]]:
        """The cards seen by holder, and those seen where the entry does not say who showed them."""
        items = (written,) if isinstance(written, str) else written
        groups = [self._among((*path, n), item, cards) for n, item in enumerate(items)]
        every = tuple(card for group in groups for card in group)
        with at(self._file, *path):
            self._dealing.check_once(every)
        if not every:
            return {}, ()
        if not holders:
            raise self._fault(path, "notes.entry.no_holder")
        if len(set(holders)) == 1:
            return {holders[0]: every}, ()
        if len(groups) != len(holders):
            return {}, every
        shown: dict[str, tuple[Card, ...]] = {}
        for holder, group in zip(holders, groups, strict=True):
            shown[holder] = shown.get(holder, ()) + group
        return shown, ()

    def _among(self, path: KeyPath, typed: Some, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        """Shown cards. A name that fits several means the one that was suggested."""
        found = []
        for name in (name for name in several(typed) if name not in UNSEEN):
            matching = matching_names(name, self._ruleset.cards.all, self._ruleset.aliases)
            fitting = [card for card in matching if card in cards]
            (card,) = fitting if len(fitting) == 1 else self._cards(path, name)
            if card not in cards:
                raise self._fault(path, "notes.entry.not_suggested", card=card, cards=cards)
            found.append(card)
        return tuple(found)

    def _claim(self, path: KeyPath, entry: EntryForm, key: str) -> tuple[str, tuple[Card, ...]]:
        (by,) = self._people((*path, "by"), entry.by, self._players)
        named = find_all(
            self._file, self._words, (*path, key), getattr(entry, key), self._ruleset.cards.all
        )
        with at(self._file, *path, key):
            return by, self._dealing.one_of_each(named)

    def _owner(self, path: KeyPath, entry: EntryForm) -> str:
        (owner,) = self._people((*path, "player"), entry.player, (*self._players, ENVELOPE, ASIDE))
        if owner not in self._start.owners:
            raise self._fault((*path, "player"), "notes.entry.no_aside")
        return owner

    def _cards(self, path: KeyPath, typed: Some | None) -> tuple[Card, ...]:
        return tuple(
            dict.fromkeys(find_all(self._file, self._words, path, typed, self._ruleset.cards.all))
        )

    def _people(self, path: KeyPath, typed: Some | None, names: tuple[str, ...]) -> tuple[str, ...]:
        meant = (self._me if self._me and means_me(it, names) else it for it in several(typed))
        return find_all(self._file, self._words, path, tuple(meant), names, "player")

    def _entry(
        self,
        path: KeyPath,
        facts: Sequence[Fact],
        story: str,
        keys: Mapping[str, Any],
        witnesses: tuple[str, ...] = (),
    ) -> NotesEntry:
        proved = tuple(fact for fact in facts if fact.cards)
        keys = {key: value for key, value in keys.items() if value}
        return NotesEntry(self._file.line(path), proved, story, keys, witnesses)

    def _fault(self, path: KeyPath, sentence: str, **slots: object) -> BadFile:
        return BadFile([self._file.problem(path, self._words.say(sentence, **slots))])

    def _warn(self, path: KeyPath, sentence: str, setting: str) -> None:
        message = self._words.say(sentence, setting=setting)
        self.warnings.append(self._file.problem(path, message, warning=True))
