"""Every drawing of an edition as shapes, for whatever can paint them."""

from collections.abc import Iterator

from clue_core import ExtraCard
from clue_drawing.board_art import WAX, BoardArt
from clue_drawing.board_plan import FRAME, board_box
from clue_drawing.board_signs import mark_art, passage_art, shut_sign, stairs_art, start_sign
from clue_drawing.card_art import BLEED, CARD, card_back, card_face
from clue_drawing.cover_art import BANNER, cover_title, picture_cover
from clue_drawing.emblems import emblem, magnifier, seal, sunburst
from clue_drawing.monograms import stairs_sign
from clue_drawing.pen import Pen
from clue_drawing.pieces import piece_face
from clue_drawing.shapes import Area, Box, Group, Point, Shape, Strokes, star
from clue_drawing.walls import Doorway, stairs_of


class Artist(Pen):
    """Draws an edition as shapes: cards in millimetres, and the board and pieces in cells."""

    CARD, BLEED, FRAME, BANNER = CARD, BLEED, FRAME, BANNER

    @property
    def board_box(self) -> Box:
        """The grid with its frame."""
        return board_box(self)

    def board(self, seams: tuple[Box, ...] = ()) -> list[Shape]:
        """The empty board. No words or photos cross the `seams`, which are boxes with no area."""
        return BoardArt(self, seams=seams).shapes()

    def face(self, card: str | ExtraCard) -> list[Shape]:
        """A card's face, which fills `CARD`."""
        return card_face(self, card)

    def back(self, deck: str = "") -> list[Shape]:
        """The back of the evidence or of a deck, which runs `BLEED` past `CARD`."""
        return card_back(self, deck)

    def picture_cover(self, area: Box) -> list[Shape]:
        """The cover of an edition that has a picture for it."""
        return picture_cover(self, area)

    def cover_title(self, banner: Box) -> list[Shape]:
        """The words of a cover, in a box that is `BANNER` deep."""
        return cover_title(self, banner)

    def emblem(self, name: str, box: Box) -> list[Shape]:
        """The artwork of a card, a room or a detective, without its name."""
        return list(emblem(self, name, box))

    def piece(self, name: str) -> list[Shape]:
        """A token or a weapon, one cell across, round (0, 0)."""
        return piece_face(self, name)

    def shut_door(self) -> list[Shape]:
        """The sign of a door that is shut, round (0, 0)."""
        return [shut_sign(0, 0)]

    def key(self) -> Iterator[tuple[list[Shape], str]]:
        """Each sign on the board's cells, round (0, 0), with its meaning."""
        if not (layout := self.ruleset.layout):
            return
        say, door = self.words.say, Doorway((0, 0), (-1, 0))
        arrow = [(x - 0.5, y + 0.15) for x, y in door.arrow]
        sill = Strokes([[(-0.3, 0.15), (0.3, 0.15)]], self.theme.accent, 0.2)
        yield [sill, Area([arrow], None, self.heading, 0.04)], say("drawing.key.door")
        if self.ruleset.movement.passages and any(layout.passages.values()):
            yield [Group(passage_art(self.heading), scale=0.55)], say("drawing.key.passage")
        for who, place in layout.starts.items():
            if not isinstance(place, str):
                yield start_sign(self, who), say("drawing.starts_here", player=who)
        for name in layout.named_marks:
            yield mark_art(self, name), say("drawing.key.mark", mark=name)
        if stairs_of(layout):
            yield stairs_art(self, stairs_sign(0)), say("drawing.key.stairs")

    def ornament(self, box: Box) -> list[Shape]:
        """The game's sign on rays of the ground colour."""
        lens = magnifier(self, box.centre, min(box.width, box.height) / 48)
        return [*sunburst(self, box, self.theme.ground), lens]

    def seal(self, at: Point, radius: float) -> list[Shape]:
        """A blob of red sealing wax."""
        return list(seal(at, radius, self.wash(WAX)))

    def star(self, at: Point, radius: float, colour: str) -> Shape:
        """A star with five points."""
        return Area([star(at, radius, radius * 0.42, 5)], colour)

    def wrap(self, text: str, width: float, size: float, *, bold: bool = False) -> tuple[str, ...]:
        """A text in lines."""
        return (self.bold if bold else self.regular).wrap(self.set_out(text), width / size)

    def line_size(self, line: str, width: float, size: float, *, bold: bool = False) -> float:
        """The size for a line of `wrap`: less, if it is one long word with nowhere to hyphenate."""
        needed = (self.bold if bold else self.regular).measure(line)
        return size if needed * size <= width else width / needed
