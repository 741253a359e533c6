"""The notebook as a grid: what one level of notes shows, a person's own marks, and the odds.

A seat's notebook and the notes of a game at a real table give the same grid.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Literal, TypeAlias

from attrs import evolve, frozen

from clue_core import ASIDE, ENVELOPE, Card, Knowledge, Notebook, Wording

if TYPE_CHECKING:
    from clue_assistant import Notes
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
    share: float | None  # Its odds, in an open cell of a grid with odds.
    clues: tuple[int, ...]  # Which of this owner's "holds one of these" name the card.

    @property
    def percent(self) -> int | None:
        """The share from 1 to 99, since 0 and 100 would read as proved."""
        return None if self.share is None else min(max(round(self.share * 100), 1), 99)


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
    partners: tuple[str, ...] = ()  # Among the owners.
    dummies: tuple[str, ...] = ()


@frozen
class _Observed:
    """What a grid is made from."""

    knowledge: Knowledge
    you: str | None  # None for an onlooker.
    names: Mapping[str, str]  # What each player is called.
    seen: Mapping[Card, str]  # The owner of each card that was itself seen, or `FACE_UP`.
    undisproved: Collection[Card]
    strayed: Collection[Card] = ()  # Seen in a hand from which a card has since gone unseen.


def grid_of(
    notebook: Notebook, words: Wording, level: NotesLevel, marks: Marks, odds: "Odds | None"
) -> Grid:
    """The grid of a seat as it stands. `odds` must be those of this very notebook."""
    names = {player: notebook.name_of(player) for player in notebook.players}
    # That nobody showed a card says little where somebody refused, or was not asked.
    asked = len(notebook.players) - 1
    passed = [it for it in notebook.suggestions if it.undisproved and len(it.passed) == asked]
    undisproved = {card for it in passed for card in it.cards}
    observed = _Observed(
        notebook.knowledge, notebook.you, names, notebook.seen, undisproved, notebook.strayed
    )
    grid = _grid(observed, words, level, marks, odds)
    return evolve(grid, partners=notebook.partners(notebook.you), dummies=notebook.dummies)


def grid_of_notes(notes: "Notes") -> Grid:
    """The grid of a game at a real table, with its odds. The notes must have no conflict."""
    from clue_assistant import Fact  # A game's seat starts without the assistant.

    names = {player: player for player in notes.players}
    observed = _Observed(notes.knowledge, notes.me, names, notes.seen, notes.undisproved)
    grid = _grid(observed, notes.words, "odds", {}, notes.odds)
    # Unlike a game, notes may say "holds one of these" of the envelope or the cards set aside.
    of_piles = dict.fromkeys(it for it in notes.knowledge.clauses if it[0] not in names)
    told = [notes.casebook.tell([Fact("has_one_of", *clause)]) for clause in of_piles]
    caveat = [notes.caveat] if notes.caveat and grid.exact else []  # Only the notes know of it.
    return evolve(grid, facts=(*told, *grid.facts, *caveat), exact=not notes.caveat)


def _grid(
    observed: _Observed, words: Wording, level: NotesLevel, marks: Marks, odds: "Odds | None"
) -> Grid:
    owners, deck = observed.knowledge.owners, words.ruleset.cards
    clauses = [] if level == "seen" else _open_clauses(observed)
    clues: defaultdict[tuple[str, Card], tuple[int, ...]] = defaultdict(tuple)
    for number, (owner, cards) in enumerate(clauses):
        for card in cards:
            clues[owner, card] += (number,)

    rows = {}
    for card, category in deck.category_of.items():
        known, own, cells = _known(observed, level, odds, card), marks.get(card, {}), {}
        for owner in owners:
            if owner in known:
                cells[owner] = _PROVED[known[owner]]
            else:
                share = odds.of(card, owner) if odds else None
                mark = own.get(owner) if own.get(owner) in MARKS else None
                cells[owner] = GridCell(None, mark, share, clues[owner, card])
        standing = _standing(observed, card, known.get(ENVELOPE))
        marked_off = any(it.mark == ("no" if o == ENVELOPE else "yes") for o, it in cells.items())
        crossed_off = standing != "envelope" and (standing is not None or marked_off)
        seen, undisproved = observed.seen.get(card), card in observed.undisproved
        rows[card] = GridRow(card, category, seen, standing, crossed_off, undisproved, cells)

    headings = dict(observed.names)
    headings |= {ASIDE: words.say("seat.grid.aside"), ENVELOPE: words.say("seat.grid.envelope")}
    facts = [
        words.say("seat.grid.holds_one", player=headings[owner], cards=cards)
        for owner, cards in clauses
    ]
    facts += [
        words.say("seat.grid.was_not", claim=words.sentence(cards))
        if len({*map(deck.category_of.get, cards)}) == len(cards) == len(deck.categories)
        else words.say("proof.rule_out.envelope", cards=cards)
        for cards in ([] if level == "seen" else observed.knowledge.ruled_out)
    ]
    complete = observed.knowledge.complete
    if odds and not complete:
        facts.append(words.say("seat.grid.moved_unseen"))
    elif odds and not odds.exact:
        facts.append(words.say("seat.grid.estimated"))
    headings = {owner: headings[owner] for owner in owners}
    exact = odds.exact and complete if odds else None
    return Grid(level, owners, headings, rows, tuple(facts), exact)


_PROVED = {holds: GridCell(holds, None, None, ()) for holds in (True, False)}


def _open_clauses(observed: _Observed) -> list[tuple[str, tuple[Card, ...]]]:
    """Each "holds one of these" of a player that is still open, the shortest first."""
    clauses = ((who, tuple(cards)) for who, cards in observed.knowledge.clauses)
    of_players = dict.fromkeys(clause for clause in clauses if clause[0] in observed.names)
    return sorted(of_players, key=lambda clause: len(clause[1]))


def _known(
    observed: _Observed, level: NotesLevel, odds: "Odds | None", card: Card
) -> dict[str, bool]:
    """The owners of whom this level of notes tells whether they hold a card."""
    owners = observed.knowledge.owners
    if card in observed.seen:
        return {owner: owner == observed.seen[card] for owner in owners}
    if level == "seen":
        known = {observed.you: False} if observed.you else {}
        return known | {ENVELOPE: False} if card in observed.strayed else known
    possible = observed.knowledge.possible_owners(card)
    if odds:  # Counting proves a little more.
        possible = [owner for owner in possible if odds.of(card, owner) > 0]
    return {who: who in possible for who in owners if who not in possible or len(possible) == 1}


def _standing(observed: _Observed, card: Card, in_envelope: bool | None) -> CardStanding:
    if observed.you and observed.seen.get(card) == observed.you:
        return "yours"
    if in_envelope is None:
        return None
    return "envelope" if in_envelope else "cleared"


def solution_in(grid: Grid) -> tuple[Card, ...] | None:
    """The envelope's cards, once the grid shows them all."""
    sure = tuple(card for card, row in grid.rows.items() if row.standing == "envelope")
    return sure if len(sure) == len({row.category for row in grid.rows.values()}) else None
