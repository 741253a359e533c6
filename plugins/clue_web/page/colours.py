"""The colour variables of `base.css` for an edition, each ink legible on its ground."""

from collections.abc import Iterator

from clue_core import Ruleset
from clue_drawing import blend, colour_of, ink_on, legible, theme_of

BLACK, WHITE = "#000000", "#ffffff"
_DARK_WOOD, _CREAM, _WAX, _PENCIL = "#17120f", "#f6eedb", "#a3262b", "#1c4fa3"


def page_colours(ruleset: Ruleset) -> dict[str, str]:
    """Each variable's `#rrggbb`."""
    theme = theme_of(ruleset)
    ground = theme.ground if ruleset.theme.ground else _stained_wood(ruleset)
    plain = legible(ink_on(ground), ground)
    text = plain if is_dark(plain) else _legible_on(_CREAM, plain, ground)
    paper, ink = theme.paper, theme.on_paper
    is_strong = is_dark(theme.accent) != is_dark(paper)
    tint = blend(theme.accent, paper, 0.5) if is_strong else theme.accent
    shade, glow = (_ground_for(ink, blend(paper, tint, share), paper) for share in (0.2, 0.45))
    return {
        "felt": ground,
        "panel": _away_from(text, ground, 0.2),
        "night": _away_from(text, ground, 0.45),
        "line": blend(ground, text, 0.2),
        "text": text,
        "dim": _legible_on(blend(text, ground, 0.27), text, ground),
        "accent": theme.accent,
        "on-accent": theme.on_accent,
        "bright": _legible_on(theme.accent, text, ground, _away_from(text, ground, 0.45)),
        "paper": paper,
        "leaf": (leaf := _away_from(ink, paper, 0.55)),
        "shade": shade,
        "glow": glow,
        "rule": blend(shade, ink, 0.12),
        "ink": ink,
        "faint-ink": _legible_on(blend(ink, shade, 0.3), ink, paper, shade, glow),
        "wax": _legible_on(_WAX, ink, paper, leaf),
        "pencil": _legible_on(_PENCIL, ink, paper, leaf),
    }


def is_dark(colour: str) -> bool:
    """Whether white reads better on it than black."""
    return ink_on(colour) == WHITE


def _away_from(ink: str, ground: str, share: float) -> str:
    """A shade of a ground, on which its ink reads better still."""
    return blend(ground, WHITE if is_dark(ink) else BLACK, share)


def _legible_on(wanted: str, ink: str, *grounds: str) -> str:
    """The colour nearest to the one wanted, on the way to an ink, that reads on every ground."""
    return next(it for it in _between(wanted, ink) if all(legible(it, on) == it for on in grounds))


def _ground_for(ink: str, wanted: str, paper: str) -> str:
    """The ground nearest to the one wanted, on the way to the paper, on which its ink reads."""
    return next(it for it in _between(wanted, paper) if legible(ink, it) == ink)


def _between(start: str, end: str) -> Iterator[str]:
    return (blend(start, end, step / 20) for step in range(21))


def _stained_wood(ruleset: Ruleset) -> str:
    """With no ground of its own, an edition's table takes the hue that its rooms share."""
    rooms = [bytes.fromhex(colour_of(ruleset, room)[1:]) for room in ruleset.cards.rooms]
    means = [sum(channel) / len(rooms) for channel in zip(*rooms, strict=True)]
    grey = sum(means) / 3
    stain = bytes(min(max(round(grey + 3 * (mean - grey)), 0), 255) for mean in means)
    return blend(_DARK_WOOD, f"#{stain.hex()}", 0.22)
