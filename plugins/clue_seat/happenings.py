"""Gathers events into happenings.

No event says what caused it, and no rules are run here. So a happening begins when a rule fires, or
a power or card is used, and takes in all that follows until somebody acts or answers.
"""

from collections.abc import Iterator, Mapping
from typing import Literal

from attrs import Factory, define, evolve

import clue_core as clue
from clue_core import Drew, Event, KeyPath, Player, Ruleset, Triggered, Used, Wording, printable
from clue_mechanics import DeckCard, Power, Rule, RuleWords, Trait, mechanics_of
from clue_seat.happening import Happening, HappeningKind
from clue_seat.outcomes import Beat, OutcomeWords

ANSWERS = ("passed", "disproved", "declined", "shown", "undisproved")

_EFFECTS = frozenset(
    {"revealed", "lacked", "gave", "received", "guilt", "placed", "kept", "held", "shut", "chose"}
    | {"roll_changed", "move_gained", "suggestion_gained", "turn_gained", "turn_lost", "eliminated"}
)
_OPENERS = ("announced", "counted", "gave")  # A Python plugin's, with no name before them.
_INTERRUPTIONS = ("asked_for", "timed_out", "handed_over")  # The happening goes on after these.
# For each trigger, the events of a happening that can set it off.
_SET_OFF_BY = {
    "zero": ("counted",),
    "enter": ("moved", "summoned"),
    "summoned": ("summoned",),
    "doubles": ("rolled",),
    "die": ("rolled",),
}


@define
class _Part:
    """One rule, card or power of the happening that is under way."""

    kind: HappeningKind
    name: str  # "" until it is known, which for another's kept card is never.
    player: Player
    deck: str | None = None
    script: Rule | DeckCard | Power | None = None  # None for a Python plugin's.
    why: str = ""
    by: str = ""  # The rule that did nothing but draw this card.
    kept: bool = False
    flavour: str = ""
    beats: list[Beat] = Factory(list)
    told: int | None = None  # How many of the beats; None if not even the name has been.


