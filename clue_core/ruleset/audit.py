"""Finds what makes a ruleset unplayable although each value has the right type."""

from collections.abc import Iterator

from clue_core.errors import KeyPath
from clue_core.reading.names import fold
from clue_core.ruleset.layout import Fault, Layout, place_name, read_layout
from clue_core.ruleset.model import FORMAT, Ruleset, category_named
from clue_core.ruleset.slots import CLAIM_SLOT, overused_slots
from clue_core.text import did_you_mean, listing, plural, quoted

MAX_CARDS = 300
MAX_ROLL = 24

_USUAL = ("suspects", "weapons", "rooms")
_NOT_PLAYERS = ("envelope", "aside")  # The other owners of cards, in notebooks and notes.


def too_many_cards(count: int) -> Fault | None:
    """The fault of a deck past the limit."""
    if count > MAX_CARDS:
        return ("cards",), f"there are {count} cards: the limit is {MAX_CARDS}"
    return None


def audit(ruleset: Ruleset) -> Iterator[Fault]:
    """Every fault, with the path of the key that should change."""
    if ruleset.format > FORMAT:
        yield ("format",), f"format {ruleset.format} needs a newer clue-engine: this reads {FORMAT}"
    if (highest := sum(ruleset.movement.dice_sides) + ruleset.movement.bonus) > MAX_ROLL:
        yield ("movement", "dice"), f"movement.dice can roll {highest}: the limit is {MAX_ROLL}"
    if fault := too_many_cards(len(ruleset.cards.all)):
        yield fault
        return
    yield from _cards(ruleset)
    yield from _seats(ruleset)
    yield from _words(ruleset)
    yield from overused_slots(ruleset.sentences)
    if ruleset.accusation.where == ():
        yield ("accusation", "where"), 'accusation.where is empty: name a room, or "anywhere"'
    if not ruleset.board:
        return
    if not ruleset.board.grid.strip():
        fix = 'draw board.grid, add extends = "classic", or set board = false at the top'
        yield ("board",), f"there is no board: {fix}"
        return
    layout, faults = read_layout(ruleset.board, ruleset.characters)
    yield from ((("board", *path), message) for path, message in faults)
    if layout.width:
        yield from _starts(ruleset, layout)
        yield from _rooms(ruleset, layout)


def _cards(ruleset: Ruleset) -> Iterator[Fault]:
    for name in ruleset.cards.extra:
        if fold(name) in (*_USUAL, "case", "suggestion"):
            yield (
                ("cards", "extra", name),
                f"{quoted(name)} is taken: give the category another name",
            )
    for n, name in enumerate(ruleset.cards.order):
        if not category_named(name, ruleset.cards.extra):
            what = f"cards.order has {quoted(name)}, which is no further category"
            yield ("cards", "order", n), f"{what}.{did_you_mean(name, ruleset.cards.extra)}"
    seen: dict[str, str] = {}
    for name, cards in ruleset.cards.categories.items():
        path: KeyPath = ("cards", name) if name in _USUAL else ("cards", "extra", name)
        if not cards:
            yield path, f"there are no {name}: each category needs a card for the envelope"
        for n, card in enumerate(cards):
            if fold(card) in seen:
                what = f"{quoted(card)} is a duplicate of {quoted(seen[fold(card)])}"
                yield (*path, n), f"{what}: each card needs its own name"
            elif name == "suspects" and fold(card) in _NOT_PLAYERS:
                yield (*path, n), f"a suspect cannot be called {quoted(card)}: notebooks use that"
            seen.setdefault(fold(card), card)
    rooms = ruleset.board.rooms.values() if ruleset.board else ()
    taken = {*seen, *map(fold, rooms), *_NOT_PLAYERS}
    for n, detective in enumerate(ruleset.setup.detectives):
        if fold(detective) in taken:
            what = f"the name {quoted(detective)} is taken"
            yield (
                ("setup", "detectives", n),
                f"{what}: a detective is no card, room or other player",
            )
        taken.add(fold(detective))
    for letter, room in ruleset.board.rooms.items() if ruleset.board else ():
        if fold(room) in seen and room not in ruleset.cards.rooms:
            what = f"the room {quoted(room)} is a duplicate of the card {quoted(seen[fold(room)])}"
            yield ("board", "rooms", letter), f"{what}: give it its own name"


