"""The keys beside a picture that say how it is put into a box."""

from typing import Any, Literal, TypeAlias

from clue_core.errors import KeyPath
from clue_core.reading.kinds import option

Focus: TypeAlias = tuple[float, float]
Fit: TypeAlias = Literal["auto", "fill", "whole"]


def focus_option(picture: str) -> Any:
    """The field for a picture's focus."""
    doc = f"The point of {picture} that every crop keeps: [x, y], from 0 to 1."
    return option(None, doc, low=0, high=1)


def fit_option(picture: str) -> Any:
    """The field that says whether a picture is cropped."""
    doc = f"Whether {picture} is cropped to fill a box, or shown whole. auto goes by its shape."
    return option(None, doc)


def framing_keys(picture: KeyPath) -> tuple[KeyPath, ...]:
    """The keys of the focus and the fit that go with a picture's key; none for any other key."""
    table, key = picture[:-1], picture[-1]
    if table == ("theme",) and key in ("back", "cover"):
        return (*table, f"{key}_focus"), (*table, f"{key}_fit")
    # Elsewhere "picture" may be what an author calls a card, a deck or a counter.
    is_card = len(table) == 4 and (table[0], table[2]) == ("decks", "cards")
    if key == "picture" and (is_card or (len(table) == 2 and table[0] in ("look", "powers"))):
        return (*table, "focus"), (*table, "fit")
    return ()
