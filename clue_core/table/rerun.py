"""Plays a record's actions through the rules and plugins again, which rebuilds their state."""

from clue_core.engine.events import Event
from clue_core.engine.game import Game
from clue_core.errors import BadFile, IllegalAction
from clue_core.table.record import Acted, Record, Seated, Seeded

_CAUSE = (
    "The record was edited, or the rules or a plugin have changed. `clue replay` still tells it."
)


def header(record: Record) -> tuple[str, Seated]:
    """A record's seed and seats."""
    match record.events[1:3]:
        case Seeded(seed), Seated() as seated:
            return seed, seated
    raise BadFile.at(record.path, 2, 'cannot be resumed: it has no "seeded" and "seated" lines')


def rerun(game: Game, record: Record) -> list[Event]:
    """Bring a new game to where the record stops. Returns the opening events that it lacks."""
    game.start()
    events, matched, acted = game.state.events, 0, False
    for event, line in zip(record.events, record.lines, strict=True):
        if isinstance(event, Seeded | Seated):
            continue
        if isinstance(event, Acted) and matched == len(events):
            try:
                if game.question and game.question.player != event.player:
                    raise IllegalAction(f"The question is for {game.question.player}.")
                game.apply(event.answer)
            except IllegalAction as error:
                raise BadFile.at(record.path, line, f"cannot be played: {error} {_CAUSE}") from None
            acted = True
        elif events[matched : matched + 1] == [event]:
            matched += 1
        else:
            what = f'this "{event.kind}" event differs from what the rules give now'
            raise BadFile.at(record.path, line, f"{what}. {_CAUSE}")
    if acted and matched < len(events):
        what = "the last action now has more events than were recorded"
        raise BadFile.at(record.path, record.lines[-1], f"{what}. {_CAUSE}")
    return events[matched:]
