"""Notes of a real game, and all that follows from them."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from attrs import evolve, frozen

from clue_assistant.casebook import Casebook
from clue_assistant.entries import NotesEntry
from clue_assistant.evidence import Evidence, Fact
from clue_assistant.hints import giving_reason
from clue_assistant.ideas import Idea, best_suggestions, with_odds
from clue_assistant.statements import Statements, several_cards
from clue_core import (
    ENVELOPE,
    FACE_UP,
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
    hand: tuple[Card, ...]  # As it was dealt.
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
    def miscount(self) -> Problem | None:
        """The hand sizes, if they may be what is wrong with a `conflict`."""
        if not (self.conflict and self.casebook.may_be_miscounted(self.conflict)):
            return None
        message = self.words.say("notes.conflict.sizes", text=self.tell_sizes())
        return Problem(self.file.name, self.sizes_line, message)

    @property
    def sizes_line(self) -> int:
        """The line of the hand sizes, or else of the players."""
        is_written = any(re.fullmatch("hand[-_]sizes", key, re.I) for key in self.file.data)
        return self.file.line(("hand_sizes" if is_written else "players",))

    @cached_property
    def seen(self) -> Mapping[Card, str]:
        """The owner of each card that an entry places, or `FACE_UP`, while it cannot have moved."""
        seen: dict[Card, str] = {}
        for entry in self.casebook.entries:
            seen |= {card: it.owner for it in entry.facts if it.kind == "has" for card in it.cards}
            if (move := entry.handover) and move.cards:
                seen |= dict.fromkeys(move.cards, move.receiver)
            elif move:
                seen = {card: owner for card, owner in seen.items() if owner != move.giver}
        return seen | dict.fromkeys(self.casebook.start.face_up, FACE_UP)

    @cached_property
    def held(self) -> tuple[Card, ...]:
        """My cards now."""
        held = self.hand
        for move in filter(None, (entry.handover for entry in self.log)):
            held = move.applied_to(held, self.me)
        return held

    @property
    def undisproved(self) -> set[Card]:
        """The cards of each suggestion or question to which every other player passed."""
        return {
            card
            for keys in (entry.keys for entry in self.log)
            if keys.keys().isdisjoint(("disproved_by", "declined", "of"))
            for card in keys.get("suggested") or keys.get("asked", ())
        }

    @property
    def caveat(self) -> str | None:
        """Why the odds are not exact, if they are not."""
        if not self.knowledge.complete:
            return self.words.say("notes.inexact.moved")
        if any(entry.is_partial for entry in self.log):
            return self.words.say("notes.inexact.missed")
        return None if self.odds.exact else self.words.say("notes.estimated")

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
        if not self.ruleset.suggestion.allowed:
            return {}
        # At a real table the holder picks the card, whatever the ruleset says.
        ruleset = evolve(self.ruleset, disproval=evolve(self.ruleset.disproval, chooser="holder"))
        ideas = best_suggestions(ruleset, self.knowledge, self.me, odds=self.odds)
        return dict(sorted(ideas.items(), key=lambda item: -item[1].bits))

    def what_to_ask(self) -> str:
        """For a game with no suggestions: the likeliest cards that are not yet proved."""
        odds = {card: self.odds.of(card, ENVELOPE) for card in self.ruleset.cards.all}
        best = sorted((card for card in odds if 0 < odds[card] < 1), key=lambda it: -odds[it])[:2]
        cards = with_odds(self.words, {card: odds[card] for card in best})
        return self.words.say("notes.ask_for", cards=cards)

    @cached_property
    def out(self) -> set[str]:
        """Those who accused wrongly or were put out, and have not suggested since."""
        out = set()
        for keys in (entry.keys for entry in self.log):
            if "suggested" in keys or "asked" in keys:
                out.discard(keys["by"])
            elif "accused" in keys or "out" in keys:
                out.add(keys.get("out") or keys["by"])
        return out

    @property
    def next_player(self) -> str:
        """Whose turn follows that of the last suggestion, question or accusation."""
        last = [entry.keys["by"] for entry in self.log if "by" in entry.keys][-1:]
        seat = self.players.index(last[0]) + 1 if last else 0
        order = [*self.players[seat:], *self.players[:seat]]
        return next((player for player in order if player not in self.out), order[0])

    def showing(self, asker: str, cards: Sequence[Card]) -> tuple[Card, str] | None:
        """The card to show for a rival's suggestion, and why; None if the hand has none."""
        held = [card for card in cards if card in self.held]
        if not held:
            return None
        rivals = [it for it in self.players if it == asker or it not in {self.me, *self.out}]
        shown_to: dict[str, set[Card]] = {rival: set() for rival in rivals}
        for entry in self.log:
            own = [it.cards for it in entry.facts if (it.kind, it.owner) == ("has", self.me)]
            for rival in shown_to.keys() & entry.witnesses:
                shown_to[rival].update(*own)
            if (move := entry.handover) and move.giver in shown_to:
                shown_to[move.giver].update(move.cards)
        giving = card_to_show(self.ruleset.cards, held, asker, shown_to)
        return giving.card, giving_reason(self.words, giving)

    def tell(self, entry: Evidence) -> str:
        """An entry in sentences."""
        if self.me and entry is self.casebook.entries[0]:
            return self.words.say(self._hand_sentence, cards=self.hand)
        return entry.story or self.casebook.tell(entry.facts) or self.words.say("notes.nothing")

    @property
    def _hand_sentence(self) -> str:
        if not self.hand:
            return "notes.hand.empty"
        return "notes.hand" if self.held == self.hand else "notes.hand.dealt"

    def tell_sizes(self) -> str:
        """How many cards each player was dealt."""
        say, sizes = self.words.say, self.casebook.start.sizes
        hands = [say("notes.sizes.item", player=it, size=sizes[it]) for it in self.players]
        return say("notes.sizes", hands=hands)

    def tell_question(self, by: str, cards: Sequence[Card], of: str | None) -> str:
        """That a player asked for some cards, of one other or of all."""
        return Statements(self.words, self.me).question(by, cards, of)

    def news(self, before: "Notes") -> str:
        """The owners that are proved now and were not before, less those that an entry states."""
        return self.casebook.tell(
            Fact("has", owner, (card,))
            for owner in self.knowledge.owners
            for card in self.ruleset.cards.all
            if card not in self.seen
            and self.odds.of(card, owner) == 1 > before.odds.of(card, owner)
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
        sentence = "notes.standing.estimated" if self.caveat else "notes.standing"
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
        if self.miscount:
            yield self.miscount
        named = {card for entry in self.conflict for fact in entry.facts for card in fact.cards}
        if face_up := [card for card in self.casebook.start.face_up if card in named]:
            yield self.file.problem(("face_up",), say("notes.conflict.face_up", cards=face_up))
        yield Problem(name, None, " ".join(self.casebook.why_not(self.conflict)))
