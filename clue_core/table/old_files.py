"""Reads the records of an earlier release as this one would have stored them."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from clue_core.engine import events as e
from clue_core.engine.game import Game
from clue_core.reading.convert import build, plain
from clue_core.table.record import Acted, Record


class OldEnding(NamedTuple):
    """What a recorded game's last action led to, as data that can be pickled with its table."""

    start: int  # How many events come before.
    events: list[tuple[type[e.Event], Any]]

    @classmethod
    def of(cls, start: int, events: list[e.Event]) -> "OldEnding":
        return cls(start, [(type(event), plain(event)) for event in events])

    def end(self, game: Game) -> None:
        """Put it in the place of what today's rules made of that action."""
        game.state.events[self.start :] = [build(data, kind) for kind, data in self.events]
        game.question = None


def ending_to_keep(record: Record) -> tuple[int, list[e.Event]] | None:
    """The line of a finished game's last action, and its events, if today's rules may differ.

    Until the third release a right accusation won before any plugin had its say, and players who
    won or went out together did so one by one. A result stands as it was recorded.
    """
    actions = [n for n, event in enumerate(record.events) if isinstance(event, Acted)]
    if not (record.ended and record.lacks_winners and actions):
        return None
    return record.lines[actions[-1]], list(record.events[actions[-1] + 1 :])


def events_as_now(record: Record) -> Iterator[tuple[e.Event, int]]:
    """A record's events as the rules give them today, each with its line."""
    rules, suggester = record.ruleset.disproval, None
    for event, line in zip(record.events, record.lines, strict=True):
        match event:
            case e.Suggested(player):
                suggester = player
            case e.Shown(holder, cards, lacks, None) if lacks and rules.ranked:
                # The first release told everyone what follows from a secret ranking.
                both = tuple(it for it in record.players if it in (suggester, holder))
                yield e.Shown(holder, cards, ()), line
                event = e.Lacked(holder, lacks, both)
        yield event, line
