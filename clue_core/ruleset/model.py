"""Every key of a ruleset. The reference and the JSON Schema are made from these classes."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import Annotated, Any, Literal, TypeAlias

import attrs
import tomli_w
from attrs import frozen

from clue_core.reading.convert import build, plain
from clue_core.reading.kinds import Form, Mark, Names, Place, Room, Suspect, Weapon, option
from clue_core.ruleset.layout import Layout, read_layout

FORMAT = 1

Name: TypeAlias = Annotated[str, Names.NEW]
Colour: TypeAlias = Annotated[str, Form("#[0-9a-fA-F]{6}", 'a colour such as "#c77dba"')]
Dice: TypeAlias = Annotated[
    str, Form("([1-9][0-9]{0,3})? ?[dD] ?[1-9][0-9]{0,3}", 'dice such as "2d6"')
]
Letter: TypeAlias = Annotated[str, Form(r"[^\W\d_v]", "a single letter other than v")]
Category: TypeAlias = Annotated[str, Form(r"[^{}]{1,40}", "a category's name, such as motives")]
Penalty: TypeAlias = Literal["eliminated", "hand-shown", "game-over"]

_EMPTY: Any = attrs.Factory(lambda: MappingProxyType({}))


@frozen
class Cards:
    """The cards, by category. One of each category is the answer."""

    suspects: tuple[Name, ...] = option((), "The suspects, in turn order.")
    weapons: tuple[Name, ...] = option((), "The weapons.")
    rooms: tuple[Name, ...] = option((), "The rooms that have a card.")
    extra: Mapping[Category, Annotated[tuple[Name, ...], Mark.REMOVABLE]] = option(
        _EMPTY, "Further categories: one of each is sealed, suggested and accused."
    )

    @cached_property
    def categories(self) -> Mapping[str, tuple[str, ...]]:
        """Each category's cards, in category order: suspects, weapons, rooms, extras by name."""
        usual = {"suspects": self.suspects, "weapons": self.weapons, "rooms": self.rooms}
        return MappingProxyType(usual | dict(sorted(self.extra.items())))

    @cached_property
    def all(self) -> tuple[str, ...]:
        """Every card, in category order."""
        return tuple(card for cards in self.categories.values() for card in cards)

    @cached_property
    def position(self) -> Mapping[str, int]:
        """Each card's index in `all`: the key that sorts cards into category order."""
        return MappingProxyType({card: index for index, card in enumerate(self.all)})

    @cached_property
    def category_of(self) -> Mapping[str, str]:
        """The name of each card's category."""
        return MappingProxyType(
            {card: name for name, cards in self.categories.items() for card in cards}
        )


@frozen
class Board:
    """The board, as it is drawn. A layer with its own grid replaces the whole board."""

    grid: Annotated[str, Mark.LINES] = option(
        "",
        "A character for each cell: a room's letter, . corridor, # or a space nothing, "
        "^ v < > a door into the room pointed at, 1 to 9 a start, ? a mark for plugins.",
    )
    rooms: Mapping[Letter, Name] = option(_EMPTY, "The room that each letter stands for.")
    passages: tuple[tuple[Room, Room], ...] = option((), "Secret passages, each used both ways.")
    starts: Mapping[Suspect, Annotated[Place, Mark.REMOVABLE]] = option(
        _EMPTY, "A room or [row, column] for each start that the grid's digits do not give."
    )
    doors: tuple[tuple[Place, Place], ...] = option(
        (), "One step between two places, for doors that arrows cannot draw."
    )


@frozen
class Setup:
    """The deal and the seats."""

    leftovers: Literal["dealt", "face-up", "face-down"] = option(
        "dealt", "Cards that would make the hands uneven: dealt, shown to all or set aside.", rule=1
    )
    set_aside: int = option(0, "Cards that lie face down, held by nobody.", low=0, high=300, rule=2)
    min_players: int = option(2, "The fewest players.", low=2, high=300, rule=3)
    max_players: int = option(
        0, "The most players; 0 is one for each suspect.", low=0, high=300, rule=3
    )
    weapons: Literal["random"] | Mapping[Weapon, Room] = option(
        "random", "Where weapons start: in different rooms, or as a table says.", rule=4
    )
    first: Literal["in-order", "random"] | Suspect = option(
        "in-order", "Who goes first: the first suspect played, anyone, or this suspect.", rule=5
    )


@frozen
class Movement:
    """How tokens move."""

    stay: bool = option(True, "A player in a room may stay there.", rule=6)
    dice: Dice = option("2d6", "The dice: how many, d, and their sides.", rule=7)
    exact: bool = option(True, "A walk uses the whole roll, unless it enters a room.", rule=8)
    blocking: bool = option(True, "Tokens cannot pass each other or share a cell.", rule=10)
    reenter: bool = option(False, "A move may return to its room by another door.", rule=11)
    passages: bool = option(True, "A secret passage may be taken instead of a roll.", rule=12)

    @cached_property
    def dice_sides(self) -> tuple[int, ...]:
        """The number of sides of each die."""
        count, sides = self.dice.lower().split("d")
        return (int(sides),) * int(count or 1)


@frozen
class Suggestion:
    """When a suggestion may be made, and what it moves."""

    summon: bool = option(True, "The named suspect and weapon move to the room.", rule=14)
    again: Literal["after-leaving", "always", "after-another-room"] = option(
        "after-leaving", "When a player may suggest in the same room again.", rule=15
    )
    when_summoned: bool = option(
        True, "A summoned player may suggest there without moving.", rule=16
    )


