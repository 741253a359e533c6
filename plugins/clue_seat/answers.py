"""A suggestion, or a question for any cards, as one item: its cards, and its answers so far."""

from typing import Literal

from attrs import frozen

from clue_core import Card, Notebook, Player, SuggestionEntry, Wording


@frozen
class Answer:
    """One player's answer to a suggestion."""

    player: Player
    kind: Literal["passed", "disproved", "declined"]
    cards: tuple[Card, ...]  # Those shown, if this seat saw them.
    text: str


@frozen
class SeenSuggestion:
    """A suggestion, with all that one seat knows of its answers."""

    number: int  # From 1.
    turn: int
    player: Player
    cards: tuple[Card, ...]
    text: str
    answers: tuple[Answer, ...]  # In the order of asking.
    outcome: Literal["open", "disproved", "undisproved"]
    summary: str  # The answers so far, in words.
    this_turn: bool
    is_question: bool  # Its cards are of any kinds, and were asked for by a rule.


class SuggestionList:
    """A notebook's suggestions in words. Those of past turns cannot change, and so are kept."""

    def __init__(self, notebook: Notebook) -> None:
        self._notebook = notebook
        self._turns: list[int] = []
        self._settled: list[SeenSuggestion] = []

    def note_turn(self) -> None:
        """The notebook has just read a suggestion, or a question."""
        self._turns.append(self._notebook.turns)

    def items(self, words: Wording) -> list[SeenSuggestion]:
        """Every suggestion, the oldest first."""
        items, entries = self._settled[:], self._notebook.suggestions
        for n in range(len(items), len(self._turns)):
            items.append(_as_item(self._notebook, words, entries[n], n + 1, self._turns[n]))
        self._settled = [item for item in items if not item.this_turn]
        return items


def _as_item(
    notebook: Notebook, words: Wording, entry: SuggestionEntry, number: int, turn: int
) -> SeenSuggestion:
    asked = notebook.ruleset.disproval.asking_order(notebook.players, entry.player)
    answered = [who for who in asked if who in (*entry.passed, *entry.disproved, *entry.declined)]
    answers = tuple(_answer(notebook, words, entry, who) for who in answered)
    if entry.is_question:
        text = _about(notebook, words, entry.player, "told.asked_for", cards=entry.cards)
    else:
        claim = words.sentence(entry.cards)
        text = _about(notebook, words, entry.player, "told.suggested", claim=claim)
    return SeenSuggestion(
        number=number,
        turn=turn,
        player=entry.player,
        cards=entry.cards,
        text=text,
        answers=answers,
        outcome="undisproved" if entry.undisproved else "disproved" if entry.disproved else "open",
        summary=_summary(notebook, words, entry, answers),
        this_turn=turn == notebook.turns,
        is_question=entry.is_question,
    )


def _about(notebook: Notebook, words: Wording, player: Player, id: str, **slots: object) -> str:
    id = f"{id}.you" if player == notebook.you else id
    return words.say(id, player=notebook.name_of(player), **slots)


def _answer(notebook: Notebook, words: Wording, entry: SuggestionEntry, who: Player) -> Answer:
    if who in entry.passed:
        return Answer(who, "passed", (), _about(notebook, words, who, "told.passed"))
    if who in entry.declined:
        return Answer(who, "declined", (), _about(notebook, words, who, "told.declined"))
    cards = entry.shown.get(who, ())
    unseen = "told.has_one" if entry.is_question else "told.disproved"
    text = _about(notebook, words, who, "seat.answer.showed" if cards else unseen, cards=cards)
    return Answer(who, "disproved", cards, text)


def _summary(
    notebook: Notebook, words: Wording, entry: SuggestionEntry, answers: tuple[Answer, ...]
) -> str:
    if entry.undisproved and not (entry.declined or entry.is_question):
        return words.say("told.undisproved")
    if not answers:
        return words.say("seat.answer.none_yet")
    others = [notebook.name_of(who) for who in entry.passed if who != notebook.you]
    passes = [words.say("seat.answer.passed", players=others, count=len(others))] if others else []
    rest = [it.text for it in answers if it.kind != "passed" or it.player == notebook.you]
    return " ".join([*passes, *rest])
