"""A ruleset's colours on its names. Text is styled by position, and is never read as markup."""

import colorsys
import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from rich.text import Text

import clue_core as clue
from clue_core import Player, Ruleset, Wording, capitalised, printable
from clue_drawing import colour_of, initials, ink_on
from clue_seat import Happening, Line
from clue_terminal.verbs import Verbs

GOLD = "#d7a521"
OWN = "bold #d75fd7"  # A player's own marks.
WARNING = "#e5604d"


class Styles:
    """Writes the names and sentences of one ruleset."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.words = ruleset, Wording(ruleset)
        self.verbs = Verbs(self.words)
        self._initials = initials(ruleset)
        rooms = ruleset.layout.rooms if ruleset.layout else ()
        names = [*ruleset.cards.all, *ruleset.characters, *rooms]
        self.colours = {name: colour_of(ruleset, name) for name in names}
        self.add_names({})

    def add_names(self, people: Mapping[Player, str]) -> None:
        """Give people's own names the colours of their characters."""
        own = {name: self.colours[who] for who, name in people.items()}
        # In mid-sentence an article loses its capital: "der Trauzeuge".
        small = {name[0].lower() + name[1:]: it for name, it in self.colours.items() if " " in name}
        self._painted = small | own | self.colours
        either = "|".join(map(re.escape, sorted(self._painted, key=len, reverse=True)))
        self._names = re.compile(rf"(?<!\w)(?:{either})(?!\w)")

    def style(self, name: str) -> str:
        """The colour in which a name is written."""
        return _legible(self._painted[name])

    def ground(self, name: str) -> str:
        """The style of text that lies on a card's own colour."""
        return f"bold {ink_on(self.colours[name])} on {self.colours[name]}"

    def token(self, player: Player) -> Text:
        """A character as the board shows them, two cells wide."""
        token = Text(self._initials[player])
        token.align("left", 2)
        return Text.assemble((token.plain, self.ground(player)))

    def sentence(self, words: str, style: str = "") -> Text:
        """Plain words, with each name in its colour."""
        text = Text(printable(words), style)
        for found in self._names.finditer(text.plain):
            text.stylize(self.style(found[0]), *found.span())
        return text

    def plain(self, id: str, /, **slots: Any) -> str:
        """A sentence of the catalogue. A slot such as `{help}` is that command, as it is typed."""
        return printable(self.words.say(id, **self.verbs.slots() | slots))

    def say(self, id: str, style: str = "", /, **slots: Any) -> Text:
        """A sentence of the catalogue, with each name in its colour."""
        return self.sentence(self.plain(id, **slots), style)

    def happening(self, words: str, whole: Happening) -> Text:
        """Some of a happening's words, with its headlines and its flavour set apart."""
        text = self.sentence(words)
        for part in (whole, *whole.set_off):
            text.highlight_words([printable(part.headline)], "bold")
            if part.flavour:
                text.highlight_words([part.flavour], f"italic {GOLD}")
        return text

    def line(self, line: Line, *, brief: bool = False) -> list[Text]:
        """A line of the story, as loud as its news, and the theme's text that goes with it."""
        style = {"minor": "dim", "plain": "", "major": "bold"}[line.weight]
        match line.event:
            case clue.Turn():
                style = "bold"
            case clue.Suggested() | clue.AskedFor():
                style = ""
            case clue.Announced():
                style = f"italic {GOLD}"
        asides = (
            Text.assemble((f"{name}: ", self.style(name)), (text, "dim"), style="italic")
            for name, text in line.asides
        )
        words, whole = line.brief if brief else line.text, line.happening
        told = self.happening(words, whole) if whole else self.sentence(words, style)
        return [told] if brief else [told, *asides]


def flowed(items: Iterable[Text], width: int, gap: str = "  ") -> list[Text]:
    """Items side by side, in as few rows as a width allows. None is split."""
    rows: list[Text] = []
    for item in items:
        if rows and rows[-1].cell_len + len(gap) + item.cell_len <= width:
            rows[-1] = Text.assemble(rows[-1], (gap, "dim"), item)
        else:
            rows.append(item)
    return rows


def complaint(message: str, *, capital: bool = True) -> Text:
    """Why a typed line was refused. One that starts with a file's name takes no capital."""
    message = "\n".join(map(printable, message.split("\n")))
    return Text(capitalised(message) if capital else message, WARNING)


@cache
def _legible(colour: str) -> str:
    """The same hue at a middling lightness, which shows on a dark terminal and on a light one."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(n / 255 for n in bytes.fromhex(colour[1:])))
    least = 0.55 if saturation > 0.3 else 0.62  # A dark grey would pass for a card crossed off.
    shade = colorsys.hls_to_rgb(hue, min(max(lightness, least), 0.7), saturation)
    return "#" + bytes(round(part * 255) for part in shade).hex()
