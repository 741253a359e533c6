"""Every key of a ruleset. The reference and the JSON Schema are made from these classes."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from random import Random
from types import MappingProxyType
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeAlias, TypeVar, cast, get_args

import attrs
import tomli_w
from attrs import frozen

from clue_core.errors import ClueError, KeyPath
from clue_core.reading.checker import Checker, any_text
from clue_core.reading.convert import build, plain
from clue_core.reading.key_kinds import field_of, key_types
from clue_core.reading.kinds import EMPTY, Form, Mark, Name, Names, Player, Room, Weapon, option
from clue_core.reading.names import Aliases, fold
from clue_core.ruleset.board import Board
from clue_core.ruleset.framing import Fit, Focus, fit_option, focus_option
from clue_core.ruleset.layout import Layout, read_layout

FORMAT = 1

T = TypeVar("T")
Colour: TypeAlias = Annotated[str, Mark.COLOUR]
File: TypeAlias = Annotated[str, Mark.FILE]
Dice: TypeAlias = Annotated[
    str,
    Form(
        "[1-9][0-9]{0,3}|([1-9][0-9]{0,3})? ?[dD] ?[1-9][0-9]{0,3}( ?[+] ?[0-9]{1,4})?",
        'dice such as "2d6", "2d6+1" or a fixed "9"',
    ),
    Mark.OR_NUMBER,
]
Category: TypeAlias = Annotated[str, Form(r"[^{}]{1,40}", "a category's name, such as motives")]
Penalty: TypeAlias = Literal["eliminated", "hand-shown", "game-over"]
Language: TypeAlias = Literal["en", "fr", "es", "de"]
Translated: TypeAlias = Annotated[str, Form(".+", "a name or a line of text")]
LANGUAGES: tuple[Language, ...] = get_args(Language)


def category_named(word: str, categories: Collection[str]) -> str | None:
    """The category that a key or a slot of `words` means, in the singular or the plural."""
    word = fold(word)
    forms = (word, f"{word}s", f"{word}es", f"{word[:-1]}ies")
    return next((name for form in forms for name in categories if fold(name) == form), None)


# Those that cache have no slots: with both, attrs would slow down the reading of every field.
@frozen(slots=False)
class Cards:
    """The cards, by category. One of each category is the answer."""

    suspects: tuple[Name, ...] = option((), "The suspects, in turn order.")
    weapons: tuple[Name, ...] = option((), "The weapons.")
    rooms: tuple[Name, ...] = option((), "The rooms that have a card.")
    extra: Mapping[Category, Annotated[tuple[Name, ...], Mark.REMOVABLE]] = option(
        EMPTY, "Further categories: one of each is sealed, suggested and accused."
    )
    order: tuple[Category, ...] = option(
        (), "The order of the further categories. Any that it leaves out follow, by name."
    )

    def __reduce__(self) -> tuple[Any, ...]:
        return build, (plain(self), Cards)  # Read-only mappings cannot be pickled.

    @cached_property
    def categories(self) -> Mapping[str, tuple[str, ...]]:
        """Each category's cards, in category order: suspects, weapons, rooms, and the rest."""
        usual = {"suspects": self.suspects, "weapons": self.weapons, "rooms": self.rooms}
        first = filter(None, (category_named(name, self.extra) for name in self.order))
        return MappingProxyType(
            usual | {it: self.extra[it] for it in (*first, *sorted(self.extra))}
        )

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
class Setup:
    """The deal and the seats."""

    leftovers: Literal["dealt", "face-up", "face-down"] = option(
        "dealt", "Cards that would make the hands uneven: dealt, shown to all or set aside.", rule=1
    )
    set_aside: int = option(0, "Cards that lie face down, held by nobody.", low=0, high=300, rule=2)
    min_players: int = option(2, "The fewest players.", low=2, high=300, rule=3)
    max_players: int = option(
        0, "The most players; 0 is one for each character.", low=0, high=300, rule=3
    )
    weapons: Literal["random"] | Mapping[Weapon, Room] = option(
        "random", "Where weapons start: in different rooms, or a table of their rooms.", rule=4
    )
    first: Literal["in-order", "random"] | Player = option(
        "in-order",
        "Who goes first: the earliest character in play, a random player, or one that you name.",
        rule=5,
    )
    detectives: tuple[Name, ...] = option(
        (), "Characters who are not suspects. They own the tokens; suspects are only cards.", rule=3
    )
    teams: int = option(
        0,
        "So many teams, seated alternately. With 1, all win or lose together; 0 is no teams.",
        low=0,
        high=300,
        rule=26,
    )
    partners_see: Annotated[tuple[Literal["hands", "answers"], ...], Mark.ONE_OR_MORE] = option(
        (), "What partners see of each other: hands at the deal, and the answers they get.", rule=26
    )
    dummies: int = option(
        0,
        "Further hands that nobody plays. They only answer, and count towards min_players.",
        low=0,
        high=299,
        rule=27,
    )

    @property
    def hides_cards(self) -> bool:
        """Whether cards may lie face down, held by nobody."""
        return self.set_aside > 0 or self.leftovers == "face-down"


