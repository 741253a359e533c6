"""The people of a table: each has a name, a character and a secret key."""

import unicodedata
from collections.abc import Mapping, Sequence

from attrs import define, field
from attrs.validators import instance_of, matches_re, optional

from clue_core import (
    HUMAN,
    MAX_OWN_NAME,
    Lineup,
    Plugins,
    Ruleset,
    Seat,
    Wording,
    check_own_name,
    fold,
    printable,
    teams_before_deal,
)
from clue_web.link import KEY, Refused, new_key


@define
class Guest:
    """Someone who has taken a character."""

    name: str = field(validator=instance_of(str))
    character: str = field(validator=instance_of(str))
    key: str = field(factory=new_key, validator=matches_re(KEY))
    # A secret that their browser made before it joined, so that a lost reply loses no seat.
    browser: str | None = field(default=None, validator=optional(matches_re(KEY)))


def admit(
    name: str, character: str, guests: Sequence[Guest], ruleset: Ruleset, words: Wording
) -> Guest:
    """One more guest, unless the name or the character is no good. The name may be empty."""
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if len(name) > MAX_OWN_NAME or name != printable(name):
        raise Refused(422, words.say("lobby.name.bad", most=MAX_OWN_NAME))
    check_own_name(name, words)
    if character not in ruleset.characters:
        raise Refused(422, '"character" must be one of this edition\'s.')
    if any(guest.character == character for guest in guests):
        raise Refused(409, words.say("lobby.character.taken", character=character))
    # Another's character as a name would leave the story unclear about who did what.
    taken = [guest.name for guest in guests] + [it for it in ruleset.characters if it != character]
    if name and fold(name) in map(fold, taken):
        raise Refused(409, words.say("lobby.name.taken", name=name))
    return Guest(name, character)


def likely_teams(ruleset: Ruleset, taken: Sequence[str], seats: int) -> list[list[str]]:
    """Who would be partners if bots took the other seats. Empty unless there are sides to tell."""
    free = [character for character in ruleset.characters if character not in taken]
    teams = teams_before_deal(ruleset, [*taken, *free][:seats]) or ()
    return [list(team) for team in teams] if len(teams) > 1 else []


def line_up(
    guests: Sequence[Guest],
    bots: Sequence[str],
    ruleset: Ruleset,
    plugins: Plugins,
    programs: Mapping[str, str] | None = None,
) -> Lineup:
    """The guests with their characters, and bots with the first that are free."""
    seats = [*(Seat(HUMAN, guest.character) for guest in guests), *map(Seat, bots)]
    return Lineup(ruleset, seats, plugins, programs, names=[guest.name for guest in guests])
