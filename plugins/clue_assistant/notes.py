"""A notes file as evidence about one deal."""

import os
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path

from attrs import evolve, frozen

from clue_assistant import deal
from clue_assistant.casebook import Casebook
from clue_assistant.entries import EntryReader
from clue_assistant.evidence import Evidence, Fact
from clue_assistant.form import FORMAT, MAX_ENTRIES, NotesForm, several
from clue_assistant.names import at, find_all
from clue_core import (
    BadFile,
    Card,
    GameOptions,
    Knowledge,
    Problem,
    Ruleset,
    TomlFile,
    did_you_mean,
    listing,
    plural,
    quoted,
    structure,
)
from clue_odds import Odds


@frozen
class Notes:
    """Notes whose every name is known. `check` tells whether they can all be true."""

    file: TomlFile
    ruleset: Ruleset
    players: tuple[str, ...]
    me: str | None
    log: tuple[Evidence, ...]
    casebook: Casebook  # The hand, and then the log.
    warnings: tuple[Problem, ...]

    @cached_property
    def knowledge(self) -> Knowledge:
        return self.casebook.knowledge()

    @cached_property
    def odds(self) -> Odds:
        self.check()
        return Odds(self.knowledge)

    def tell(self, entry: Evidence) -> str:
        """An entry as a clause."""
        if self.me and entry is self.casebook.entries[0]:
            return f"your hand is {listing(entry.facts[0].cards)}"
        return entry.story or self.casebook.tell(entry.facts) or "nothing was learnt"

    def check(self) -> None:
        """Raise `BadFile` with the first entry that cannot be true, and those it conflicts with."""
        if conflict := self.casebook.conflict():
            raise BadFile(self._problems(conflict))

    def _problems(self, conflict: list[Evidence]) -> Iterator[Problem]:
        name, (*earlier, last) = self.file.name, conflict
        yield Problem(name, last.line, f"this cannot be true: {self.tell(last)}.")
        for entry in earlier:
            yield Problem(name, entry.line, f"it conflicts with this: {self.tell(entry)}.")
        named = {card for entry in conflict for fact in entry.facts for card in fact.cards}
        reason = " ".join(self.casebook.why_not(conflict))
        if face_up := [card for card in self.casebook.start.face_up if card in named]:
            yield self.file.problem(("face_up",), f"note what lies face up: {listing(face_up)}.")
        yield Problem(name, None, reason)


class NotesReader:
    """Reads notes under the command's flags. It loads a ruleset once, however often it reads."""

    def __init__(self, options: GameOptions) -> None:
        self._options = options
        self._loaded: dict[tuple[object, ...], Ruleset] = {}

    def read(self, file: TomlFile) -> Notes:
        """The notes in a file, or `BadFile` with the faults of its heading, or else of its log."""
        form = _form(file)
        ruleset = self._ruleset(file, form)
        with at(file, "players"):
            deal.check_players(ruleset, form.players)
        face_up = find_all(file, ("face_up",), form.face_up, ruleset.cards.all)
        with at(file, "face_up"):
            deal.check_face_up(ruleset, len(form.players), face_up)
        sizes = dict(zip(form.players, _sizes(file, form, ruleset, face_up), strict=True))
        start = Knowledge(ruleset.cards, sizes, face_up)
        me, hand = _hand(file, form, start)

        reader = EntryReader(file, ruleset, start, form.players, me)
        log, problems = [], list[Problem]()
        for n, entry in enumerate(form.log):
            try:
                log.append(reader.read(n, entry))
            except BadFile as error:
                problems += error.problems
        if problems:
            raise BadFile(problems)
        casebook = Casebook(start, (*hand, *log), me)
        return Notes(file, ruleset, form.players, me, (*log,), casebook, (*reader.warnings,))

    def _ruleset(self, file: TomlFile, form: NotesForm) -> Ruleset:
        key = (form.ruleset, form.set)
        if key not in self._loaded:
            layers = [self._layer(file, n, name) for n, name in enumerate(several(form.ruleset))]
            own = several(form.set)
            options = evolve(self._options, settings=(*own, *self._options.settings))
            try:
                self._loaded[key] = options.ruleset(*layers)
            except BadFile as error:
                raise BadFile(_in_notes(file, own, it) for it in error.problems) from None
        return self._loaded[key]

    def _layer(self, file: TomlFile, n: int, name: str) -> Path:
        """As in `extends`: with .toml a file beside the notes, and else a shipped ruleset."""
        beside = Path(file.name).parent / name.replace("\\", "/")
        if name.lower().endswith(".toml") and os.path.isfile(beside):  # noqa: PTH113
            return beside
        shipped = self._options.plugins.rulesets()
        if path := shipped.get(name) or shipped.get(name.casefold().removesuffix(".toml")):
            return path
        hint = did_you_mean(name, shipped) or " `clue rulesets` lists the shipped ones."
        message = f"there is no shipped ruleset {quoted(name)}, or such a file beside this.{hint}"
        raise BadFile([file.problem(("ruleset", n), message)])


