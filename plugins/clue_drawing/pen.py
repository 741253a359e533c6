"""What every drawing of an edition is made with: its colours, words, pictures and lettering."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from clue_core import Ruleset, Wording
from clue_drawing.lettering import (
    Measure,
    Typesetter,
    any_font_width,
    regular_screen_width,
    screen_width,
)
from clue_drawing.monograms import initials, mark_signs
from clue_drawing.palette import LIGHT, blend, colour_of, theme_from, theme_of
from clue_drawing.pictures import FONT, covering, focus_of, framing_of
from clue_drawing.shapes import Box, Label, Line, Picture, PictureKey, Point, bounds


class Pen:
    """`pictures` are those to draw, each with its size if known.

    `bold` and `regular` give widths in the fonts that will show the words; for a screen they are
    guessed. With `low_ink`, the ground and the paper are white, and large areas are left bare.
    """

    def __init__(
        self,
        ruleset: Ruleset,
        pictures: Mapping[PictureKey, Point | None] | None = None,
        bold: Measure | None = None,
        regular: Measure | None = None,
        low_ink: bool = False,
    ) -> None:
        self.ruleset, self.pictures, self.low_ink = ruleset, pictures or {}, low_ink
        has_font = FONT in ruleset.files
        bold = bold or (any_font_width if has_font else screen_width)
        regular = regular or (any_font_width if has_font else regular_screen_width)
        self.bold, self.regular = (Typesetter(it, ruleset.language) for it in (bold, regular))
        self.words, own = Wording(ruleset), theme_of(ruleset)
        # The colour of headings on bare paper, whatever the theme's own paper is.
        self.heading = theme_from(own.ground, own.accent, LIGHT).heading
        self.theme = theme_from(LIGHT, self.heading, LIGHT) if low_ink else own
        self._colours: dict[str, str] = {}

    @cached_property
    def initials(self) -> Mapping[str, str]:
        return initials(self.ruleset)

    @cached_property
    def mark_signs(self) -> Mapping[str, str]:
        return mark_signs(self.ruleset)

    def colour(self, name: str) -> str:
        """A card's colour."""
        if name not in self._colours:  # Finding one goes through all the cards of its kind.
            self._colours[name] = colour_of(self.ruleset, name)
        return self._colours[name]

    def wash(self, colour: str) -> str:
        """A colour for a large area."""
        return blend(colour, LIGHT, 0.88) if self.low_ink else colour

    def set_out(self, text: str) -> str:
        """A text as it is to be lettered."""
        return text

    def text(
        self,
        text: str,
        box: Box,
        size: float,
        fill: str,
        *,
        bold: bool = True,
        left: bool = False,
        least: float | None = None,
    ) -> list[Label]:
        """Any text inside a box, wrapped, and smaller than `size` if it has to be.

        A word is hyphenated if it would be smaller than `least`, which is usually half the size.
        """
        text, setter = self.set_out(text), self.bold if bold else self.regular
        lettering = setter.fit(text, box.width, box.height, size, least)
        lettering = lettering if left else setter.balanced(lettering, text)
        at = (box.x, box.centre[1]) if left else box.centre
        return lettering.labels(at, fill, bold=bold, left=left)

    def is_whole(self, key: PictureKey, box: Box) -> bool:
        """Whether a picture would be shown whole in a box, and not cropped to fill it."""
        size = self.pictures[key]
        return size is not None and framing_of(self.ruleset, key).is_whole(size, box)

    def picture(
        self, key: PictureKey, outlines: Sequence[Line], within: Box | None = None
    ) -> Picture:
        """A picture that fills some outlines and keeps its focus, or lies whole `within` them."""
        window, size = bounds(outlines), self.pictures[key]
        if not size:
            return Picture(key, window, outlines)
        if self.is_whole(key, within or window):
            return Picture(key, (within or window).fitting(*size), outlines)
        return Picture(key, covering(window, size, focus_of(self.ruleset, key)), outlines)
