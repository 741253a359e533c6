"""An edition as the page needs it: its words, colours, pictures, board and rules."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import clue_drawing as drawing
from clue_core import Plugins, Ruleset, Wording, capitalised
from clue_web.page.colours import is_dark, page_colours

_FONT = "theme", "font"


def describe_edition(ruleset: Ruleset, plugins: Plugins | None = None) -> dict[str, Any]:
    """What every screen may know before a card is dealt. `plugins` put their rules in words."""
    words, categories = Wording(ruleset), ruleset.cards.category_of
    nouns = {key: words.noun(key) for key in ruleset.cards.categories}
    labels, pictures = drawing.initials(ruleset), picture_numbers(ruleset)

    def look(name: str) -> dict[str, Any]:
        colour, is_weapon = drawing.colour_of(ruleset, name), name in ruleset.cards.weapons
        is_drawn = is_weapon or (name in labels and drawing.portrait_of(ruleset, name))
        return {
            "name": name,
            "category": categories.get(name),
            "colour": colour,
            "ink": drawing.legible(drawing.ink_on(colour), colour),
            "initials": labels.get(name),
            "text": ruleset.look[name].text if name in ruleset.look else None,
            "picture": pictures.get(name),
            "focus": drawing.focus_of(ruleset, name),
            "piece": drawing.piece_svg(ruleset, name) if is_drawn else None,
        }

    return {
        "name": ruleset.name,
        "description": ruleset.description,
        "language": words.language,
        "words": words.templates("page"),
        "syllables": drawing.long_words(edition_texts(ruleset), ruleset.language),
        "theme": _theme(ruleset),
        "case": words.case,
        "categories": [
            {"key": key, "noun": noun, "heading": capitalised(noun)} for key, noun in nouns.items()
        ],
        "cards": [look(card) for card in categories],
        "detectives": [look(name) for name in ruleset.characters if name not in categories],
        "framings": {at: _framing(ruleset, key) for key, at in _addresses(ruleset).items()},
        "board": bool(ruleset.board),
        "crowds": _crowds(ruleset),
        "ranks": ruleset.disproval.ranked,
        "rules": [
            {"number": rule.number, "text": rule.text, "differs": rule.differs, "title": rule.title}
            for rule in drawing.rules_in_words(ruleset, plugins)
        ],
    }


def edition_texts(ruleset: Ruleset) -> list[str]:
    """Every name and text of an edition that may have to fit into a box."""
    board = [*ruleset.layout.rooms, *ruleset.layout.named_marks] if ruleset.layout else []
    board += ruleset.board.labels if ruleset.board else ()
    names = [
        ruleset.name,
        ruleset.description,
        ruleset.theme.story or "",
        *ruleset.cards.all,
        *ruleset.characters,
        *board,
    ]
    return [
        *names,
        *(look.text or "" for look in ruleset.look.values()),
        *_texts_in(ruleset.tables),
    ]


def _texts_in(table: object) -> Iterator[str]:
    """Decks, powers and counters are named by their keys."""
    if isinstance(table, str):
        yield table
    elif isinstance(table, Mapping):
        for key, value in table.items():
            yield key
            yield from _texts_in(value)


def card_emblems(ruleset: Ruleset) -> dict[str, str]:
    """The artwork of each card, as it prints. It is too large to go with every stream's opening."""
    return {card: drawing.emblem_svg(ruleset, card) for card in ruleset.cards.all}


def picture_numbers(ruleset: Ruleset) -> dict[Any, int]:
    """The N of `picture/N`, for each key of `picture_files`."""
    return {key: number for number, key in enumerate(drawing.picture_files(ruleset))}


def edition_files(ruleset: Ruleset) -> dict[str, Path]:
    """The pictures and the font, by the address at which the page asks for each."""
    pictures = drawing.picture_files(ruleset).values()
    files = {f"picture/{number}": file for number, file in enumerate(pictures)}
    return files | ({"theme/font": ruleset.files[_FONT]} if _FONT in ruleset.files else {})


def board_svg(ruleset: Ruleset) -> str | None:
    """The board with every piece on it, for the page to slide about; None with cards alone."""
    if not ruleset.layout:
        return None
    anywhere = next(iter(ruleset.layout.rooms))
    tokens = dict.fromkeys(ruleset.characters, anywhere)
    weapons = dict.fromkeys(ruleset.cards.weapons, anywhere)
    return drawing.board_svg(
        ruleset, {**tokens, **ruleset.layout.starts}, weapons, pictures=_addresses(ruleset)
    )


def _crowds(ruleset: Ruleset) -> dict[str, list[list[float]]]:
    """Where a few pieces stand in each room, so that a name that grows can keep clear of them."""
    few = [*ruleset.characters, *ruleset.cards.weapons][:4]
    return {
        room: list(drawing.piece_spots(ruleset, dict.fromkeys(few, room)).values())
        for room in (ruleset.layout.rooms if ruleset.layout else ())
    }


def _addresses(ruleset: Ruleset) -> dict[Any, str]:
    return {key: f"picture/{number}" for key, number in picture_numbers(ruleset).items()}


def _framing(ruleset: Ruleset, key: drawing.PictureKey) -> dict[str, Any]:
    framing = drawing.framing_of(ruleset, key)
    return {"focus": framing.focus, "least_kept": framing.least_kept}


def _theme(ruleset: Ruleset) -> dict[str, Any]:
    colours, addresses = page_colours(ruleset), _addresses(ruleset)
    return {
        "colours": colours,
        "scheme": "dark" if is_dark(colours["felt"]) else "light",
        "back": addresses.get(("theme", "back")),
        "cover": addresses.get(("theme", "cover")),
        "font": "theme/font" if _FONT in ruleset.files else None,
        "story": ruleset.theme.story,
    }