@frozen
class Disproval:
    """How a suggestion is answered."""

    direction: Literal["left", "right"] = option("left", "Which way the asking goes.", rule=17)
    responders: Literal["first", "everyone"] = option(
        "first", "Whether the asking stops at the first who can disprove.", rule=17
    )
    show: Literal["one", "all"] = option("one", "How many matching cards are shown.", rule=18)
    chooser: Literal["suggester", "holder", "random"] = option(
        "suggester", "Who picks the card when the holder has several.", rule=19
    )
    seen_by: Literal["suggester", "everyone"] = option(
        "suggester", "Who sees the card that is shown.", rule=20
    )

    @property
    def ranked(self) -> bool:
        """Whether the order in which a suggester names the cards decides which is shown."""
        return self.chooser == "suggester" and self.show == "one"

    def asking_order(self, players: Sequence[str], suggester: str) -> list[str]:
        """Rule 17: opponents in the order they answer. Eliminated players still do."""
        seat = players.index(suggester)
        leftward = [*players[seat + 1 :], *players[:seat]]
        return leftward if self.direction == "left" else leftward[::-1]


@frozen
class Accusation:
    """How the game is won and lost."""

    where: Literal["anywhere", "named-room"] | tuple[Room, ...] = option(
        "anywhere", "Where to accuse from: anywhere, the room accused, or these rooms.", rule=21
    )
    wrong: Penalty = option("eliminated", "What a wrong accusation costs.", rule=22)
    last_player_wins: bool = option(True, "The last player left wins at once.", rule=23)


@frozen
class Timer:
    """Limits on time. 0 is no limit, and clocks bind people only."""

    turn: int = option(0, "Seconds for a turn.", low=0, high=86400, rule=24)
    suggestion: int = option(
        0, "Seconds to suggest, or to pick a card to show.", low=0, high=86400, rule=24
    )
    rounds: int = option(0, "Rounds after which nobody wins.", low=0, high=100_000, rule=25)


@frozen
class Look:
    """How a card or a room looks."""

    colour: Colour | None = option(None, "Its colour, as #rrggbb.")
    picture: str | None = option(None, "A PNG or JPEG file inside the ruleset's folder.")
    text: str | None = option(None, "A line of text for the card.")


@frozen
class Ruleset:
    """An edition with its house rules: every key resolved, and nothing left to inherit."""

    format: int = option(FORMAT, "The version of the file format.", low=1)
    name: str = option("Clue", "The title of the game.")
    description: str = option("", "One line, for lists.")
    cards: Cards = option(Cards(), "The cards.")
    board: Board | Literal[False] = option(Board(), "The board, or false for cards alone.")
    setup: Setup = option(Setup(), "The deal and the seats.")
    movement: Movement = option(Movement(), "How tokens move.")
    suggestion: Suggestion = option(Suggestion(), "When a suggestion may be made.")
    disproval: Disproval = option(Disproval(), "How a suggestion is answered.")
    accusation: Accusation = option(Accusation(), "How the game is won and lost.")
    timer: Timer = option(Timer(), "Limits on time.")
    words: Mapping[str, str] = option(
        _EMPTY,
        "A theme's wording: case, suggestion (its sentence, with {suspect}, {weapon}, {room} and "
        "each extra category), and under each category's key what one of its cards is called.",
    )
    look: Mapping[Annotated[str, Names.ANY], Look] = option(
        _EMPTY, "A colour, picture and text for any card or room."
    )
    plugins: Mapping[str, Annotated[Mapping[str, Any], Mark.REMOVABLE]] = option(
        _EMPTY, "The rule plugins that are switched on, each with its options."
    )
    # The picture files that were found, by card. They belong to this machine, not to the game.
    pictures: Mapping[str, Path] = attrs.field(
        default=_EMPTY, eq=False, repr=False, metadata={"internal": True}
    )

    @cached_property
    def layout(self) -> Layout | None:
        """The board's cells, doors and starts; None in a game of cards alone."""
        return read_layout(self.board, self.cards.suspects)[0] if self.board else None

    @property
    def player_counts(self) -> range:
        """The numbers of players that can play, each with a suspect and a card (rule 3)."""
        dealt = len(self.cards.all) - len(self.cards.categories) - self.setup.set_aside
        most = min(len(self.cards.suspects), self.setup.max_players or dealt, dealt)
        return range(self.setup.min_players, most + 1)

    def to_data(self) -> dict[str, Any]:
        """The ruleset as dicts and lists."""
        return dict(plain(self))

    def to_toml(self) -> str:
        """The ruleset as one file that needs no other."""
        return tomli_w.dumps(self.to_data(), multiline_strings=True)

    def __reduce__(self) -> tuple[Any, ...]:
        # Read-only mappings cannot be pickled, and other processes need rulesets.
        return build, (self.to_data(), Ruleset)


@frozen
class Layer(Ruleset):
    """A ruleset file, which may leave out any key and build on other files."""

    extends: str | tuple[str, ...] = option(
        (), "Rulesets to build on: a shipped name, or a path ending in .toml beside this file."
    )
    rename: Mapping[str, Name] = option(
        _EMPTY, "New names for cards and rooms of the layers below."
    )
