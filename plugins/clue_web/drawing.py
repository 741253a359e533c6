"""The board for the page: drawn once with every piece, which the page then slides about."""

from collections.abc import Mapping

from clue_core import Place, Ruleset
from clue_drawing import board_svg, piece_spots


def board(ruleset: Ruleset) -> str | None:
    """The SVG, whose pieces are not yet where they belong; None in a game of cards alone."""
    if not ruleset.layout:
        return None
    weapons = dict.fromkeys(ruleset.cards.weapons, next(iter(ruleset.layout.rooms)))
    pictures = {name: f"picture/{index}" for index, name in enumerate(ruleset.pictures)}
    return board_svg(ruleset, ruleset.layout.starts, weapons, pictures=pictures)


def spots(ruleset: Ruleset, places: Mapping[str, Place]) -> dict[str, list[float]]:
    """Each piece's x, y and scale on that board."""
    return piece_spots(ruleset, places) if ruleset.layout else {}
