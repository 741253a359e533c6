"""Makes docs/pictures/terminal.svg: `python -m tests.tools.pictures.terminal`.

It plays a real game by `hint`, and keeps the screen as it stands at one prompt.
"""

import io
import re
from itertools import count
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import TerminalTheme
from rich.text import Text

from tests.terminal.scripted import Game, by_hints

OUT = Path(__file__).parents[3] / "docs" / "pictures" / "terminal.svg"
WIDTH, HEIGHT = 132, 32
THEME = TerminalTheme(
    (20, 18, 26),
    (228, 224, 214),
    [
        (0, 0, 0),
        (229, 96, 77),
        (120, 200, 110),
        (215, 165, 33),
        (90, 140, 220),
        (215, 95, 215),
        (95, 200, 215),
        (228, 224, 214),
    ],
)


def screen(seed: int) -> Text:
    """The first choice of rooms once the game is well on; nothing, if it ends first."""
    game = Game(seed=seed, size=(WIDTH, HEIGHT))
    shown = Text()

    def lines():
        for line in by_hints():
            reach = game.table.question.actions.get("move")
            if (
                len(game.events("suggested")) >= 7
                and reach
                and len(reach.rooms) > 1
                and len(reach) < 50
            ):
                you = game.table.question.player
                shown.append(game.shown)
                shown.rstrip()
                shown.append(f"\n{you}", f"bold {game.screen.styles.style(you)}")
                shown.append(f"> move {reach.rooms[0].lower()}█")
                return
            yield line

    game.play(lines())
    return shown


def main() -> None:
    console = Console(record=True, width=WIDTH, file=io.StringIO(), force_terminal=True)
    console.print(next(filter(None, map(screen, count(1)))), soft_wrap=True)
    svg = console.export_svg(title="clue run", theme=THEME, unique_id="t", font_aspect_ratio=0.6)
    # A picture in a README can load no font, and a line's own clip path is never needed.
    svg = re.sub(r"@font-face \{.*?\}|<clipPath id=\"t-line.*?</clipPath>", "", svg, flags=re.S)
    svg = re.sub(r' clip-path="url\(#t-line-\d+\)"| shape-rendering="crispEdges"', "", svg)
    svg = svg.replace("<svg ", '<svg shape-rendering="crispEdges" ', 1)
    svg = svg.replace("Fira Code", '"DejaVu Sans Mono", Menlo, Consolas')
    OUT.write_text(re.sub(r"\n\s+", "\n", svg), encoding="utf-8")


if __name__ == "__main__":
    main()
