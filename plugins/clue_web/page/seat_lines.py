"""One seat as the lines of its stream."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeAlias

import attrs

from clue_assistant import advise
from clue_core import (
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
from clue_seat import Grid, Line, NotesLevel, SeatView, question_for, reading_time
from clue_web.page.edition import picture_numbers
from clue_web.page.news import happenings_in, live_status
from clue_web.page.notes import grid_line
from clue_web.page.question import action_in_words, question_line
from clue_web.page.table import TableLine

Json: TypeAlias = dict[str, Any]


class SeatLines:
    """A person's seat in one game, or with None an onlooker's. It is told no other's secret."""

    def __init__(
        self,
        ruleset: Ruleset,
        you: Player | None,
        level: NotesLevel,
        marks: Mapping[str, Mapping[str, str]] | None = None,
    ) -> None:
        """`ruleset` has its picture files, which the game's own may lack."""
        self.seat = SeatView(you, notes=level, marks=marks)
        self.pause = 0.0  # How long the latest events take to read, at a pace of 1.
        self._ruleset, self._words = ruleset, Wording(ruleset)
        self._seen: list[Event] = []
        self._answered = 0  # How many events the person had seen when they last acted.
        self._notes: tuple[Grid, dict[str, Json | None]] | None = None
        self._spots: tuple[dict[str, Place], Json] | None = None

    def see(self, events: Iterable[Event]) -> list[Json]:
        """Take in the next events that this seat saw, and return a line for each."""
        start, told = len(self._seen), []
        self._seen += events
        lines = [to_json(event) | {"said": None} for event in self._seen[start:]]
        for line in self.seat.one_by_one(self._seen[start:]):
            told.append(line)
            lines[line.last - start] |= self._told(line)  # A happening goes with its last event.
        self.pause = reading_time(told)
        return lines

    def ask(self, question: Question | None) -> None:
        """Put the table's question, of which this seat keeps only what it may know."""
        self.seat.ask(question_for(self.seat.you, question))

    def topics(self) -> dict[str, Json | None]:
        """The latest line on each topic, or None where there is none."""
        seat = self.seat
        if not self._notes or self._notes[0] is not seat.grid:
            parts = grid_line(seat.grid).items()
            self._notes = seat.grid, {topic: part and {topic: part} for topic, part in parts}
        if not self._spots or self._spots[0] != seat.places:
            self._spots = seat.places, {"spots": spots(self._ruleset, seat.places)}
        return {
            **self._notes[1],
            "spots": self._spots[1],
            "signs": {"signs": seat.marks_in_words},
            "table": {"table": self._table.now()},
            "status": {"status": live_status(seat, self._pictures, self._answered)},
            "question": question_line(seat),
        }

    def answering(self, answer: Mapping[str, Any]) -> None:
        """The person's answer is about to be played. A move's `room` is where they are heading."""
        self.seat.dismiss()
        self._answered = self.seat.told
        if self.seat.menu and answer.get("do") == "move":
            routes = self.seat.menu.routes
            self.seat.goal = next((it.room for it in routes if it.room == answer.get("room")), None)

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

    def sentence(self, cards: Sequence[str]) -> Json:
        """Some cards in the edition's words, and what speaks against accusing with them."""
        if not {*cards} <= {*self._ruleset.cards.all}:
            raise IllegalAction("Name cards of this game.")
        sentence = self._words.sentence(cards)
        return {
            "sentence": sentence,
            "quoted": self._words.say("page.quoted", suggestion=sentence),
            "warnings": self.seat.accusation_warnings(cards) if self.seat.question else [],
        }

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
        if line.happening:
            story["whole"] = {"id": line.index, "happenings": happenings_in(line, self._pictures)}
        if line.of_a_suggestion and (item := self.seat.latest_suggestion):
            story["suggestion"] = attrs.asdict(item)
        return {"said": line.text, "story": story}

    @cached_property
    def _pictures(self) -> dict[Any, int]:
        return picture_numbers(self._ruleset)


def spots(ruleset: Ruleset, places: Mapping[str, Place]) -> dict[str, list[float]]:
    """Each piece's x, y and scale on the board's drawing."""
    return piece_spots(ruleset, places) if ruleset.layout else {}
