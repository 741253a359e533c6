"""Further dice, counters, decks, powers and rules, written in a ruleset."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import clue_core as clue

if TYPE_CHECKING:
    from clue_mechanics.referee import Referee


@clue.hookimpl
def clue_tables() -> type:
    from clue_mechanics.tables import Mechanics

    return Mechanics


@clue.hookimpl
def clue_check(ruleset: clue.Ruleset) -> Iterable[clue.Finding]:
    from clue_mechanics.checks import findings

    return findings(ruleset)


@clue.hookimpl
def clue_inspect(ruleset: clue.Ruleset) -> Iterable[clue.Finding]:
    from clue_mechanics.cautions import unused_marks

    return unused_marks(ruleset)


@clue.hookimpl
def clue_describe(ruleset: clue.Ruleset) -> Iterable[clue.RuleText | clue.ExtraCard]:
    from clue_mechanics.description import describe

    return describe(ruleset)


@clue.hookimpl
def clue_marks(ruleset: clue.Ruleset) -> dict[str, str]:
    from clue_mechanics.rule_words import RuleWords

    marks = ruleset.layout.named_marks if ruleset.layout else ()
    return {mark: RuleWords(ruleset).mark(mark) for mark in marks}


@clue.hookimpl
def clue_harms(ruleset: clue.Ruleset) -> dict[str, list[str]]:
    from clue_mechanics.tables import mechanics_of

    harms: dict[str, list[str]] = {}
    for deck in mechanics_of(ruleset).decks.values():
        for name, card in deck.cards.items():
            harms.setdefault(name, []).extend(card.harms)
    return harms


@clue.hookimpl
def clue_faces(game: clue.GameView) -> dict[str, str] | None:
    return _referee(game).faces() or None


@clue.hookimpl
def clue_offers(game: clue.GameView, player: str) -> list[clue.Offer]:
    return _referee(game).belongings.offers(player)


@clue.hookimpl
def clue_catch_up(game: clue.GameView) -> clue.OneByOne | None:
    return _referee(game).react()


@clue.hookimpl
def clue_interrupt(game: clue.GameView, player: str, moment: clue.Moment) -> clue.OneByOne | None:
    return _referee(game).interrupt(player, moment)


def _referee(game: clue.GameView) -> Referee:
    referee: Referee | None = game.state.get("referee")
    if referee is None:
        from clue_mechanics.referee import Referee

        referee = game.state["referee"] = Referee(game)
    return referee
