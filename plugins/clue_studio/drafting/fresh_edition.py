"""An edition made from lists of names, for `clue new` and the studio."""

import csv
import re
from collections.abc import Mapping, Sequence
from itertools import chain, count, islice
from secrets import randbelow

import click

from clue_core import BadName, Ruleset, fold, load_ruleset, printable, quoted, span
from clue_studio.drafting.drafts import Data, card_name, layout_of
from clue_studio.drafting.generator.search import SIZES, generate_board
from clue_studio.drafting.starts import fair_starts

MAX_NAMES = 100
BOXED_RULES = {"disproval": {"chooser": "holder"}}  # Cardboard cannot obey a secret ranking.
COMMAS = ",、，､،"

# What follows classic's own names, where a number is given in place of a list.
_MORE = {
    "suspects": ("Captain Amber", "Doctor Teal", "Lady Coral", "Judge Slate"),
    "weapons": ("Poison", "Poker", "Trophy", "Shears"),
    "rooms": ("Gallery", "Cellar", "Music Room", "Pantry", "Chapel", "Nursery", "Gun Room"),
}

Deck = Mapping[str, Sequence[str]]


class WrongCount(click.BadParameter):
    """A category has too few names, or too many."""

    def __init__(self, category: str, counts: range) -> None:
        message = f"expected {span(counts)} names, with commas between them"
        super().__init__(message, param_hint=f"--{category}")
        self.category, self.counts = category, counts


def fresh_edition(
    given: Deck, board: str | None = None, seed: str | None = None, usual: str = "classic"
) -> tuple[Data, list[str]]:
    """A ruleset file's data, and remarks on it. `usual` supplies the names that are not given."""
    classic = load_ruleset(usual)
    data: Data
    deck = _deck(given, classic)
    board = board or _usual_board(len(deck["rooms"]), classic, seed)
    if board == "generate":
        seed = seed or str(randbelow(100_000))
        drawn = generate_board(deck["rooms"], deck["suspects"], printable(seed))
        data = {"cards": deck, "board": drawn, "look": _looks(deck, classic)}
        return data, [f"The board was generated from --seed {seed}."]
    if board == "none":
        data = {"board": False, "cards": deck, "look": _looks(deck, classic)}
        return data, ["The game has no board: it is played with cards alone."]
    return {"extends": usual} | _over_classic(deck, classic), []


def split_names(text: str) -> list[str]:
    """The names in a list as somebody typed it."""
    return [card_name(name) for line in text.splitlines() for name in _split(line) if name.strip()]


def lone_names(given: Deck) -> list[str]:
    """A remark on each list that came out as one name, which may be several with no commas."""
    return [
        f"There is only one {category[:-1]}, {quoted(names[0])}. Put commas between names."
        for category, lists in given.items()
        if isinstance(names := _typed(lists, category), list) and len(names) == 1
    ]


def _deck(given: Deck, classic: Ruleset) -> Deck:
    """Each category's names: those typed, and then classic's for the rest, unless taken."""
    typed = {category: _typed(lists, category) for category, lists in given.items()}
    taken: set[str] = set()
    for names in typed.values():
        for name in names if isinstance(names, list) else ():
            if fold(name) in taken:
                raise BadName(f"{quoted(name)} is given twice: each card needs its own name.")
            taken.add(fold(name))
    deck = {}
    for category, names in typed.items():
        usual = classic.cards.categories[category]
        if not isinstance(names, list):
            numbered = (
                f"{category[:-1].title()} {n}" for n in count(len(usual) + len(_MORE[category]) + 1)
            )
            spare = (it for it in chain(usual, _MORE[category], numbered) if fold(it) not in taken)
            names = list(islice(spare, names or len(usual)))
        deck[category] = names
    return deck


def _typed(lists: Sequence[str], category: str) -> list[str] | int | None:
    """The names in a flag's lists, or how many are wanted; None if the flag is not given."""
    if not lists:
        return None
    names = [name for text in lists for name in split_names(text)]
    wanted = int(names[0]) if len(names) == 1 and names[0].isdecimal() else None
    counts = range(2 if category == "suspects" else 1, MAX_NAMES + 1)
    if (len(names) if wanted is None else wanted) not in counts:
        raise WrongCount(category, counts)
    return wanted or names


def _split(line: str) -> list[str]:
    """Names are parted by tabs, or else by the commas of any script, or else by semicolons."""
    bare = re.sub('"[^"]*"', "", line)
    separators = next((it for it in ("\t", COMMAS) if {*it} & {*bare}), ";；؛")
    parts = re.split('("[^"]*")', line)
    parts[::2] = (re.sub(f"[{separators}]", "\t", part) for part in parts[::2])
    try:
        return next(
            csv.reader(["".join(parts)], "excel-tab", skipinitialspace=True, strict=True), []
        )
    except csv.Error:  # The quotes are part of a name, as in: "Mad" Max.
        return "".join(parts).split("\t")


def _usual_board(rooms: int, classic: Ruleset, seed: str | None) -> str:
    if rooms not in SIZES:
        return "classic" if rooms < SIZES[0] else "none"
    return "classic" if rooms == len(classic.cards.rooms) and seed is None else "generate"


def _over_classic(deck: Deck, classic: Ruleset) -> Data:
    """A layer that renames classic, and lists a category afresh only if its size changes."""
    usual = classic.cards.categories
    if len(deck["rooms"]) > len(usual["rooms"]):
        what = f"the classic board has {len(usual['rooms'])} rooms, not {len(deck['rooms'])}"
        raise click.BadParameter(f"{what}: use --board generate", param_hint="--board")
    resized = {name: cards for name, cards in deck.items() if len(cards) != len(usual[name])}
    rename: dict[str, str] = {}
    for category, cards in deck.items():
        if category not in resized:
            rename |= zip(usual[category], cards, strict=True)
        elif category == "rooms":  # The rooms left over stay on the board, without cards.
            own = {fold(room): room for room in cards}
            kept = {old: own.pop(fold(old), None) for old in usual[category]}
            fresh = iter(own.values())
            rename |= {old: room or next(fresh, old) for old, room in kept.items()}
    data: Data = {"rename": rename, "cards": resized}
    if "suspects" in resized:
        layout, late = layout_of(classic), deck["suspects"][len(usual["suspects"]) :]
        starts = fair_starts(layout, usual["rooms"], len(late), layout.starts.values())
        written = [rename[at] if isinstance(at, str) else at for at in starts]
        data["board"] = {"starts": dict(zip(late, written, strict=True))} if late else {}
        data["look"] = _looks(deck, classic)
    return data


def _looks(deck: Deck, classic: Ruleset) -> Data:
    """Classic's suspects keep their colours, and any of its names the forms that they take."""
    looks = {}
    for name in (name for names in deck.values() for name in names if name in classic.look):
        look = classic.look[name]
        keys = {"colour": name in classic.cards.suspects and look.colour, "forms": dict(look.forms)}
        looks[name] = {key: value for key, value in keys.items() if value}
    return {name: look for name, look in looks.items() if look}
