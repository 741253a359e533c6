"""A holder shows a card that this suggester has already seen, if they have one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

import clue_core as clue
from clue_house_rules import faults

if TYPE_CHECKING:
    from clue_house_rules.options import ShowSeen


@clue.hookimpl
def clue_options() -> type:
    from clue_house_rules.options import ShowSeen

    return ShowSeen


@clue.hookimpl
def clue_check(ruleset: clue.Ruleset) -> Iterator[clue.Finding]:
    if ruleset.disproval.show == "all":
        yield faults.NOTHING_TO_PICK.at(("plugins", "show-seen"), plugin="show-seen")


@clue.hookimpl
def clue_describe(
    ruleset: clue.Ruleset, options: ShowSeen, words: clue.Wording
) -> Iterator[clue.RuleText]:
    if ruleset.disproval.show == "one":
        seen = "any_way" if options.revealed else "in_answer"
        told = [
            words.say(f"house_rules.show_seen.{it}") for it in (seen, ruleset.disproval.chooser)
        ]
        yield clue.RuleText(" ".join(told), replaces=19)


@clue.hookimpl
def clue_react(game: clue.GameView, event: clue.Event) -> None:
    if isinstance(event, clue.Shown) or (
        isinstance(event, clue.Revealed | clue.Received) and game.options.revealed
    ):
        for player in filter(event.visible_to, game.players):
            game.state.setdefault(player, set()).update(event.cards)


@clue.hookimpl
def clue_choose_disproval(
    game: clue.GameView, suggestion: clue.Claim, matches: list[clue.Card]
) -> list[clue.Card] | None:
    rules = game.ruleset.disproval
    if rules.show == "all" or rules.chooser == "holder":
        return None
    return _seen(game, (card for card in suggestion.ranking if card in matches))[:1] or None


@clue.hookimpl
def clue_actions(game: clue.GameView, actions: dict[str, list[Any]]) -> dict[str, list[Any]] | None:
    # A holder who chooses is still asked, so that a quick answer tells the table nothing.
    seen = _seen(game, actions.get("show", ()))
    return {"show": seen} if seen else None


def _seen(game: clue.GameView, cards: Iterable[clue.Card]) -> list[clue.Card]:
    asker = game.asking.player if game.asking else game.current
    return [card for card in cards if card in game.state.get(asker, ())]
