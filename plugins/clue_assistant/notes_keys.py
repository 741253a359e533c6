"""The keys of a notes file, as they are written. `notes` works out what they mean."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeAlias

from attrs import frozen

from clue_core import option

FORMAT = 1
SUFFIXES = (".toml", ".zip")  # Of the rulesets that are files.
MAX_ENTRIES = 1000
MAX_PLAYERS = 30
MAX_NAME = 80
MAX_FAULTS = 20  # That are told at once.

Some: TypeAlias = str | tuple[str, ...]


@frozen
class EntryForm:
    """One entry of the log: a suggestion, a wrong accusation, or something learnt another way."""

    by: str | None = option(None, "Who suggested, asked or accused.")
    suggested: tuple[str, ...] | None = option(None, "One card of each category.")
    asked: Some | None = option(None, "Any cards that were asked for.")
    of: str | None = option(None, "The one player who was asked, unless the asking went round.")
    declined: Some = option((), "Who refused to answer.")
    disproved_by: Some = option((), "Who showed a card, or ?. Those asked before them passed.")
    shown: str | tuple[Some, ...] = option((), "The cards that you saw, holder by holder.")
    accused: tuple[str, ...] | None = option(None, "An accusation that was wrong.")
    player: str | None = option(None, "A player, envelope or aside.")
    has: Some | None = option(None, "Cards that they hold.")
    lacks: Some | None = option(None, "Cards that they do not hold.")
    has_one_of: Some | None = option(None, "Cards of which they hold at least one.")
    showed: Some | None = option(None, "Cards that the player showed outside a suggestion.")
    gave: Some | int | None = option(None, "Cards that left the player's hand, or how many.")
    to: Some = option((), "Who got them, or who saw them if not everyone.")
    named: str | None = option(None, "A card that its holder had to show: `player`, or nobody.")
    out: str | None = option(None, "A player whom a rule put out of the game.")


@frozen
class NotesForm:
    """A notes file."""

    players: tuple[str, ...] = option(doc="Everyone who was dealt cards, in turn order.")
    format: int = option(FORMAT, "The version of the file format.", low=1)
    ruleset: Some = option((), "Shipped names, or paths ending in .toml or .zip beside this file.")
    set: Some = option((), "Keys of the ruleset to change, as --set takes them.")
    plugin: Some = option((), "The files that were given with --plugin.")
    me: str | None = option(None, "Whose notes these are. An onlooker leaves it out.")
    hand: tuple[str, ...] | None = option(None, "Your cards.")
    hand_sizes: tuple[int, ...] | Mapping[str, int] | None = option(
        None, "How many cards each player has, where the deal is uneven."
    )
    face_up: Some = option((), "Cards that were shown to all, and that nobody holds.")
    log: tuple[EntryForm, ...] = option((), "What happened, in order.")


def beside(notes: str, name: str) -> Path:
    """A file that some notes name."""
    return Path(notes).parent / name.replace("\\", "/")


def several(value: Some | None) -> tuple[str, ...]:
    """One name or a list of them, as a list."""
    return (value,) if isinstance(value, str) else value or ()
