"""One seat as the lines of its stream."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, TypeAlias

import attrs

from clue_assistant import advise
from clue_core import (
    Action,
    Event,
    IllegalAction,
    Notebook,
    Place,
    Player,
    Question,
    Ruleset,
    Wording,
    to_json,
)
from clue_drawing import piece_spots
from clue_odds import Odds
from clue_seat import Grid, Line, NotesLevel, SeatView, question_for, reading_time
from clue_web.page.notes import grid_line, odds_line
from clue_web.page.question import action_in_words, question_line
from clue_web.page.table import TableLine

Json: TypeAlias = dict[str, Any]
Query: TypeAlias = Callable[[Mapping[str, list[str]]], Json]

_OF_A_SUGGESTION = ("suggested", "passed", "disproved", "shown", "undisproved")


class SeatLines:
    """A person's seat in one game, or with None an onlooker's. It is told no other's secret."""

    def __init__(self, ruleset: Ruleset, you: Player | None, level: NotesLevel) -> None:
        """`ruleset` has its picture files, which the game's own may lack."""
        self.seat = SeatView(you, notes=level)
        self.marks: Mapping[str, Mapping[str, str]] = {}  # The person's own, as the host has them.
        self.pause = 0.0  # How long the latest events take to read, at a pace of 1.
        self._ruleset, self._words = ruleset, Wording(ruleset)
        self._seen: list[Event] = []
        self._answered = 0  # How many events the person had seen when they last acted.
        self._counted: tuple[int, Odds] | None = None
        self._notes: tuple[Grid, Json] | None = None
        self._spots: tuple[dict[str, Place], Json] | None = None

    def see(self, events: Iterable[Event]) -> list[Json]:
        """Take in the next events that this seat saw, and return a line for each."""
        lines, told = [], []
        for event in events:
            self._seen.append(event)
            told += (new := self.seat.read([event]))
            lines.append(to_json(event) | (self._told(new[0]) if new else {"said": None}))
        self.pause = reading_time(told)
        return lines

    def ask(self, question: Question | None) -> None:
        """Put the table's question, of which this seat keeps only what it may know."""
        if self._counted:
            self.seat.take_odds(self._counted)
        self.seat.ask(question_for(self.seat.you, question))

    def topics(self) -> dict[str, Json | None]:
        """The latest line on each topic, or None where there is none."""
        seat = self.seat
        if not self._notes or self._notes[0] is not seat.grid:
            self._notes = seat.grid, {"notes": grid_line(seat.grid)["notes"]}
        if not self._spots or self._spots[0] != seat.places:
            self._spots = seat.places, {"spots": spots(self._ruleset, seat.places)}
        conditions = seat.conditions
        # Being summoned is said once, by the condition, which also says what it allows.
        said = {condition.kind for condition in conditions} & {"summoned"}
        status = {
            "headline": seat.status,
            "waiting_for": seat.waiting_for,
            "conditions": [attrs.asdict(condition) for condition in conditions],
            "news": []
            if seat.ended
            else [it.text for it in seat.news if it.index >= self._answered],
            "notices": [line.text for line in seat.notices if line.event.kind not in said],
        }
        return {
            "notes": self._notes[1],
            "spots": self._spots[1],
            "signs": {"signs": seat.marks_in_words},
            "table": {"table": self._table.now()},
            "status": {"status": status},
            "question": question_line(seat),
        }

    def dismiss(self) -> None:
        """The person has read their notices."""
        self.seat.dismiss()

    def answering(self, answer: Mapping[str, Any]) -> None:
        """The person's answer is about to be played. A move's `room` is where they are heading."""
        self.seat.dismiss()
        self._answered = self.seat.told
        if self.seat.menu and answer.get("do") == "move":
            routes = self.seat.menu.routes
            self.seat.goal = next((it.room for it in routes if it.room == answer.get("room")), None)

    def automatic_answer(self) -> Action:
        """The answer of someone who is out, and has skipped to the end."""
        return self.seat.automatic_answer()

    def check_mark(self, card: str, owner: str) -> None:
        """Raise `IllegalAction` unless the grid has such a cell."""
        self.seat.mark(card, owner, self.seat.marks.get(card, {}).get(owner))

    def odds(self) -> Callable[[], Json]:
        """The counting of the odds as they now are, to be run in any thread."""
        job, grid = self.seat.odds_job(), self.seat.grid
        note = self._words.say("seat.grid.estimated")

        def count() -> Json:
            counted = job()
            line = odds_line(counted[1], grid)
            if not line["exact"]:
                return line | {"note": note}
            self._counted = counted  # What counting proves is in the next menu too.
            return line

        return count

    def hint(self) -> Callable[[], Json]:
        """What the assistant would answer to the open question, to be run in any thread."""
        seat, seen = self.seat, self._seen[:]
        question, menu = seat.question, seat.menu
        assert question
        assert menu

        def think() -> Json:
            advice = advise(Notebook(seat.you, seen), question)
            return {
                "answer": to_json(advice.action),
                "reason": advice.reason,
                "title": action_in_words(seat, menu, advice.action),
                "place": advice.place,
            }

        return think

    def queries(self) -> dict[str, Query]:
        """Quick routes, each a function of its query."""
        return {"sentence": self._sentence}

    @cached_property
    def _table(self) -> TableLine:
        return TableLine(self.seat, self._ruleset)

    def _told(self, line: Line) -> Json:
        story: Json = {
            "weight": line.weight,
            "seconds": line.seconds,
            "secret": line.secret,
            "cell": line.cell,
            "asides": [text for _, text in line.asides],
        }
        if line.event.kind in _OF_A_SUGGESTION and (item := self.seat.latest_suggestion):
            story["suggestion"] = attrs.asdict(item)
        return {"said": line.text, "story": story}

    def _sentence(self, query: Mapping[str, list[str]]) -> Json:
        cards = query.get("card", [])
        if not {*cards} <= {*self._ruleset.cards.all}:
            raise IllegalAction("Name cards of this game.")
        sentence = self._words.sentence(cards)
        quoted = self._words.say("page.quoted", suggestion=sentence)
        return {"sentence": sentence, "quoted": quoted, "warnings": self._warnings(cards)}

    def _warnings(self, cards: Sequence[str]) -> list[str]:
        if not self.seat.question:
            return []
        for card in cards:
            for owner in self.seat.grid.owners:
                with suppress(IllegalAction):  # A saved mark that is none of the three.
                    self.seat.mark(card, owner, self.marks.get(card, {}).get(owner))
        return self.seat.accusation_warnings(cards)


def spots(ruleset: Ruleset, places: Mapping[str, Place]) -> dict[str, list[float]]:
    """Each piece's x, y and scale on the board's drawing."""
    return piece_spots(ruleset, places) if ruleset.layout else {}
