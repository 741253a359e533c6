"""The board for the page: drawn once with every piece, which the page then slides about."""

from collections.abc import Mapping
from xml.etree.ElementTree import fromstring

from clue_core import Place, Ruleset
from clue_drawing import board_svg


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
    for group in fromstring(board_svg(ruleset, places)):
        if name := group.get("data-token") or group.get("data-weapon"):
            scale = group[1].get("transform", "scale(1)")[6:-1]
            found[name] = [*map(float, [*group.attrib["transform"][10:-1].split(), scale])]
    return found
