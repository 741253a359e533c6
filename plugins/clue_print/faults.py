"""What would print badly. Every finding here is a warning."""

from clue_core import ClueError, Fault


class LackingCharacters(ClueError):
    """Stops a print whose font lacks some characters. `lacking` names them, and where they are."""

    def __init__(self, lacking: str) -> None:
        self.lacking = lacking
        fix = "Give a font that has every character, as theme.font or --font, or change the text."
        super().__init__(f"the font lacks {lacking}, so nothing was written. {fix}")


NOT_CHECKED = Fault(
    "print-not-checked", "pictures and the font were not checked: {reason}", warning=True
)
PICTURE_LEFT_OUT = Fault(
    "picture-left-out", "the picture {name:quoted} is left out: {reason}", warning=True
)
PICTURE_TOO_SMALL = Fault(
    "picture-too-small",
    "the picture {name:quoted} is too small to print well:"
    " it has {width} by {height} pixels, and needs {across} by {down}",
    warning=True,
)
PICTURE_STRETCHED = Fault(
    "picture-stretched",
    "the picture {name:quoted} will be stretched to fit the grid:"
    " it has {width} by {height} pixels, and the grid is shaped like {across} by {down}",
    warning=True,
)
TOO_MANY_CARDS = Fault(
    "too-many-cards-to-print",
    "the decks and powers have {count:,} cards: the game plays, but the limit in print is {limit}",
    warning=True,
)
FONT_UNUSABLE = Fault("font-unusable", "the font {name:quoted} {reason}", warning=True)
FONT_LACKS = Fault(
    "font-lacks-characters",
    "the font lacks {characters}, in {where}."
    " It cannot be printed until theme.font has it, or the text is changed.",
    also=["text"],
    warning=True,
)
