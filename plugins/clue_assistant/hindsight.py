"""One player's game in hindsight: what was proved to them, and when."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from attrs import frozen

from clue_assistant.moments import Moment, knowledge_after
from clue_core import (
    ASIDE,
    ENVELOPE,
    Accused,
    Card,
    Dealt,
    Eliminated,
    EnvelopeSealed,
    Event,
    Gave,
    Knowledge,
    Notebook,
    Ruleset,
    SetAside,
    Turn,
)
from clue_odds import Prover


@frozen
class Lesson:
    """What one moment proved to one player."""

    placed: Mapping[Card, str]  # Cards whose owner became known.
    cleared: tuple[Card, ...]  # Other cards now known not to be in the envelope.
    open: Mapping[str, int]  # How many cards of each category may still be in it.


@frozen
class AccusationMade:
    """An accusation of the player's, with the last moment that they could draw on."""

    turn: int
    correct: bool
    after: int


class Hindsight:
    """Moments are given by their number. Half of the `budget` is for `lessons`."""

    def __init__(
        self, ruleset: Ruleset, moments: Sequence[Moment], player: str, budget: int
    ) -> None:
        self.player, self._ruleset, self._moments = player, ruleset, moments
        self.knew = list(knowledge_after(moments, player))
        self.turns: list[int] = []  # Their own.
        self.accusations: list[AccusationMade] = []
        for n, turn, event in self._events():
            if isinstance(event, Turn) and event.player == player:
                self.turns.append(turn)
            elif isinstance(event, Accused) and event.player == player:
                self.accusations.append(
                    AccusationMade(turn, event.correct, n if event.correct else n - 1)
                )
            elif isinstance(event, Eliminated) and event.player == player:
                last = self.accusations[-1:]
                if last and last[0].after == n - 1:  # What put them out came too late to help.
                    del self.knew[n:]
        truth = _true_deal(self.knew[0], moments[0])
        self._verdicts, self._lessons = Prover(budget // 2, truth), Prover(budget // 2, truth)

    @property
    def exact(self) -> bool:
        """Whether nothing that was asked so far ran out of budget."""
        return self._verdicts.exact and self._lessons.exact

    @property
    def complete(self) -> bool:
        """Whether no card that moved unseen can have hidden a proof, or an earlier one."""
        return self.knew[-1 if self.solved_at is None else self.solved_at].complete

    @cached_property
    def solved_at(self) -> int | None:
        """The moment that proved the answer. A proof of it is never lost, so halving finds it."""
        first = bisect_left(self.knew, True, key=self._verdicts.solved)
        return first if first < len(self.knew) else None

    def was_solved(self, moment: int) -> bool:
        """Whether the answer was proved by the end of a moment."""
        return self.solved_at is not None and self.solved_at <= moment

    @cached_property
    def could_accuse_on(self) -> int | None:
        """The first turn of their own with the proof, and their token where it had to be."""
        if self.solved_at is None:
            return None
        rooms = self._verdicts.candidates(self.knew[self.solved_at], self._ruleset.cards.rooms)
        where = [place for room in rooms for place in self._ruleset.accuse_from(room)]
        notebook = Notebook(self.player)
        for n, turn, event in self._events():
            if event.visible_to(self.player):
                notebook.read([event])
            is_due = n >= self.solved_at and notebook.current == self.player
            if is_due and (not where or notebook.tokens[self.player] in where):
                return turn if self.player not in notebook.eliminated else None
        return None

    def open_after(self, moment: int) -> dict[str, int]:
        """How many cards of each category might be in the envelope."""
        knowledge = self.knew[min(moment, len(self.knew) - 1)]
        return self._counts(self._verdicts.candidates(knowledge, knowledge.cards.all))

    def lessons(self) -> Iterator[Lesson]:
        """What each moment taught."""
        placed: dict[Card, str] = {}
        possible = list(self._ruleset.cards.all)
        for moment, knowledge in zip(self._moments, self.knew, strict=False):
            was_placed, was_possible = placed, possible
            givers = {it.player or ASIDE for it in moment.events if isinstance(it, Gave)}
            unmoved = {card: owner for card, owner in placed.items() if owner not in givers}
            possible = self._lessons.candidates(knowledge, was_possible)
            placed = self._lessons.owners(knowledge, unmoved)
            news = {card: owner for card, owner in placed.items() if was_placed.get(card) != owner}
            cleared = [card for card in was_possible if card not in possible and card not in news]
            yield Lesson(news, tuple(cleared), self._counts(possible))

    def _counts(self, possible: Sequence[Card]) -> dict[str, int]:
        cards = self._ruleset.cards
        kinds = [cards.category_of[card] for card in possible]
        return {name: kinds.count(name) for name in cards.categories}

    def _events(self) -> Iterator[tuple[int, int, Event]]:
        """Each event, after the numbers of its moment and its turn."""
        turn = 0
        for n, moment in enumerate(self._moments):
            for event in moment.events:
                if isinstance(event, Turn):
                    turn += 1
                yield n, turn, event


def _true_deal(start: Knowledge, dealing: Moment) -> list[dict[Card, str]]:
    """The deal, if the events tell all of it. It only saves searching for one."""
    deal: dict[Card, str] = {}
    for event in dealing.events:
        if isinstance(event, Dealt):
            deal |= dict.fromkeys(event.cards, event.player)
        elif isinstance(event, EnvelopeSealed | SetAside):
            deal |= dict.fromkeys(event.cards, ASIDE if isinstance(event, SetAside) else ENVELOPE)
    return [deal] if len(deal) == sum(start.sizes.values()) else []