def _seats(ruleset: Ruleset) -> Iterator[Fault]:
    setup, cards = ruleset.setup, ruleset.cards
    if ruleset.player_counts or not all(cards.categories.values()):
        return
    fewest = f"{setup.min_players} players (setup.min_players)"
    if 0 < setup.max_players < setup.min_players:
        yield ("setup", "max_players"), f"setup.max_players is too few for {fewest}"
    elif len(ruleset.characters) < setup.min_players:
        path = _characters_key(ruleset)
        who = plural(len(ruleset.characters), path[1][:-1])
        path = ("setup", "min_players") if setup.min_players > 2 else path
        yield path, f"{who} are too few for {fewest}"
    else:
        left = max(0, len(cards.all) - len(cards.categories) - setup.set_aside)
        where = ("setup", "set_aside") if setup.set_aside else ("cards",)
        what = f"too few cards: {left} left to deal to {fewest}"
        yield where, f"{what}. Add cards, or set fewer aside."


def _characters_key(ruleset: Ruleset) -> tuple[str, str]:
    return ("setup", "detectives") if ruleset.setup.detectives else ("cards", "suspects")


def _words(ruleset: Ruleset) -> Iterator[Fault]:
    categories = ruleset.cards.categories
    keys = ["case", "suggestion", *categories]
    for key in ruleset.words:
        if key not in keys and not category_named(key, categories):
            hint = did_you_mean(key, keys) or f" It takes {listing(keys)}."
            yield ("words", key), f"words.{key} is not a known key.{hint}"
    for slot, _ in CLAIM_SLOT.findall(ruleset.words.get("suggestion", "")):
        if not category_named(slot, categories):
            slots = listing(["{" + name.removesuffix("s") + "}" for name in categories], "or")
            what = f"words.suggestion has {quoted('{' + slot + '}')}"
            yield ("words", "suggestion"), f"{what}: expected {slots}"


def _starts(ruleset: Ruleset, layout: Layout) -> Iterator[Fault]:
    assert ruleset.board
    taken: dict[object, str] = {}
    for n, suspect in enumerate(ruleset.characters):
        start = layout.starts.get(suspect)
        if start is None and suspect not in ruleset.board.starts:
            digit = f"draw a {n + 1} in board.grid, or " if n < 9 else ""
            fix = f"{digit}add to board.starts"
            yield (*_characters_key(ruleset), n), f"{suspect} has no start: {fix}"
        elif isinstance(start, tuple) and ruleset.movement.blocking:
            other = taken.setdefault(start, suspect)
            if other != suspect:
                moved = suspect if suspect in ruleset.board.starts else other
                what = f"{other} and {suspect} both start at {place_name(start)}"
                yield ("board", "starts", moved), f"{what}: a square holds one token"


def _rooms(ruleset: Ruleset, layout: Layout) -> Iterator[Fault]:
    assert ruleset.board
    needed: dict[str, KeyPath] = {
        room: ("cards", "rooms", n) for n, room in enumerate(ruleset.cards.rooms)
    }
    if isinstance(where := ruleset.accusation.where, tuple):
        needed = {room: ("accusation", "where", n) for n, room in enumerate(where)} | needed
    # Every door and passage goes both ways, so all must lie in one part of the board.
    places = [*layout.starts.values(), *(room for room in needed if room in layout)]
    parts: list[set[object]] = []
    for place in places:
        if not any(place in part for part in parts):
            parts.append(set(layout.steps_from([place], passages=ruleset.movement.passages)))
    main = max(parts, key=lambda part: sum(place in part for place in places), default=set())
    letters = {room: letter for letter, room in ruleset.board.rooms.items()}
    for room, path in needed.items():
        if room not in letters:
            yield path, f"{room} is off the board: give it a letter in board.rooms, and draw it"
        elif room in layout and room not in main:
            fix = "give it a door (^ v < >) that the corridor leads to"
            yield ("board", "grid", layout.rooms[room][0][0]), f"{room} is unreachable: {fix}"
    for suspect, start in layout.starts.items():
        if start not in main and start not in needed:
            drawn = isinstance(start, tuple) and suspect not in ruleset.board.starts
            path = ("board", "grid", start[0]) if drawn else ("board", "starts", suspect)
            what = f"{suspect} starts at {place_name(start)}, where the rooms are unreachable"
            yield path, f"{what}: join it to the corridor"
