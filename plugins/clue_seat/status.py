"""Where a player stands: the headline, what lasts, and what an accusation would risk."""

from collections.abc import Iterable, Iterator
from typing import Literal

from attrs import frozen

from clue_core import (
    ENVELOPE,
    Accused,
    Card,
    Ended,
    Guilt,
    Notebook,
    Player,
    Question,
    Room,
    Ruleset,
    Wording,
)
from clue_mechanics import mechanics_of
from clue_seat.card_grid import Grid, solution_in

_STAKES = {
    "eliminated": "seat.stakes.out",
    "hand-shown": "seat.stakes.hand_shown",
    "game-over": "seat.stakes.game_over",
}


@frozen
class PlayerCondition:
    """Something about a player that stays true for a while, and so stays on the screen."""

    kind: Literal["out", "summoned", "blocked", "misses-turn", "stand-in", "solved", "guilty"]
    text: str


def result_in_words(notebook: Notebook, words: Wording, ended: Ended) -> str:
    """Who won: all of them."""
    others = [notebook.name_of(player) for player in ended.winners if player != notebook.you]
    if notebook.you in ended.winners:
        id = "seat.status.wins.you_and" if others else "seat.status.wins.you"
        return words.say(id, players=others)
    if len(others) > 1:
        return words.say("told.winners", players=others)
    if others:
        return words.say("seat.status.wins", player=others[0])
    return words.say("seat.status.lose" if _has_no_rival(notebook) else "seat.status.nobody_wins")


def _has_no_rival(notebook: Notebook) -> bool:
    """Whether a player plays alone, or in the only team."""
    side = {notebook.you, *notebook.partners(notebook.you), *notebook.dummies}
    return side >= set(notebook.players)


def waiting_in_words(notebook: Notebook, words: Wording, showing: Player | None) -> str:
    """Whom the table is waiting for."""
    if showing:
        return words.say("seat.status.showing", player=notebook.name_of(showing))
    if notebook.current in (None, notebook.you):
        return words.say("seat.status.waiting")
    assert notebook.current
    return words.say("told.turn", player=notebook.name_of(notebook.current))


def conditions_of(
    notebook: Notebook, words: Wording, grid: Grid, question: Question | None
) -> Iterator[PlayerCondition]:
    """Those of a player in a game that is still going on."""
    you, ruleset = notebook.you, notebook.ruleset
    if you in notebook.stand_ins:
        yield PlayerCondition("stand-in", words.say("seat.stand_in", bot=notebook.stand_ins[you]))
    if you in notebook.eliminated:
        id = "seat.out" if ruleset.suggestion.allowed else "told.eliminated.asking.you"
        yield PlayerCondition("out", words.say(id))
        return
    told = (it for it in notebook.events if isinstance(it, Guilt) and it.player == you)
    if notebook.seen.get(you or "") == ENVELOPE and any(told):
        yield PlayerCondition("guilty", words.say("told.guilty.you"))
    actions = question.actions if question else {}
    has_the_turn = bool(actions) and actions.keys().isdisjoint(("show", "choose"))
    if question and (why := question.missing.get("move")) and why.id == "refusal.blocked_in":
        yield PlayerCondition("blocked", words.say(why.id))
    room = notebook.turn.summoned_to(you)
    if isinstance(room, str) and "suggest" in actions:
        yield PlayerCondition("summoned", words.say("seat.summoned.now", room=room))
    elif room in ruleset.cards.rooms and ruleset.suggestion.when_summoned and not has_the_turn:
        yield PlayerCondition("summoned", words.say("seat.summoned", room=room))
    if skips := notebook.skips.count(you):
        yield PlayerCondition("misses-turn", words.say("seat.misses_turn", count=skips))
    if solution := solution_in(grid):
        yield PlayerCondition("solved", _proved(notebook, words, solution))


def rooms_to_accuse_from(ruleset: Ruleset, solution: Iterable[Card]) -> tuple[Room, ...]:
    """Where to stand to name a solution; no rooms, if anywhere will do."""
    return ruleset.accuse_from(next(card for card in solution if card in ruleset.cards.rooms))


def _proved(notebook: Notebook, words: Wording, solution: tuple[Card, ...]) -> str:
    text = words.say("seat.proved", claim=words.sentence(solution))
    rooms = rooms_to_accuse_from(notebook.ruleset, solution)
    if not rooms or notebook.tokens[notebook.you or ""] in rooms:
        return text
    return f"{text} {words.say('seat.proved.go', rooms=rooms)}"


def warnings_against(
    notebook: Notebook, grid: Grid, words: Wording, cards: Iterable[Card]
) -> Iterator[str]:
    """What a player's own notes and marks say against an accusation."""
    rows = [grid.rows[card] for card in cards if card in grid.rows]
    against = {
        "seat.warning.held": [row.card for row in rows if row.standing == "yours"],
        "seat.warning.ruled_out": [row.card for row in rows if row.standing == "cleared"],
        "seat.warning.marked_off": [it.card for it in rows if it.crossed_off and not it.standing],
    }
    for sentence, named in against.items():
        if named:
            yield words.say(sentence, cards=named, count=len(named))
    tried = (event for event in notebook.events if isinstance(event, Accused))
    if any(set(accused.cards) == {row.card for row in rows} for accused in tried):
        yield words.say("seat.warning.tried")


def stakes_in_words(notebook: Notebook, words: Wording) -> str:
    """What a wrong accusation costs."""
    ruleset, gone = notebook.ruleset, {notebook.you, *notebook.eliminated, *notebook.dummies}
    stakes = words.say(_STAKES[ruleset.accusation.wrong])
    ends = ruleset.accusation.wrong == "game-over" or gone >= set(notebook.players)
    if ends and _has_no_rival(notebook):
        stakes = words.say("seat.stakes.lost")
    may_differ = ruleset.plugins or mechanics_of(ruleset).rules_on("wrong-accusation")
    return f"{stakes} {words.say('seat.stakes.house_rule')}" if may_differ else stakes