@frozen(slots=False)
class Movement:
    """How tokens move."""

    stay: bool = option(True, "A player in a room may stay there.", rule=6)
    dice: Dice = option(
        "2d6",
        "The dice: how many, d, their sides, and perhaps + a bonus; or a fixed number.",
        rule=7,
    )
    exact: bool = option(True, "A walk uses the whole roll, unless it enters a room.", rule=8)
    blocking: bool = option(True, "Tokens cannot pass each other or share a square.", rule=10)
    reenter: bool = option(False, "A move may return to its room by another door.", rule=11)
    passages: bool = option(True, "A secret passage may be taken instead of a roll.", rule=12)
    through_rooms: bool = option(
        False, "A room or a secret passage is one step of a walk, which may go on.", rule=9
    )
    exact_rooms: bool = option(
        False, "With exact, a walk that ends in a room uses the whole roll too.", rule=9
    )

    def __reduce__(self) -> tuple[Any, ...]:
        return build, (plain(self), Movement)

    @cached_property
    def dice_sides(self) -> tuple[int, ...]:
        """The number of sides of each die. A fixed roll counts as so many dice of one side."""
        count, sides, *_ = *re.split("[dD+]", self.dice), "1"
        return (int(sides),) * int(count or 1)

    @cached_property
    def bonus(self) -> int:
        """What is added to every roll."""
        return int(self.dice.partition("+")[2] or 0)

    @cached_property
    def totals(self) -> Mapping[int, float]:
        """The chance of each total, from the lowest."""
        chances = {self.bonus: 1.0}
        for sides in self.dice_sides:
            after: dict[int, float] = {}
            for total, chance in chances.items():
                for face in range(1, sides + 1):
                    after[total + face] = after.get(total + face, 0) + chance / sides
            chances = after
        return MappingProxyType(chances)

    def throw(self, random: Random) -> tuple[int, ...]:
        """What each die shows, without the bonus. A fixed roll is its one number."""
        if self.dice.isdigit():
            return (int(self.dice),)
        chance = random.random
        return tuple([int(chance() * sides) + 1 for sides in self.dice_sides])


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
    allowed: bool = option(True, "Players may make suggestions at all.", rule=13)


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
        "anywhere", "Where to accuse from: anywhere, the room accused, or a list of rooms.", rule=21
    )
    wrong: Penalty = option("eliminated", "What a wrong accusation costs.", rule=22)
    last_player_wins: bool = option(True, "The last player left wins at once.", rule=23)


@frozen
class Ending:
    """Who wins, where that is not whoever ends the game."""

    most: Annotated[Annotated[str, Mark.FOLLOWS_SHOWN] | None, Mark.REMOVABLE] = option(
        None, "A counter. The players still in who have the most of it win.", rule=28
    )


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
    """How a card, a room or a detective looks, and how sentences name it."""

    colour: Colour | None = option(None, "Its colour, by name or as #rrggbb.")
    picture: File | None = option(None, "A picture file inside the ruleset's folder.")
    text: str | None = option(None, "A line of text for the card.")
    focus: Focus | None = focus_option("the picture")
    outdoors: bool = option(False, "The room is drawn with no walls.")
    forms: Mapping[Literal["the", "with", "in", "to"], str] = option(
        EMPTY, "How the name is written after the, with, in and to, where the default is wrong."
    )
    aliases: tuple[str, ...] = option((), "Other names that may be typed for it.")
    fit: Fit | None = fit_option("the picture")


