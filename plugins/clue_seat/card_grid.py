"""The notebook as a grid: what one level of notes shows, a person's own marks, and the odds."""

from collections import defaultdict
from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, TypeAlias

from attrs import frozen

from clue_core import ASIDE, ENVELOPE, Card, Notebook, Wording

if TYPE_CHECKING:
    from clue_odds import Odds

NotesLevel: TypeAlias = Literal["seen", "deduced", "odds"]
Marks: TypeAlias = dict[Card, dict[str, str]]
CardStanding: TypeAlias = Literal["yours", "cleared", "envelope"] | None

MARKS = ("yes", "no", "maybe")


@frozen
class GridCell:
    """What is known of one card and one owner."""

    holds: bool | None  # None while it is open.
    mark: str | None  # The person's own, in an open cell.
    percent: int | None  # From 1 to 99, since 0 and 100 would read as proved.
    clues: tuple[int, ...]  # Which of this owner's "holds one of these" name the card.


@frozen
class GridRow:
    """One card."""

    card: Card
    category: str
    seen: str | None  # Its owner or `FACE_UP`, if the card itself was seen.
    standing: CardStanding
    crossed_off: bool  # By the notes, or by the person's own marks.
    undisproved: bool  # It was in a suggestion that nobody could disprove.
    cells: Mapping[str, GridCell]


@frozen
class Grid:
    """A row for each card, and a column for each owner."""

    level: NotesLevel
    owners: tuple[str, ...]  # The envelope is last.
    headings: Mapping[str, str]
    rows: Mapping[Card, GridRow]
    facts: tuple[str, ...]  # What is known and fits in no cell.
    exact: bool | None  # Whether the odds are counted or estimated; None without any.


def grid_of(
    notebook: Notebook, words: Wording, level: NotesLevel, marks: Marks, odds: "Odds | None"
) -> Grid:
    """The grid as it stands. `odds` must be those of this very notebook."""
    owners = notebook.knowledge.owners
    clauses = [] if level == "seen" else _open_clauses(notebook)
    clues: defaultdict[tuple[str, Card], tuple[int, ...]] = defaultdict(tuple)
    for number, (owner, cards) in enumerate(clauses):
        for card in cards:
            clues[owner, card] += (number,)
    doubts = {card for entry in notebook.suggestions if entry.undisproved for card in entry.cards}

    rows = {}
    for card, category in notebook.ruleset.cards.category_of.items():
        known, own, cells = _known(notebook, level, odds, card), marks.get(card, {}), {}
        for owner in owners:
            if owner in known:
                cells[owner] = _PROVED[known[owner]]
            else:
                percent = min(max(round(odds.of(card, owner) * 100), 1), 99) if odds else None
                mark = own.get(owner) if own.get(owner) in MARKS else None
                cells[owner] = GridCell(None, mark, percent, clues[owner, card])
        standing = _standing(notebook, card, known.get(ENVELOPE))
        marked_off = any(it.mark == ("no" if o == ENVELOPE else "yes") for o, it in cells.items())
        crossed_off = standing != "envelope" and (standing is not None or marked_off)
        seen = notebook.seen.get(card)
        rows[card] = GridRow(card, category, seen, standing, crossed_off, card in doubts, cells)

    headings = {owner: notebook.name_of(owner) for owner in notebook.players}
    headings |= {ASIDE: words.say("seat.grid.aside"), ENVELOPE: words.say("seat.grid.envelope")}
    facts = [
        words.say("seat.grid.holds_one", player=headings[owner], cards=cards)
        for owner, cards in clauses
    ]
    facts += [
        words.say("seat.grid.was_not", claim=words.sentence(cards))
        for cards in ([] if level == "seen" else notebook.knowledge.ruled_out)
    ]
    facts += [words.say("seat.grid.estimated")] if odds and not odds.exact else []
    headings = {owner: headings[owner] for owner in owners}
    return Grid(level, owners, headings, rows, tuple(facts), odds.exact if odds else None)


_PROVED = {holds: GridCell(holds, None, None, ()) for holds in (True, False)}


def _open_clauses(notebook: Notebook) -> list[tuple[str, tuple[Card, ...]]]:
    """Each "holds one of these" of a player that is still open, the shortest first."""
    clauses = ((who, tuple(cards)) for who, cards in notebook.knowledge.clauses)
    of_players = dict.fromkeys(clause for clause in clauses if clause[0] in notebook.players)
    return sorted(of_players, key=lambda clause: len(clause[1]))


def _known(
    notebook: Notebook, level: NotesLevel, odds: "Odds | None", card: Card
) -> dict[str, bool]:
    """The owners of whom this level of notes tells whether they hold a card."""
    owners = notebook.knowledge.owners
    if card in notebook.seen:
        return {owner: owner == notebook.seen[card] for owner in owners}
    if level == "seen":
        return {notebook.you: False} if notebook.you else {}
    possible = notebook.knowledge.possible_owners(card)
    if odds:  # Counting proves a little more.
        possible = [owner for owner in possible if odds.of(card, owner) > 0]
    return {who: who in possible for who in owners if who not in possible or len(possible) == 1}


def _standing(notebook: Notebook, card: Card, in_envelope: bool | None) -> CardStanding:
    if card in notebook.hand and notebook.you:
        return "yours"
    return None if in_envelope is None else "envelope" if in_envelope else "cleared"


def solution_in(grid: Grid) -> tuple[Card, ...] | None:
    """The envelope's cards, once the grid shows them all."""
    sure = tuple(card for card, row in grid.rows.items() if row.standing == "envelope")
    return sure if len(sure) == len({row.category for row in grid.rows.values()}) else None
