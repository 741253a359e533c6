"""The `question` line: the protocol's question, with the seat's menu for the page to draw."""

from collections.abc import Iterator
from typing import Any, Literal

import attrs

from clue_core import Accuse, Action, Move, Show, Suggest, to_json
from clue_seat import Choice, Menu, SeatView

_NAMING: tuple[Literal["suggest", "accuse"], ...] = ("suggest", "accuse")
_MISSING = {
    "roll": "seat.choice.roll",
    "suggest": "seat.choice.suggest",
    "accuse": "seat.choice.accuse",
    "end": "seat.choice.end",
    "passage": "page.passage",
}


def question_line(seat: SeatView) -> dict[str, Any] | None:
    """The seat's own question; None if it has none."""
    menu, question, say = seat.menu, seat.question, seat.words.say
    if menu is None or question is None:
        return None
    choices = [menu.default] if menu.default and menu.default not in menu.choices else []
    drawn = {
        "choices": [_choice(choice, menu) for choice in (*choices, *menu.choices)],
        "missing": [
            {"kind": kind, "label": say(_MISSING.get(kind, "page.why")), "reason": reason}
            for kind, reason in menu.missing.items()
        ],
        "moves": [attrs.asdict(landing) for landing in menu.moves.values()],
        "warnings": list(_warnings(menu)),
        "cards": {kind: _card_options(seat, kind) for kind in _NAMING if kind in question.actions},
        "stakes": seat.stakes,
    }
    line = {**to_json(question), "menu": drawn}
    if "move" in question.actions:
        line["towards"] = [{"room": it.room, "to": it.to, "note": it.label} for it in menu.routes]
    return line


def action_in_words(seat: SeatView, menu: Menu, action: Action) -> str:
    """What a hint would have the player do, as a sentence."""
    say = seat.words.say
    match action:
        case Suggest(cards):
            return say("page.hint_suggest", suggestion=seat.words.sentence(cards))
        case Accuse(cards):
            return say("page.hint_accuse", suggestion=seat.words.sentence(cards))
        case Move(place):
            return say("page.hint_move", place=place)
        case Show(card):
            return say("page.hint_show", card=card)
    return say(
        "page.hint_other", choice=next(it.label for it in menu.choices if it.action == action)
    )


def _choice(choice: Choice, menu: Menu) -> dict[str, Any]:
    goal = {"room": choice.option} if choice.kind == "move" and choice not in menu.choices else {}
    return {
        "kind": choice.kind,
        "option": choice.option,
        "label": choice.label,
        "note": choice.note,
        "cost": choice.cost,
        "standing": _standing(choice, menu),
        "answer": choice.action and to_json(choice.action) | goal,
        "primary": choice == menu.default if menu.default else choice.kind == "move",
    }


def _standing(choice: Choice, menu: Menu) -> str | None:
    """What the notes say of a card that is an option. Among one's own cards that tells nothing."""
    standings = {it.card: it.standing for cards in menu.cards.values() for it in cards}
    return None if set(standings.values()) == {"yours"} else standings.get(choice.option or "")


def _warnings(menu: Menu) -> Iterator[dict[str, Any]]:
    """The answers to be confirmed, whichever way the page comes to send them."""
    for choice in menu.choices:
        if choice.kind != "move" and (choice.danger or choice.warning):
            answer = to_json(choice.action) if choice.action else {"do": choice.kind}
            yield _warning(answer, choice.danger, choice.warning)
    for landing in menu.moves.values():
        if landing.danger:
            yield _warning(to_json(Move(landing.place)), landing.danger)


def _warning(answer: dict[str, Any], danger: str, waste: str = "") -> dict[str, Any]:
    return {"answer": answer, "text": f"{danger} {waste}".strip(), "grave": bool(danger)}


def _card_options(seat: SeatView, kind: Literal["suggest", "accuse"]) -> dict[str, Any]:
    """The cards that may be named, and in their usual places those that a rule bars for now."""
    assert seat.menu
    barred = {"standing": None, "label": seat.words.say("page.barred"), "barred": True}
    options = {card: {"card": card, **barred} for card in seat.menu.barred if kind == "suggest"}
    for offered in seat.card_options(kind).values():
        options |= {option.card: attrs.asdict(option) for option in offered}
    return {
        category: [options[card] for card in cards if card in options]
        for category, cards in seat.ruleset.cards.categories.items()
    }
