"""Who is at the table, who has left it, and who wants a bot to play for them."""

import time
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from clue_core import Suspect, Wording

AWAY_SECONDS = 10  # With no page open. A hidden tab looks in more often than this.
SLOW_SECONDS = 60  # With nothing happening, for the person whom the table seems to wait for.
# Then for anybody: the table may be waiting for an answer to a private question.
STUCK_SECONDS = 180


class Attendance:
    """Keeps track of the people. It goes by public facts alone, so it gives no secret away."""

    def __init__(
        self, people: Iterable[Suspect], now: Callable[[], float] = time.monotonic
    ) -> None:
        self._now = now
        self._left: dict[Suspect, float | None] = dict.fromkeys(people, now())
        self._votes: dict[Suspect, set[Suspect]] = {}
        self._quiet_since = now()
        self._awaited: Suspect | None = None
        self._stand_ins: Mapping[Suspect, str] = {}

    def note_pages(self, person: Suspect, pages: int) -> None:
        """How many pages a person has open."""
        left = self._left[person]
        self._left[person] = None if pages else self._now() if left is None else left
        self._forget_votes()

    def note_play(self, awaited: Suspect | None, stand_ins: Mapping[Suspect, str]) -> None:
        """Something has happened for all to see. `stand_ins` are the bots in people's seats."""
        self._quiet_since, self._awaited, self._stand_ins = self._now(), awaited, stand_ins
        self._forget_votes()

    def is_here(self, person: Suspect) -> bool:
        """Whether a person has a page open, or had a moment ago."""
        left = self._left[person]
        return left is None or self._now() - left < AWAY_SECONDS

    def is_missed(self, person: Suspect) -> bool:
        """Whether a person holds their seat, and is away or holding up the game."""
        patience = SLOW_SECONDS if person == self._awaited else STUCK_SECONDS
        is_slow = self._now() - self._quiet_since >= patience
        return person not in self._stand_ins and (is_slow or not self.is_here(person))

    def vote(self, voter: Suspect, person: Suspect) -> None:
        """Ask for a bot to play for a person who is missed."""
        self._votes.setdefault(person, set()).add(voter)

    def voted_out(self) -> list[Suspect]:
        """The people for whom all the others at the table want a bot."""
        return [who for who, votes in self._votes.items() if votes >= self._voters(who)]

    def entries(
        self, you: Suspect | None, words: Wording, names: Mapping[Suspect, str], *, decides: bool
    ) -> list[dict[str, Any]]:
        """The `away` line of one link. Whoever `decides` needs no vote."""
        entries = []
        for person in self._left:
            bot = self._stand_ins.get(person)
            if bot or (person != you and self.is_missed(person)):
                votes = self._votes.get(person, set())
                entry = {"player": person, "here": self.is_here(person), "bot": bot}
                entry |= {"votes": len(votes), "voted": you in votes}
                entry |= {"needed": len(self._voters(person) | votes)}
                may_vote = decides or (you in self._voters(person) and you not in votes)
                name = names.get(person, person)
                entries.append(entry | _in_words(entry, words, name, person == you, may_vote))
        return entries

    def _voters(self, person: Suspect) -> set[Suspect]:
        others = (who for who in self._left if who != person and who not in self._stand_ins)
        return {who for who in others if self.is_here(who)}

    def _forget_votes(self) -> None:
        self._votes = {who: votes for who, votes in self._votes.items() if self.is_missed(who)}


def _in_words(
    entry: Mapping[str, Any], words: Wording, name: str, is_you: bool, may_vote: bool
) -> dict[str, str | None]:
    if is_you:
        text, button = words.say("host.away.bot.you"), words.say("host.away.take_back")
        return {"text": text, "button": button, "post": "take-back"}
    if entry["bot"]:
        return {"text": words.say("host.away.bot", name=name), "button": None, "post": None}
    text = words.say("host.away.slow" if entry["here"] else "host.away.gone", name=name)
    if entry["votes"]:
        text += " " + words.say("host.away.votes", votes=entry["votes"], needed=entry["needed"])
    if not may_vote:
        return {"text": text, "button": None, "post": None}
    return {"text": text, "button": words.say("host.away.hand_over"), "post": "hand-over"}
