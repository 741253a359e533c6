"""Notes of a real game, and all that follows from them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from attrs import evolve, frozen

from clue_assistant.casebook import Casebook
from clue_assistant.entries import NotesEntry
from clue_assistant.evidence import Evidence, Fact
from clue_assistant.hints import giving_reason
from clue_assistant.ideas import Idea, best_suggestions
from clue_assistant.statements import several_cards
from clue_core import (
    ENVELOPE,
    BadFile,
    Card,
    GameOptions,
    Knowledge,
    Problem,
    Room,
    Ruleset,
    TomlFile,
    Wording,
)
from clue_odds import Odds, percent
from clue_strategy import card_to_show


@frozen
class Notes:
    """Notes whose every name is known. `conflict` tells whether they can all be true."""

    file: TomlFile
    rules: GameOptions  # The flags that would give its ruleset.
    ruleset: Ruleset
    players: tuple[str, ...]
    me: str | None
    hand: tuple[Card, ...]
    log: tuple[NotesEntry, ...]
    casebook: Casebook  # The hand, and then the log.
    warnings: tuple[Problem, ...]

    @property
    def words(self) -> Wording:
        """The sentences of the notes' language and edition."""
        return self.casebook.words

    @cached_property
    def knowledge(self) -> Knowledge:
        """All that the entries say."""
        return self.casebook.knowledge()

    @cached_property
    def conflict(self) -> list[Evidence]:
        """Entries that cannot all be true, if there are any."""
        return self.casebook.conflict()

    @cached_property
    def before_conflict(self) -> "Notes":
        """These notes, up to the first entry that cannot be true."""
        if not self.conflict:
            return self
        entries = self.casebook.entries[: self.casebook.entries.index(self.conflict[-1])]
        log = tuple(entry for entry in self.log if entry in entries)
        return evolve(self, log=log, casebook=evolve(self.casebook, entries=entries))

    @cached_property
    def odds(self) -> Odds:
        """The odds of each card and owner. Raises `BadFile` if there is a conflict."""
        self.check()
        return Odds(self.knowledge)

    @cached_property
    def ideas(self) -> Mapping[Room, Idea]:
        """The best suggestion in each room, the one that teaches most first."""
        # At a real table the holder picks the card, whatever the ruleset says.
        ruleset = evolve(self.ruleset, disproval=evolve(self.ruleset.disproval, chooser="holder"))
        ideas = best_suggestions(ruleset, self.knowledge, self.me, odds=self.odds)
        return dict(sorted(ideas.items(), key=lambda item: -item[1].bits))

    @cached_property
    def out(self) -> set[str]:
        """Those who accused wrongly or were put out, and have not suggested since."""
        out = set()
        for keys in (entry.keys for entry in self.log):
            if "suggested" in keys:
                out.discard(keys["by"])
            elif "accused" in keys or "out" in keys:
                out.add(keys.get("out") or keys["by"])
        return out

    @property
    def next_player(self) -> str:
        """Whose turn follows that of the last suggestion or accusation."""
        last = [entry.keys["by"] for entry in self.log if "by" in entry.keys][-1:]
        seat = self.players.index(last[0]) + 1 if last else 0
        order = [*self.players[seat:], *self.players[:seat]]
        return next((player for player in order if player not in self.out), order[0])

    def showing(self, asker: str, cards: Sequence[Card]) -> tuple[Card, str] | None:
        """The card to show for a rival's suggestion, and why; None if the hand has none."""
        held = [card for card in cards if card in self.hand]
        if not held:
            return None
        rivals = [it for it in self.players if it == asker or it not in {self.me, *self.out}]
        shown_to: dict[str, set[Card]] = {rival: set() for rival in rivals}
        for entry in self.log:
            own = [it.cards for it in entry.facts if (it.kind, it.owner) == ("has", self.me)]
            for rival in shown_to.keys() & entry.witnesses:
                shown_to[rival].update(*own)
        giving = card_to_show(self.ruleset.cards, held, asker, shown_to)
        return giving.card, giving_reason(self.words, giving)

    def tell(self, entry: Evidence) -> str:
        """An entry in sentences."""
        if self.me and entry is self.casebook.entries[0]:
            return self.words.say("notes.hand", cards=self.hand)
        return entry.story or self.casebook.tell(entry.facts) or self.words.say("notes.nothing")

    def news(self, before: "Notes") -> str:
        """The owners that are proved now and were not before, less those that an entry states."""
        facts = (fact for entry in self.log for fact in entry.facts if fact.kind == "has")
        stated = {card for fact in facts for card in fact.cards}
        return self.casebook.tell(
            Fact("has", owner, (card,))
            for owner in self.knowledge.owners
            for card in self.ruleset.cards.all
            if card not in stated and self.odds.of(card, owner) == 1 > before.odds.of(card, owner)
        )

    def standing(self) -> str:
        """The answer if it is proved, and else the likeliest card of each category."""
        words, odds = self.words, self.odds
        if odds.solution:
            return words.say("notes.solved", claim=words.sentence(odds.solution))
        leaders = []
        for name, category in self.ruleset.cards.categories.items():
            most = max(odds.of(card, ENVELOPE) for card in category)
            best = [card for card in category if math.isclose(odds.of(card, ENVELOPE), most)]
            if len(best) > 2:
                cards = several_cards(self.ruleset, name, len(best))
                leaders.append(words.say("notes.leader.many", cards=cards, odds=percent(most)))
            else:
                sentence = "notes.leader.proved" if most == 1 else "notes.leader"
                leaders.append(words.say(sentence, cards=best, count=len(best), odds=percent(most)))
        sentence = "notes.standing" if odds.exact else "notes.standing.estimated"
        return words.say(sentence, leaders=", ".join(leaders))

    def check(self) -> None:
        """Raise `BadFile` with the first entry that cannot be true, and those it conflicts with."""
        if self.conflict:
            raise BadFile(self._problems())

    def _problems(self) -> Iterator[Problem]:
        name, say, (*earlier, last) = self.file.name, self.words.say, self.conflict
        yield Problem(name, last.line, say("notes.conflict.this", text=self.tell(last)))
        for entry in earlier:
            yield Problem(name, entry.line, say("notes.conflict.with", text=self.tell(entry)))
        named = {card for entry in self.conflict for fact in entry.facts for card in fact.cards}
        if face_up := [card for card in self.casebook.start.face_up if card in named]:
            yield self.file.problem(("face_up",), say("notes.conflict.face_up", cards=face_up))
        yield Problem(name, None, " ".join(self.casebook.why_not(self.conflict)))
