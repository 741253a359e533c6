"""Notes as the page shows them. Every sentence and every judgement is made here."""

from collections.abc import Iterable, Sequence
from typing import Any
from zlib import crc32

from clue_assistant import Evidence, Notes
from clue_core import Card
from clue_odds import percent
from clue_seat import grid_of_notes
from clue_web.page.notes import grid_line

SOLUTIONS = 5


def version(notes: Notes) -> int:
    """A number that changes with the text, so that a stale page changes no entry."""
    return crc32(notes.file.text.encode())


def view(notes: Notes) -> dict[str, Any]:
    """All that the page shows. While entries conflict, the odds are of those before the fault."""
    sound, words, sizes = notes.before_conflict, notes.words, notes.casebook.start.sizes
    odds, grid = sound.odds, grid_of_notes(sound)
    return {
        "version": version(notes),
        "table": {
            "players": notes.players,
            "me": notes.me,
            "hand": notes.hand,
            "hand_sizes": [sizes[player] for player in notes.players],
            "face_up": notes.casebook.start.face_up,
        },
        "owners": notes.casebook.start.owners,
        "turn": notes.next_player,
        "out": sorted(notes.out),
        "standing": sound.standing(),
        "solved": bool(odds.solution),
        "cards": {card: row.standing for card, row in grid.rows.items()},
        "grid": grid_line(grid),
        "solutions": [
            {"odds": percent(share), "text": words.sentence(cards)}
            for cards, share in odds.solutions(SOLUTIONS)
        ],
        "ideas": [] if odds.solution else _ideas(sound),
        "entries": _entries(notes),
        "conflict": steps(notes, notes.casebook.refutation(notes.conflict))
        if notes.conflict
        else [],
        "warnings": list(dict.fromkeys(warning.message for warning in notes.warnings)),
    }


def answers(notes: Notes, by: str, cards: Sequence[Card], *, judged: bool) -> dict[str, Any]:
    """Who is asked about a suggestion, and what they may show. `judged` marks what cannot be."""
    rules, odds = notes.ruleset.disproval, notes.before_conflict.odds
    everyone, stopped, rivals = rules.responders == "everyone", False, []
    for player in rules.asking_order(notes.players, by):
        reached = everyone or not stopped
        possible = [card for card in cards if not judged or (reached and odds.of(card, player))]
        in_sight = by == notes.me or rules.seen_by == "everyone"
        seen = [card for card in cards if card in notes.hand] if player == notes.me else cards
        choices = seen if in_sight or player == notes.me else []
        rivals.append({"player": player, "cards": choices, "possible": possible})
        stopped |= any(odds.of(card, player) == 1 for card in cards)
    advice = notes.showing(by, cards) if by != notes.me and rules.show == "one" else None
    sentence = "notes.suggested.you" if by == notes.me else "notes.suggested"
    return {
        "text": notes.words.say(sentence, player=by, claim=notes.words.sentence(cards)),
        "rivals": rivals,
        "nobody": not (judged and stopped),
        "several_holders": everyone,
        "several_cards": rules.show == "all",
        "advice": advice and {"card": advice[0], "reason": advice[1]},
    }


def steps(notes: Notes, explanation: Iterable[tuple[str, Evidence | None]]) -> list[dict[str, Any]]:
    """Each step, with the number of the entry that it rests on. The hand is number 0."""
    numbers = {entry: n for n, entry in enumerate(notes.casebook.entries, 0 if notes.me else 1)}
    return [{"text": text, "entry": entry and numbers[entry]} for text, entry in explanation]


def _entries(notes: Notes) -> list[dict[str, Any]]:
    return [
        {
            "number": n,
            "text": notes.tell(entry),
            "keys": notes.log[n - 1].keys if n else None,
            "conflicts": entry in notes.conflict,
        }
        for n, entry in enumerate(notes.casebook.entries, 0 if notes.me else 1)
    ]


def _ideas(notes: Notes) -> list[dict[str, Any]]:
    in_order = notes.ruleset.cards.position.__getitem__
    return [
        {
            "room": room,
            "cards": sorted(idea.cards, key=in_order),
            "text": notes.words.sentence(idea.cards),
            "teaches": idea.teaches(notes.words),
            "reason": idea.reason,
        }
        for room, idea in notes.ideas.items()
    ]
