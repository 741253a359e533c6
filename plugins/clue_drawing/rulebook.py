"""The rules in plain words, written from one ruleset's own values and wording."""

from collections.abc import Iterator, Mapping

import attrs
from attrs import frozen

from clue_core import Layout, Plugins, Ruleset, Wording, listing, plural
from clue_drawing.plugin_rules import plugin_in_words

_Rules = Iterator[tuple[int, str]]


@frozen
class RuleLine:
    """One rule. Its text is plain, never markup."""

    number: int | None  # None for a plugin.
    text: str
    differs: bool  # From the classic game.
    topic: str = ""  # A heading that neighbouring rules share.


def rules_in_words(ruleset: Ruleset, plugins: Plugins | None = None) -> list[RuleLine]:
    """Every rule that applies, enough to play from, and then a line for each plugin."""
    book, changed = _Rulebook(ruleset), _changed_rules(ruleset)
    topics = {
        "Setting up": book.setting_up(),
        "Your turn": book.moving(ruleset.layout) if ruleset.layout else book.sitting_still(),
        "Suggesting": book.suggesting(),
        "Answering": book.answering(),
        "Accusing": book.accusing(),
        "Time": book.timing(),
    }
    lines = [
        RuleLine(number, text, number in changed, topic)
        for topic, rules in topics.items()
        for number, text in rules
    ]
    for name in sorted(ruleset.plugins):
        text = plugin_in_words(name, ruleset, plugins or Plugins())
        lines.append(RuleLine(None, text, True, "House rules"))
    return lines


def _changed_rules(ruleset: Ruleset) -> set[int]:
    """Each key knows its rule's number, and its default is the classic value."""
    tables = (getattr(ruleset, field.name) for field in attrs.fields(Ruleset))
    changed = {
        field.metadata["rule"]
        for table in tables
        if attrs.has(type(table))
        for field in attrs.fields(type(table))
        if field.metadata.get("rule") and getattr(table, field.name) != field.default
    }
    if ruleset.movement.dice_sides == (6, 6):  # However it is spelt.
        changed.discard(7)
    if ruleset.cards.extra:
        changed |= {1, 13}
    # Without a board, `accusation.where` (rule 21) changes nothing.
    return changed if ruleset.board else (changed | {6, 13, 15}) - {21}


