"""The rules in plain words, written from one ruleset's own values and wording."""

from collections.abc import Iterator, Mapping

import attrs
from attrs import frozen

from clue_core import Description, Layout, Plugins, Ruleset, RuleText, Wording
from clue_drawing.walls import stairs_of

_Sentences = Iterator[tuple[int, str]]  # Each with the number of the rule that it belongs to.

# The last rule of each topic.
_TOPICS = {
    5: "rulebook.topic.setting_up",
    12: "rulebook.topic.turn",
    16: "rulebook.topic.suggesting",
    20: "rulebook.topic.answering",
    23: "rulebook.topic.accusing",
    25: "rulebook.topic.time",
    27: "rulebook.topic.sides",
    28: "rulebook.topic.points",
}


@frozen
class RuleLine:
    """One rule. Its text is plain, never markup."""

    number: int | None  # None for a plugin's, unless it replaces a numbered one.
    text: str
    differs: bool  # From the boxed game.
    topic: str = ""  # A heading that neighbouring rules share.
    title: str = ""  # What the text of a plugin's rule starts with.


def rules_in_words(
    ruleset: Ruleset, plugins: Plugins | None = None, *, printed: bool = False
) -> list[RuleLine]:
    """Every rule that applies, enough to play from, and then the plugins' own.

    `printed` rules say how to do by hand what a screen does for the players.
    """
    words, described = Wording(ruleset), (plugins or Plugins()).describe(ruleset)
    # A plugin that takes actions away, and does not say which, may bar an accusation.
    unsure = any("clue_actions" in it.hooks and not it.own_words for it in described)
    said: dict[int, list[str]] = {}
    for number, sentence in _Rulebook(ruleset, words, printed, unsure).sentences():
        said.setdefault(number, []).append(sentence)
    changed, added, replaced = _changed_rules(ruleset), [], set()
    for text, title, place in (rule for plugin in described for rule in _rules_of(plugin, words)):
        text = words.say("rulebook.titled", title=title, text=text) if title else text
        if place and 1 <= place <= max(_TOPICS):
            said[place] = [*(said[place] if place in replaced else ()), text]
            replaced.add(place)
        else:
            added.append(RuleLine(None, text, True, words.say("rulebook.topic.further"), title))
    numbered = [
        RuleLine(number, " ".join(sentences), number in changed | replaced, _topic(number, words))
        for number, sentences in sorted(said.items())
    ]
    return numbered + added


def _rules_of(plugin: Description, words: Wording) -> tuple[RuleText, ...]:
    if plugin.rules or plugin.own_words:
        return plugin.rules
    return (RuleText(words.say("rulebook.undescribed", plugin=plugin.plugin)),)


def _topic(number: int, words: Wording) -> str:
    return words.say(next(id for last, id in _TOPICS.items() if number <= last))


def _changed_rules(ruleset: Ruleset) -> set[int]:
    """Each key knows its rule's number, and its default is the boxed game's, but for rule 19."""
    tables = (getattr(ruleset, field.name) for field in attrs.fields(Ruleset))
    changed = {
        field.metadata["rule"]
        for table in tables
        if attrs.has(type(table))
        for field in attrs.fields(type(table))
        if field.metadata.get("rule") and getattr(table, field.name) != field.default
    }
    movement, layout = ruleset.movement, ruleset.layout
    if (movement.dice_sides, movement.bonus) == ((6, 6), 0):  # However it is spelt.
        changed.discard(7)
    changed.discard(19)
    setup = ruleset.setup
    further = [
        ({19}, ruleset.disproval.chooser != "holder"),
        ({1, 13}, ruleset.cards.extra),
        ({1}, setup.teams and "hands" in setup.partners_see),
        ({20}, setup.teams and "answers" in setup.partners_see),
        ({23}, setup.teams),
        ({6}, not ruleset.suggestion.allowed),
        ({14}, setup.detectives),
        ({12}, movement.through_rooms),
        ({9}, layout and stairs_of(layout)),
        ({6, 13, 15}, not layout),
        ({21}, ruleset.ending.most),
    ]
    if not layout:  # Then `accusation.where` changes nothing.
        changed.discard(21)
    return changed.union(*(rules for rules, differs in further if differs))


