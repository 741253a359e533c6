"""Events in words, the same on every screen. The words are plain text, never markup."""

from collections.abc import Mapping
from typing import Any

import attrs

from clue_core.causes import Causes
from clue_core.engine import events as e
from clue_core.reading.kinds import Card, Place, Suspect
from clue_core.ruleset.layout import Door
from clue_core.ruleset.model import Ruleset
from clue_core.words.wording import Wording

# Nothing is said of these. Any other event about a player that has no case of its own below is
# told by the sentence `told.KIND`, or `told.KIND.you`, with the event's fields as slots.
_UNTOLD = (e.Ranked, e.Asked)
_MOVES = {"dice": "told.walked", "passage": "told.passage", "plugin": "told.sent"}
_WINS = {"solved": "told.won.solved", "last-player": "told.won.last", "plugin": "told.won.rule"}
_LOSSES = {
    "all-eliminated": "told.lost.all_out",
    "wrong-accusation": "told.lost.accusation",
    "rounds": "told.lost.rounds",
}


class Narrator:
    """Tells one game to a player, or with None to an onlooker. Give it the events in order."""

    def __init__(self, ruleset: Ruleset, you: Suspect | None = None) -> None:
        self._you = you
        self._ruleset = ruleset
        self._words = Wording(ruleset)
        self._say = self._words.say
        self._suggester: Suspect | None = None
        self._asked_for = False  # The latest question was no suggestion.
        self._declined = False  # Somebody has refused to answer it.
        self._names: Mapping[Suspect, str] = {}
        self._counters: dict[tuple[Suspect | None, str], int] = {}
        self._shut: tuple[Door, ...] = ()
        self._causes = Causes()

    def tell(self, event: e.Event) -> str | None:
        """An event as a sentence or two; None for one that is not worth telling."""
        self._causes.read(event)
        for part in (self._moving, self._suggesting, self._setup, self._house_rules, self._outcome):
            if (told := part(event)) is not None:
                return told or None
        if isinstance(event, e.Eliminated) and not self._ruleset.suggestion.allowed:
            return self._about(event.player, "told.eliminated.asking")
        if not isinstance(event, e.AboutAPlayer | e.Private) or isinstance(event, _UNTOLD):
            return None
        slots = attrs.asdict(event, recurse=False)
        return self._about(slots.pop("player"), f"told.{event.kind}", **slots)

    def why_out(self, player: Suspect) -> str:
        """What put a player out; nothing, for one who is still in."""
        cause = self._causes.outs.get(player)
        if cause is None:
            return ""
        if cause.accusation:
            return self._about(player, "told.out_by.accusation")
        if cause.name is None:
            return self._about(player, "told.out_by.unnamed")
        if cause.emptied is None:
            return self._about(player, "told.out_by.rule", name=cause.name)
        counter, by = cause.emptied
        return self._about(player, "told.out_by.counter", name=by, counter=counter)

    def why_ended(self, ended: e.Ended, *, under_a_title: bool = False) -> str:
        """Who wins and why. Where too few are left, it says what put the others out.

        `under_a_title` that names the winners, no sentence does nothing but name them again.
        """
        outs = self._causes.outs if ended.reason in ("all-eliminated", "last-player") else {}
        causes = set(outs.values())
        if ended.reason == "all-eliminated" and len(outs) == 1:  # They played alone.
            return self.why_out(*outs)
        if ended.reason == "all-eliminated" and len(outs) > len(causes) == 1:
            [(accusation, name, emptied)] = causes
            if emptied:
                counter, by = emptied
                everyone = self._say("told.out_by.counter.all", name=by, counter=counter)
                return _then(self._result(ended), everyone)
            if name and not accusation:
                return _then(self._result(ended), self._say("told.out_by.rule.all", name=name))
        return _then(self._result(ended, under_a_title), *map(self.why_out, outs))

    def _name(self, player: Suspect | None) -> str:
        return self._names.get(player or "", str(player))

    def _about(self, player: Suspect | None, id: str, **slots: Any) -> str:
        return self._say(
            f"{id}.you" if player == self._you else id, player=self._name(player), **slots
        )

    def _setup(self, event: e.Event) -> str | None:
        say = self._say
        match event:
            case e.Opened(_, ruleset, players) if self._you in players:
                return say("told.opened.you", title=ruleset.name, player=self._you)
            case e.Opened(_, ruleset, players):
                return say("told.opened", title=ruleset.name, players=players)
            case e.EnvelopeSealed(cards):
                return say("told.sealed", cards=cards)
            case e.SetAside(cards):
                return say("told.set_aside", cards=cards)
            case e.Dealt(player, ()):
                return self._about(player, "told.dealt_nothing")
            case e.Began():
                return self._began(event)
            case e.Placed(room, count):
                return say("told.placed", room=room, count=count)
            case e.Named(names):
                self._names = names
                return _then(
                    *(self._about(it, "told.named", name=names[it], character=it) for it in names)
                )
            case e.HandedOver(player, bot):
                return self._about(player, "told.handed_over" if bot else "told.taken_back")
        return None

    def _began(self, event: e.Began) -> str:
        say, face_up, dummies = self._say, event.face_up, event.dummies
        hands = [self._about(who, "told.hand_size", size=n) for who, n in event.hand_sizes.items()]
        dealt = "told.began" if any(event.hand_sizes.values()) else "told.no_hands"
        told = [say(dealt, hands=hands), face_up and say("told.face_up", cards=face_up)]
        if len(event.teams) > 1:
            told += [self._team(team) for team in event.teams]
        elif event.teams and len(event.teams[0]) > 1:
            told.append(say("told.one_team"))
        return _then(*told, dummies and say("told.dummies", players=dummies, count=len(dummies)))

    def _team(self, team: tuple[Suspect, ...]) -> str:
        if len(team) == 1:
            return self._about(team[0], "told.no_partner")
        others = [self._name(it) for it in team if it != self._you]
        if self._you in team:
            return self._say("told.team.you", players=others, count=len(others))
        return self._say("told.team", players=others)

    def _moving(self, event: e.Event) -> str | None:
        match event:
            case e.Rolled():
                return self._roll(event)
            case e.RollChanged(player, by, total):
                id = "told.roll_more" if by >= 0 else "told.roll_less"
                now = total and self._say("told.roll_now", total=total)
                return _then(self._about(player, id, count=abs(by)), now)
            case e.Moved(player, str(room), "dice"):
                return self._about(player, "told.entered", room=room)
            case e.Moved(player, to, via):
                return self._about(player, _MOVES[via], place=to)
            case e.Summoned(piece, to) if piece in self._ruleset.characters:
                return self._about(piece, "told.summoned", place=to)
            case e.Summoned(piece, to):
                return self._say("told.brought", weapon=piece, place=to)
        return None

    def _roll(self, roll: e.Rolled) -> str:
        parts = " + ".join(map(str, [*roll.dice, *filter(None, [roll.bonus])])).replace("+ -", "- ")
        id = "told.rolled" if parts.isdigit() else "told.rolled_sum"
        faces = [
            self._say("told.face" if face else "told.blank_face", die=die, face=face)
            for die, face in roll.faces.items()
            if face or not roll.dice  # Beside a roll, a blank is no news.
        ]
        return _then(
            roll.dice and self._about(roll.player, id, total=roll.total, dice=parts), *faces
        )

    def _suggesting(self, event: e.Event) -> str | None:
        match event:
            case e.Suggested(player, cards):
                self._suggester, self._asked_for, self._declined = player, False, False
                return self._about(player, "told.suggested", claim=self._words.sentence(cards))
            case e.AskedFor(player, cards):
                self._suggester, self._asked_for = player, True
                return self._about(player, "told.asked_for", cards=cards)
            case e.Disproved(player) if self._asked_for:
                return self._about(player, "told.has_one")
            case e.Declined(player):
                self._declined = True
                return self._about(player, "told.declined")
            case e.Undisproved() if self._asked_for or self._declined:
                return self._say("told.none_shown")
            case e.Undisproved():
                return self._say("told.undisproved")
            case e.Gave():
                return self._gift(event)
            case e.Received(player, _, cards):
                return self._about(player, "told.received", cards=cards, count=len(cards))
            case e.Guilt(player, guilty):
                return self._about(player, "told.guilty" if guilty else "told.innocent")
            case e.Shown(holder, cards, lacks, seen_by):
                shown = {"cards": cards, "count": len(cards), "other": self._name(self._suggester)}
                if seen_by is None:
                    told = self._about(holder, "told.shown_to_all", **shown)
                elif self._suggester == self._you:
                    told = self._say("told.shown_to_you", player=self._name(holder), **shown)
                else:
                    told = self._about(holder, "told.shown", **shown)
                return _then(told, lacks and self._why_lacking(holder, lacks))
            case e.Revealed():
                return self._sight(event)
            case e.Lacked(player, cards, _):
                return self._about(player, "told.lacked", cards=cards, count=len(cards))
        return None

    def _gift(self, event: e.Gave) -> str:
        if event.player is None:
            return self._about(event.to, "told.took_aside", count=event.count)
        if event.to == self._you:
            return self._say("told.gave_to_you", player=self._name(event.player), count=event.count)
        return self._about(event.player, "told.gave", other=self._name(event.to), count=event.count)

    def _why_lacking(self, holder: Suspect, cards: tuple[Card, ...]) -> str:
        slots = {"cards": cards, "count": len(cards)}
        if self._ruleset.disproval.ranked and self._suggester == self._you:
            return self._say("told.ranked_higher", player=self._name(holder), **slots)
        return self._about(holder, "told.also_lacks", **slots)

    def _sight(self, event: e.Revealed) -> str:
        holder, seen = event.player, {"cards": event.cards, "count": len(event.cards)}
        others = [self._name(it) for it in event.seen_by or () if it != holder]
        if holder is None and event.seen_by is None:
            return self._say("told.aside_to_all", **seen)
        if holder is None:
            you = event.visible_to(self._you)
            return self._say("told.aside.you" if you else "told.aside", others=others, **seen)
        if event.seen_by is None:
            return self._about(holder, "told.revealed_to_all", **seen)
        if holder != self._you and event.visible_to(self._you):
            return self._say("told.revealed_to_you", player=self._name(holder), **seen)
        return self._about(holder, "told.revealed", others=others or [self._name(holder)], **seen)

    def _house_rules(self, event: e.Event) -> str | None:
        match event:
            case e.Announced(text, _, you):
                return you.get(self._you or "", text)
            case e.Used(player, name, deck):
                return self._about(player, "told.played" if deck else "told.used", name=name)
            case e.Drew(player, deck, card):
                id = "told.drew" if card else "told.drew_to_keep"
                return self._about(player, id, deck=deck, card=card)
            case e.Held(player, card, spent):
                return self._about(player, "told.spent" if spent else "told.held", card=card)
            case e.Counted():
                return self._count(event)
            case e.Shut(doors):
                return self._doors(doors)
        return None

    def _count(self, event: e.Counted) -> str:
        key, value = (event.player, event.counter), event.value
        before, self._counters[key] = self._counters.get(key, value), value
        slots = {"counter": event.counter, "value": value, "before": before}
        if event.player is None:
            return self._say(
                "told.table_count" if before == value else "told.table_counted", **slots
            )
        return self._about(
            event.player, "told.count" if before == value else "told.counted", **slots
        )

    def _doors(self, now: tuple[Door, ...]) -> str:
        before, self._shut = self._shut, now
        shut = [_place_of(door) for door in now if door not in before]
        opened = [_place_of(door) for door in before if door not in now]
        changes = {
            "told.doors_shut": [place for place in shut if place not in opened],
            "told.doors_opened": [place for place in opened if place not in shut],
            "told.doors_swapped": [place for place in shut if place in opened],
        }
        told = [(id, at) for id, at in changes.items() if at]
        return _then(
            *(self._say(id, count=len(at), places=[*dict.fromkeys(at)]) for id, at in told)
        )

    def _outcome(self, event: e.Event) -> str | None:
        match event:
            case e.Accused(player, cards, correct):
                told = self._about(player, "told.accused", claim=self._words.sentence(cards))
                return _then(told, self._say("told.right" if correct else "told.wrong"))
            case e.Ended(_, cards):
                solution = self._say("told.solution", claim=self._words.sentence(cards))
                return _then(self.why_ended(event), solution)
        return None

    def _result(self, ended: e.Ended, under_a_title: bool = False) -> str:
        """Who wins and why, with every winner named."""
        winner, winners, reason = ended.winner, ended.winners, ended.reason
        name = self._causes.blamed_for("end") if reason == "plugin" else None
        ends = self._say("told.ended_by", name=name) if name else ""
        if winner is None and name:
            return self._say("told.lost.named", name=name)
        if winner is None:
            return self._say(_LOSSES.get(reason, "told.lost.rule"))
        if counter := self._ruleset.ending.most:
            why = _then(ends, self._say("told.most_wins", counter=counter))
        elif ends:
            why = ends
        elif len(winners) == 1:
            return self._about(winner, _WINS.get(reason, "told.won.rule"))
        elif reason == "solved":
            why = self._about(winner, "told.solved")
        else:
            why = self._say("told.last_team" if reason == "last-player" else "told.rule_ends")
        if under_a_title:
            return why
        if len(winners) == 1:
            return _then(why, self._about(winner, "told.winner"))
        others = [self._name(it) for it in winners if it != self._you]
        id = "told.winners.you" if self._you in winners else "told.winners"
        return _then(why, self._say(id, players=others))


def _place_of(door: Door) -> Place:
    """Its room. Stairs have none at either end."""
    return next((end for end in door if isinstance(end, str)), door[0])


def _then(*sentences: object) -> str:
    return " ".join(str(sentence) for sentence in sentences if sentence)