def _a(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def _duration(seconds: int) -> str:
    return plural(seconds, "second") if seconds % 60 else plural(seconds // 60, "minute")


class _Rulebook:
    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset, self._words = ruleset, Wording(ruleset)
        self._nouns = {name: self._words.noun(name) for name in ruleset.cards.categories}
        self._suspect, self._weapon, self._room, *_ = self._nouns.values()
        self._one_of_each = listing(f"one {noun}" for noun in self._nouns.values())

    def setting_up(self) -> _Rules:
        ruleset, setup = self._ruleset, self._ruleset.setup
        leftovers = {
            "dealt": "one at a time from the first player, even if some hands end up larger",
            "face-up": "into equal hands, and lay any left over face up for all to see",
            "face-down": "into equal hands, and set any left over aside, face down",
        }[setup.leftovers]
        sealed = f"Put {self._one_of_each} card into the envelope, unseen."
        dealt = f"Shuffle the rest together and deal them {leftovers}."
        yield 1, f"{sealed} {dealt} Keep your cards secret, but not how many you hold."
        if setup.set_aside:
            aside = plural(setup.set_aside, "card")
            yield 2, f"Before dealing, set {aside} aside, face down and held by nobody."
        yield 3, self._seats()
        if ruleset.board:
            yield 4, self._weapons()
        yield 5, self._order()

    def _seats(self) -> str:
        counts, layout = self._ruleset.player_counts, self._ruleset.layout
        players = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else str(counts[0])
        seats = f"{players} can play, each as a different {self._suspect}."
        if not layout:
            return seats
        places = set(layout.starts.values())
        start = next(iter(places))
        where = f"in the {start}" if len(places) == 1 and isinstance(start, str) else "on its start"
        return f"{seats} Stand every {self._suspect}'s token {where}, whether played or not."

    def _weapons(self) -> str:
        cards, given = self._ruleset.cards, self._ruleset.setup.weapons
        fixed: Mapping[str, str] = {} if isinstance(given, str) else given
        placed = listing(f"the {weapon} in the {room}" for weapon, room in fixed.items())
        sentences = [f"Put {placed}."] if fixed else []
        if len(fixed) < len(cards.weapons):
            each = f"each {'other ' * bool(fixed)}{self._weapon}"
            sharing = ", sharing only when none is empty" * (len(cards.weapons) > len(cards.rooms))
            sentences.append(f"Put {each} in a different {self._room}, at random{sharing}.")
        return " ".join(sentences)

    def _order(self) -> str:
        suspects, first = self._ruleset.cards.suspects, self._ruleset.setup.first
        circle = f"Sit so that turns pass to the left in this order: {', '.join(suspects)}."
        if first == "random":
            return f"{circle} Draw lots for who goes first."
        first = suspects[0] if first == "in-order" else first
        return f"{circle} {first} goes first, or else the next who is played."

    def sitting_still(self) -> _Rules:
        turn = "On your turn you may make a suggestion, and you may accuse before or after it."
        yield 6, f"There is no board, and there are no dice. {turn}"

    def moving(self, layout: Layout) -> _Rules:
        rules, room = self._ruleset.movement, self._room
        passages = [(one, to) for one, ends in layout.passages.items() for to in ends if one < to]
        leave = "roll or take a secret passage" if passages and rules.passages else "roll"
        stay = "you may stay" if rules.stay else f"you must {leave}, unless you suggest there"
        turn = "Move, and then make a suggestion if you may and wish to."
        yield 6, f"{turn} In the corridor you must roll; in {_a(room)} {stay}."
        yield 7, self._dice()
        far = "exactly that many squares" if rules.exact else "from one square up to that many"
        never = "never diagonally, and never onto a square that you have stood on this turn"
        yield 8, f"Walk {far}, {never}. Once you have rolled you must move, if you can."
        entering = f"Entering {_a(room)} ends your move, whatever is left of the roll"
        yield 9, f"A door is one step, either way. {entering}. Any number of tokens fit inside."
        if rules.blocking:
            who = "Tokens that nobody plays block too, but not those of players who are out."
            yield 10, f"Tokens cannot share a square or pass each other, even in a doorway. {who}"
        else:
            yield 10, "Tokens may pass each other and share squares."
        if rules.reenter:
            yield 11, f"A move may return to the {room} where it began, by another door."
        else:
            yield 11, f"A move cannot end in the {room} where it began."
        if passages and rules.passages:
            pairs = "; ".join(f"{one} and {other}" for one, other in passages)
            take = (
                "Instead of rolling you may take a secret passage, either way, as your whole move"
            )
            yield 12, f"{take}: {pairs}."
        elif passages:
            yield 12, "The secret passages are closed."

    def _dice(self) -> str:
        sides = self._ruleset.movement.dice_sides
        if sides[0] == 1:
            return f"No dice are needed: every roll counts as {len(sides)}."
        kind = "" if sides[0] == 6 else f" with {sides[0]} sides"
        if len(sides) == 1:
            return f"Roll one die{kind}."
        return f"Roll {len(sides)} dice{kind}, and add them up."

    def suggesting(self) -> _Rules:
        ruleset, rules, room = self._ruleset, self._ruleset.suggestion, self._room
        example = self._words.sentence(cards[-1] for cards in ruleset.cards.categories.values())
        named = f"name {self._one_of_each}, such as “{example}”."
        free = "You may name cards that you hold, and yourself. A suggestion never wins the game."
        if not (layout := ruleset.layout):
            yield 13, f"Once a turn you may suggest: {named} {free}"
            barred = rules.again == "after-another-room"
            but = ", except the one that you last suggested" if barred else ", on every turn"
            yield 15, f"You may name any {room}{but}."
            return
        text = f"On entering {_a(room)} you may suggest, once a turn: {named}"
        text += f" The {room} must be the one that you are in. {free}"
        if any(start in ruleset.cards.rooms for start in layout.starts.values()):
            text += (
                f" On your first turn you may suggest in your starting {room} instead of moving."
            )
        if bare := [f"the {name}" for name in layout.rooms if name not in ruleset.cards.rooms]:
            text += f" Nothing is suggested in {listing(bare, 'or')}."
        yield 13, text
        if rules.summon:
            pieces = f"the named {self._suspect} and {self._weapon}"
            yield 14, f"Move {pieces} to your {room}. They stay there."
        else:
            yield 14, "A suggestion moves nothing."
        again = {
            "after-leaving": f"To suggest in the same {room} again, leave it and come back on a "
            "later turn.",
            "always": f"You may suggest on any turn that you spend in {_a(room)}, without leaving.",
            "after-another-room": f"Staying in {_a(room)} earns no further suggestion, and you may "
            f"not suggest in the same {room} twice running"
            + ", unless you are moved there" * (rules.summon and rules.when_summoned)
            + ".",
        }
        yield 15, again[rules.again]
        if rules.summon and rules.again != "always":
            moved = f"If a suggestion has moved your token into {_a(room)} since your last turn"
            may = "you may suggest there instead of moving"
            yield 16, f"{moved}, {may if rules.when_summoned else 'that earns you no suggestion'}."

    def answering(self) -> _Rules:
        rules = self._ruleset.disproval
        order = f"The others answer in turn from the suggester's {rules.direction}"
        order += "" if self._ruleset.accusation.wrong == "game-over" else ", even those who are out"
        then = "the asking stops there" if rules.responders == "first" else "everyone is asked"
        holders = (
            f"Whoever holds none of the cards passes. Whoever holds any must show, and {then}."
        )
        yield 17, f"{order}. {holders}"
        if rules.show == "all":
            hidden = ", without telling the table how many" * (rules.seen_by == "suggester")
            yield 18, f"Show every named card that you hold{hidden}."
        else:
            yield 18, "Show exactly one of the named cards."
            chooser = {
                "suggester": "The suggester chooses which: they rank the named cards in secret, "
                "and see the highest that you hold.",
                "holder": "If you hold several, you choose which.",
                "random": "If you hold several, one of them is drawn at random.",
            }
            yield 19, chooser[rules.chooser]
        if rules.seen_by == "everyone":
            yield 20, "Everyone sees what is shown. Share nothing else."
        else:
            table = "The rest see only who passed and who showed."
            yield 20, f"Only the suggester sees what is shown. {table} Share nothing else."

    def accusing(self) -> _Rules:
        rules = self._ruleset.accusation
        if not self._ruleset.board:
            where = ""
        elif isinstance(rules.where, tuple):
            where = f", but only from {listing([f'the {room}' for room in rules.where], 'or')}"
        elif rules.where == "named-room":
            where = f", but only from the {self._room} that you name"
        else:
            where = ", from anywhere"
        name = f"Name {self._one_of_each}, and look in the envelope in secret."
        right = f"If you are right, show the cards: you have solved {self._words.case}, and win."
        yield 21, f"You may accuse at any point of your own turn{where}. {name} {right}"
        wrong = {
            "eliminated": "put the cards back. You are out: you take no more turns, but still "
            "answer suggestions",
            "hand-shown": "put the cards back and lay your hand face up. You are out: you take no "
            "more turns, but still answer suggestions",
            "game-over": "the game is over and nobody wins",
        }
        yield 22, f"If you are wrong, {wrong[rules.wrong]}."
        if rules.wrong != "game-over":
            alone = "wins" if rules.last_player_wins else "must still accuse rightly, and may lose"
            yield 23, f"When all the others are out, the last player {alone}."

    def timing(self) -> _Rules:
        timer = self._ruleset.timer
        clocks = []
        if timer.turn:
            clocks.append(f"A turn may last {_duration(timer.turn)}, not counting others' answers.")
        if timer.suggestion:
            clocks.append(f"You have {_duration(timer.suggestion)} to make a suggestion.")
        if clocks:
            clocks.append("When time is up, your turn is over.")
            disproval = self._ruleset.disproval
            if timer.suggestion and (disproval.chooser, disproval.show) == ("holder", "one"):
                clocks.append("A holder has as long to pick a card; then one is picked for them.")
            yield 24, " ".join(clocks)
        if timer.rounds:
            yield 25, f"After {plural(timer.rounds, 'round')} the game ends, and nobody wins."
