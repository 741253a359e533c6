"""The picture of a run: how long games last, and who wins them."""

import re
import warnings
from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil
from pathlib import Path
from textwrap import fill

import matplotlib
from attrs import evolve
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.ticker import MaxNLocator

from clue_core import ClueError, listing, printable, quoted
from clue_lab.answers import answer, short_names, table_name
from clue_lab.comparison import Comparison
from clue_lab.intervals import quantile
from clue_lab.summary import Length, Summary
from clue_lab.wins import Wins

# Grey for the first variant, then Okabe and Ito's colours, which colour-blind readers tell apart.
_COLOURS = ("#555555", "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
_MARKERS = "osD^v"
_CREATOR = "clue-engine lab"
_LARGEST = 64 * 1024 * 1024
# As matplotlib writes a PNG, a PDF and an SVG. Release 2 named no creator: its SVG has our title.
_OWN = re.compile(
    rb"\x89PNG.{8}IHDR.{21}tEXtSoftware\0CREATOR|%PDF.*/Creator \(CREATOR\)"
    rb"|<\?xml[^>]*>\s*<!DOCTYPE svg.*>How long a game lasts<".replace(
        b"CREATOR", _CREATOR.encode()
    ),
    re.DOTALL,
)
_MOST_BARS = 60
_MOST_REPORTED = 5
_STYLE = {
    "text.parse_math": False,  # A name may have dollar signs in it.
    "text.usetex": False,
    "svg.fonttype": "none",  # Text stays text, and the viewer finds a font for any script.
    "figure.constrained_layout.h_pad": 0.1,
    "figure.constrained_layout.w_pad": 0.1,
    "font.size": 10,
    "axes.titlelocation": "left",
    "axes.titleweight": "bold",
    "axes.titlesize": 11,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.axisbelow": True,
    "grid.color": "#e6e6e6",
    "ytick.left": False,
}


def check_font(names: Iterable[str]) -> None:
    """Refuse names that a PNG or PDF would show as empty boxes."""
    fonts = {
        weight: [
            get_font(findfont(FontProperties(family=[family], weight=weight))).get_charmap()
            for family in matplotlib.rcParams["font.family"]
        ]
        for weight in ("normal", "bold")
    }
    lacking = {
        letter: f"{quoted(letter)} (U+{ord(letter):04X}, in {quoted(name)})"
        for name in names
        for letter in printable(name)
        if not all(any(ord(letter) in font for font in it) for it in fonts.values())
    }
    if found := list(lacking.values()):
        if len(found) > _MOST_REPORTED:
            found[_MOST_REPORTED:] = [f"{len(found) - _MOST_REPORTED} more"]
        fix = "Plot to an .svg file, or add a font to font.family in your matplotlibrc."
        raise ClueError(f"the plot's font lacks {listing(found)}, so no game was played. {fix}")


def is_our_plot(path: Path) -> bool:
    """Whether a file is one that `plot` drew."""
    return path.stat().st_size < _LARGEST and bool(_OWN.match(path.read_bytes()))


def plot(comparison: Comparison, path: Path) -> None:
    """Draw to a file, in the format of its suffix."""
    drawn = _drawn(comparison)
    summaries = [summary for summary, _ in drawn]
    count, kinds = len(summaries), {share.kind for it in summaries for share in it.judged}
    groups = {}
    if any(it.lead for it in summaries):  # Like bots win an even share.
        groups["Wins by bot"] = [{w.name: w for w in it.bots} for it in summaries]
    groups["Wins by team" if kinds & {"team", "seat"} == {"team"} else "Wins by seat"] = [
        {f"{'team' if it.teams else 'seat'} {w.name}": w for w in it.teams or it.seats}
        for it in summaries
    ]
    if "character" in kinds:
        groups["Wins by character"] = [
            {w.name: w for w in it.suspects if w.games} for it in summaries
        ]
    rows = max(len({label for it in group for label in it}) for group in groups.values())
    heights = [1.2 + 0.75 * count, min(40, 1 + rows * (0.2 + 0.09 * count))]
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph .* missing")  # It is no matter in an SVG.
        figure = Figure(figsize=(10, sum(heights) + 0.4), layout="constrained")
        top, bottom = figure.subfigures(2, 1, squeeze=False, height_ratios=heights)[:, 0]
        _lengths(top.subplots(), drawn)
        panels = bottom.subplots(1, len(groups), sharex=True, squeeze=False)[0]
        for axes, (title, group) in zip(panels, groups.items(), strict=True):
            _win_rates(axes, title, group)
        caption = f"{answer(comparison).played}\nEach line through a mark is its 95% interval."
        caption += " One line in 20 misses the true figure. A dashed line is an even share."
        if "character" in kinds and any(it.fixed_order for it in summaries):
            caption += "\nIn a fixed order of play, a character's wins include its seat's."
        bottom.supxlabel(caption, fontsize=9, color="#555555")
        field = "Software" if path.suffix.lower() == ".png" else "Creator"
        figure.savefig(path, dpi=110, metadata={field: _CREATOR})


def _drawn(comparison: Comparison) -> list[tuple[Summary, str]]:
    """Each variant at each table, under a name for both, and its length in words."""
    drawn, tables = [], comparison.tables
    for n, name in enumerate(short_names(comparison).values()):
        for table in tables:
            summary = table.variants[n]
            words = f"{summary.of_ended.turns.mean:,.1f} turns on average"
            if n:
                words += f": {table.difference(summary.name).sentence}"
            if summary.unfinished:
                words += f". Out of rounds: {summary.unfinished:,}"
            turns = summary.of_ended.turns
            if summary.endless:
                words, turns = "games do not end", Length(0, None, 0, 0, {0: 0})
            label = f"{name} ({table_name(table)})" if tables[1:] else name
            drawn.append((evolve(summary, name=label, turns=turns), words))
    return drawn


def _lengths(axes: Axes, drawn: Sequence[tuple[Summary, str]]) -> None:
    """A histogram for each variant, one under another, with its mean and what has changed."""
    summaries = [summary for summary, _ in drawn]
    ending = [it for it in summaries if not it.endless]
    longest = max((quantile(it.turns.counts, 0.995) for it in ending), default=1)
    step = ceil((longest + 1) / _MOST_BARS)
    bars = [_bars(it, step) for it in summaries]
    tallest = max(max(it.values()) for it in bars) or 1
    for n, (summary, counts) in enumerate(zip(summaries, bars, strict=True)):
        colour, turns = _colour(n, len(summaries)), summary.turns
        middles = [start + (step - 1) / 2 for start in counts]
        heights = [0.62 * games / tallest for games in counts.values()]
        axes.bar(middles, heights, 0.9 * step, bottom=-n, color=colour, alpha=0.4)
        if not summary.endless:
            ends = turns.interval or (turns.mean, turns.mean)
            _mark(axes, turns.mean, ends, -n, n, len(summaries))
        place = axes.get_yaxis_transform()
        axes.text(0.005, 0.66 - n, drawn[n][1], transform=place, color=colour, va="bottom")
    axes.set_yticks([0.3 - n for n in range(len(summaries))], [_label(it.name) for it in summaries])
    for n, label in enumerate(axes.get_yticklabels()):
        label.set(color=_colour(n, len(summaries)), fontweight="bold")
    right = max(longest, *(it.turns.mean for it in summaries)) + step
    axes.set(xlim=(0, right), ylim=(0.85 - len(summaries), 0.95), xlabel="turns")
    axes.set_title("How long a game lasts")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))