def _in_notes(file: TomlFile, settings: tuple[str, ...], problem: Problem) -> Problem:
    """A fault in one of the notes' own settings belongs at its line."""
    for n, setting in enumerate(settings):
        if problem.file == f"--set {setting}":
            return file.problem(("set", n), problem.message)
    return problem


def _form(file: TomlFile) -> NotesForm:
    top = {key.casefold(): value for key, value in file.data.items()}
    if type(version := top.get("format")) is int and version > FORMAT:
        message = f"these notes need a newer clue-engine: this one reads format {FORMAT}."
        raise BadFile([file.problem(("format",), message)])
    if isinstance(log := top.get("log"), list) and len(log) > MAX_ENTRIES:
        message = f"the log is past the limit of {MAX_ENTRIES:,} entries."
        raise BadFile([file.problem(("log", MAX_ENTRIES), message)])
    return structure(file, NotesForm)


def _sizes(
    file: TomlFile, form: NotesForm, ruleset: Ruleset, face_up: tuple[Card, ...]
) -> list[int]:
    given, count = form.hand_sizes, len(form.players)
    if given is None:
        usual = deal.usual_sizes(ruleset, count, face_up)
        if usual[0] != usual[-1]:
            uneven = f"{plural(sum(usual), 'card')} do not go evenly among {count} players"
            fix = f"Count each hand, and add a line such as hand_sizes = {usual}"
            raise BadFile([file.problem(("players",), f"{uneven}. {fix}, in the players' order.")])
        return usual
    if isinstance(given, Mapping):
        names = find_all(file, ("hand_sizes",), tuple(given), form.players, "player")
        by_name = dict(zip(names, given.values(), strict=True))
        given = tuple(by_name[player] for player in form.players if player in by_name)
    with at(file, "hand_sizes"):
        deal.check_sizes(ruleset, count, face_up, given)
    return list(given)


def _hand(file: TomlFile, form: NotesForm, start: Knowledge) -> tuple[str | None, list[Evidence]]:
    if form.me is None and not form.hand:
        return None, []
    if form.me is None or form.hand is None:
        given, missing = ("hand", "me") if form.me is None else ("me", "hand")
        message = f"{missing} is missing: a player gives both me and hand, and an onlooker neither."
        raise BadFile([file.problem((given,), message)])
    (me,) = find_all(file, ("me",), form.me, form.players, "player")
    hand = find_all(file, ("hand",), form.hand, start.cards.all)
    with at(file, "hand"):
        deal.check_hand(hand, start.sizes[me], start.face_up)
    rest = tuple(card for card in start.cards.all if card not in hand)
    return me, [Evidence(file.line(("hand",)), (Fact("has", me, hand), Fact("lacks", me, rest)))]
