"""What each entry of the log proves, under the ruleset's way of asking and showing."""

from collections.abc import Sequence

from attrs import Factory, define

from clue_assistant.deal import check_once, one_of_each
from clue_assistant.evidence import Evidence, Fact
from clue_assistant.form import EntryForm, Some, several
from clue_assistant.names import KeyPath, at, find_all, means_me
from clue_core import (
    ASIDE,
    ENVELOPE,
    BadFile,
    Card,
    Knowledge,
    Problem,
    Ruleset,
    TomlFile,
    Wording,
    listing,
    matching_names,
)

UNSEEN = ("", "?")  # In `shown`: this holder's card was not seen.

_KEYS = {
    "suggested": ("by", "suggested", "disproved_by", "shown"),
    "accused": ("by", "accused"),
    "player": ("player", "has", "lacks", "has_one_of"),
}


@define
class EntryReader:
    """Reads the entries of one file."""

    file: TomlFile
    ruleset: Ruleset
    start: Knowledge
    players: tuple[str, ...]
    me: str | None
    warnings: list[Problem] = Factory(list)

    def read(self, n: int, entry: EntryForm) -> Evidence:
        """The nth entry, or `BadFile`."""
        path = ("log", n)
        given = [
            key for keys in _KEYS.values() for key in keys if getattr(entry, key) not in (None, ())
        ]
        kind = next((kind for kind in _KEYS if kind in given), None)
        if kind is None:
            raise self._fault(path, "an entry needs the cards suggested or accused, or a player.")
        if stray := next((key for key in given if key not in _KEYS[kind]), None):
            takes = f"an entry with {kind} takes {listing(_KEYS[kind])}"
            raise self._fault((*path, stray), f"{stray} does not belong here: {takes}.")
        if kind == "player":
            return Evidence(self.file.line(path), self._stated(path, entry))
        if entry.by is None:
            raise self._fault(path, f'by is missing: say who {kind}, as in by = "NAME".')

        (by,) = self._people((*path, "by"), entry.by, self.players)
        named = self._cards((*path, kind), getattr(entry, kind))
        with at(self.file, *path, kind):
            cards = one_of_each(self.ruleset, named)
        who, words = self._name(by), Wording(self.ruleset).sentence(cards)
        if kind == "accused":
            facts = [Fact("rule_out", ENVELOPE, cards)]
            story = f"{who} wrongly accused {words}"
        else:
            facts, answers = self._answers(path, entry, by, cards)
            story = f"{who} suggested {words}; {answers}"
        return Evidence(self.file.line(path), tuple(facts), story)

    def _stated(self, path: KeyPath, entry: EntryForm) -> tuple[Fact, ...]:
        (owner,) = self._people((*path, "player"), entry.player, (*self.players, ENVELOPE, ASIDE))
        if owner not in self.start.owners:
            message = "no cards are set aside in this game: see setup.set_aside in the ruleset."
            raise self._fault((*path, "player"), message)
        if entry.has_one_of == ():
            raise self._fault((*path, "has_one_of"), "has_one_of needs at least one card.")
        if entry.has is entry.lacks is entry.has_one_of is None:
            raise self._fault(path, "an entry with player needs has, lacks or has_one_of.")
        facts = (
            Fact("has", owner, self._cards((*path, "has"), entry.has)),
            Fact("lacks", owner, self._cards((*path, "lacks"), entry.lacks)),
            Fact("has_one_of", owner, self._cards((*path, "has_one_of"), entry.has_one_of)),
        )
        return tuple(
            fact._replace(cards=(*dict.fromkeys(fact.cards),)) for fact in facts if fact.cards
        )

    def _answers(
        self, path: KeyPath, entry: EntryForm, by: str, cards: tuple[Card, ...]
    ) -> tuple[list[Fact], str]:
        """The facts in the answers to a suggestion, and those answers in words."""
        rules, key = self.ruleset.disproval, (*path, "disproved_by")
        written = self._people(key, entry.disproved_by, self.players)
        if by in written:
            raise self._fault(key, f"{by} cannot disprove their own suggestion.")
        shown, loose = self._shown((*path, "shown"), entry.shown, written, cards)

        asked = rules.asking_order(self.players, by)
        holders = [player for player in asked if player in written]
        if holders and rules.responders == "first":
            asked = asked[: asked.index(holders[-1]) + 1]
            if len(holders) > 1:
                self._warn(key, "only the first holder answers", "disproval.responders=everyone")
        passers = [player for player in asked if player not in holders]

        facts = [Fact("lacks", player, cards) for player in passers]
        said = [f"{listing(map(self._name, passers))} passed"] if passers else []
        for holder in holders:
            seen = shown.get(holder, ())
            facts.append(Fact("has", holder, seen) if seen else Fact("has_one_of", holder, cards))
            said.append(f"{self._name(holder)} showed {listing(seen) if seen else 'a card'}")
            # Whoever shows every match lacks the rest. Your own hand needs no such proof.
            if rules.show == "all" and holder != self.me and (seen or (loose and by == self.me)):
                facts.append(
                    Fact("lacks", holder, tuple(c for c in cards if c not in seen + loose))
                )
            elif rules.show == "one" and len(seen) > 1:
                self._warn((*path, "shown"), "a holder shows one card", "disproval.show=all")
        if loose:
            facts += [Fact("lacks", o, loose) for o in self.start.owners if o not in holders]
            said.append(f"you saw {listing(loose)}")
        story = ", and ".join(said) if holders else "nobody could disprove it"
        return [fact for fact in facts if fact.cards], story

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
        with at(self.file, *path):
            check_once(every)
        if not every:
            return {}, ()
        if not holders:
            raise self._fault(path, "a card was shown, so say who showed it, in disproved_by.")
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
            fitting = [c for c in matching_names(name, self.ruleset.cards.all) if c in cards]
            (card,) = fitting if len(fitting) == 1 else self._cards(path, name)
            if card not in cards:
                message = f"{card} was shown, but the suggestion was {listing(cards)}."
                raise self._fault(path, message)
            found.append(card)
        return tuple(found)

    def _cards(self, path: KeyPath, typed: Some | None) -> tuple[Card, ...]:
        return find_all(self.file, path, typed, self.ruleset.cards.all)

    def _people(self, path: KeyPath, typed: Some | None, names: tuple[str, ...]) -> tuple[str, ...]:
        meant = (self.me if self.me and means_me(it, names) else it for it in several(typed))
        return find_all(self.file, path, tuple(meant), names, "player")

    def _name(self, player: str) -> str:
        return "you" if player == self.me else player

    def _fault(self, path: KeyPath, message: str) -> BadFile:
        return BadFile([self.file.problem(path, message)])

    def _warn(self, path: KeyPath, rule: str, setting: str) -> None:
        message = f'in these rules {rule}. If your table differs, add set = "{setting}" at the top.'
        self.warnings.append(self.file.problem(path, message, warning=True))
