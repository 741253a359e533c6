"""The `status` line: the headline, what lasts, and each line or happening that is still news."""

from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from clue_seat import Happening, Line, SeatView

# For a kind of condition, the kind of event whose notice would only say the same again.
_SAID_BY = {"summoned": "summoned", "out": "eliminated"}


def live_status(seat: SeatView, pictures: Mapping[Any, int], answered: int) -> dict[str, Any]:
    """`answered` is how many events the person had seen when they last acted."""
    conditions = seat.conditions
    said = {_SAID_BY.get(condition.kind) for condition in conditions}
    notices = [line for line in seat.notices if line.event.kind not in said]
    news = [line for line in seat.news if line.last >= answered]
    if seat.ended:
        news = [line for line in seat.story[-2:] if line.happening]  # If one ended it.
    return {
        "headline": seat.status,
        "waiting_for": seat.waiting_for,
        "conditions": [*map(attrs.asdict, conditions), *_why_ended(seat)],
        "news": [line.text for line in news],
        "notices": [line.text for line in notices],
        "items": [*_items(notices, pictures, notice=True), *_items(news, pictures)],
    }


def replayed_status(seat: SeatView, pictures: Mapping[Any, int]) -> dict[str, Any]:
    """A step of a replay tells the whole of its turn so far."""
    lines = [line for line in seat.last_turns(1) if not line.of_a_suggestion]
    turn = next((line.text for line in lines if line.event.kind == "turn"), seat.ruleset.name)
    news = [line for line in lines if line.event.kind not in ("turn", "ended")]
    return {
        "headline": seat.status if seat.ended else turn,
        "conditions": _why_ended(seat),
        "items": _items(news, pictures),
    }


def _why_ended(seat: SeatView) -> list[dict[str, str]]:
    return [{"kind": "ended", "text": seat.why_ended}] if seat.why_ended else []


def _items(
    lines: Iterable[Line], pictures: Mapping[Any, int], *, notice: bool = False
) -> list[dict[str, Any]]:
    return [
        {
            "index": line.last,
            "turn": line.turn,
            "text": line.text,
            "notice": notice,
            "minor": line.weight == "minor",
            "happenings": happenings_in(line, pictures),
        }
        for line in lines
    ]


def happenings_in(line: Line, pictures: Mapping[Any, int]) -> list[dict[str, Any]]:
    """A line's happening, if it has one, and then each that it set off."""
    parts = (line.happening, *line.happening.set_off) if line.happening else ()
    return [_happening(part, pictures) for part in parts]


def _happening(happening: Happening, pictures: Mapping[Any, int]) -> dict[str, Any]:
    outcomes = happening.outcomes
    return {
        "kind": happening.kind,
        "name": happening.name,
        "face_down": happening.face_down,
        "picture": pictures.get(happening.picture),
        "headline": happening.headline,
        "why": happening.why,
        "flavour": happening.flavour,
        "outcomes": [text for text in (happening.does, *(it.text for it in outcomes)) if text],
        "cards": [card for outcome in outcomes for card in outcome.cards],
    }
