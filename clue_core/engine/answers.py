"""How a suggestion, or another question about cards, is answered: rules 17 to 20."""

from collections.abc import Iterable
from types import MappingProxyType

from clue_core.engine import events as e
from clue_core.engine import shared_events
from clue_core.engine.actions import Question
from clue_core.engine.decisions import Interrupt, Play, decide
from clue_core.engine.rule_plugins import RulePlugins
from clue_core.engine.state import Claim, State
from clue_core.reading.kinds import Card, Suspect


def put_question(state: State, claim: Claim, event: e.Suggested | e.AskedFor) -> None:
    """Name the cards aloud. Rule 19: their order is the asker's secret."""
    state.asking = claim
    state.events.append(event)
    if state.ruleset.disproval.ranked:
        state.events.append(e.Ranked(claim.player, claim.ranking))


def hear_answers(
    state: State,
    plugins: RulePlugins,
    interrupt: Interrupt | None,
    claim: Claim,
    holders: Iterable[Suspect],
) -> Play[None]:
    """Rule 17: who holds none of the cards passes, and who holds any disproves."""
    events, named, disproved = state.events, {*claim.cards}, False
    for holder in holders:
        if interrupt and (yield from interrupt(holder, "asked")):
            events.append(e.Declined(holder))
            continue
        hand = state.hands[holder]
        if named.isdisjoint(hand):
            events.append(shared_events.passed(holder))
            continue
        disproved = True
        events.append(shared_events.disproved(holder))
        matches = [card for card in hand if card in named]
        if (picked := _pick(state, plugins, claim, holder, matches)) is None:
            # They are asked even with one match, so that a pause gives nothing away.
            question = Question(holder, MappingProxyType({"show": tuple(matches)}))
            picked = ((yield from decide(state, plugins, question)),), ()
        shown, lacks = picked
        _show(state, claim.player, holder, shown, lacks)
        if state.ruleset.disproval.responders == "first":
            break
    if not disproved:
        events.append(e.Undisproved(claim.player))
    state.asking = None


def _pick(
    state: State, plugins: RulePlugins, claim: Claim, holder: Suspect, matches: list[Card]
) -> tuple[tuple[Card, ...], tuple[Card, ...]] | None:
    """Rules 18 and 19: the cards shown, and those that this way of choosing proves not held.

    None if the holder is to choose.
    """
    rules = state.ruleset.disproval
    if plugins.hooks and (chosen := plugins.cards_to_show(claim, holder, matches)):
        return chosen, ()
    if rules.show == "all":
        return tuple(matches), tuple([card for card in claim.cards if card not in matches])
    if rules.chooser == "suggester":
        rank = min(map(claim.ranking.index, matches))
        higher = claim.ranking[:rank]
        return (claim.ranking[rank],), state.in_order(higher) if rank > 1 else higher
    if rules.chooser == "holder":
        return None
    return (state.stream("pick").choice(matches),), ()


def _show(
    state: State, asker: Suspect, holder: Suspect, cards: tuple[Card, ...], lacks: tuple[Card, ...]
) -> None:
    """Rules 20 and 26: the asker sees the card, and perhaps their partners or everyone."""
    ruleset = state.ruleset
    the_two = state.audience(asker, holder)
    audience: e.Audience = the_two
    if ruleset.disproval.seen_by == "everyone":
        audience = None
    elif "answers" in ruleset.setup.partners_see:
        audience = state.audience(holder, *state.team_of(asker))
    if audience != the_two and ruleset.disproval.ranked and lacks:
        # What the holder lacks would give the secret ranking away.
        state.events += e.Shown(holder, cards, (), audience), e.Lacked(holder, lacks, the_two)
    else:
        state.events.append(e.Shown(holder, cards, lacks, audience))
