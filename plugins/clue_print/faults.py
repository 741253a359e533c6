"""What would print badly. All are warnings."""

from clue_core import Fault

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
FONT_UNUSABLE = Fault("font-unusable", "the font {name:quoted} {reason}", warning=True)
FONT_LACKS = Fault(
    "font-lacks-characters",
    "the font lacks {characters}, in {where}."
    " It cannot be printed until theme.font has it, or the text is changed.",
    also=["text"],
    warning=True,
)
