"""One short typed line as an entry of the log: "ann plum rope hall bob".

A line is read by position (who, a card of each category, who showed), so players may be named
after suspects.
"""

import re
from collections.abc import Sequence
from typing import Any

from clue_assistant.deal import one_of_each
from clue_assistant.entries import UNSEEN
from clue_assistant.names import means_me
from clue_assistant.notes import Notes
from clue_core import (
    ASIDE,
    ENVELOPE,
    BadName,
    Card,
    matching_names,
    quoted,
)
from clue_terminal.typed import FILLERS, Unfinished, Words

NOBODY = ("nobody", "none", "-")
VERBS = {
    **dict.fromkeys(["accused", "accuses", "accuse"], "accused"),
    **dict.fromkeys(["has", "have", "holds", "hold"], "has"),
    **dict.fromkeys(["lacks", "lack"], "lacks"),
}
# Less "a", which may be short for Ann.
_FILLERS = FILLERS - {"a", "to"} | {"by", "or", "disproved", "suggested", "suggests", "suggest"}
_FILLERS |= {"showed", "shows", "show"}


def read_entry(line: str, notes: Notes) -> dict[str, Any]:
    """The keys of the entry that a line stands for, with full names. Raises `BadName`."""
    words = Words(re.sub(r"(?i)(?<=showed) a card\b", "", line), _FILLERS)
    who = _person(words, notes, notes.knowledge.owners)
    verb = VERBS.get(words.next)
    if verb in ("has", "lacks"):
        words.skip()
        if verb == "has" and re.search(r"(?i)\bone of\b", line) and words.next == "one":
            words.skip(2)
            verb = "has_one_of"
        elif verb == "has" and " or " in line.casefold():
            verb = "has_one_of"
        deck = notes.ruleset.cards.all
        return {"player": who, verb: [words.take(deck), *words.take_all(deck)]}
    if who in (ENVELOPE, ASIDE):
        raise Unfinished(f"expected has or lacks after {who}.", ["has", "lacks"])
    if verb:
        words.skip()
        entry = {"by": who, "accused": _one_of_each(words, notes)}
    else:
        cards = _one_of_each(words, notes)
        entry = {"by": who, "suggested": cards, **_answers(words, notes, who, cards)}
    if words.more(()):
        raise BadName(f"the entry is complete before {quoted(words.next)}.")
    return entry


def _person(words: Words, notes: Notes, names: Sequence[str]) -> str:
    if notes.me and means_me(words.next, names):
        words.skip()
        return notes.me
    players = [name for name in names if name in notes.players]
    # "e" is East, if there is an East, and not the envelope.
    wordy = len(words.next) > 2 and matching_names(words.next, names)
    return words.take(players if words.fitting(players)[1] and not wordy else names, "player")


def _one_of_each(words: Words, notes: Notes) -> list[Card]:
    cards, named = notes.ruleset.cards, list[Card]()
    for _ in cards.categories:
        done = {cards.category_of[card] for card in named}
        left = [card for card in cards.all if cards.category_of[card] not in done]
        # A whole word from a category already named is a slip, not the start of something else.
        slip = words.more(cards.all) and not matching_names(words.next, left)
        if slip and (again := matching_names(words.next, cards.all)):
            kind = cards.category_of[again[0]]
            raise BadName(f"{again[0]} is the second of the {kind}: name one of each category.")
        named.append(words.take(left))
    return list(one_of_each(notes.ruleset, named))


def _answers(words: Words, notes: Notes, by: str, cards: list[Card]) -> dict[str, Any]:
    rivals = [player for player in notes.players if player != by]
    if not words.more(rivals):
        message = 'end the line with who showed a card, or with "nobody".'
        raise Unfinished(message, [*rivals, NOBODY[0]])
    if words.next in NOBODY and not matching_names(words.next, rivals):
        words.skip()
        return {}

    rules, deck = notes.ruleset.disproval, notes.ruleset.cards.all
    shown: dict[str, list[Card]] = {}
    while not shown or (rules.responders == "everyone" and words.more(rivals)):
        holder = _person(words, notes, notes.players)
        seen = shown.setdefault(holder, [])
        others = [it for it in rivals if it not in shown] if rules.responders == "everyone" else []
        in_sight = notes.me in (by, holder) or rules.seen_by == "everyone"
        while (not seen or rules.show == "all") and words.more([*deck, *others]):
            is_card = bool(words.fitting([card for card in cards if card not in seen])[1])
            is_player = others and (words.fitting(others)[1] or means_me(words.next, others))
            # A word that fits both is a card only where one would have been seen.
            if is_player and not (is_card and in_sight and not seen):
                break
            if words.next in UNSEEN:
                words.skip()
                break
            if not is_card and not words.fitting(deck)[1] and words.fitting(rivals)[1]:
                raise BadName("in these rules the asking stops at the first player who can show.")
            seen.append(words.take(cards if is_card else deck))

    groups = [seen[0] if len(seen) == 1 else seen or "" for seen in shown.values()]
    answers: dict[str, Any] = {"disproved_by": list(shown) if len(shown) > 1 else holder}
    if any(groups):
        answers["shown"] = groups if len(groups) > 1 else groups[0]
    return answers
