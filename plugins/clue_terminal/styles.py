"""A ruleset's colours on its names. Text is styled by position, and is never read as markup."""

import colorsys
import re
from collections.abc import Iterable
from functools import cache

from rich.text import Text

from clue_core import (
    Accused,
    Announced,
    Dealt,
    Ended,
    Moved,
    Revealed,
    Ruleset,
    Shown,
    Suspect,
    Turn,
    Undisproved,
    Wording,
    printable,
)
from clue_drawing import colour_of, initials, ink_on
from clue_terminal.story import Line

GOLD = "#d7a521"
OWN = "bold #d75fd7"  # A player's own marks.
WARNING = "#e5604d"


class Ink:
    """Writes the names and sentences of one ruleset."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.words = ruleset, Wording(ruleset)
        self._initials = initials(ruleset)
        names = {*ruleset.cards.all, *(ruleset.layout.rooms if ruleset.layout else ())}
        self.colours = {name: colour_of(ruleset, name) for name in names}
        either = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        self._names = re.compile(rf"(?<!\w)(?:{either})(?!\w)")

    def style(self, name: str) -> str:
        """The colour in which a card's or a room's name is written."""
        return _legible(self.colours[name])

    def ground(self, name: str) -> str:
        """The style of text that lies on a card's own colour."""
        return f"bold {ink_on(self.colours[name])} on {self.colours[name]}"

    def token(self, suspect: Suspect) -> Text:
        """A suspect as the board shows them, two cells wide."""
        token = Text(self._initials[suspect])
        token.align("left", 2)
        return Text.assemble((token.plain, self.ground(suspect)))

    def sentence(self, words: str, style: str = "") -> Text:
        """Plain words, with each name in its colour."""
        text = Text(printable(words), style)
        for found in self._names.finditer(text.plain):
            text.stylize(self.style(found[0]), *found.span())
        return text

    def text_of(self, name: str) -> str:
        """The theme's line for a card or a room, if it has one."""
        look = self.ruleset.look.get(name)
        return printable(" ".join(look.text.split())) if look and look.text else ""

    def line(self, line: Line) -> Text:
        """A line of the story, as loud as its news."""
        if isinstance(line.event, Turn | Shown | Revealed | Undisproved | Accused | Ended):
            return self.sentence(line.text, "bold")
        if isinstance(line.event, Announced):
            return self.sentence(line.text, f"italic {GOLD}")
        return self.sentence(line.text, "dim" if line.minor else "")

    def asides(self, line: Line, you: Suspect | None) -> list[Text]:
        """The theme's lines for the cards that a player has just seen, or the room they entered."""
        event = line.event
        names: Iterable[str] = ()
        if isinstance(event, Shown | Revealed):
            names = () if you in (None, event.player) else event.cards
        elif isinstance(event, Dealt):
            names = event.cards if event.player == you else ()
        elif isinstance(event, Moved) and event.player == you and isinstance(event.to, str):
            names = [event.to]
        return [
            Text.assemble((f"{name}: ", self.style(name)), (text, "dim"), style="italic")
            for name in names
            if (text := self.text_of(name))
        ]


def complaint(message: str, *, capital: bool = True) -> Text:
    """Why a typed line was refused. One that starts with a file's name takes no capital."""
    message = "\n".join(map(printable, message.split("\n")))
    return Text(message[:1].upper() + message[1:] if capital else message, WARNING)


@cache
def _legible(colour: str) -> str:
    """The same hue at a middling lightness, which shows on a dark terminal and on a light one."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(n / 255 for n in bytes.fromhex(colour[1:])))
    least = 0.55 if saturation > 0.3 else 0.62  # A dark grey would pass for a card crossed off.
    shade = colorsys.hls_to_rgb(hue, min(max(lightness, least), 0.7), saturation)
    return "#" + bytes(round(part * 255) for part in shade).hex()