class _Rulebook:
    """An id that ends in a key's value has a sentence for each value."""

    def __init__(self, ruleset: Ruleset, words: Wording, printed: bool, unsure: bool) -> None:
        self._ruleset, self._words, self._printed, self._unsure = ruleset, words, printed, unsure

    def sentences(self) -> _Sentences:
        layout = self._ruleset.layout
        yield from self._setting_up()
        yield from self._moving(layout) if layout else [(6, self._say_of_turn("no_board"))]
        if self._ruleset.suggestion.allowed:
            yield from self._suggesting()
        else:
            yield 13, self._say("no_suggestions")
        yield from self._answering()
        yield from self._accusing()
        yield from self._timing()
        yield from self._teams()
        yield from self._dummies()
        yield from self._points()

    def _say(self, name: str, /, **slots: object) -> str:
        return self._words.say(f"rulebook.{name.replace('-', '_')}", **slots)

    def _say_of_turn(self, name: str) -> str:
        """A sentence that speaks of suggesting, or its twin for a game with no suggestions."""
        return self._say(name if self._ruleset.suggestion.allowed else f"{name}.no_suggestions")

    def _say_of_ending(self, name: str, /, **slots: object) -> str:
        """A sentence that says who wins, or its twin for a game that is won on points."""
        return self._say(f"{name}.points" if self._ruleset.ending.most else name, **slots)

    def _setting_up(self) -> _Sentences:
        ruleset, setup, say = self._ruleset, self._ruleset.setup, self._say
        yield 1, say("envelope")
        yield from self._dealing()
        yield from self._seats()
        if ruleset.board:
            yield from self._weapons()
        yield 5, say("order", players=ruleset.characters)
        if setup.first == "random":
            yield 5, say("first.random")
        else:
            first = ruleset.characters[0] if setup.first == "in-order" else setup.first
            yield 5, say("first", player=first)

    def _dealing(self) -> _Sentences:
        cards, setup, say = self._ruleset.cards, self._ruleset.setup, self._say
        dealt = len(cards.all) - len(cards.categories) - setup.set_aside
        if dealt <= 0:
            yield 2, say("set_aside.all")
            return
        yield 1, say(f"deal.{setup.leftovers}")
        if dealt < self._ruleset.player_counts.stop - 1 + setup.dummies:
            yield 1, say("deal.empty_hands")
        is_shared = setup.teams and "hands" in setup.partners_see
        yield 1, say("hands_are_secret.partners" if is_shared else "hands_are_secret")
        if setup.set_aside:
            yield 2, say("set_aside", count=setup.set_aside)

    def _seats(self) -> _Sentences:
        ruleset, counts, say = self._ruleset, self._ruleset.player_counts, self._say
        if len(counts) > 1:
            yield 3, say("players", fewest=counts[0], most=counts[-1])
        elif counts.start == 1:
            yield 3, say("players.alone")
        else:
            yield 3, say("players.exactly", number=counts.start)
        if ruleset.setup.detectives:
            yield 3, say("characters.detectives", players=ruleset.characters)
        else:
            yield 3, say("characters")
        if ruleset.layout:
            match list(set(ruleset.layout.starts.values())):
                case [str(room)]:
                    yield 3, say("starts.together", room=room)
                case _:
                    yield 3, say("starts")

    def _weapons(self) -> _Sentences:
        cards, given = self._ruleset.cards, self._ruleset.setup.weapons
        fixed: Mapping[str, str] = {} if isinstance(given, str) else given
        for weapon, room in fixed.items():
            yield 4, self._say("weapons.fixed", weapon=weapon, room=room)
        if len(fixed) < len(cards.weapons):
            yield 4, self._say("weapons.others" if fixed else "weapons")
            if len(cards.weapons) > len(cards.rooms):
                yield 4, self._say("weapons.sharing")

    def _moving(self, layout: Layout) -> _Sentences:
        rules, say = self._ruleset.movement, self._say
        passages = [(one, to) for one, ends in layout.passages.items() for to in ends if one < to]
        leave = "leave.passage" if passages and rules.passages else "leave"
        yield 6, self._say_of_turn("turn")
        yield 6, say("stay") if rules.stay else self._say_of_turn(leave)
        yield from self._dice()
        yield 8, say("walk.exact" if rules.exact else "walk.up_to")
        yield 8, say("must_move")
        yield 9, say("door")
        entering = "through_rooms" if rules.through_rooms else "entering"
        yield 9, say(f"{entering}.exact" if rules.exact and rules.exact_rooms else entering)
        if stairs_of(layout):
            yield 9, say("stairs")
        yield 10, say("blocking" if rules.blocking else "no_blocking")
        yield 11, say("reenter" if rules.reenter else "no_reenter")
        if passages and rules.passages:
            yield 12, say("passages")
            if rules.through_rooms:
                yield 12, say("passages.step")
            yield from ((12, say("passage", room=one, other=other)) for one, other in passages)
        elif passages:
            yield 12, say("passages.closed")

    def _dice(self) -> _Sentences:
        sides, bonus = self._ruleset.movement.dice_sides, self._ruleset.movement.bonus
        if sides[0] == 1:
            yield 7, self._say("dice.fixed", total=len(sides) + bonus)
            return
        kind = "dice" if sides[0] == 6 else "dice.sided"
        yield 7, self._say(kind, count=len(sides), sides=sides[0])
        if bonus:
            yield 7, self._say("dice.bonus", bonus=bonus)

    def _suggesting(self) -> _Sentences:
        ruleset, rules, say = self._ruleset, self._ruleset.suggestion, self._say
        layout, detectives = ruleset.layout, ruleset.setup.detectives
        example = self._words.sentence(cards[-1] for cards in ruleset.cards.categories.values())
        yield 13, say("suggest" if layout else "suggest.no_board")
        yield 13, say("suggest.name", example=example)
        if layout:
            yield 13, say("suggest.here")
        yield 13, say("suggest.free.detectives" if detectives else "suggest.free")
        if not layout:
            yield 15, say("any_room.but" if rules.again == "after-another-room" else "any_room")
            return
        if any(start in ruleset.cards.rooms for start in layout.starts.values()):
            yield 13, say("suggest.first_turn")
        if bare := [room for room in layout.rooms if room not in ruleset.cards.rooms]:
            yield 13, say("suggest.never", rooms=bare)
        yield (
            14,
            say("summon.weapon" if detectives else "summon") if rules.summon else say("no_summon"),
        )
        yield 15, say(f"again.{rules.again}")
        if rules.summon and not detectives and rules.again != "always":
            if rules.when_summoned and rules.again == "after-another-room":
                yield 15, say("again.unless_summoned")
            yield 16, say("summoned" if rules.when_summoned else "summoned.nothing")

    def _answering(self) -> _Sentences:
        rules, say = self._ruleset.disproval, self._say
        yield 17, say(f"answer.{rules.direction}")
        if self._ruleset.accusation.wrong != "game-over":
            yield 17, say("answer.out")
        yield 17, say(f"answer.{rules.responders}")
        if rules.show == "all":
            yield 18, say(f"show.all.{rules.seen_by}")
        else:
            by_hand = self._printed and rules.chooser != "holder"
            yield 18, say("show.one")
            yield 19, say(f"chooser.{rules.chooser}" + (".printed" if by_hand else ""))
        setup = self._ruleset.setup
        if rules.seen_by == "suggester" and setup.teams and "answers" in setup.partners_see:
            yield 20, say("seen_by.partners")
        else:
            yield 20, say(f"seen_by.{rules.seen_by}")

    def _accusing(self) -> _Sentences:
        rules, say = self._ruleset.accusation, self._say
        if self._ruleset.board and isinstance(rules.where, tuple):
            yield 21, say("accuse.rooms", rooms=rules.where)
        elif self._ruleset.board and rules.where == "named-room":
            yield 21, say("accuse.named_room")
        elif self._unsure:
            yield 21, say("accuse.unless")
        else:
            yield 21, say("accuse.anywhere" if self._ruleset.board else "accuse")
        yield 21, self._say_of_ending("accuse.how")
        if rules.wrong == "game-over":
            yield 22, self._say_of_ending("wrong.game-over")
        else:
            yield 22, say(f"wrong.{rules.wrong}")
            yield from self._last_left()

    def _last_left(self) -> _Sentences:
        """Nobody is the last one left in a game that began with one player, or one team."""
        ruleset, say = self._ruleset, self._say
        teams, counts = ruleset.setup.teams, ruleset.player_counts
        if teams == 1 or counts.stop <= 2:
            yield 23, say("all_out")
            return
        last = "last_team" if teams else "last_player"
        if not ruleset.accusation.last_player_wins:
            yield 23, say(f"{last}.goes_on")
            return
        yield 23, say(f"{last}.wins")
        if counts.start == 1:
            yield 23, say("last_player.alone")

    def _timing(self) -> _Sentences:
        timer, disproval = self._ruleset.timer, self._ruleset.disproval
        for clock, seconds in (("turn", timer.turn), ("suggestion", timer.suggestion)):
            unit, count = ("seconds", seconds) if seconds % 60 else ("minutes", seconds // 60)
            if seconds:
                yield 24, self._say(f"timer.{clock}.{unit}", count=count)
        if timer.turn or timer.suggestion:
            yield 24, self._say("timer.up")
        if timer.suggestion and (disproval.chooser, disproval.show) == ("holder", "one"):
            yield 24, self._say("timer.holder")
        if timer.rounds:
            yield 25, self._say_of_ending("rounds", count=timer.rounds)

    def _teams(self) -> _Sentences:
        teams = self._ruleset.setup.teams
        if teams == 1:
            yield 26, self._say("teams.one")
        elif teams:
            yield 26, self._say("teams", number=teams)
        if teams:
            yield 26, self._say("teams.answering")

    def _dummies(self) -> _Sentences:
        disproval = self._ruleset.disproval
        if dummies := self._ruleset.setup.dummies:
            yield 27, self._say("dummies", count=dummies)
            if (disproval.chooser, disproval.show) == ("holder", "one"):
                yield 27, self._say("dummies.choosing")
            if self._printed:
                yield 27, self._say("dummies.printed")

    def _points(self) -> _Sentences:
        if counter := self._ruleset.ending.most:
            name = "most.teams" if self._ruleset.setup.teams else "most"
            yield 28, self._say(name, counter=counter)
