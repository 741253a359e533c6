"""`clue show`: a ruleset's board, cards and rules."""

import os
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

import click
from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

import clue_drawing
from clue_assistant import toml_pair
from clue_core import (
    Cell,
    GameOptions,
    Layout,
    Plugins,
    Ruleset,
    Wording,
    capitalised,
    check_out,
    game_options,
    load_ruleset,
    plural,
    printable,
    written_whole,
)
from clue_studio.commands.chosen import ruleset_argument
from clue_studio.commands.svg_file import SvgFile
from clue_studio.drafting.drafts import layout_of

CHANGED = "bold yellow"


class ShownLine(NamedTuple):
    label: str
    text: Text | Columns
    differs: bool


@click.command()
@ruleset_argument
@click.option("--toml", is_flag=True, help="Print the resolved ruleset as one file.")
@click.option("--sentences", is_flag=True, help="List every sentence, as TOML to paste and reword.")
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Write the board to FILE.svg, or with --toml or --sentences that text to a new file.",
)
@game_options("ruleset", "set", "plugin")
def show(
    name: str | None, toml: bool, sentences: bool, out: Path | None, options: GameOptions
) -> None:
    """Show a ruleset's board, cards and rules, marking what differs from the boxed game."""
    if toml and sentences:
        raise click.UsageError("give --toml or --sentences, not both")
    check_out(None if toml or sentences else out, "the board", "svg")
    ruleset = options.ruleset(name)
    if toml or sentences:
        _write_toml(ruleset.to_toml() if toml else _sentences(ruleset), out)
    elif out:
        starts, links = layout_of(ruleset).starts, _picture_links(ruleset, out)
        SvgFile(out, "show", ruleset).write(clue_drawing.board_svg(ruleset, starts, pictures=links))
    else:
        _describe(ruleset, options.plugins, Console())
    if toml and ruleset.files:
        files = plural(len(set(ruleset.files.values())), "picture or font file")
        fix = "`clue export --out FILE.zip` makes one file with everything"
        click.echo(f"warning: this TOML names {files}, but holds none. {fix}.", err=True)
    if out:
        click.echo(printable(f"Wrote {out}."))


def _write_toml(text: str, out: Path | None) -> None:
    if out is None:
        click.echo(text.encode(), nl=False)  # TOML is UTF-8 in any locale.
        return
    with written_whole(out, overwrite=False) as scratch:
        scratch.write_text(text, encoding="utf-8")


def _sentences(ruleset: Ruleset) -> str:
    lines = [toml_pair(*sentence) for sentence in Wording(ruleset).sentences().items()]
    advice = "# Keep the lines that you reword, with their {slots}. A list gives the plurals."
    return "\n".join([advice, "[sentences]", *lines, ""])


def _picture_links(ruleset: Ruleset, svg: Path) -> dict[Any, str]:
    """Relative addresses, so that the theme's folder can be moved with the drawing in it."""
    folder, files = svg.resolve().parent, dict(clue_drawing.picture_files(ruleset))
    if font := ruleset.files.get(("theme", "font")):
        files["theme", "font"] = font
    return {key: _link(file, folder) for key, file in files.items()}


def _link(file: Path, folder: Path) -> str:
    if not clue_drawing.browsers_agree_on(file):
        raw, media_type = clue_drawing.browser_file(file)
        return f"data:{media_type};base64,{b64encode(raw).decode()}"
    if file.drive != folder.drive:  # Windows has no relative path from one drive to another.
        return file.as_uri()
    return quote(Path(os.path.relpath(file, folder)).as_posix())


def _describe(ruleset: Ruleset, plugins: Plugins, console: Console) -> None:
    classic = load_ruleset()
    console.print(Text(ruleset.name, "bold"))
    if ruleset.description:
        console.print(Text(ruleset.description))
    if ruleset.theme.story:
        console.print(Text(f"\n{ruleset.theme.story}", "italic"))
    if layout := ruleset.layout:
        console.print()
        console.print(clue_drawing.board_text(ruleset, layout.starts, {}, width=console.width))
    sections = {
        "Board": list(_board(ruleset, classic)),
        "Cards": list(_cards(ruleset, classic)),
        "Rules": [
            ShownLine(str(rule.number or "+"), Text(rule.text), rule.differs)
            for rule in clue_drawing.rules_in_words(ruleset, plugins)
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
        console.print(Text.assemble("\n", ("*", CHANGED), " differs from the boxed game"))


def _board(ruleset: Ruleset, classic: Ruleset) -> Iterator[ShownLine]:
    layout, usual = ruleset.layout, layout_of(classic)
    if layout is None:
        yield ShownLine("None", Text("The game is played with cards alone."), True)
        return
    size = [plural(layout.height, "row"), plural(layout.width, "column")]
    size += [plural(len(layout.corridor), "corridor square"), plural(len(layout.doors), "door")]
    same = layout.corridor == usual.corridor and len(layout.doors) == len(usual.doors)
    yield ShownLine("Size", Text(", ".join(size)), not same)
    if passages := _passages(layout):
        ends = "; ".join(" and ".join(pair) for pair in passages.values())
        yield ShownLine("Passages", Text(ends), passages.keys() != _passages(usual).keys())
    if stairs := sum(not any(isinstance(end, str) for end in door) for door in layout.doors):
        yield ShownLine("Stairs", Text(plural(stairs, "flight")), True)
    if marks := [f"{name} ({len(cells)})" for name, cells in layout.named_marks.items() if cells]:
        yield ShownLine("Marks", Text(", ".join(marks)), True)
    if cardless := [room for room in layout.rooms if room not in ruleset.cards.rooms]:
        yield ShownLine("No card", Text(", ".join(cardless)), True)


def _passages(layout: Layout) -> dict[frozenset[Cell], tuple[str, str]]:
    """The ends of each passage, by where they lie: a new name does not make a new passage."""
    return {
        frozenset((layout.rooms[one][0], layout.rooms[other][0])): (other, one)
        for one, ends in layout.passages.items()
        for other in ends
    }


def _cards(ruleset: Ruleset, classic: Ruleset) -> Iterator[ShownLine]:
    wording, labels = Wording(ruleset), clue_drawing.initials(ruleset)
    detectives = {"detective": ruleset.setup.detectives} if ruleset.setup.detectives else {}
    for category, cards in (detectives | dict(ruleset.cards.categories)).items():
        lines, told = [], False
        for card in cards:
            colour = clue_drawing.colour_of(ruleset, card)
            label = labels.get(card, "") if card in ruleset.characters and ruleset.layout else ""
            chip = (label, f"{clue_drawing.ink_on(colour)} on {colour}") if label else ("■", colour)
            lines.append(Text.assemble(chip, " ", card))
            if (look := ruleset.look.get(card)) and look.text:
                lines[-1].append(f": {look.text}", "dim")
                told = True
        shown = Text("\n").join(lines) if told else Columns(lines, padding=(0, 2))
        differs = cards != classic.cards.categories.get(category)
        label = f"{wording.noun(category)} ({len(cards)})"
        yield ShownLine(capitalised(label), shown, differs)
    if "suggestion" in ruleset.words:
        sample = wording.sentence(cards[0] for cards in ruleset.cards.categories.values())
        yield ShownLine("Wording", Text(sample), True)
