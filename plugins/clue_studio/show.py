"""`clue show`: a ruleset's board, cards and rules."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import click
from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

import clue_drawing
from clue_core import (
    Cell,
    GameOptions,
    Layout,
    Ruleset,
    Wording,
    game_options,
    load_ruleset,
    plural,
    written_whole,
)
from clue_studio.chosen import check_out, chosen_ruleset, layout_of, ruleset_argument

CHANGED = "bold yellow"


class Line(NamedTuple):
    label: str
    text: Text | Columns
    differs: bool


@click.command()
@ruleset_argument
@click.option("--toml", is_flag=True, help="Print the resolved ruleset as one file.")
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Write the board to FILE.svg, or with --toml the ruleset to a new file.",
)
@game_options("ruleset", "set", "plugin")
def show(name: str | None, toml: bool, out: Path | None, options: GameOptions) -> None:
    """Show a ruleset's board, cards and rules, marking what differs from classic."""
    check_out(None if toml else out, "the board", "svg")
    ruleset = chosen_ruleset(name, options)
    if toml and out:
        with written_whole(out, overwrite=False) as scratch:
            scratch.write_text(ruleset.to_toml(), encoding="utf-8")
    elif toml:
        click.echo(ruleset.to_toml().encode(), nl=False)  # TOML is UTF-8 in any locale.
    elif out:
        starts, links = layout_of(ruleset).starts, _picture_links(ruleset, out)
        drawing = clue_drawing.board_svg(ruleset, starts, pictures=links)
        with written_whole(out) as scratch:
            scratch.write_text(drawing, encoding="utf-8")
    else:
        _describe(ruleset, Console())
    if out:
        click.echo(f"Wrote {click.format_filename(out)}.")


def _picture_links(ruleset: Ruleset, svg: Path) -> dict[str, str]:
    """Relative addresses, so that the theme's folder can be moved with the drawing in it."""
    folder = svg.resolve().parent
    return {
        name: quote(Path(os.path.relpath(file, folder)).as_posix())
        for name, file in ruleset.pictures.items()
    }


def _describe(ruleset: Ruleset, console: Console) -> None:
    classic = load_ruleset()
    console.print(Text(ruleset.name, "bold"))
    if ruleset.description:
        console.print(Text(ruleset.description))
    if layout := ruleset.layout:
        console.print()
        console.print(clue_drawing.board_text(ruleset, layout.starts, {}, width=console.width))
    sections = {
        "Board": list(_board(ruleset, classic)),
        "Cards": list(_cards(ruleset, classic)),
        "Rules": [
            Line(str(rule.number or "+"), Text(rule.text), rule.differs)
            for rule in clue_drawing.rules_in_words(ruleset)
        ],
    }
    for heading, lines in sections.items():
        table = Table.grid(padding=(0, 1))
        table.add_column(width=1)
        table.add_column(justify="right" if heading == "Rules" else "left", overflow="fold")
        table.add_column(overflow="fold")
        for label, text, differs in lines:
            style = CHANGED if differs else "dim"
            table.add_row(Text("*" if differs else "", style), Text(label, style), text)
        console.print(Text(f"\n{heading}", "bold"))
        console.print(table)
    if any(line.differs for lines in sections.values() for line in lines):
        console.print(Text.assemble("\n", ("*", CHANGED), " differs from classic"))


def _board(ruleset: Ruleset, classic: Ruleset) -> Iterator[Line]:
    layout, usual = ruleset.layout, layout_of(classic)
    if layout is None:
        yield Line("None", Text("The game is played with cards alone."), True)
        return
    size = [plural(layout.height, "row"), plural(layout.width, "column")]
    size += [plural(len(layout.corridor), "corridor cell"), plural(len(layout.doors), "door")]
    same = layout.corridor == usual.corridor and len(layout.doors) == len(usual.doors)
    yield Line("Size", Text(", ".join(size)), not same)
    if passages := _passages(layout):
        ends = "; ".join(" and ".join(pair) for pair in passages.values())
        yield Line("Passages", Text(ends), passages.keys() != _passages(usual).keys())
    if cardless := [room for room in layout.rooms if room not in ruleset.cards.rooms]:
        yield Line("No card", Text(", ".join(cardless)), True)


def _passages(layout: Layout) -> dict[frozenset[Cell], tuple[str, str]]:
    """The ends of each passage, by where they lie: a new name does not make a new passage."""
    return {
        frozenset((layout.rooms[one][0], layout.rooms[other][0])): (other, one)
        for one, ends in layout.passages.items()
        for other in ends
    }


def _cards(ruleset: Ruleset, classic: Ruleset) -> Iterator[Line]:
    wording, labels = Wording(ruleset), clue_drawing.initials(ruleset)
    for category, cards in ruleset.cards.categories.items():
        lines, told = [], False
        for card in cards:
            colour = clue_drawing.colour_of(ruleset, card)
            label = labels.get(card, "") if category == "suspects" and ruleset.layout else ""
            chip = (label, f"{clue_drawing.ink_on(colour)} on {colour}") if label else ("■", colour)
            lines.append(Text.assemble(chip, " ", card))
            if (look := ruleset.look.get(card)) and look.text:
                lines[-1].append(f": {look.text}", "dim")
                told = True
        shown = Text("\n").join(lines) if told else Columns(lines, padding=(0, 2))
        differs = cards != classic.cards.categories.get(category)
        label = f"{wording.noun(category)} ({len(cards)})"
        yield Line(label[0].upper() + label[1:], shown, differs)
    if "suggestion" in ruleset.words:
        sample = wording.sentence(cards[0] for cards in ruleset.cards.categories.values())
        yield Line("Wording", Text(sample), True)
