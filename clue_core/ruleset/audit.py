"""Finds what makes a ruleset unplayable although each value has the right type."""

from collections.abc import Iterator

from clue_core.errors import Finding, KeyPath
from clue_core.reading.names import fold
from clue_core.ruleset import faults
from clue_core.ruleset.layout import Layout, read_layout, row_key
from clue_core.ruleset.model import FORMAT, Ruleset, category_named
from clue_core.ruleset.slots import CLAIM_SLOT, overused_slots
from clue_core.text import closest_name

MAX_CARDS = 300
MAX_ROLL = 24

_USUAL = ("suspects", "weapons", "rooms")
_NOT_PLAYERS = ("envelope", "aside")  # The other owners of cards, in notebooks and notes.


def too_many_cards(count: int) -> Finding | None:
    """The finding for a deck past the limit."""
    if count > MAX_CARDS:
        return faults.TOO_MANY_CARDS.at(("cards",), count=count, limit=MAX_CARDS)
    return None


def audit(ruleset: Ruleset) -> Iterator[Finding]:
    """Every finding, with the path of the key that should change."""
    if ruleset.format > FORMAT:
        yield faults.NEWER_FORMAT.at(("format",), format=ruleset.format, known=FORMAT)
    if (highest := sum(ruleset.movement.dice_sides) + ruleset.movement.bonus) > MAX_ROLL:
        yield faults.ROLL_TOO_HIGH.at(("movement", "dice"), roll=highest, limit=MAX_ROLL)
    if finding := too_many_cards(len(ruleset.cards.all)):
        yield finding
        return
    yield from _cards(ruleset)
    yield from _aliases(ruleset)
    yield from _seats(ruleset)
    yield from _words(ruleset)
    yield from overused_slots(ruleset.sentences)
    if ruleset.accusation.where == ():
        yield faults.NOWHERE_TO_ACCUSE.at(("accusation", "where"))
    if not ruleset.board:
        return
    if not ruleset.board.grid.strip():
        yield faults.NO_BOARD.at(("board",))
        return
    layout, found = read_layout(ruleset.board, ruleset.characters)
    yield from found
    if layout.width:
        yield from _starts(ruleset, layout)
        yield from _rooms(ruleset, layout)


def _cards(ruleset: Ruleset) -> Iterator[Finding]:
    for name in ruleset.cards.extra:
        if fold(name) in (*_USUAL, "case", "suggestion"):
            yield faults.CATEGORY_TAKEN.at(("cards", "extra", name), name=name)
    for n, name in enumerate(ruleset.cards.order):
        if not category_named(name, ruleset.cards.extra):
            meant = closest_name(name, ruleset.cards.extra)
            yield faults.UNKNOWN_CATEGORY.at(("cards", "order", n), name=name, meant=meant)
    seen: dict[str, str] = {}
    for name, cards in ruleset.cards.categories.items():
        path: KeyPath = ("cards", name) if name in _USUAL else ("cards", "extra", name)
        if not cards:
            yield faults.EMPTY_CATEGORY.at(path, category=name)
        for n, card in enumerate(cards):
            if fold(card) in seen:
                yield faults.DUPLICATE_CARD.at((*path, n), card=card, other=seen[fold(card)])
            elif name == "suspects" and fold(card) in _NOT_PLAYERS:
                yield faults.SUSPECT_RESERVED.at((*path, n), name=card)
            seen.setdefault(fold(card), card)
    rooms = ruleset.board.rooms.values() if ruleset.board else ()
    taken = {*seen, *map(fold, rooms), *_NOT_PLAYERS}
    for n, detective in enumerate(ruleset.setup.detectives):
        if fold(detective) in taken:
            yield faults.DETECTIVE_TAKEN.at(("setup", "detectives", n), name=detective)
        taken.add(fold(detective))
    for letter, room in ruleset.board.rooms.items() if ruleset.board else ():
        if fold(room) in seen and room not in ruleset.cards.rooms:
            key = ("board", "rooms", letter)
            yield faults.DUPLICATE_ROOM.at(key, room=room, card=seen[fold(room)])


