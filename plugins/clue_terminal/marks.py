"""A person's own marks in their notebook, which are kept in the seat file."""

from collections.abc import Sequence

from clue_core import ENVELOPE, BadName, Card, find_name, listing
from clue_terminal.seat_file import SeatFile
from clue_terminal.typed import read_cards
from clue_terminal.viewer import Viewer

SIGNS = ("yes", "no", "maybe", "clear")
USAGE = "mark CARD [PLAYER] [yes|no|maybe|clear]"


def mark(viewer: Viewer, typed: str, seat_file: SeatFile | None) -> str:
    """Carry out `mark`, and say what it did. With no player, a mark is about the envelope."""
    *words, last = typed.split() or [""]
    sign = last.lower() if last.lower() in SIGNS and words else None
    card, owner = _card_and_owner(viewer, words if sign else typed.split())
    marks = viewer.marks.setdefault(card, {})
    if sign == "clear":
        viewer.marks[card] = {who: it for who, it in marks.items() if owner not in (None, who)}
        done = f"Your marks on {card}{f' for {owner}' if owner else ''} are rubbed out."
    else:
        sign = sign or ("no" if owner is None else "yes")
        owner = owner or ENVELOPE
        marks[owner] = sign
        done = f"Marked {card} for {'the envelope' if owner == ENVELOPE else owner}: {sign}."
        if viewer.holds(owner, card) is not None:
            done += " Your notebook already knows, so the grid shows that instead."
    if seat_file:
        own = {card: marks for card, marks in viewer.marks.items() if marks}
        seat_file.write({"marks": {**seat_file.read().get("marks", {}), viewer.you: own}})
    return done


def _card_and_owner(viewer: Viewer, words: Sequence[str]) -> tuple[Card, str | None]:
    """A suspect is a card and may be a player too, so it goes by order: the card comes first."""
    cards, owners = viewer.notebook.ruleset.cards.all, viewer.notebook.knowledge.owners
    match read_cards(" ".join(words), dict.fromkeys([*cards, *owners])):
        case [card]:
            return find_name(card, cards), None
        case [card, owner] if owner in owners:
            return find_name(card, cards), owner
        case [owner, card] if owner in owners:
            return card, owner
        case [_, owner]:
            raise BadName(f"{owner} holds no cards. Name {listing(owners, 'or')}.")
    raise BadName(f"type {USAGE}. With a card alone, it is crossed off.")