class Happenings:
    """The happening that is under way, as one reader sees it."""

    def __init__(self, ruleset: Ruleset, you: Player | None) -> None:
        self.names: Mapping[Player, str] = {}
        self._ruleset, self._you, self._mechanics = ruleset, you, mechanics_of(ruleset)
        self._words, self._rules = Wording(ruleset), RuleWords(ruleset)
        self._parts: list[_Part] = []  # The first has set off the others.
        self._interrupted: _Part | None = None
        self._counters: dict[tuple[Player | None, str], int] = {}
        self._still_in = 0
        self._previous = ""  # The kind of the latest event.
        self._fetching = False  # A suggestion is made, and nobody has answered yet.
        self._roll: clue.Rolled | None = None  # This turn's latest.
        self._unmoved = False  # Since that roll. Only a rule can then throw the dice again.

    def place_of(self, event: Event) -> Literal["begins", "joins", "apart", "untold"]:
        """Where an event belongs. It changes nothing."""
        first = self._parts[0] if self._parts else None
        match event:
            case clue.Asked() | clue.Ranked():
                return "untold"
            case clue.Chose(topic=topic) if topic.startswith("mechanics: "):
                return "untold"  # What was chosen is told by what comes of it.
            case Used():
                return "begins"
            case Triggered(_, name):
                joins = self._is_set_off(name) or self._names_it(name) or self._goes_round(name)
                return "joins" if joins else "begins"
            case Drew():
                can_draw = first and (first.by or (first.name and not first.kept))
                return "joins" if can_draw else "begins"
        if not self._is_an_effect(event):
            return "apart"
        if first:
            return "joins"
        return "begins" if self._interrupted or event.kind in _OPENERS else "apart"

    def take(self, event: Event, text: str) -> None:
        """Take in the next event, with the narrator's words for it."""
        place = self.place_of(event)
        if place == "apart":
            answers = self._interrupted is not None and event.kind in (*ANSWERS, "lacked")
            waits = answers or event.kind in _INTERRUPTIONS
            latest = self._parts[-1] if self._parts else self._interrupted
            self._interrupted, self._parts = latest if waits else None, []
        elif place != "untold":
            if place == "begins":
                self._parts = []
            self._add(event, text)
            self._interrupted = None
        self._follow(event)

    @property
    def has_news(self) -> bool:
        """Whether there is anything that `news` has not given. A rule that did nothing is none."""
        return any(_is_worth_telling(it) and it.told != len(it.beats) for it in self._parts)

    @property
    def passing(self) -> str:
        """The name of what is sure to move cards of evidence, while they are yet to be chosen.

        Who is choosing may be a secret, so this goes by the rules and by what everyone has seen.
        """
        kinds = {beat.event.kind for part in self._parts for beat in part.beats}
        if kinds & {"gave", "lacked", "announced"}:  # They have moved, or it is told why not.
            return ""
        return next((part.name for part in self._parts if _moves_cards(part)), "")

    def news(self) -> str:
        """What the happening has gained since the last call."""
        told = list(self._sentences(self._parts, only_new=True))
        for part in filter(_is_worth_telling, self._parts):
            part.told = len(part.beats)
        return " ".join(told)

    def text(self) -> str:
        """All of it so far."""
        return " ".join(self._sentences(self._parts))

    def whole(self) -> Happening | None:
        """The happening so far; None if it has no name, as with a plugin's bare announcement."""
        first, *rest = self._parts
        if not (first.name or first.deck):
            return None
        set_off = tuple(self._item(part, [part], ()) for part in rest if _is_worth_telling(part))
        return self._item(first, self._parts, set_off)

    # Which events belong together

    def _is_an_effect(self, event: Event) -> bool:
        match event:
            case clue.Moved(via=via):
                return via == "plugin"
            case clue.Summoned():
                return not self._fetching
            case clue.Rolled():
                return self._unmoved
            case clue.Lacked() if self._previous == "shown":
                return False
        return event.kind in _EFFECTS or event.kind in _OPENERS

    def _is_set_off(self, name: str) -> bool:
        rule = self._mechanics.rules.get(name)
        causes = _SET_OFF_BY.get(rule.trigger.verb, ()) if rule else ()
        return any(beat.event.kind in causes for part in self._parts for beat in part.beats)

    def _goes_round(self, name: str) -> bool:
        """Whether a rule that everybody does as the game begins has come to the next player."""
        rule = self._mechanics.rules.get(name)
        return bool(rule and rule.on == "start") and [it.name for it in self._parts] == [name]

    def _names_it(self, name: str) -> bool:
        """A Python plugin may say what has happened before it says which rule that was."""
        kinds = [beat.event.kind for part in self._parts if not part.name for beat in part.beats]
        return kinds == ["announced"] and name not in self._mechanics.rules

    def _follow(self, event: Event) -> None:
        self._previous = event.kind
        match event:
            case clue.Began(hand_sizes):
                self._still_in = len(hand_sizes) - len(event.dummies)
            case clue.Eliminated():
                self._still_in -= 1
            case clue.Counted(player, counter, value):
                self._counters[player, counter] = value
            case clue.Rolled(_, dice, faces):
                self._unmoved = bool(dice)
                self._roll = event if faces or not self._roll else self._roll
            case clue.Turn():
                self._roll, self._unmoved = None, False
            case clue.Moved():
                self._unmoved = False
            case clue.Suggested():
                self._fetching = True
            case _ if event.kind in ANSWERS:
                self._fetching = False

    def _add(self, event: Event, text: str) -> None:
        parts = self._parts
        match event:
            case Used(player, name, deck):
                script = self._card(deck, name) if deck else self._mechanics.powers.get(name)
                parts.append(_part("kept" if deck else "power", name, player, script, deck))
            case Triggered(_, name) if self._goes_round(name):
                pass
            case Triggered(player, name) if self._names_it(name):
                said = parts.pop()
                parts.append(_Part("rule", name, player, beats=said.beats, told=said.told))
            case Triggered(player, name):
                parts.append(_part("rule", name, player, self._mechanics.rules.get(name)))
                parts[-1].why = self._why(parts[-1])
            case Drew(player, deck, card):
                self._draw(_part("card", card or "", player, self._card(deck, card), deck))
            case clue.Kept(player, deck, card) if parts and parts[-1].kept:
                known = _part("card", card, player, self._card(deck, card), deck)
                parts[-1] = evolve(known, why=parts[-1].why, by=parts[-1].by, kept=True)
            case _:
                self._add_outcome(event, text)

    def _draw(self, card: _Part) -> None:
        """A rule that does nothing before it draws gives way to its card."""
        parts, card.kept = self._parts, not card.name
        rule = parts[-1] if parts else None
        if rule and rule.kind == "rule" and rule.told is None and not (rule.beats or rule.flavour):
            card.by, card.why = rule.name, rule.why
            parts.pop()
        parts.append(card)

    def _add_outcome(self, event: Event, text: str) -> None:
        parts = self._parts
        if not parts and (earlier := self._interrupted):
            parts.append(_Part("rule", earlier.name, earlier.player, why=earlier.why))
        elif not parts:
            parts.append(_Part("rule", "", ""))
        # Nothing comes of a card that is kept, so this is more from whatever drew it.
        part = next((it for it in reversed(parts) if not it.kept), parts[-1])
        if isinstance(event, clue.Announced) and part.flavour and _one_line(text) == part.flavour:
            return
        if part.script and _says_the_same(part.beats[part.told or 0 :], event, self._you):
            part.beats.pop()
        before = None
        if isinstance(event, clue.Counted):
            before = self._counters.get((event.player, event.counter))
        if text:
            part.beats.append(Beat(event, text, before, self._still_in))

    def _card(self, deck: str, name: str | None) -> DeckCard | None:
        decks = self._mechanics.decks
        return decks[deck].cards.get(name or "") if deck in decks else None

    # Words

    def _about(self, player: Player, id: str, **slots: object) -> str:
        name = self.names.get(player, player)
        return self._words.say(f"{id}.you" if player == self._you else id, player=name, **slots)

    def _why(self, part: _Part) -> str:
        if not isinstance(part.script, Rule):
            return self._about(part.player, "seat.why.other")
        verb, values = part.script.trigger.verb, part.script.trigger.values
        if verb == "face" and self._roll:
            values = tuple(face for face in self._roll.faces.values() if face in values) or values
        elif verb == "zero":
            owners = (part.player, None)
            empty = [it for (who, it), n in self._counters.items() if who in owners and not n]
            values = tuple(it for it in values if it in empty) or values
            if (None, values[0]) in self._counters:
                return self._words.say("seat.why.zero_shared", what=[*values])
        elif verb in ("setup", "start"):
            return self._words.say("seat.why.start")
        id = f"seat.why.{verb.replace('-', '_')}"
        return self._about(
            part.player, id if self._words.knows(id) else "seat.why.other", what=[*values]
        )

    def _headline(self, part: _Part) -> str:
        if part.kind == "rule":
            return part.name if part.name[-1:] in ("", ".", "!", "?", "…") else f"{part.name}."
        if part.kind != "card":
            id = "seat.happening.played" if part.deck else "seat.happening.used"
        elif part.kept:
            id = "seat.happening.kept" if part.name else "seat.happening.face_down"
        else:
            id = "seat.happening.drew"
        told = self._about(part.player, id, name=part.name, deck=part.deck)
        return self._words.say("seat.happening.by", rule=part.by, drew=told) if part.by else told

    def _does(self, part: _Part) -> str:
        return self._rules.card(part.deck, part.name) if part.kept and part.deck else ""

    def _sentences(
        self, parts: list[_Part], *, only_new: bool = False, flavour: bool = True
    ) -> Iterator[str]:
        teller, flavours = OutcomeWords(self._words, self._you, self.names), {""}
        for part in filter(_is_worth_telling, parts):
            start = part.told if only_new else None
            told = [outcome.text for outcome in teller.outcomes(part.beats[start or 0 :])]
            if start is None:
                said = part.flavour if part.flavour not in flavours else ""
                flavours.add(said)
                head = [self._headline(part), "" if _needs_no_why(part) else part.why]
                told = [*filter(None, [self._does(part), *told])]
                told = [*head, said if flavour or not told else "", *told]
            yield from filter(None, map(printable, told))

    def _item(self, part: _Part, parts: list[_Part], set_off: tuple[Happening, ...]) -> Happening:
        key: KeyPath = ("decks", part.deck, "cards") if part.deck else (f"{part.kind}s",)
        picture = (*key, part.name, "picture")
        return Happening(
            kind=part.kind,
            name=part.name or part.deck or "",
            deck=part.deck,
            face_down=not part.name,
            picture=picture if getattr(part.script, "picture", None) else None,
            player=part.player,
            headline=self._headline(part),
            why=part.why,
            flavour=part.flavour,
            does=self._does(part),
            outcomes=OutcomeWords(self._words, self._you, self.names).outcomes(part.beats),
            set_off=set_off,
            text=" ".join(self._sentences(parts)),
            brief=" ".join(self._sentences(parts, flavour=False)),
        )


