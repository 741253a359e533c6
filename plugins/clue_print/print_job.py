"""What every part of a printout is laid out from. Pages are measured in millimetres."""

from collections.abc import Callable, Sequence
from functools import cached_property
from io import BytesIO
from pathlib import Path

from attrs import frozen
from reportlab.lib.utils import ImageReader

from clue_core import BadFile, ClueError, ExtraCard, Plugins, Problem, Ruleset
from clue_drawing import Artist, Box, PictureKey, Shape, browser_picture, picture_files
from clue_print.direction import leftward_names, names_apart
from clue_print.print_options import CARD_SIZES, MAX_EXTRA_CARDS, PAPERS, Backs, CardSize, Paper
from clue_print.sets import GameSet
from clue_print.typeface import Typeface

BLACK, GREY = "#17130f", "#6b655f"
MOST_PLAYERS = 12  # For whom notebooks and counters are printed.

# The most pixels along a picture. 1,400 is over 600 dots an inch on a card, and 200 on a room.
_LONGEST: dict[PictureKey, int] = {("theme", "board"): 5000, ("theme", "cover"): 3000}


@frozen
class Page:
    """One side of paper. The caption goes at its foot, unless the page is `bare`."""

    caption: str
    shapes: Sequence[Shape]
    bare: bool = False


class PrintJob(Artist):
    """A ruleset, with the paper, fonts and pictures to print it with."""

    def __init__(
        self,
        ruleset: Ruleset,
        plugins: Plugins | None = None,
        font: str | Path | None = None,
        warn: Callable[[Problem], object] = lambda _: None,
        paper: Paper = "a4",
        backs: Backs = "duplex",
        low_ink: bool = False,
        card_size: CardSize = "standard",
        sets: int = 1,
    ) -> None:
        self.plugins, self.backs = plugins or Plugins(), backs
        self.typeface = Typeface(Path(font) if font else ruleset.files.get(("theme", "font")))
        self.images = _read_pictures(ruleset, warn)
        self.paper = Box(0, 0, *PAPERS[paper])
        self.card = Box(0, 0, *CARD_SIZES[card_size])  # As it is cut. It is drawn to fill `CARD`.
        self.sets: Sequence[GameSet | None] = [*map(GameSet, range(sets))] if sets > 1 else [None]
        # What a home printer reaches, less the line for the caption.
        self.area = Box(10, 10, self.paper.width - 20, self.paper.height - 27)
        sizes = {key: image.getSize() for key, image in self.images.items()}
        super().__init__(ruleset, sizes, self.typeface.bold, self.typeface.regular, low_ink)
        self.say = self.words.say
        rooms = ruleset.layout.rooms if ruleset.layout else ()
        self._leftwards = leftward_names(
            [ruleset.name, *ruleset.characters, *ruleset.cards.all, *rooms]
        )

    def set_out(self, text: str) -> str:
        return names_apart(text, self._leftwards) if self._leftwards else text

    @cached_property
    def extra_cards(self) -> list[ExtraCard]:
        """The cards that plugins add."""
        cards = [card for plugin in self.plugins.describe(self.ruleset) for card in plugin.cards]
        if (count := sum(card.count for card in cards)) > MAX_EXTRA_CARDS:
            limit = f"the limit in print is {MAX_EXTRA_CARDS}"
            raise ClueError(f"the decks have {count:,} cards: {limit}")
        return cards

    @property
    def cards_in_a_set(self) -> int:
        return len(self.ruleset.cards.all) + sum(card.count for card in self.extra_cards)

    def caption(self, text: str, game_set: GameSet | None) -> str:
        """The caption of a page that belongs to one set."""
        return self.say("print.set", letter=game_set.letter, page=text) if game_set else text

    @property
    def seats(self) -> int:
        """How many players to print for."""
        return min(self.ruleset.player_counts.stop - 1, MOST_PLAYERS)


def _read_pictures(
    ruleset: Ruleset, warn: Callable[[Problem], object]
) -> dict[PictureKey, ImageReader]:
    """The pictures that can be printed, with a warning for each file that cannot."""
    images, problems = {}, {}
    for key, file in picture_files(ruleset).items():
        try:
            images[key] = ImageReader(BytesIO(browser_picture(file, _LONGEST.get(key, 1400))[0]))
        except BadFile as error:
            problems[file] = f"the picture is left out: {error.problems[0].message}"
    for file, message in problems.items():
        warn(Problem(str(file), None, message, warning=True))
    return images
