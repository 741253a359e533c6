"""The board for the page: drawn once with every piece, which the page then slides about."""

from collections.abc import Mapping

from clue_core import Place, Ruleset
from clue_drawing import BoardArt, Group, board_svg, placed_pieces

CELL = 40  # In the units of the SVG.


def board(ruleset: Ruleset) -> str | None:
    """The SVG, whose pieces are not yet where they belong; None in a game of cards alone."""
    if not ruleset.layout:
        return None
    weapons = dict.fromkeys(ruleset.cards.weapons, next(iter(ruleset.layout.rooms)))
    pictures = {name: f"picture/{index}" for index, name in enumerate(ruleset.pictures)}
    return board_svg(ruleset, ruleset.layout.starts, weapons, pictures=pictures)


def spots(ruleset: Ruleset, places: Mapping[str, Place]) -> dict[str, list[float]]:
    """Each piece's x, y and scale on that board."""
    if not ruleset.layout:
        return {}
    found = {}
    for piece in placed_pieces(ruleset, BoardArt(ruleset).rooms, places, ()):
        face = piece.parts[0]
        assert piece.at and isinstance(face, Group)
        found[piece.title] = [*(round(CELL * cells, 1) for cells in piece.at), round(face.scale, 3)]
    return found