def _bars(summary: Summary, step: int) -> Counter[int]:
    bars: Counter[int] = Counter()
    for turns, games in summary.turns.counts.items():
        bars[turns - turns % step] += games
    return bars


def _win_rates(axes: Axes, title: str, group: Sequence[dict[str, Wins]]) -> None:
    labels = list(dict.fromkeys(label for variant in group for label in variant))
    for n, variant in enumerate(group):
        shift = 0.7 * (n + 0.5) / len(group) - 0.35
        for label, wins in variant.items():
            _mark(axes, wins.win_rate, wins.interval, labels.index(label) + shift, n, len(group))
    for row in range(0, len(labels), 2):
        axes.axhspan(row - 0.5, row + 0.5, color="#f4f4f4", linewidth=0, zorder=0)
    for even in {round(_even(list(variant.values())), 3) for variant in group}:
        axes.axvline(even, color="#555555", linestyle="--", linewidth=0.8)
    axes.set_yticks(range(len(labels)), [_label(label) for label in labels])
    axes.set(title=title, ylim=(len(labels) - 0.5, -0.5))
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(lambda share, _: f"{100 * share:g}%")
    axes.grid(axis="x")


def _even(group: Sequence[Wins]) -> float:
    return sum(it.wins for it in group) / sum(it.games * it.copies for it in group)


def _mark(axes: Axes, at: float, ends: Sequence[float], y: float, n: int, of: int) -> None:
    colour = _colour(n, of)
    axes.plot(ends, [y, y], color=colour, linewidth=1.6)
    # Each time the colours begin again, the marks change from solid to hollow, or back.
    is_hollow = max(n - 1, 0) // (len(_COLOURS) - 1) % 2 == 1
    marker, face = _MARKERS[n % len(_MARKERS)], "white" if is_hollow else colour
    axes.plot([at], [y], marker, color=colour, markerfacecolor=face, markersize=4.5)


def _colour(n: int, of: int) -> str:
    return _COLOURS[1 + (n - 1) % (len(_COLOURS) - 1) if n else 0 if of > 1 else 1]


def _label(name: str) -> str:
    return fill(printable(name), 22, max_lines=3, placeholder="…")
