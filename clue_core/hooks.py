"""The hooks that a plugin can implement.

In a rule hook `game` is a read-only `GameView`, and returning None leaves the decision to the next
plugin, and at last to the ruleset. An implementation takes only the arguments that it needs.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import pluggy

if TYPE_CHECKING:
    from pathlib import Path

    from clue_core.descriptions import Description, ExtraCard, RuleText
    from clue_core.engine.effects import Effect, Offer
    from clue_core.engine.events import Event
    from clue_core.engine.game_view import GameView
    from clue_core.engine.rule_plugins import Verdict
    from clue_core.engine.state import Claim, Moment
    from clue_core.errors import Finding
    from clue_core.reading.kinds import Card, Place, Suspect
    from clue_core.ruleset.model import Ruleset
    from clue_core.table.bot import Bot
    from clue_core.words.wording import Wording

hookimpl = pluggy.HookimplMarker("clue")
_hookspec = pluggy.HookspecMarker("clue")(firstresult=True)


class Command(NamedTuple):
    """A line for `clue --help`, and the `module:attribute` of a click command, imported on use."""

    help: str
    target: str


@_hookspec
def clue_roll(game: GameView, player: Suspect) -> Sequence[int] | None:
    """The dice that a player throws."""


@_hookspec
def clue_faces(game: GameView, player: Suspect) -> Mapping[str, str] | None:
    """What further dice show, by name. They are thrown with every roll, and move nobody."""


@_hookspec
def clue_destinations(
    game: GameView, player: Suspect, roll: tuple[int, ...], places: list[Place]
) -> Iterable[Place] | None:
    """Where a player may end their move; no places means that they stay. Chained."""


@_hookspec
def clue_actions(
    game: GameView, player: Suspect, actions: dict[str, list[Any]]
) -> Mapping[str, Sequence[Any]] | None:
    """The legal actions, with some of them or of their options removed, and never all. Chained."""


@_hookspec
def clue_offers(game: GameView, player: Suspect) -> Iterable[Offer] | None:
    """What the current player may use now. React to the event `Used` to carry it out."""


@_hookspec
def clue_barred_cards(game: GameView, player: Suspect) -> Iterable[Card] | None:
    """The cards that the current player's suggestion may not name."""


@_hookspec
def clue_choose_disproval(
    game: GameView, suggestion: Claim, holder: Suspect, matches: list[Card]
) -> Sequence[Card] | None:
    """The cards that a holder shows: a non-empty list out of `matches`."""


@_hookspec
def clue_wrong_accusation(game: GameView, player: Suspect, accusation: Claim) -> Verdict | None:
    """What a wrong accusation costs: a value of `accusation.wrong`, or "forgiven"."""


@_hookspec
def clue_react(game: GameView, event: Event) -> Iterable[Effect] | None:
    """Effects for the engine to carry out in answer to an event."""


@_hookspec
def clue_catch_up(game: GameView) -> Iterable[Effect] | None:
    """As `clue_react`, but asked once for all the events that are new in `game.events`."""


@_hookspec
def clue_interrupt(game: GameView, player: Suspect, moment: Moment) -> Iterable[Effect] | None:
    """Effects to carry out just before a player answers, or before their token is fetched."""


@_hookspec
def clue_options() -> type | None:
    """The attrs class of this plugin's options."""


@_hookspec
def clue_tables() -> type | None:
    """An attrs class whose fields are top-level tables. A ruleset with one switches this on."""


@_hookspec
def clue_check(ruleset: Ruleset, options: Any) -> Iterable[Finding] | None:
    """What is wrong with a ruleset that switches this plugin on."""


@_hookspec
def clue_inspect(ruleset: Ruleset, descriptions: Sequence[Description]) -> Iterable[Finding] | None:
    """Warnings about any ruleset that take time to find, and so wait for `clue check`."""


@_hookspec
def clue_describe(
    ruleset: Ruleset, options: Any, words: Wording
) -> Iterable[RuleText | ExtraCard] | None:
    """This plugin's rules in words, and the cards that a printed edition needs for them."""


@_hookspec
def clue_marks(ruleset: Ruleset, options: Any, words: Wording) -> Mapping[str, str] | None:
    """What this plugin does on marked squares, in words for a player, by the name of the mark."""


@_hookspec
def clue_lives(ruleset: Ruleset, options: Any) -> int | None:
    """The lives that each player starts with: one more than the wrong accusations it forgives."""


@_hookspec
def clue_harms(ruleset: Ruleset, options: Any) -> Mapping[str, list[str]] | None:
    """For each card that it draws, what that may do: "out", "end", and counters that it lowers."""


@_hookspec
def clue_usual_bot() -> str | None:
    """The bot that fills the seats when `--players` is a number."""


@_hookspec
def clue_bots() -> Mapping[str, Callable[[Suspect, int], Bot]] | None:
    """The bots that this plugin adds, by name. Each is called with a character and a seed."""


@_hookspec
def clue_commands() -> Mapping[str, Command] | None:
    """The commands that this plugin adds to `clue`, by name."""


@_hookspec
def clue_rulesets() -> Mapping[str, Path] | None:
    """The ruleset files that this plugin adds, by name."""
