"""What each entry of the log proves, under the ruleset's way of asking and showing."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from attrs import evolve, field, frozen

from clue_assistant.dealing import Dealing
from clue_assistant.evidence import Evidence, Fact, Handover, Kind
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
MISSED = "?"  # In `disproved_by`: somebody showed a card, and it is not known who.

# Each kind of entry, by the first of these keys that it has, with all the keys that it takes.
_KINDS = {
    "suggested": ("by", "suggested", "declined", "disproved_by", "shown"),
    "asked": ("by", "asked", "of", "declined", "disproved_by", "shown"),
    "accused": ("by", "accused"),
    "showed": ("player", "showed", "to"),
    "gave": ("player", "gave", "to"),
    "named": ("named", "player"),
    "out": ("out",),
    "player": ("player", "has", "lacks", "has_one_of"),
}


@frozen(eq=False)
class NotesEntry(Evidence):
    """An entry of the log. `keys` is as it would be written, with every name in full."""

    keys: Mapping[str, Any] = field(factory=dict)
    witnesses: tuple[str, ...] = ()  # Those known to have seen the cards that it gives an owner.
    is_partial: bool = False  # Its facts say less than its story.


class _Asking(NamedTuple):
    """A suggestion or a question, before its answers."""

    by: str
    cards: tuple[Card, ...]
    asked: Sequence[str]  # In order.
    story: str
    keys: Mapping[str, Any]


class EntryReader:
    """Reads the entries of one file, in order."""

    def __init__(
        self,
        file: TomlFile,
        ruleset: Ruleset,
        start: Knowledge,
        players: tuple[str, ...],
        me: str | None,
        hand: tuple[Card, ...],
    ) -> None:
        self._file, self._ruleset, self._start = file, ruleset, start
        self._players, self._me = players, me
        self._words, self._dealing = Wording(ruleset), Dealing(ruleset)
        self._about = Statements(self._words, me).about
        self._sizes, self._stage = dict(start.sizes), 0
        self._held = hand  # My cards, after the entries so far.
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
            "asked": self._asked,
            "gave": self._gave,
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
        to = self._players_at(path, entry, "to")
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
        (holder,) = self._players_at(path, entry, "player")
        story = self._about(holder, "notes.named", card=cards[0])
        facts = [Fact("has", holder, cards)]
        return self._entry(path, facts, story, keys | {"player": holder}, self._players)

    def _out(self, path: KeyPath, entry: EntryForm) -> NotesEntry:
        (player,) = self._players_at(path, entry, "out")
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

    def _gave(self, path: KeyPath, entry: EntryForm) -> NotesEntry:
        giver, receivers = self._owner(path, entry), self._players_at(path, entry, "to")
        if giver == ENVELOPE or len(receivers) != 1 or giver in receivers:
            raise self._fault((*path, "to"), "notes.entry.gave.who")
        (receiver,), key = receivers, (*path, "gave")
        if isinstance(entry.gave, int):
            cards, size = tuple[Card, ...](), entry.gave
        else:
            cards = self._cards(key, entry.gave)
            size = len(cards)
        if size < 1:
            raise self._fault(key, "notes.entry.gave.none")
        if not cards and self._me in (giver, receiver):
            raise self._fault(key, "notes.entry.gave.yours")
        if size > self._sizes[giver]:
            too_few = self._about(giver, "proof.size", count=self._sizes[giver])
            raise self._fault(key, "notes.entry.gave.too_many", text=too_few)
        sentence = "notes.gave" if cards else "notes.gave.unseen"
        sentence = "notes.got" if receiver == self._me else sentence
        story = self._about(giver, sentence, other=receiver, cards=cards, count=size)
        keys = {"player": giver, "gave": cards or size, "to": (receiver,)}
        noted = self._entry(path, [Fact("has", giver, cards)], story, keys, (receiver,))
        self._stage += 1
        self._sizes[giver] -= size
        self._sizes[receiver] += size
        handover = Handover(giver, receiver, size, cards)
        self._held = handover.applied_to(self._held, self._me)
        return evolve(noted, handover=handover)

    def _suggested(self, path: KeyPath, entry: EntryForm) -> NotesEntry:
        by, cards = self._claim(path, entry, "suggested")
        story = self._about(by, "notes.suggested", claim=self._words.sentence(cards))
        asked = self._ruleset.disproval.asking_order(self._players, by)
        return self._answered(path, entry, _Asking(by, cards, asked, story, {"suggested": cards}))

    def _asked(self, path: KeyPath, entry: EntryForm) -> NotesEntry:
        (by,), of = self._players_at(path, entry, "by"), self._players_at(path, entry, "of")
        cards = self._cards((*path, "asked"), entry.asked)
        if by in of:
            raise self._fault((*path, "of"), "notes.entry.not_asked", player=by)
        story = Statements(self._words, self._me).question(by, cards, *of)
        asked = of or self._ruleset.disproval.asking_order(self._players, by)
        keys = {"asked": cards, "of": of and of[0]}
        return self._answered(path, entry, _Asking(by, cards, asked, story, keys))

    def _answered(self, path: KeyPath, entry: EntryForm, asking: _Asking) -> NotesEntry:
        """A suggestion or a question, with who refused, who passed and who showed a card."""
        is_missed = several(entry.disproved_by) == (MISSED,) and MISSED not in self._players
        declined = self._players_at(path, entry, "declined")
        written = () if is_missed else self._players_at(path, entry, "disproved_by")
        if asking.by in written:
            raise self._fault((*path, "disproved_by"), "notes.entry.own_suggestion")
        for key, players in (("declined", declined), ("disproved_by", written)):
            if stranger := next((it for it in players if it not in asking.asked), None):
                raise self._fault((*path, key), "notes.entry.not_asked", player=stranger)
        if both := next((it for it in declined if it in written), None):
            raise self._fault((*path, "declined"), "notes.entry.declined", player=both)
        refusals = [self._about(it, "told.declined") for it in asking.asked if it in declined]
        asking = asking._replace(
            asked=[player for player in asking.asked if player not in declined],
            story=" ".join([asking.story, *refusals]),
            keys={"by": asking.by, **asking.keys, "declined": declined},
        )
        if is_missed:
            return self._missed(path, entry, asking)
        return self._heard(path, entry, asking, written)

    def _missed(self, path: KeyPath, entry: EntryForm, asking: _Asking) -> NotesEntry:
        """Somebody showed a card. Unless it is plain who, no fact can say all of that."""
        cards, asked = asking.cards, list(asking.asked)
        if not asked:
            raise self._fault((*path, "declined"), "notes.entry.all_declined")
        stops_at_me = self._me in asked and any(card in self._held for card in cards)
        if stops_at_me and self._ruleset.disproval.responders == "first":
            del asked[asked.index(str(self._me)) + 1 :]
        holders = [player for player in asked if player != self._me] or asked
        shown, _ = self._shown((*path, "shown"), entry.shown, [MISSED], cards)
        seen = shown.get(MISSED, ())
        others = tuple(it for it in cards if it not in (*self._held, *self._start.face_up))
        if seen:
            facts = [Fact("lacks", it, seen) for it in self._start.owners if it not in holders]
        elif len(holders) == 1 or not others:
            facts = [Fact("has_one_of", holders[0], cards)]
        else:
            facts = [Fact("rule_out" if others[1:] else "lacks", ENVELOPE, others)]
        story = [asking.story, self._words.say("notes.missed")]
        story += [self._words.say("notes.seen", cards=seen)] if seen else []
        keys = {**asking.keys, "disproved_by": [MISSED], "shown": seen and [seen]}
        noted = self._entry(path, facts, " ".join(story), keys)
        return evolve(noted, is_partial=len(holders) > 1)

    def _heard(
        self, path: KeyPath, entry: EntryForm, asking: _Asking, written: Sequence[str]
    ) -> NotesEntry:
        by, cards, asked, rules = asking.by, asking.cards, asking.asked, self._ruleset.disproval
        shown, loose = self._shown((*path, "shown"), entry.shown, written, cards)
        holders = [player for player in asked if player in written]
        if holders and rules.responders == "first":
            asked = asked[: asked.index(holders[-1]) + 1]
            if len(holders) > 1:
                key = (*path, "disproved_by")
                self._warn(key, "notes.warning.holders", "disproval.responders=everyone")
        passers = [player for player in asked if player not in holders]

        facts, story = [Fact("lacks", player, cards) for player in passers], [asking.story]
        if holders or entry.declined or entry.asked:
            story += self._passes(passers)
        else:
            story.append(self._words.say("notes.undisproved"))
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
        keys: dict[str, Any] = {**asking.keys, "disproved_by": holders}
        if loose:
            keys["shown"] = [loose]
        else:
            keys["shown"] = groups if any(groups) else []
        witnesses = self._dealing.who_sees_answers(self._players, by)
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
        (by,) = self._players_at(path, entry, "by")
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

    def _players_at(self, path: KeyPath, entry: EntryForm, key: str) -> tuple[str, ...]:
        return self._people((*path, key), getattr(entry, key), self._players)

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
        return NotesEntry(self._file.line(path), proved, story, keys, witnesses, stage=self._stage)

    def _fault(self, path: KeyPath, sentence: str, **slots: object) -> BadFile:
        return BadFile([self._file.problem(path, self._words.say(sentence, **slots))])

    def _warn(self, path: KeyPath, sentence: str, setting: str) -> None:
        message = self._words.say(sentence, setting=setting)
        self.warnings.append(self._file.problem(path, message, warning=True))
