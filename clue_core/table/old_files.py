"""Reads what an earlier release stored as this one would have stored it.

Only records need it. The rulesets, notes and seat files of every release are read as they are.
"""

from collections.abc import Iterator

from clue_core.engine import events as e
from clue_core.table.record import Record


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
