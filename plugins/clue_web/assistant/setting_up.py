"""The form that starts notes or corrects their table: the rules, the players and the deal."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

from attrs import evolve

from clue_assistant import Dealing, Notes
from clue_core import LANGUAGES, GameOptions, Ruleset, printable
from clue_web.link import Refused, Request
from clue_web.lobby.choices import Choices, Recipe

SAME = "same"  # The edition of the notes that are open.

# The keys of a ruleset that change what notes mean. The form may set these, and no others.
SWITCHES: dict[str, Sequence[object]] = {
    "language": LANGUAGES,
    "disproval.direction": ("left", "right"),
    "disproval.responders": ("first", "everyone"),
    "disproval.show": ("one", "all"),
    "disproval.seen_by": ("suggester", "everyone"),
    "setup.leftovers": ("dealt", "face-up", "face-down"),
    "setup.set_aside": range(301),
}


class SettingUp:
    """Offers the edition of a command's flags, or with none every shipped one."""

    def __init__(self, options: GameOptions) -> None:
        self._options = options
        own = Recipe(options.layers, options.settings)
        choices = Choices(own, options.plugins, shipped=not options.layers)
        self._editions, self._files = choices.editions, choices.files

    def rules(self, request: Request, notes: Notes | None) -> tuple[GameOptions, Ruleset]:
        """The flags for the form's edition and switches, and their ruleset."""
        chosen = request.field("edition", str, SAME if notes else next(iter(self._editions)))
        if chosen == SAME and notes:
            rules, ruleset = notes.rules, notes.ruleset
        elif chosen in self._editions:
            rules = evolve(self._options, layers=self._editions[chosen])
            ruleset = rules.ruleset()
        else:
            raise Refused(422, "That edition is not on offer.")
        asked, usual = request.field("switches", dict, {}), switches(ruleset)
        for key, value in asked.items():
            if value not in SWITCHES.get(key, ()) or type(value) is not type(usual[key]):
                raise Refused(422, "That rule cannot be set from here.")
        changed = {key: value for key, value in asked.items() if value != usual[key]}
        if not changed:
            return rules, ruleset
        kept = [it for it in rules.settings if it.partition("=")[0].strip() not in changed]
        rules = evolve(rules, settings=(*kept, *(f"{k}={value}" for k, value in changed.items())))
        return rules, rules.ruleset()

    def form(self, request: Request, ruleset: Ruleset, notes: Notes | None) -> dict[str, Any]:
        """What the form shows for some rules, a number of players and the cards face up."""
        players, dealing = max(2, min(request.field("count", int, 3), 99)), Dealing(ruleset)
        face_up = dealing.leftovers(players) if ruleset.setup.leftovers == "face-up" else 0
        same = [{"id": SAME, "name": notes.ruleset.name}] if notes else []
        return {
            "editions": [*same, *map(self._listed, self._editions)],
            "switches": switches(ruleset),
            "characters": ruleset.characters,
            "face_up": face_up,
            "to_deal": dealing.due_face_up([]),
            "sizes": dealing.usual_sizes(players, ruleset.cards.all[:face_up]),
        }

    def _listed(self, edition: str) -> dict[str, Any]:
        data = self._files.get(edition) or {"name": self._options.ruleset().name}
        return {"id": edition, "name": data["name"], "language": data.get("language")}


def switches(ruleset: Ruleset) -> dict[str, Any]:
    """How a ruleset has each of the form's switches."""
    return {key: reduce(getattr, key.split("."), ruleset) for key in SWITCHES}


def table_keys(request: Request) -> dict[str, Any]:
    """The form's players and deal, as the keys above the log."""
    sizes, me = request.field("hand_sizes", list), request.field("me", str, None)
    if not all(type(size) is int for size in sizes):
        raise Refused(422, '"hand_sizes" must be numbers.')
    return {
        "players": names(request.field("players", list)),
        "me": names(me) if me else None,
        "hand": names(request.field("hand", list)) if me else None,
        "hand_sizes": sizes,
        "face_up": names(request.field("face_up", list, [])) or None,
    }


def names(value: Any, depth: int = 2) -> Any:
    """A name or lists of names, fit to be written in a file."""
    if isinstance(value, list) and depth:
        return [names(item, depth - 1) for item in value]
    if not isinstance(value, str):
        raise Refused(422, "Expected names.")
    return printable(" ".join(value.split()))
