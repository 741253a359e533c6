"""One short typed line as an entry of the log, "ann plum rope hall bob", and back again.

A line is read by position (who, a card of each category, who showed), so players may be named
after suspects.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from clue_assistant import MISSED, Dealing, Notes
from clue_core import ASIDE, ENVELOPE, BadName, Card, matching_names, quoted
from clue_terminal.deduce.keywords import Keywords
from clue_terminal.typed import Unfinished, number_in

Entry: TypeAlias = dict[str, Any]

STATED = ("has", "lacks", "has_one_of")
VERBS = (*STATED, "suggested", "asked", "accused", "showed", "gave", "took", "named", "out")
ANSWERS = ("nobody", "somebody", "refused", "showed")


class Shorthand:
    """Reads one line. Each method takes its part, or raises `BadName`."""

    def __init__(self, typed: str, notes: Notes) -> None:
        self._notes, self._cards, self._say = notes, notes.ruleset.cards, notes.words.say
        self._keywords = Keywords(notes.words)
        self._line = self._keywords.line(typed)

    def entry(self) -> Entry:
        """The keys of the entry that the whole line stands for, with full names."""
        entry = self._entry()
        self._end()
        return entry

    def question(self) -> tuple[str, list[Card]]:
        """A rival, and the cards of their suggestion or question."""
        rival = self._person([it for it in self._notes.players if it != self._notes.me])
        verb = self._keywords.take(self._line, ["suggested", "asked"])
        cards = self._asked_for() if self._is_question(verb) else self._one_of_each()
        self._end()
        return rival, cards

    def _entry(self) -> Entry:
        if self._keywords.take(self._line, ["named"], self._notes.players):
            return self._named()
        who = self._owner()
        verb = self._keywords.take(self._line, VERBS)
        if verb in STATED:
            return {"player": who, **self._stated(verb)}
        if verb == "showed":
            return {"player": who, **self._showed()}
        if verb in ("gave", "took"):
            return self._handover(who, verb)
        if who in (ENVELOPE, ASIDE):
            verbs = [self._keywords.usual(verb) for verb in ("has", "lacks")]
            raise Unfinished(self._say("deduce.expected", words=verbs), verbs)
        if verb == "named":
            return self._named()
        if verb == "out":
            return {"out": who}
        if self._is_question(verb):
            of, cards = self._whom_asked(), self._asked_for()
            return {"by": who, "asked": cards, "of": of, **self._answers(who, cards, of)}
        cards = self._one_of_each()
        if verb == "accused":
            return {"by": who, "accused": cards}
        return {"by": who, "suggested": cards, **self._answers(who, cards)}

    def _is_question(self, verb: str | None) -> bool:
        return verb == "asked" or not (verb or self._notes.ruleset.suggestion.allowed)

    def _whom_asked(self) -> str | None:
        """The one player who is asked. After "of", it may be one who is named like a card."""
        line, keywords, players = self._line, self._keywords, self._notes.players
        word = keywords.take(line, ["of", "for"])
        is_named = word == "of" or (not word and self._is_a_person_next())
        if not is_named or keywords.take(line, ["everyone"], players):
            return None
        return self._person(players)

    def _is_a_person_next(self) -> bool:
        """Whether the next word stands for somebody, and for no card."""
        line, players = self._line, self._notes.players
        if self._keywords.meaning(line.next, ["me", "everyone"]):
            return True
        return bool(line.fitting(players)[1]) and not line.fitting(self._cards.all)[1]

    def _asked_for(self) -> list[Card]:
        """Any cards. From the third on, a word that may be a player begins the answer."""
        line, keywords, deck = self._line, self._keywords, self._cards.all
        keywords.take(line, ["for"])
        cards = [line.take(deck)]
        while keywords.take(line, ["or"], deck) or line.more([*deck, *self._notes.players]):
            if not line.fitting(deck)[1] or keywords.meaning(line.next, ("me", *ANSWERS)):
                break
            if len(cards) > 1 and line.fitting(self._notes.players)[1]:
                break
            cards.append(line.take(deck))
        return cards

    def _handover(self, who: str, verb: str) -> Entry:
        """The other party, and the cards or their number, in either order. One unseen is usual."""
        line, keywords, deck = self._line, self._keywords, self._cards.all
        other, cards, count = None, list[Card](), 1
        while line.next or not other:
            if keywords.take(line, ["unseen"]):
                continue
            if (number := number_in(line.next)) is not None and not line.fitting(deck)[1]:
                count = number
                line.skip()
                keywords.take(line, ["cards"])
            elif not other and keywords.take(line, ["to" if verb == "gave" else "from"]):
                other = self._owner()
            elif not keywords.skip_filler(line, [*deck, *self._notes.players]):
                if other or (line.fitting(deck)[1] and not self._is_a_person_next()):
                    cards.append(line.take(deck))
                else:
                    other = self._owner()
        if not count:
            raise BadName(self._say("notes.entry.gave.none"))
        giver, receiver = (who, other) if verb == "gave" else (other, who)
        return {"player": giver, "gave": cards or count, "to": receiver}

    def _end(self) -> None:
        if self._line.more(()):
            raise BadName(self._say("deduce.too_long", word=quoted(self._line.next)))

    def _owner(self) -> str:
        """A player, or else a place. "e" is East, if there is an East, and not the envelope."""
        line, players = self._line, self._notes.players
        if self._is_me(players):
            return str(self._notes.me)
        places = [it for it in self._notes.knowledge.owners if it not in players]
        if place := self._keywords.take(line, places, players):
            return place
        usual = {self._keywords.usual(place): place for place in places}
        name = line.take(players if line.fitting(players)[1] else [*players, *usual], "player")
        return name if name in players else usual[name]

    def _is_me(self, names: Sequence[str]) -> bool:
        return bool(self._notes.me and self._keywords.take(self._line, ["me"], names))

    def _person(self, names: Sequence[str]) -> str:
        self._line.more(names)
        if self._notes.me in names and self._is_me(names):
            return str(self._notes.me)
        return self._line.take(names, "player")

    def _stated(self, verb: str) -> Entry:
        """Cards after one verb or several. "or" and "not" change the verb that they follow."""
        line, deck = self._line, self._cards.all
        stated: dict[str, list[Card]] = {verb: []}
        while line.next or not any(stated.values()):
            word = self._keywords.take(line, (*STATED, "or", "not"), deck)
            if word in STATED:
                stated.setdefault(verb := word, [])
            elif word and verb == "has":
                cards, verb = stated.pop(verb), "has_one_of" if word == "or" else "lacks"
                stated.setdefault(verb, []).extend(cards)
            elif word == "not":
                raise BadName(self._say("deduce.expected", words=[self._keywords.usual("lacks")]))
            elif not word and not self._keywords.skip_filler(line, deck):
                stated[verb].append(line.take(deck))
        return stated

    def _showed(self) -> Entry:
        line, deck, players = self._line, self._cards.all, self._notes.players
        cards, to = [line.take(deck)], []
        while line.next and not self._keywords.take(line, ["to"]):
            if not self._keywords.skip_filler(line, deck):
                cards.append(line.take(deck))
        if not self._keywords.take(line, ["everyone"], players):
            while line.more(players):
                to.append(self._person(players))
        return {"showed": cards, "to": to}

    def _named(self) -> Entry:
        card = self._line.take(self._cards.all)
        players = self._notes.players
        return (
            {"named": card}
            if self._nobody(players)
            else {"named": card, "player": self._person(players)}
        )

    def _one_of_each(self) -> list[Card]:
        line, cards, named = self._line, self._cards, list[Card]()
        aliases = self._keywords.words.ruleset.aliases
        for _ in cards.categories:
            done = {cards.category_of[card]: card for card in named}
            left = [card for card in cards.all if cards.category_of[card] not in done]
            # A whole word from a category already named is a slip, not the start of something else.
            slip = line.more(cards.all) and not matching_names(line.next, left, aliases)
            if slip and (again := matching_names(line.next, cards.all, aliases)):
                both = [done[cards.category_of[again[0]]], again[0]]
                raise BadName(self._say("notes.cards.same_kind", cards=both))
            named.append(line.take(left))
        return sorted(named, key=cards.position.__getitem__)

    def _nobody(self, players: Sequence[str]) -> bool:
        """Whether nobody showed a card. The line must say who did, or that."""
        if not self._line.more(players):
            nobody = self._keywords.usual("nobody")
            raise Unfinished(self._say("deduce.who_showed", word=nobody), [*players, nobody])
        return bool(self._keywords.take(self._line, ["nobody"], players))

    def _answers(self, by: str, cards: list[Card], of: str | None = None) -> Entry:
        """Who refused, and then who showed a card. A player asked alone need not be named."""
        line, keywords, notes = self._line, self._keywords, self._notes
        rivals = [of] if of else [player for player in notes.players if player != by]
        everyone = notes.ruleset.disproval.responders == "everyone"
        declined: list[str] = []
        shown: dict[str, list[Card]] = {}
        while not shown or (everyone and line.more(rivals)):
            if not shown and ((declined == rivals and not line.next) or self._nobody(rivals)):
                break
            if not shown and keywords.take(line, ["somebody"], rivals):
                shown[MISSED] = self._seen(cards, [], by)
                break
            verb = keywords.take(line, ["refused", "showed"], rivals) if of else None
            holder = of if of and verb else self._person(notes.players)
            if verb == "refused" or keywords.take(line, ["refused"]):
                declined = [it for it in notes.players if it in (*declined, holder)]
                continue
            seen = shown.setdefault(holder, [])
            others = [rival for rival in rivals if rival not in shown] if everyone else []
            seen += self._seen(cards, others, by, holder)
        answered = {"disproved_by": list(shown), "shown": list(shown.values())} if shown else {}
        return ({"declined": declined} if declined else {}) | answered

    def _seen(
        self, cards: Sequence[Card], others: Sequence[str], by: str, holder: str = MISSED
    ) -> list[Card]:
        """What one holder showed, up to the name of any of the `others` who may have too."""
        line, deck, rules = self._line, self._cards.all, self._notes.ruleset.disproval
        witnesses = Dealing(self._notes.ruleset).who_sees_answers(self._notes.players, by)
        in_sight = self._notes.me in (holder, *witnesses) or rules.seen_by == "everyone"
        seen: list[Card] = []
        self._keywords.take(line, ["showed"])
        if self._keywords.take(line, ["unseen"]):
            return seen
        while (not seen or rules.show == "all") and line.more([*deck, *others]):
            is_card = bool(line.fitting([card for card in cards if card not in seen])[1])
            is_me = self._keywords.meaning(line.next, ["me"])
            # A word that fits both is a card only where one would have been seen.
            if (
                others
                and (line.fitting(others)[1] or is_me)
                and not (is_card and in_sight and not seen)
            ):
                break
            if not line.fitting(deck)[1] and line.fitting(self._notes.players)[1]:
                raise BadName(self._say("deduce.first_only"))
            seen.append(line.take(cards if is_card else deck))
        return seen


def typed_form(keys: Mapping[str, Any], notes: Notes) -> str:
    """A line that stands for an entry, to be changed."""
    word = Keywords(notes.words).usual
    owner = keys.get("player", "")
    owner = word(owner) if owner in (ENVELOPE, ASIDE) else owner
    if "suggested" in keys:
        return ", ".join([keys["by"], *keys["suggested"], *_typed_answers(keys, word)])
    if "asked" in keys:
        whom = [word("of"), keys["of"]] if "of" in keys else []
        start = " ".join([keys["by"], word("asked"), *whom, word("for")])
        return f"{start} {', '.join([*keys['asked'], *_typed_answers(keys, word)])}"
    if "gave" in keys:
        what = keys["gave"] if isinstance(keys["gave"], int) else ", ".join(keys["gave"])
        return f"{owner} {word('gave')} {what} {word('to')} {keys['to'][0]}"
    if "accused" in keys:
        return f"{keys['by']} {word('accused')} {', '.join(keys['accused'])}"
    if "named" in keys:
        return f"{word('named')} {keys['named']}, {owner or word('nobody')}"
    if "out" in keys:
        return f"{keys['out']} {word('out')}"
    verbs = [verb for verb in (*STATED, "showed", "to") if verb in keys]
    return " ".join([owner, *(f"{word(verb)} {', '.join(keys[verb])}" for verb in verbs)])


def _typed_answers(keys: Mapping[str, Any], word: Callable[[str], str]) -> list[str]:
    holders, shown = keys.get("disproved_by", ()), keys.get("shown", ())
    groups = shown if len(shown) == len(holders) else [()] * len(holders)
    parts = [f"{player} {word('refused')}" for player in keys.get("declined", ())]
    for n, (holder, seen) in enumerate(zip(holders, groups, strict=True), 1):
        parts += [holder, *seen]
        if not seen and n < len(holders):
            parts.append(word("unseen"))
    return parts if holders else [*parts, word("nobody")]
