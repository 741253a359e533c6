"""What the page is sent about an edition: a part that every pane needs, and a part for each."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

import attrs

import clue_drawing
from clue_core import (
    KeyPath,
    Names,
    PluginError,
    Ruleset,
    Wording,
    plural,
    span,
)
from clue_mechanics import Refers, RuleWords, mechanics_of
from clue_mechanics import names_of as names_in_rules
from clue_print import MAX_SETS, PARTS
from clue_studio.drafting.balance.trial import nearest_seats
from clue_studio.drafting.drafts import Data
from clue_studio.editor.cast_edits import USUAL, groups_of
from clue_studio.editor.document import value_at
from clue_studio.editor.house_rule_edits import describe_house_rules
from clue_studio.editor.language_edits import usual_names
from clue_studio.editor.name_samples import describe_names
from clue_studio.editor.picture_samples import describe_picture
from clue_studio.editor.problems import placed, reminders
from clue_studio.editor.revision import Revision, names_by_kind, names_of
from clue_studio.editor.trial_changes import changes_to_try, numbers_to_try, rules_to_try


def file_token(file: Path) -> str:
    """The last part of a picture's address, which changes when the picture does."""
    stat = file.stat()
    return sha256(ascii((str(file), stat.st_mtime_ns, stat.st_size)).encode()).hexdigest()[:20]


def picture_addresses(ruleset: Ruleset) -> dict[Any, str]:
    """The `pictures` that the drawings take."""
    files = clue_drawing.picture_files(ruleset)
    return {key: f"picture/{file_token(file)}" for key, file in files.items()}


def describe(revision: Revision, pane: str) -> Data:
    """The edition, for a page that shows this pane."""
    ruleset, counts = revision.ruleset, revision.ruleset.player_counts
    addresses = {key: f"picture/{file_token(file)}" for key, file in ruleset.files.items()}
    players = span(counts) if counts else "no"
    drawn = picture_addresses(ruleset)
    common = {
        "data": _with_refused_rules(revision),
        "problems": placed(revision.draft.problems, revision) + reminders(revision),
        "summary": f"{plural(len(ruleset.cards.all), 'card')}, {players} players",
        "characters": ruleset.characters,
        "rooms": _rooms(ruleset),
        "colours": {name: clue_drawing.colour_of(ruleset, name) for name in names_of(ruleset)},
        "pictures": [
            {"path": key, "address": it} | describe_picture(revision, key, pane, drawn)
            for key, it in addresses.items()
        ],
        "font": addresses.get(("theme", "font")),
    }
    return common | _PANES.get(pane, lambda _: {})(revision)


def _with_refused_rules(revision: Revision) -> Data:
    """The resolved keys. A rule that `check` refuses is missing from them, yet needs its form."""
    data = revision.ruleset.to_data()
    for problem in revision.draft.problems:
        key = problem.key
        if len(key) < 2 or key[0] in ("cards", "board", "look", "theme", "words", "sentences"):
            continue
        for depth in range(1, len(key) + 1):
            table, own = value_at(data, key[: depth - 1]), revision.own(*key[:depth])
            if not isinstance(table.get(key[depth - 1]), dict):
                if own is not None and _is_json(own):
                    table[key[depth - 1]] = own
                break
    return data


def _is_json(value: Any) -> bool:
    if isinstance(value, dict | list):
        return all(map(_is_json, value.values() if isinstance(value, dict) else value))
    return isinstance(value, str) or (isinstance(value, int | float) and abs(value) < 1e15)


def _rooms(ruleset: Ruleset) -> list[str]:
    return names_by_kind(ruleset)[Names.ROOM]


def _cast(revision: Revision) -> Data:
    ruleset = revision.ruleset
    groups = {path: names for path, names in groups_of(ruleset).items() if names or "cards" in path}
    pictures = picture_addresses(ruleset)
    return {
        "groups": [
            {
                "path": path,
                "title": str(path[-1]).capitalize(),
                "names": names,
                "removable": path[:-1] != ("cards",),
            }
            for path, names in groups.items()
        ],
        "cards": {
            name: clue_drawing.card_svg(ruleset, name, pictures=pictures)
            for names in groups.values()
            for name in names
        },
    }


