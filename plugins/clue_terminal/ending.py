"""The end of a game: who could have known when, some coaching, the hands and the envelope."""

from rich.rule import Rule
from rich.text import Text

from clue_assistant import review_game
from clue_core import Card, Dealt, Player, Received, Table
from clue_seat import Score, SeatView
from clue_terminal.card_faces import card_faces
from clue_terminal.printer import Printer
from clue_terminal.progress import review_progress
from clue_terminal.styles import GOLD


def show_ending(printer: Printer, table: Table, score: Score | None = None) -> None:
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
    for player, cards in _last_hands(table).items():
        id = "terminal.held.you" if player == you else "terminal.held"
        held = styles.say(id, player=seat.name_of(player), cards=cards)
        printer.show(printer.hanging(styles.token(player) + " ", held) if cards else [])
    result = styles.sentence(f"★ {seat.status.removesuffix('.')} ★", f"bold {GOLD}")
    # A rule would cut a long list of winners short.
    banner = Rule(result, style=GOLD) if result.cell_len < printer.width - 4 else result
    printer.say("", banner, styles.sentence(seat.why_ended), card_faces(styles, ended.cards))
    if score:
        printer.say(styles.sentence(score.text(seat.words), "bold"))


def _last_hands(table: Table) -> dict[Player, list[Card]]:
    hands: dict[Player, list[Card]] = {}
    for event in table.events:
        if isinstance(event, Dealt):
            hands[event.player] = list(event.cards)
        elif isinstance(event, Received):
            hands = {
                who: [it for it in hand if it not in event.cards] for who, hand in hands.items()
            }
            hands[event.player] += event.cards
    return hands