@frozen
class Theme:
    """How the whole edition looks, in print and on a page."""

    ground: Annotated[Colour | None, Mark.REMOVABLE] = option(
        None, "The colour behind the board, and of the cards' backs."
    )
    accent: Annotated[Colour | None, Mark.REMOVABLE] = option(
        None, "The colour of frames and headings."
    )
    paper: Annotated[Colour | None, Mark.REMOVABLE] = option(
        None, "The colour of the cards' faces and of sheets."
    )
    back: Annotated[File | None, Mark.REMOVABLE] = option(
        None, "A picture for the backs of the cards."
    )
    cover: Annotated[File | None, Mark.REMOVABLE] = option(None, "A picture for the cover.")
    board: Annotated[File | None, Mark.REMOVABLE] = option(
        None, "A drawing or a floor plan to lay under the grid."
    )
    font: Annotated[File | None, Mark.REMOVABLE] = option(
        None, "A TrueType font file inside the ruleset's folder."
    )
    story: Annotated[Annotated[str, Mark.PROSE] | None, Mark.REMOVABLE] = option(
        None, "A story or a dedication, which gets a page and opens the game."
    )
    back_focus: Focus | None = focus_option("the back's picture")
    back_fit: Fit | None = fit_option("the back's picture")
    cover_focus: Focus | None = focus_option("the cover's picture")
    cover_fit: Fit | None = fit_option("the cover's picture")


class ForeignText(NamedTuple):
    """A language other than the table's that some of a ruleset is in, and a text that is."""

    language: str
    example: str


