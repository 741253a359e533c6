"""The end of a game: who could have known when, some coaching, the hands and the envelope."""

from rich.rule import Rule
from rich.text import Text

from clue_assistant import review_game
from clue_core import Dealt, Table
from clue_seat import SeatView
from clue_terminal.card_faces import card_faces
from clue_terminal.printer import Printer
from clue_terminal.progress import review_progress
from clue_terminal.styles import GOLD


def show_ending(printer: Printer, table: Table) -> None:
    """Nothing is secret any more. What matters most comes last, where it stays in sight."""
    ended, styles, people = table.ended, printer.styles, list(table.people)
    assert ended
    you = people[0] if len(people) == 1 else None
    seat = SeatView(you, table.seen_by(you))
    with review_progress(seat.words) as progress:
        review = review_game(table.events, progress=progress)
        told = [Text(), *map(styles.sentence, review.summary())]
        for person in people:
            heading = styles.say("terminal.coaching", "bold", player=seat.name_of(person))
            lines = [styles.sentence(line) for line in review.coaching(person)]
            told += [Text(), heading, *lines] if lines else []
    printer.say(*told, "")
    for event in table.events:
        if isinstance(event, Dealt):
            held = styles.say("terminal.held", player=seat.name_of(event.player), cards=event.cards)
            printer.show(printer.hanging(styles.token(event.player) + " ", held))
    result = styles.sentence(f"★ {seat.status.removesuffix('.')} ★", f"bold {GOLD}")
    printer.say("", Rule(result, style=GOLD), card_faces(styles, ended.cards))
