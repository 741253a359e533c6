"""Notes as the page shows them. Every sentence and every judgement is made here."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple
from zlib import crc32

from clue_assistant import Dealing, Evidence, Notes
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
        "suggests": notes.ruleset.suggestion.allowed,
        "ask_for": None if odds.solution or sound.ideas else sound.what_to_ask(),
        "miscount": notes.miscount and notes.miscount.message,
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


class Asking(NamedTuple):
    """A suggestion or a question, whose answer is yet to be noted."""

    by: str
    cards: Sequence[Card]
    is_question: bool
    of: str | None  # The one player who is asked.
    declined: Sequence[str]


def answers(notes: Notes, asking: Asking, *, judged: bool) -> dict[str, Any]:
    """Who is asked, and what they may show. `judged` marks what cannot be, by the cards now."""
    by, cards, is_question, of, declined = asking
    rules, odds = notes.ruleset.disproval, notes.before_conflict.odds
    everyone, stopped, rivals = rules.responders == "everyone", False, []
    witnesses = Dealing(notes.ruleset).who_sees_answers(notes.players, by)
    in_sight = notes.me in witnesses or rules.seen_by == "everyone"
    asked = [of] if of else rules.asking_order(notes.players, by)
    for player in (player for player in asked if player not in declined):
        reached = everyone or not stopped
        possible = [card for card in cards if not judged or (reached and odds.of(card, player))]
        choices = cards if in_sight or player == notes.me else []
        if player == notes.me and (judged or notes.held == notes.hand):
            choices = [card for card in cards if card in notes.held]
        rivals.append({"player": player, "cards": choices, "possible": possible})
        stopped |= any(odds.of(card, player) == 1 for card in cards)
    is_mine_to_show = any(it["player"] == notes.me for it in rivals) and rules.show == "one"
    advice = notes.showing(by, cards) if is_mine_to_show and judged else None
    if is_question:
        text = notes.tell_question(by, cards, of)
    else:
        sentence = "notes.suggested.you" if by == notes.me else "notes.suggested"
        text = notes.words.say(sentence, player=by, claim=notes.words.sentence(cards))
    return {
        "text": text,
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