@frozen(slots=False)
class Ruleset:
    """An edition with its house rules: every key resolved, and nothing left to inherit."""

    format: int = option(FORMAT, "The version of the file format.", low=1)
    name: str = option("Clue", "The title of the game.")
    description: str = option("", "One line, for lists. A file with a `name` inherits none.")
    cards: Cards = option(Cards(), "The cards.")
    board: Board | Literal[False] = option(Board(), "The board, or false for cards alone.")
    setup: Setup = option(Setup(), "The deal and the seats.")
    movement: Movement = option(Movement(), "How tokens move.")
    suggestion: Suggestion = option(Suggestion(), "When a suggestion may be made.")
    disproval: Disproval = option(Disproval(), "How a suggestion is answered.")
    accusation: Accusation = option(Accusation(), "How the game is won and lost.")
    timer: Timer = option(Timer(), "Limits on time.")
    words: Mapping[str, str] = option(
        EMPTY,
        "A theme's wording. The key case names the mystery. The key suggestion is a suggestion's "
        "sentence, with {suspect}, {weapon}, {room} and each further category. A category's key "
        "says what one of its cards is called.",
    )
    look: Mapping[Annotated[str, Names.ANY], Look] = option(
        EMPTY, "A colour, picture and text for any card or room."
    )
    plugins: Mapping[str, Annotated[Mapping[str, Any], Mark.REMOVABLE]] = option(
        EMPTY, "The rule plugins that are switched on, each with its options."
    )
    # The picture files that were found, by card. They belong to this machine, not to the game.
    pictures: Mapping[str, Path] = attrs.field(
        default=EMPTY, eq=False, repr=False, metadata={"internal": True}
    )
    language: Language = option("en", "The language of all that a player reads.")
    sentences: Mapping[str, Annotated[str | tuple[str, ...], Mark.REMOVABLE]] = option(
        EMPTY,
        "Your own wording for any sentence, by its id; a list gives its plurals.",
    )
    theme: Theme = option(Theme(), "The edition's own look.")
    ending: Ending = option(Ending(), "Winning on points.")
    translations: Mapping[Language, Mapping[str, Annotated[Translated, Mark.REMOVABLE]]] = option(
        EMPTY, "For each language, what the names and texts of rules, marks and labels become."
    )
    # It is known from the layers, so a ruleset that is read back from a record has none.
    foreign_text: tuple[ForeignText, ...] = attrs.field(
        default=(), eq=False, repr=False, metadata={"internal": True}
    )
    # Every file that was found, by its key: ("theme", "cover").
    files: Mapping[KeyPath, Path] = attrs.field(
        default=EMPTY, eq=False, repr=False, metadata={"internal": True}
    )
    # Those files and the file of each layer: what no command that reads it may write over.
    read_from: tuple[Path, ...] = attrs.field(
        default=(), eq=False, repr=False, metadata={"internal": True}
    )
    # The top-level tables that plugins own, as plain data.
    tables: Mapping[str, Any] = attrs.field(
        default=EMPTY, metadata={"internal": True, "other keys": True}
    )

    @cached_property
    def characters(self) -> tuple[str, ...]:
        """Those who can be played, and have a token: the detectives, or else the suspects."""
        return self.setup.detectives or self.cards.suspects

    @cached_property
    def aliases(self) -> Aliases:
        """The other names that may be typed, as `matching_names` takes them."""
        return tuple((alias, name) for name, look in self.look.items() for alias in look.aliases)

    @cached_property
    def layout(self) -> Layout | None:
        """The board's squares, doors and starts; None in a game of cards alone."""
        return read_layout(self.board, self.characters)[0] if self.board else None

    @cached_property
    def _built(self) -> dict[object, Any]:
        return {}

    def derived(self, make: Callable[[Self], T]) -> T:
        """`make(ruleset)`, made once and kept with the ruleset, which cannot be a cache's key."""
        built = self._built
        if make not in built:
            built[make] = make(self)
        made: T = built[make]
        return made

    def table(self, cls: type[T]) -> T:
        """A plugin's top-level tables, as the class that its `clue_tables` returns."""
        return cast(T, self.derived(_reader_of_tables(cast(type, cls))))

    def with_files_of(self, other: "Ruleset") -> Self:
        """This ruleset, such as a record's, with the pictures and the font found for another."""
        return attrs.evolve(self, pictures=other.pictures, files=other.files)

    def accuse_from(self, room: Room) -> tuple[Room, ...]:
        """Rule 21: the rooms to stand in for an accusation that names a room; none if any place."""
        where = self.accusation.where
        if where == "anywhere" or not self.board:
            return ()
        return (room,) if where == "named-room" else where

    @property
    def player_counts(self) -> range:
        """The numbers of people and bots that can play, beside any dummies (rules 3, 26, 27)."""
        setup = self.setup
        loose = len(self.cards.all) - len(self.cards.categories)  # All that are not sealed.
        if setup.set_aside > loose:
            return range(0)
        most = min(len(self.characters), loose) - setup.dummies
        fewest = max(1, setup.min_players - setup.dummies, setup.teams)
        return range(fewest, min(most, setup.max_players or most) + 1)

    def to_data(self) -> dict[str, Any]:
        """The ruleset as dicts and lists."""
        return dict(plain(self))

    def to_toml(self) -> str:
        """The ruleset as one file that needs no other."""
        return tomli_w.dumps(self.to_data(), multiline_strings=True)

    def __reduce__(self) -> tuple[Any, ...]:
        # Read-only mappings cannot be pickled, and other processes need rulesets.
        return build, (self.to_data(), Ruleset)


@frozen(slots=False)
class Layer(Ruleset):
    """A ruleset file, which may leave out any key and build on other files."""

    extends: str | tuple[str, ...] = option(
        (), "Rulesets to build on: a shipped name, or the path of a .toml or .zip from this file."
    )
    rename: Mapping[str, Name] = option(EMPTY, "New names for cards and rooms of the layers below.")


@cache
def layer_with(tables: tuple[type, ...]) -> type:
    """The class of a file that may also have the top-level tables of some plugins."""
    fields = {
        key: attrs.field(default=it.default, metadata=it.metadata, type=kind)
        for cls in tables
        for key, kind in key_types(cls).items()
        for it in [field_of(cls, key)]
    }
    body = {"__doc__": Layer.__doc__}
    return attrs.make_class("Layer", fields, (Layer,), class_body=body, frozen=True)


@cache
def _reader_of_tables(cls: type) -> Callable[[Ruleset], Any]:
    """One function for each class, since `derived` keeps a result by its function."""

    def read(ruleset: Ruleset) -> Any:
        checker = Checker(lenient=True, is_name=any_text)  # A record's have met no plugin yet.
        data = checker.check(plain(ruleset.tables), cls)
        for finding in checker.findings:
            raise ClueError(f"this game's ruleset is damaged: {finding.message}")
        return build(data, cls)

    return read