def _board_picture(ruleset: Ruleset) -> str | None:
    if not ruleset.layout or not ruleset.layout.width:
        return None
    return clue_drawing.board_svg(ruleset, {}, pictures=picture_addresses(ruleset))


def _board(revision: Revision) -> Data:
    ruleset, layout = revision.ruleset, revision.ruleset.layout
    if not layout or not layout.width:
        return {"board": None}
    places: list[list[str | bool]] = [
        [(row, col) in layout.corridor for col in range(layout.width)]
        for row in range(layout.height)
    ]
    for room, cells in layout.rooms.items():
        for row, col in cells:
            places[row][col] = room
    board = {
        "height": layout.height,
        "width": layout.width,
        "frame": clue_drawing.Artist.FRAME,
        "places": places,
        "painted": list(layout.rooms),
        "started": list(layout.starts),
        "marks": list(layout.named_marks),
        "picture": _board_picture(ruleset),
        "plan": picture_addresses(ruleset).get(("theme", "board")),
    }
    return {"board": board}


def _look(revision: Revision) -> Data:
    ruleset, pictures = revision.ruleset, picture_addresses(revision.ruleset)
    firsts = [ruleset.cards.categories[it][:1] for it in USUAL]
    cards = [clue_drawing.card_svg(ruleset, it[0], pictures=pictures) for it in firsts if it]
    back = clue_drawing.back_svg(ruleset, pictures=pictures)
    return {
        "theme": attrs.asdict(clue_drawing.theme_of(ruleset)),
        "samples": {"cards": [*cards, back], "board": _board_picture(ruleset)},
    }


def _words(revision: Revision) -> Data:
    ruleset = revision.ruleset
    words, categories = Wording(ruleset), ruleset.cards.categories
    opening = words.say("told.opened", title=ruleset.name, players=ruleset.characters)
    return {
        "words": {
            "names": describe_names(revision, _rooms(ruleset)),
            "samples": [opening, words.say("rulebook.envelope")],
            "usual": len(usual_names(ruleset)),
            "mystery": words.case,
            "nouns": {category: words.noun(category) for category in categories},
            "slots": ["{" + (it[:-1] if it in USUAL else it) + "}" for it in categories],
            "sentences": words.sentences(),
        }
    }


def _rules(revision: Revision) -> Data:
    ruleset = revision.ruleset
    cards = ruleset.cards
    names = names_by_kind(ruleset)
    sheet = []
    if ruleset.player_counts and all(cards.categories.values()):
        with suppress(PluginError):  # A plugin need not be able to describe what `check` refuses.
            sheet = clue_drawing.rules_in_words(revision.draft.played, revision.plugins)
    return {
        "names": {kind.value: it for kind, it in names.items()}
        | {kind.value: names_in_rules(ruleset, kind) for kind in Refers},
        "rules": {
            "told": [{"path": path, "text": text} for path, text in _told(ruleset)],
            "sheet": [
                {"number": it.number, "text": it.text, "differs": it.differs, "title": it.title}
                for it in sheet
            ],
            "house": describe_house_rules(revision),
        },
    }


def _told(ruleset: Ruleset) -> Iterator[tuple[KeyPath, str]]:
    powers = mechanics_of(ruleset).powers
    owners: dict[KeyPath, Any] = {("powers", name): it.player for name, it in powers.items()}
    for path, text in RuleWords(ruleset).by_key().items():
        yield path, f"({', '.join(owners[path])}) {text}" if owners.get(path) else text


def _trials(revision: Revision) -> Data:
    counts = revision.ruleset.player_counts
    usual = nearest_seats(revision.ruleset, 4) if counts else None
    return {
        "trials": {
            "seats": list(counts),
            "usual": usual,
            "rules": list(rules_to_try(revision)),
            "changes": list(changes_to_try(revision)),
            "numbers": [
                [label, it.value] for label, it in numbers_to_try(revision.ruleset).items()
            ],
        }
    }


_PANES: dict[str, Callable[[Revision], Data]] = {
    "cast": _cast,
    "board": _board,
    "look": _look,
    "words": _words,
    "rules": _rules,
    "try": _trials,
    "share": lambda _: {"parts": list(PARTS), "most_sets": MAX_SETS},
}
