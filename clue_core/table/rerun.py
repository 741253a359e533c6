"""Plays a record's actions through the rules and plugins again, which rebuilds their state.

Only facts are compared. What is said, and how a question is put, may have been reworded since the
record was written.
"""

from typing import Any, NoReturn

from clue_core.engine import events as e
from clue_core.engine.actions import Action, Choose
from clue_core.engine.game import Game
from clue_core.errors import BadFile, IllegalAction
from clue_core.reading.names import fold
from clue_core.table.old_files import OldEnding, ending_to_keep, events_as_now
from clue_core.table.record import Acted, Record, Seated, Seeded

_CAUSE = (
    "The record was edited, or the rules or a plugin have changed. `clue replay` still tells it."
)
_ONLY_WORDS = (e.Announced, e.Triggered)


def header(record: Record) -> tuple[str, Seated]:
    """A record's seed and seats."""
    match record.events[1:3]:
        case Seeded(seed), Seated() as seated:
            return seed, seated
    raise BadFile.at(record.path, 2, 'cannot be resumed: it has no "seeded" and "seated" lines')


def rerun(game: Game, record: Record) -> tuple[list[e.Event], OldEnding | None]:
    """Bring a new game to where the record stops.

    Returns the opening events that the record lacks, and any ending that stands as recorded.
    """
    events, matched, acted, started = game.state.events, 0, False, False

    def refuse(line: int, what: str) -> NoReturn:
        raise BadFile.at(record.path, line, f"{what}. {_CAUSE}")

    def pending() -> e.Event | None:
        nonlocal matched
        while matched < len(events) and isinstance(events[matched], _ONLY_WORDS):
            matched += 1
        return events[matched] if matched < len(events) else None

    old_ending = ending_to_keep(record)
    options: dict[str, str] = {}  # Those of the latest question, as worded then and now.
    for event, line in events_as_now(record):
        if isinstance(event, Seeded | Seated):
            continue
        if isinstance(event, e.Named):  # These two are the table's own, which no rule makes.
            game.name_people(event.names)
        elif isinstance(event, e.HandedOver) and not pending():
            game.hand_over(event)
        if not started and matched == len(events):
            started = True
            game.start()
        if isinstance(event, _ONLY_WORDS):
            if matched < len(events) and type(events[matched]) is type(event):
                matched += 1
            continue
        now = pending()
        if isinstance(event, Acted) and now is None:
            try:
                if game.question and game.question.player != event.player:
                    raise IllegalAction(f"The question is for {game.question.player}.")
                game.apply(_reworded(event.answer, options))
            except IllegalAction as error:
                refuse(line, f"cannot be played: {str(error).rstrip('.')}")
            if old_ending and line == old_ending[0]:
                kept = OldEnding.of(matched, old_ending[1])
                kept.end(game)
                return [], kept
            acted = True
            continue
        if isinstance(event, e.Asked) and isinstance(now, e.Asked):
            options = _paired(record, event.options, now.options)
        if now is None or _facts(event, options) != _facts(now, {}):
            refuse(line, f'this "{event.kind}" event differs from what the rules give now')
        matched += 1
    if not started:
        game.start()
    if acted and pending():
        refuse(record.lines[-1], "the last action now has more events than were recorded")
    return ([] if acted else events[matched:]), None


def _paired(record: Record, then: tuple[str, ...], now: tuple[str, ...]) -> dict[str, str]:
    """Options that were reworded, by their position. A card, a room or a player is a fact."""
    ruleset = record.ruleset
    names = {
        *ruleset.cards.all,
        *ruleset.characters,
        *(ruleset.layout.rooms if ruleset.layout else ()),
    }
    return {
        old: new
        for old, new in zip(then, now, strict=False)
        if old not in now and (not {old, new} & names or fold(old) == fold(new))
    }


def _reworded(answer: Action, options: dict[str, str]) -> Action:
    return (
        Choose(options.get(answer.option, answer.option)) if isinstance(answer, Choose) else answer
    )


def _facts(event: e.Event, options: dict[str, str]) -> Any:
    match event:
        case e.Asked(player, _, given):
            return e.Asked(player, "", tuple(options.get(it, it) for it in given))
        case e.Chose(player, option, topic):
            return e.Chose(player, options.get(option, option), topic)
    return event
