"""Notes for the tests. The log's first entry is on line 5."""

HEADING = """\
players = ["North", "East", "South"]
me = "North"
hand = ["Rope", "Hall", "plum", "Knife", "Study", "Mrs. White"]
"""
CARDS = 'suggested = ["Green", "Wrench", "Lounge"]'


def notes(*entries, heading=HEADING, more=""):
    """`more` is further keys, which go after the log so that its lines stay the same."""
    return heading + "log = [\n" + "".join(f"  {{ {it} }},\n" for it in entries) + f"]\n{more}\n"
