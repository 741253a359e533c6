"""A hint for any question: the strategy's decision, with its ground put into words."""

from collections.abc import Callable, Iterator
from typing import assert_never

from attrs import frozen

from clue_assistant.ideas import inquiry_reason, with_odds
from clue_core import Action, Move, Notebook, Passage, Place, Question, Wording
from clue_odds import percent
from clue_strategy import (
    Aimless,
    Blind,
    Decision,
    Detour,
    Escaping,
    Forced,
    Gamble,
    Giving,
    Heading,
    Inquiry,
    Looking,
    Merit,
    Naming,
    Proved,
    Waiting,
    decide,
)

UNPROVED = 0.999  # The most that a guess at the rivals' minds is said to give.


@frozen
class Advice:
    """A legal answer to a question, why it is a good one, and any place on the board to light."""

    action: Action
    reason: str
    place: Place | None = None


def advise(notebook: Notebook, question: Question) -> Advice:
    """What the notebook's owner should do. The same notebook always gets the same advice."""
    return explained(decide(notebook, question), notebook, question)


def explained(decision: Decision, notebook: Notebook, question: Question) -> Advice:
    """A decision as a hint."""
    action, ground = decision.action, decision.ground
    words = Wording(notebook.ruleset)
    said = list(_reason(decision, words, notebook.name_of))
    if isinstance(ground, Inquiry) and "roll" in question.actions:
        said.insert(0, words.say("hint.suggest.here"))
    if _gives_odds_of_cards(decision):
        if not notebook.knowledge.complete:
            said.append(words.say("notes.inexact.moved"))
        elif decision.estimated:
            said.append(words.say("notes.estimated"))
    place = action.to if isinstance(action, Move | Passage) else None
    if place is None and isinstance(ground, Heading):
        place = ground.place or ground.room
    if place is None and isinstance(ground, Escaping):
        place = ground.place
    return Advice(action, " ".join(said), place)


def giving_reason(words: Wording, giving: Giving, name_of: Callable[[str], str] = str) -> str:
    """Why a card is the one to show."""
    rivals = [name_of(rival) for rival in giving.rivals]
    slots = {"card": giving.card, "players": rivals, "count": len(rivals)}
    return words.say(f"hint.show.{_id(giving.why)}", **slots)


def _gives_odds_of_cards(decision: Decision) -> bool:
    match ground := decision.ground:
        case Gamble() | Waiting() | Naming():
            return 0 < ground.odds < 1
        case Inquiry() | Heading():
            return bool(ground.tested)
    return False


def _reason(decision: Decision, words: Wording, name_of: Callable[[str], str]) -> Iterator[str]:
    say = words.say
    match ground := decision.ground:
        case Proved():
            yield say("hint.proved", claim=words.sentence(ground.cards))
        case Gamble():
            yield from _guess(words, ground)
            yield say(f"hint.gamble.{_id(ground.why)}", player=name_of(ground.rival or ""))
        case Waiting():
            yield say(f"hint.wait.{_id(ground.why)}")
            yield from _guess(words, ground)
        case Inquiry():
            yield inquiry_reason(words, ground)
        case Heading():
            yield from _way(words, ground, isinstance(decision.action, Passage))
            yield _aim(words, ground)
        case Detour():
            sentence = "hint.detour.avoids" if ground.avoids else "hint.detour"
            yield say(sentence, place=ground.place, rules=ground.rules)
            yield _saving(words, ground.turns)
        case Escaping():
            sentence = "hint.way_out.stay" if ground.stays else "hint.way_out"
            yield say(sentence, place=ground.place, name=ground.name)
        case Giving():
            yield giving_reason(words, ground, name_of)
        case Looking():
            rival = name_of(ground.rival)
            yield say("hint.look", player=rival, unknown=ground.unknown, count=ground.size)
        case Naming():
            sentence = "hint.name" if 0 < ground.odds < 1 else "hint.name.known"
            yield say(sentence, card=ground.card, odds=percent(ground.odds))
        case Merit():
            yield say(f"hint.merit.{_id(ground.why)}", name=ground.name)
            if ground.why not in ("win", "least-harm") and ground.turns > 0:
                yield _saving(words, ground.turns)
        case Aimless():
            yield say("hint.aimless")
        case Forced():
            yield say("hint.forced")
        case Blind():
            yield say("hint.blind")
        case _:
            assert_never(ground)


def _guess(words: Wording, guess: Gamble | Waiting) -> Iterator[str]:
    claim, odds = words.sentence(guess.cards), percent(guess.odds)
    if guess.odds == 1:
        yield words.say("hint.proved", claim=claim)
        return
    yield words.say("hint.guess", claim=claim, odds=odds)
    if guess.chance - guess.odds >= 0.05:
        yield words.say("hint.guess.read", odds=percent(min(guess.chance, UNPROVED)))


def _way(words: Wording, heading: Heading, by_passage: bool) -> Iterator[str]:
    place, room = heading.place, heading.room
    if by_passage:
        yield words.say("hint.way.passage")
    if place is None and heading.chances:
        yield words.say("hint.way.roll", rooms=with_odds(words, heading.chances))
    if place is None and room not in heading.chances:
        yield words.say("hint.way.set_out", room=room)
    if place not in (None, room):
        beside = isinstance(place, tuple) and words.near(place) == room
        yield words.say("hint.way.near" if beside else "hint.way.toward", place=place, room=room)
        yield words.say("hint.way.turns", count=max(1, round(heading.turns)))


def _aim(words: Wording, heading: Heading) -> str:
    if heading.aim == "suggest" and not heading.tested:
        return words.say("hint.aim.trace", room=heading.room)
    slots = {"cards": with_odds(words, heading.tested), "count": heading.count}
    return words.say(f"hint.aim.{_id(heading.aim)}", room=heading.room, **slots)


def _saving(words: Wording, turns: float) -> str:
    if round(turns) < 1:
        return words.say("hint.saves.little")
    return words.say("hint.saves", count=round(turns))


def _id(word: str) -> str:
    return word.replace("-", "_")
