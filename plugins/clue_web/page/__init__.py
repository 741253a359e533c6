"""What the page is sent: an edition, a seat or a record, as plain data with its words in it.

Nothing here has I/O, threads or clocks, so it runs alike behind a server and in a worker.
"""

from clue_web.page.edition import (
    board_svg,
    card_emblems,
    describe_edition,
    edition_files,
    edition_texts,
)
from clue_web.page.replay import Replay, review
from clue_web.page.score import score_line
from clue_web.page.seat_lines import SeatLines

__all__ = [
    "Replay",
    "SeatLines",
    "board_svg",
    "card_emblems",
    "describe_edition",
    "edition_files",
    "edition_texts",
    "review",
    "score_line",
]
