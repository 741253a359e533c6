"""How often each rule, card and power fired, and which options were taken."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

from attrs import frozen

from clue_core import Asked, Chose, Drew, Event, Held, Kept, Plugins, Ruleset, Triggered, Used, fold
from clue_mechanics import mechanics_of

MAX_NAMES = 2000  # A plugin may word each question anew, and memory must stay flat.


class Happening(NamedTuple):
    """What an event says of a rule, a card or a power. `how` is the event's kind."""

    how: str
    name: str
    deck: str | None = None


Choice: TypeAlias = tuple[str, str]  # A question, and one of its options.


@frozen
class Firing:
    """One rule, card or power. A kept card fires when it is played, or shown for a rule."""

    name: str
    kind: str  # "rule", "card" or "power".
    deck: str | None
    fired: float  # In a game, on average.
    drawn: float | None = None  # Only for a card that is kept.
    each: float | None = None  # Only for a power: the uses by one player who has it.

    def to_json(self) -> dict[str, Any]:
        """Its entry in `rules`."""
        more = {"deck": self.deck, "drawn": self.drawn, "each": self.each}
        own = {"name": self.name, "fired": self.fired, "kind": self.kind}
        return own | {key: value for key, value in more.items() if value is not None}


@frozen
class Taken:
    """One option of a rule's question."""

    question: str
    option: str
    taken: float  # In a game, on average.


def happenings(events: Iterable[Event]) -> tuple[Counter[Happening], Counter[Choice]]:
    """What fired in one game, and how often each option that was offered was taken."""
    fired, taken, question = Counter[Happening](), Counter[Choice](), ""
    for event in events:
        match event:
            case Triggered(_, name) | Held(_, name):
                fired[Happening(event.kind, name)] += 1
            case Used(_, name, deck) | Drew(_, deck, str(name)) | Kept(_, deck, name):
                fired[Happening(event.kind, name, deck)] += 1
            case Asked(_, question, options):
                taken.update({(question, option): 0 for option in options})
            case Chose(_, option):
                taken[question, option] += 1
    return fired, taken


def times_fired(fired: Mapping[Happening, int], name: str) -> int:
    """How often the rule, card or power of a name fired in one game."""
    return sum(n for it, n in fired.items() if it.how != "kept" and fold(it.name) == fold(name))


def worth_telling(options: Iterable[Taken], ruleset: Ruleset) -> tuple[Taken, ...]:
    """Less the questions of which card, player or room, whose answers follow from the deal."""
    rooms = ruleset.layout.rooms if ruleset.layout else ()
    options, names = list(options), {*ruleset.cards.all, *ruleset.characters, *rooms}
    real = {it.question for it in options if it.option not in names}
    return tuple(it for it in options if it.question in real)


def add_up(total: Counter[Any], game: Mapping[Any, int]) -> None:
    """Add a game's counts to a total that never has more than `MAX_NAMES` entries."""
    for key, count in game.items():
        if key in total or len(total) < MAX_NAMES:
            total[key] += count


def firings(
    ruleset: Ruleset,
    plugins: Plugins,
    counts: Mapping[Happening, int],
    games: int,
    played: Mapping[str, int],
) -> tuple[Firing, ...]:
    """Every rule, card and power of the ruleset, fired or not, and those of Python plugins.

    `played` has the games of each character.
    """
    mechanics, found = mechanics_of(ruleset), dict[tuple[str, str, str | None], Counter[str]]()
    for part in mechanics.parts():
        kept = part.deck is not None and mechanics.decks[part.deck].cards[part.name].keep
        found[part.kind, part.name, part.deck] = Counter({"kept": 0} if kept else {})
    named = {it.name for it in counts} - {name for _, name, _ in found}
    for about in plugins.describe(ruleset):  # A plugin's deck, if it tells of its cards at all.
        if any(card.title in named for card in about.cards):
            found |= {("card", card.title, card.deck): Counter() for card in about.cards}
    for (how, name, deck), count in counts.items():
        kind = (
            "rule" if how == "triggered" else "power" if (how, deck) == ("used", None) else "card"
        )
        key = (kind, name, deck)
        if key not in found and deck is None and kind != "power":  # The event names no deck.
            cards = [it for it in found if it[:2] == ("card", name)]
            key = max(cards, key=lambda it: "kept" in found[it], default=key)
        found.setdefault(key, Counter())["kept" if how == "kept" else "fired"] += count
    held = {
        name: sum(played[who] for who in {*(power.player or played)})
        for name, power in mechanics.powers.items()
    }
    return tuple(
        Firing(
            name,
            kind,
            deck,
            n["fired"] / games,
            drawn=n["kept"] / games if "kept" in n else None,
            each=n["fired"] / held[name] if kind == "power" and held.get(name) else None,
        )
        for (kind, name, deck), n in found.items()
    )