def _part(
    kind: HappeningKind,
    name: str,
    player: Player,
    script: Rule | DeckCard | Power | None,
    deck: str | None = None,
) -> _Part:
    flavour = _one_line(script.text or "") if script else ""
    return _Part(kind, name, player, deck, script, flavour=flavour)


def _one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def _is_worth_telling(part: _Part) -> bool:
    if part.kind != "rule" or part.beats or part.flavour:
        return True
    return bool(part.name) and part.script is None


def _moves_cards(part: _Part) -> bool:
    steps = part.script.steps if part.script and not part.kept else ()
    return any(Trait.MOVES_A_CARD in it.traits and not (it.if_ or it.unless) for it in steps)


def _needs_no_why(part: _Part) -> bool:
    """The line before has told the cause, so it is repeated only to say whom this is about."""
    if part.kind != "rule":
        return True
    verb = part.script.trigger.verb if isinstance(part.script, Rule) else ""
    if verb in ("zero", "turn", "setup", "start"):
        return verb != "zero"
    return any(getattr(beat.event, "player", None) == part.player for beat in part.beats[:1])


def _says_the_same(untold: list[Beat], event: Event, you: Player | None) -> bool:
    """Whether "You look at a card" is followed by that very card."""
    said = untold[-1].event if untold else None
    if not (isinstance(said, clue.Announced) and isinstance(event, clue.Revealed)):
        return False
    return you in said.you and event.seen_by is not None