def _aliases(ruleset: Ruleset) -> Iterator[Finding]:
    rooms = ruleset.board.rooms.values() if ruleset.board else ()
    owners = {fold(name): name for name in (*ruleset.cards.all, *ruleset.characters, *rooms)}
    for name, look in ruleset.look.items():
        for n, alias in enumerate(look.aliases):
            if (owner := owners.setdefault(fold(alias), name)) != name:
                yield faults.ALIAS_TAKEN.at(("look", name, "aliases", n), alias=alias, other=owner)


def _seats(ruleset: Ruleset) -> Iterator[Finding]:
    setup, cards = ruleset.setup, ruleset.cards
    if ruleset.player_counts or not all(cards.categories.values()):
        return
    least, loose = setup.min_players, len(cards.all) - len(cards.categories)
    hands = min(len(ruleset.characters), loose)
    if setup.set_aside > loose:
        yield faults.TOO_MANY_ASIDE.at(("setup", "set_aside"), count=setup.set_aside, most=loose)
    elif setup.dummies >= hands >= least:
        yield faults.TOO_MANY_DUMMIES.at(("setup", "dummies"), count=setup.dummies, most=hands - 1)
    elif hands >= least and setup.teams > min(hands - setup.dummies, setup.max_players or hands):
        most = min(hands - setup.dummies, setup.max_players or hands)
        yield faults.TOO_MANY_TEAMS.at(("setup", "teams"), count=setup.teams, most=most)
    elif 0 < setup.max_players < least - setup.dummies:
        yield faults.MAX_BELOW_MIN.at(("setup", "max_players"), least=least - setup.dummies)
    elif len(ruleset.characters) < least:
        path = ("setup", "min_players") if least > 2 else _characters_key(ruleset)
        fault = faults.TOO_FEW_DETECTIVES if setup.detectives else faults.TOO_FEW_SUSPECTS
        yield fault.at(path, count=len(ruleset.characters), least=least)
    else:
        yield faults.TOO_FEW_CARDS.at(("cards",), count=loose, least=least)


def _characters_key(ruleset: Ruleset) -> tuple[str, str]:
    return ("setup", "detectives") if ruleset.setup.detectives else ("cards", "suspects")


def _words(ruleset: Ruleset) -> Iterator[Finding]:
    categories = ruleset.cards.categories
    keys = ["case", "suggestion", *categories]
    for key in ruleset.words:
        if key not in keys and not category_named(key, categories):
            meant = closest_name(key, keys)
            yield faults.UNKNOWN_WORD.at(("words", key), word=key, meant=meant, known=keys)
    for slot, _ in CLAIM_SLOT.findall(ruleset.words.get("suggestion", "")):
        if not category_named(slot, categories):
            slots = ["{" + name.removesuffix("s") + "}" for name in categories]
            path = ("words", "suggestion")
            yield faults.UNKNOWN_CLAIM_SLOT.at(path, slot="{" + slot + "}", known=slots)


def _starts(ruleset: Ruleset, layout: Layout) -> Iterator[Finding]:
    assert ruleset.board
    taken: dict[object, str] = {}
    for n, suspect in enumerate(ruleset.characters):
        start = layout.starts.get(suspect)
        if start is None and suspect not in ruleset.board.starts:
            key: KeyPath = (*_characters_key(ruleset), n)
            if n < 9:
                yield faults.NO_START.at(key, player=suspect, digit=n + 1)
            else:
                yield faults.NO_START_PAST_NINE.at(key, player=suspect)
        elif isinstance(start, tuple) and ruleset.movement.blocking:
            other = taken.setdefault(start, suspect)
            if other != suspect:
                moved = suspect if suspect in ruleset.board.starts else other
                key = ("board", "starts", moved)
                yield faults.SHARED_START.at(key, players=[other, suspect], cell=start)


def _rooms(ruleset: Ruleset, layout: Layout) -> Iterator[Finding]:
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
            yield faults.ROOM_WITHOUT_LETTER.at(path, room=room)
        elif room in layout and room not in main:
            cell = layout.rooms[room][0]
            yield faults.ROOM_UNREACHABLE.at(row_key(cell), room=room, cell=cell)
    for suspect, start in layout.starts.items():
        if start not in main and start not in needed:
            path = ("board", "starts", suspect)
            if isinstance(start, tuple) and suspect not in ruleset.board.starts:
                path = row_key(start)
            yield faults.START_CUT_OFF.at(path, player=suspect, place=start)
