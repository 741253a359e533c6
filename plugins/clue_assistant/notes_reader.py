"""Reads the text of some notes, and puts each fault at its line."""

from collections.abc import Mapping
from pathlib import Path

from clue_assistant.casebook import Casebook
from clue_assistant.dealing import Dealing
from clue_assistant.entries import EntryReader
from clue_assistant.evidence import Evidence, Fact
from clue_assistant.notes import Notes
from clue_assistant.notes_faults import NotesFaults
from clue_assistant.notes_keys import FORMAT, MAX_ENTRIES, MAX_FAULTS, NotesForm
from clue_assistant.notes_names import FOREIGN_CARD, at, find_all
from clue_assistant.notes_rules import named_rules
from clue_core import (
    BadFile,
    Card,
    GameOptions,
    Knowledge,
    Problem,
    Ruleset,
    TomlFile,
    Wording,
    structure,
)


class NotesReader:
    """Reads notes under a command's flags. It loads a ruleset once, however often it reads."""

    def __init__(self, options: GameOptions) -> None:
        self._options = options
        self._loaded: tuple[object, GameOptions, Ruleset] | None = None

    def parse(self, path: Path) -> TomlFile:
        """A file's TOML, or `BadFile` in the language that the notes seem to have."""
        with NotesFaults(str(path), None, self._options).reworded():
            return TomlFile.read(path)

    def read(self, file: TomlFile) -> Notes:
        """The notes in a file, or `BadFile` with the faults of its heading, or else of its log."""
        faults = NotesFaults(file.name, file.text, self._options)
        form = read_form(file, faults)
        named = (form.ruleset, form.set, form.plugin)
        if self._loaded is None or self._loaded[0] != named:
            self._loaded = named, *named_rules(file, form, self._options, faults)
        _, rules, ruleset = self._loaded
        try:
            return self._notes(file, form, rules, ruleset)
        except BadFile as error:
            if rules.layers or not any(it.code == FOREIGN_CARD for it in error.problems):
                raise
            cause = Problem(file.name, None, Wording(ruleset).say("notes.rules.unnamed"))
            raise BadFile([*error.problems, cause]) from None

    def _notes(
        self, file: TomlFile, form: NotesForm, rules: GameOptions, ruleset: Ruleset
    ) -> Notes:
        players, dealing = form.players, Dealing(ruleset)
        with at(file, "players"):
            dealing.check_players(players)
        face_up = find_all(file, Wording(ruleset), ("face_up",), form.face_up, ruleset.cards.all)
        with at(file, "face_up"):
            dealing.check_face_up(len(players), face_up)
        sizes = dict(zip(players, _sizes(file, form, ruleset, face_up), strict=True))
        start = Knowledge(ruleset.cards, sizes, face_up)
        me, hand = _hand(file, form, ruleset, start)

        reader = EntryReader(file, ruleset, start, players, me, hand)
        log, problems = [], list[Problem]()
        for n, entry in enumerate(form.log):
            try:
                log.append(reader.read(n, entry))
            except BadFile as error:
                problems += error.problems
                if len(problems) >= MAX_FAULTS:
                    break
        if problems:
            raise BadFile(problems[:MAX_FAULTS])
        dealt = []
        if me:
            rest = tuple(card for card in ruleset.cards.all if card not in hand)
            facts = Fact("has", me, hand), Fact("lacks", me, rest)
            dealt.append(Evidence(file.line(("hand",)), facts))
        casebook = Casebook(start, (*dealt, *log), me, words=Wording(ruleset))
        warnings = tuple(reader.warnings)
        return Notes(file, rules, ruleset, players, me, hand, tuple(log), casebook, warnings)


def read_form(file: TomlFile, faults: NotesFaults) -> NotesForm:
    """The keys of a file, each of the right type."""
    top = {key.casefold(): value for key, value in file.data.items()}
    if type(version := top.get("format")) is int and version > FORMAT:
        raise faults.at(file, ("format",), "notes.newer", format=FORMAT)
    if isinstance(log := top.get("log"), list) and len(log) > MAX_ENTRIES:
        raise faults.at(file, ("log", MAX_ENTRIES), "notes.too_long", most=MAX_ENTRIES)
    with faults.reworded():
        return structure(file, NotesForm)


def _sizes(
    file: TomlFile, form: NotesForm, ruleset: Ruleset, face_up: tuple[Card, ...]
) -> list[int]:
    given, count, dealing = form.hand_sizes, len(form.players), Dealing(ruleset)
    if given is None:
        with at(file, "face_up"):
            dealing.check_usual_face_up(count, face_up)
        usual = dealing.usual_sizes(count, face_up)
        if usual[0] != usual[-1]:
            slots = {"dealt": sum(usual), "players": count, "sizes": str(usual)}
            message = Wording(ruleset).say("notes.sizes.uneven", **slots)
            raise BadFile([file.problem(("players",), message)])
        return usual
    if isinstance(given, Mapping):
        names = find_all(
            file, Wording(ruleset), ("hand_sizes",), tuple(given), form.players, "player"
        )
        by_name = dict(zip(names, given.values(), strict=True))
        given = tuple(by_name[player] for player in form.players if player in by_name)
    with at(file, "hand_sizes"):
        dealing.check_sizes(count, face_up, given)
    return list(given)


def _hand(
    file: TomlFile, form: NotesForm, ruleset: Ruleset, start: Knowledge
) -> tuple[str | None, tuple[Card, ...]]:
    if form.me is None and not form.hand:
        return None, ()
    if form.me is None or form.hand is None:
        given, missing = ("hand", "me") if form.me is None else ("me", "hand")
        message = Wording(ruleset).say("notes.hand.missing", key=missing)
        raise BadFile([file.problem((given,), message)])
    (me,) = find_all(file, Wording(ruleset), ("me",), form.me, form.players, "player")
    hand = find_all(file, Wording(ruleset), ("hand",), form.hand, start.cards.all)
    with at(file, "hand"):
        Dealing(ruleset).check_hand(hand, start.sizes[me], start.face_up)
    return me, hand
