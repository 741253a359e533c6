"""What came of a rule, a card or a power, in as few sentences as say it all."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from attrs import frozen

import clue_core as clue
from clue_core import Card, Counted, Event, Gave, Player, Wording
from clue_seat.counters import gauge, so_much


@frozen
class Outcome:
    """One thing that came of a happening."""

    text: str
    cards: tuple[Card, ...] = ()  # Cards of evidence that the reader has just seen, or got.


@frozen
class Beat:
    """One event of a happening, with what was so just before it."""

    event: Event
    text: str  # As the narrator tells it by itself.
    before: int | None = None  # A counter's value, if it had one.
    still_in: int = 0  # How many players.


@frozen
class OutcomeWords:
    """Tells beats to one reader."""

    words: Wording
    you: Player | None
    names: Mapping[Player, str]

    def outcomes(self, beats: Sequence[Beat]) -> tuple[Outcome, ...]:
        """Changes to counters that come together are told together, and so are gifts."""
        told: list[Outcome] = []
        for kind, run in groupby(beats, _kind_of_run):
            if kind == "counters":
                told += map(Outcome, self._counters(list(run)))
            elif kind == "gifts":
                told += self._gifts(list(run))
            else:
                told += [Outcome(beat.text, self._cards_seen(beat.event)) for beat in run]
        return tuple(told)

    def _name(self, player: Player | None) -> str:
        return self.names.get(player or "", str(player))

    def _cards_seen(self, event: Event) -> tuple[Card, ...]:
        if isinstance(event, clue.Revealed) and (event.player is None or event.player != self.you):
            return event.cards
        return ()

    def _counters(self, beats: list[Beat]) -> Iterator[str]:
        """Those whose counter changed alike share a sentence. A kept card shown comes first."""
        yield from (beat.text for beat in beats if not isinstance(beat.event, Counted))
        groups: list[list[Beat]] = []
        latest: dict[tuple[Player | None, str], int] = {}  # So that each value told is the newest.
        for beat in beats:
            if isinstance(beat.event, Counted):
                key = beat.event.player, beat.event.counter
                later = range(latest.get(key, 0), len(groups))
                latest[key] = next((n for n in later if _is_alike(beat, groups[n])), len(groups))
                if latest[key] == len(groups):
                    groups.append([])
                groups[latest[key]].append(beat)
        for group in groups:
            yield from self._changes(group)

    def _changes(self, group: list[Beat]) -> Iterator[str]:
        say, change = self.words.say, _change(group[0])
        events = [beat.event for beat in group if isinstance(beat.event, Counted)]
        counter, values = events[0].counter, {event.player: event.value for event in events}
        verb = "has" if not change else "gains" if change > 0 else "loses"
        now = gauge(self.words, counter, events[-1].value)
        amount = so_much(self.words, counter, abs(change)) if change else now.label

        def has(player: Player | None) -> str:
            value = values[player]
            limit = gauge(self.words, counter, value).limit
            return say("seat.value.of", value=value, limit=limit) if limit else str(value)

        others = [player for player in values if player != self.you]
        if None in values:
            yield say(f"seat.counter.{verb}.table", amount=now.label)
        elif len(values) == group[0].still_in > 1:
            mine = change and self.you in values
            id = f"seat.counter.{verb}.all_and_you" if mine else f"seat.counter.{verb}.all"
            yield say(id, amount=amount, value=has(self.you) if mine else "")
        else:
            if self.you in values:
                yield say(f"seat.counter.{verb}.you", amount=amount, value=has(self.you))
            if len(others) == 1:
                name, value = self._name(others[0]), has(others[0])
                yield say(f"seat.counter.{verb}.one", player=name, amount=amount, value=value)
            elif others:
                names = [*map(self._name, others)]
                yield say(f"seat.counter.{verb}.some", players=names, amount=amount)
        if group[0].before is None and now.leads_to:
            yield now.leads_to

    def _gifts(self, beats: list[Beat]) -> Iterator[Outcome]:
        """A gift is told by its cards where the reader saw them. The rest share a sentence."""
        unseen: list[tuple[Gave, str]] = []
        for beat in beats:
            if isinstance(beat.event, Gave):
                unseen.append((beat.event, beat.text))
            elif isinstance(beat.event, clue.Received):
                del unseen[-1:]  # Its `Gave`.
                yield self._gift(beat.event)
        if len(unseen) > 1 and all(it.player and it.count == 1 for it, _ in unseen):
            say, name = self.words.say, self._name
            ways = [say("seat.gift.way", giver=name(it.player), to=name(it.to)) for it, _ in unseen]
            yield Outcome(say("seat.gift.several", ways=ways))
        else:
            yield from (Outcome(text) for _, text in unseen)

    def _gift(self, event: clue.Received) -> Outcome:
        id = "seat.gift.given" if event.giver else "seat.gift.taken"
        if event.player == self.you:
            id += ".you"
        elif event.giver and event.giver == self.you:
            id += ".by_you"
        names = {"player": self._name(event.player), "giver": self._name(event.giver)}
        text = self.words.say(id, cards=event.cards, count=len(event.cards), **names)
        return Outcome(text, event.cards if event.player == self.you else ())


def _kind_of_run(beat: Beat) -> str:
    if isinstance(beat.event, Counted | clue.Held):
        return "counters"
    return "gifts" if isinstance(beat.event, Gave | clue.Received) else ""


def _change(beat: Beat) -> int:
    """0 for a counter's first value."""
    assert isinstance(beat.event, Counted)
    return 0 if beat.before is None else beat.event.value - beat.before


def _is_alike(beat: Beat, group: list[Beat]) -> bool:
    """Whether the same has happened to the same counter of other players, or the table's again."""
    event, first = beat.event, group[0].event
    assert isinstance(event, Counted) and isinstance(first, Counted)
    same = _change(beat) == _change(group[0]) and (_change(beat) or event.value == first.value)
    owners = [it.event.player for it in group if isinstance(it.event, Counted)]
    is_new = event.player is None or event.player not in owners
    return bool(same) and event.counter == first.counter and is_new
