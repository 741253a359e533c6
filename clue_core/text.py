"""Phrases that messages share, and the guard that keeps users' text from driving a terminal."""

import re
from collections.abc import Iterable

# Control codes, line separators, overrides of writing direction, and lone surrogates.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """One line of text, with each control code spelt out."""
    return UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str) -> str:
    """A text with single spaces. No-break spaces stay, since French needs them."""
    return re.sub(r"[^\S\xa0\u202f]+", " ", text.strip())


def quoted(text: str) -> str:
    """Someone's text in quotes, cut to a length that suits a message."""
    return f'"{printable(text if len(text) <= 80 else text[:77] + "...")}"'


def capitalised(text: str) -> str:
    """A text as it begins a sentence. `str.capitalize` would make the rest of it small."""
    return text[:1].upper() + text[1:]


def listing(items: Iterable[str], last: str = "and") -> str:
    """Items as a sentence lists them: "A, B and C"."""
    *most, final = list(items) or ["nothing"]
    return f"{', '.join(most)} {last} {final}" if most else final


def plural(count: int, noun: str) -> str:
    """A count with its noun: "1 card", "3 cards"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def span(counts: range) -> str:
    """A range as a sentence gives it: "2 to 6", or "3"."""
    return f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else str(counts[0])


def dotted(path: Iterable[str | int]) -> str:
    """A key path as a TOML key."""
    keys = [part for part in path if isinstance(part, str)]
    return ".".join(key if re.fullmatch(r"[\w-]{1,80}", key) else quoted(key) for key in keys)


def place_name(place: str | tuple[int, int]) -> str:
    """A room or a square in words."""
    return place if isinstance(place, str) else f"row {place[0]}, column {place[1]}"


def closest_name(typed: str, choices: Iterable[str]) -> str | None:
    """The choice that was most likely meant, if any is close."""
    from difflib import get_close_matches

    choices = list(choices)
    spellings = {word: choice for choice in choices for word in choice.casefold().split()}
    spellings |= {choice.casefold(): choice for choice in choices}
    close = get_close_matches(typed.casefold()[:80], spellings, n=1)
    return spellings[close[0]] if close else None


def did_you_mean(typed: str, choices: Iterable[str]) -> str:
    """A sentence that offers the likeliest choice, after a space; empty if none is close."""
    close = closest_name(typed, choices)
    return "" if close is None else f" Did you mean {quoted(close)}?"
