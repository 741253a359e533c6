"""The end of a game: the envelope, the hands, and who could have known when."""

from rich.rule import Rule
from rich.text import Text

from clue_core import HUMAN, Dealt, Table
from clue_odds import review_game
from clue_terminal.card_faces import card_faces
from clue_terminal.screen import Screen
from clue_terminal.styles import GOLD


def finale(screen: Screen, table: Table) -> None:
    """Nothing is secret any more."""
    ended, ink = table.ended, screen.ink
    assert ended
    people = [player for player, seat in table.seats.items() if seat == HUMAN]
    result = f"{ended.winner} wins" if ended.winner else "Nobody wins"
    result = "You win!" if people == [ended.winner] else result
    screen.say("", Rule(ink.sentence(f"★ {result} ★", f"bold {GOLD}"), style=GOLD))
    screen.say(card_faces(ink, ended.cards))
    for event in table.events:
        if isinstance(event, Dealt):
            held = ink.sentence(f" {event.player} held {', '.join(event.cards)}.")
            screen.say(Text.assemble(ink.token(event.player), held))
    screen.say("", *map(ink.sentence, review_game(table.events).summary()))
