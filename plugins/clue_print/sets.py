"""Several sets of one edition, for groups that play at once. Each has a sign of its own."""

from string import ascii_uppercase
from typing import NamedTuple

from clue_drawing import Area, Box, Group, Label, Shape, star

_WHITE = "#ffffff"
# Seven colours and six outlines, so that no two sets have both alike.
_COLOURS = ("#b3202a", "#1d55a8", "#1e6f3b", "#6b3596", "#a35200", "#17130f", "#0b6873")
_OUTLINES = (
    star((0, 0), 0.5, 0.5, 24),
    Box.around((0, 0), 0.88, 0.88).outline(),
    ((0, -0.66), (0.62, 0.38), (-0.62, 0.38)),
    star((0, 0), 0.6, 0.6, 2),
    star((0, 0.02), 0.66, 0.38, 5),
    star((0, 0), 0.55, 0.55, 3),
)


class GameSet(NamedTuple):
    """One set of cards, with its envelope and notebooks. The first is number 0."""

    number: int

    @property
    def letter(self) -> str:
        return ascii_uppercase[self.number]

    def sign(self, at: tuple[float, float], size: float) -> Shape:
        """Its letter on a shape, which tell it from the others without the colour too."""
        outline = _OUTLINES[self.number % len(_OUTLINES)]
        ground = Area([outline], _COLOURS[self.number % len(_COLOURS)], _WHITE, 0.06)
        return Group([ground, Label((0, 0.2), self.letter, 0.54, _WHITE)], at, size)


def sign_of(game_set: GameSet | None, at: tuple[float, float], size: float) -> list[Shape]:
    """A set's sign. The only set of a printout is None, and needs no sign."""
    return [game_set.sign(at, size)] if game_set else []
