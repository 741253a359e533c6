from xml.etree.ElementTree import fromstring

from clue_core import load_ruleset
from clue_drawing import board_svg
from clue_web.drawing import spots


def test_pieces_slide_to_where_the_drawing_would_put_them():
    ruleset = load_ruleset()
    places = {"Professor Plum": (5, 0), "Mrs. White": "Hall", "Rope": "Hall"}
    found = spots(ruleset, places)
    assert found["Professor Plum"] == [20, 220, 1]
    pieces = fromstring(board_svg(ruleset, places))[-3:]
    drawn = {it.get("data-token") or it.get("data-weapon"): it.get("transform") for it in pieces}
    assert drawn == {name: f"translate({x:g} {y:g})" for name, (x, y, _) in found.items()}
