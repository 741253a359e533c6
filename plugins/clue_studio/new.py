"""`clue new`: a commented ruleset that plays at once."""

import csv
import shlex
from collections.abc import Mapping, Sequence
from itertools import chain, count, islice
from pathlib import Path
from secrets import randbelow

import click

from clue_core import (
    BadName,
    GameOptions,
    Ruleset,
    game_options,
    load_ruleset,
    plural,
    printable,
    quoted,
    written_whole,
)
from clue_studio.chosen import layout_of
from clue_studio.drafts import Data, card_name, write_playable
from clue_studio.generator.search import SIZES, generate_board
from clue_studio.schema import SCHEMA_FILE, schema_text
from clue_studio.starts import fair_starts
from clue_studio.template import ruleset_text

MAX_NAMES = 100

# What follows classic's own names, where a number is given in place of a list.
_MORE = {
    "suspects": ("Captain Amber", "Doctor Teal", "Lady Coral", "Judge Slate"),
    "weapons": ("Poison", "Poker", "Trophy", "Shears"),
    "rooms": ("Gallery", "Cellar", "Music Room", "Pantry", "Chapel", "Nursery", "Gun Room"),
}

Deck = Mapping[str, Sequence[str]]


@click.command()
@click.argument("name")
@click.option("--suspects", multiple=True, metavar="NAMES", help="The suspects, in turn order.")
@click.option("--weapons", multiple=True, metavar="NAMES", help="The weapons.")
@click.option("--rooms", multiple=True, metavar="NAMES", help="The rooms.")
@click.option(
    "--board",
    type=click.Choice(["classic", "generate", "none"], case_sensitive=False),
    help="The classic board, a new one for 4 to 16 rooms, or cards alone.  "
    "[default: classic for nine rooms, else generate]",
)
@click.option("--seed", metavar="SEED", help="The same seed gives the same generated board.")
@game_options("plugin")
def new(
    name: str,
    suspects: tuple[str, ...],
    weapons: tuple[str, ...],
    rooms: tuple[str, ...],
    board: str | None,
    seed: str | None,
    options: GameOptions,
) -> None:
    """Write NAME.toml, an edition that plays at once. It never overwrites a file.

    NAMES is a comma list, with double quotes round a name that has a comma; or a number, for that
    many names to change later. Those not given are classic's. For a board of your own drawing,
    see `clue import`.
    """
    path = Path(name if name.lower().endswith(".toml") else f"{name}.toml")
    if not path.name[: -len(".toml")].strip(" .") or printable(name) != name:
        raise click.BadParameter(f"{quoted(name)} is no name for a file", param_hint="NAME")
    classic = load_ruleset()
    deck = _deck({"suspects": suspects, "weapons": weapons, "rooms": rooms}, classic)
    board = board or _usual_board(len(deck["rooms"]), classic, seed)
    data: Data
    remarks = []
    if board == "generate":
        seed = seed or str(randbelow(100_000))
        remarks.append(f"The board was generated from --seed {seed}.")
        drawn = generate_board(deck["rooms"], deck["suspects"], printable(seed))
        data = {"cards": deck, "board": drawn, "look": _looks(deck, classic)}
    elif board == "none":
        remarks.append("The game has no board: it is played with cards alone.")
        data = {"board": False, "cards": deck, "look": _looks(deck, classic)}
    else:
        data = _over_classic(deck, classic)
    with written_whole(path, overwrite=False) as scratch:
        text = f"#:schema ./{SCHEMA_FILE}\n{ruleset_text(path.stem, data, remarks)}"
        ruleset = write_playable(text, scratch)
        if not (schema := path.with_name(SCHEMA_FILE)).exists():
            with written_whole(schema) as schema_scratch:
                schema_scratch.write_text(schema_text(options.plugins), encoding="utf-8")
    _report(path, ruleset, remarks)


def _report(path: Path, ruleset: Ruleset, remarks: list[str]) -> None:
    categories = ruleset.cards.categories.items()
    sizes = ", ".join(plural(len(cards), name.removesuffix("s")) for name, cards in categories)
    for line in (f"Wrote {path}: {sizes}.", *remarks):
        click.echo(printable(line))
    file = printable(shlex.quote(str(path)))
    click.echo(f"\nLook at it:  clue show {file}\nPlay it:     clue run --ruleset {file}")
    click.echo(f"Print it:    clue print {file}")


def _deck(given: Deck, classic: Ruleset) -> Deck:
    """Each category's names: those typed, and then classic's for the rest, unless taken."""
    typed = {category: _typed(lists, category) for category, lists in given.items()}
    taken: set[str] = set()
    for names in typed.values():
        for name in names if isinstance(names, list) else ():
            if name.casefold() in taken:
                raise BadName(f"{quoted(name)} is given twice: each card needs its own name.")
            taken.add(name.casefold())
    deck = {}
    for category, names in typed.items():
        usual = classic.cards.categories[category]
        if not isinstance(names, list):
            numbered = (
                f"{category[:-1].title()} {n}" for n in count(len(usual) + len(_MORE[category]) + 1)
            )
            spare = (
                it for it in chain(usual, _MORE[category], numbered) if it.casefold() not in taken
            )
            names = list(islice(spare, names or len(usual)))
        deck[category] = names
    return deck


def _typed(lists: Sequence[str], category: str) -> list[str] | int | None:
    """The names in a flag's lists, or how many are wanted; None if the flag is not given."""
    if not lists:
        return None
    names = [name for text in lists for line in text.splitlines() for name in _split(line)]
    names = [card_name(name) for name in names if name.strip()]
    wanted = int(names[0]) if len(names) == 1 and names[0].isdecimal() else None
    fewest = 2 if category == "suspects" else 1
    if not fewest <= (len(names) if wanted is None else wanted) <= MAX_NAMES:
        message = f"expected {fewest} to {MAX_NAMES} names, with commas between them"
        raise click.BadParameter(message, param_hint=f"--{category}")
    return wanted or names


def _split(line: str) -> list[str]:
    try:
        return next(csv.reader([line], skipinitialspace=True, strict=True), [])
    except csv.Error:  # The quotes are part of a name, as in: "Mad" Max.
        return line.split(",")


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
            own = {room.casefold(): room for room in cards}
            kept = {old: own.pop(old.casefold(), None) for old in usual[category]}
            fresh = iter(own.values())
            rename |= {old: room or next(fresh, old) for old, room in kept.items()}
    data = {"extends": "classic", "rename": rename, "cards": resized}
    if "suspects" in resized:
        layout, late = layout_of(classic), deck["suspects"][len(usual["suspects"]) :]
        starts = fair_starts(layout, usual["rooms"], len(late), layout.starts.values())
        written = [rename[at] if isinstance(at, str) else at for at in starts]
        data["board"] = {"starts": dict(zip(late, written, strict=True))} if late else {}
        data["look"] = _looks(deck, classic)
    return data


def _looks(deck: Deck, classic: Ruleset) -> Data:
    """Classic's suspects keep their colours. Any others get theirs from the screens' palette."""
    known = [suspect for suspect in deck["suspects"] if suspect in classic.cards.suspects]
    return {suspect: {"colour": classic.look[suspect].colour} for suspect in known}
