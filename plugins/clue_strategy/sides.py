"""Who is with a player, and who against. A dummy is neither, though it has a hand."""

from collections.abc import Collection, Sequence

from clue_core import ASIDE, Card, Notebook, Suspect
from clue_mechanics import meant_by


def others_in_order(notebook: Notebook, player: Suspect) -> tuple[Suspect, ...]:
    """Everyone else who has a hand, from the next one on."""
    seat = notebook.players.index(player)
    return notebook.players[seat + 1 :] + notebook.players[:seat]


def others_playing(notebook: Notebook, player: Suspect) -> tuple[Suspect, ...]:
    """Those of them who still take turns."""
    others, idle = others_in_order(notebook, player), (*notebook.eliminated, *notebook.dummies)
    return tuple([other for other in others if other not in idle]) if idle else others


def rivals_playing(notebook: Notebook, player: Suspect) -> tuple[Suspect, ...]:
    """Those who still take turns, and whose win is the player's loss."""
    others = others_playing(notebook, player)
    if not notebook.teams:
        return others
    return tuple([other for other in others if other not in notebook.partners(player)])


def partners_playing(notebook: Notebook, player: Suspect) -> tuple[Suspect, ...]:
    """Those who still take turns, and whose win is the player's own."""
    if not notebook.teams:
        return ()
    partners = notebook.partners(player)
    return tuple([other for other in others_playing(notebook, player) if other in partners])


def hands_named(notebook: Notebook, player: Suspect, whose: str) -> Sequence[Suspect]:
    """The other hands that a word of the vocabulary, or a name, stands for or offers."""
    others, team = others_in_order(notebook, player), (player, *notebook.partners(player))
    return meant_by(whose, player, others, others, team, notebook.tokens)


def points_to_beat(notebook: Notebook, player: Suspect) -> int:
    """Under `ending.most`, what a player's own counter must reach for their side to win."""
    counter = notebook.ruleset.ending.most or ""

    def points(players: tuple[Suspect, ...]) -> int:
        return sum(notebook.counters.get((each, counter), 0) for each in players)

    rivals = rivals_playing(notebook, player)
    theirs = [points((rival, *notebook.partners(rival))) for rival in rivals]
    return max(theirs, default=0) - points(notebook.partners(player))


def suggestions_teach(notebook: Notebook) -> bool:
    """Whether the rules allow them, and anybody else has a card to show."""
    sizes = notebook.knowledge.sizes
    if not notebook.ruleset.suggestion.allowed:
        return False
    return ASIDE not in sizes or any(sizes[it] for it in notebook.players if it != notebook.you)


def sparing_partners(
    notebook: Notebook, cards: Sequence[Card], doubts: Collection[Card], barred: Collection[Card]
) -> tuple[Card, ...]:
    """A suggestion that fetches no partner's token for nothing.

    A partner who is not in doubt gives way to a suspect of one's own hand, whom nobody can show.
    """
    ruleset, partners = notebook.ruleset, partners_playing(notebook, notebook.you or "")
    held = [card for card in notebook.hand if card in ruleset.cards.suspects]
    stand_ins = [card for card in held if card not in partners and card not in barred]
    if not (stand_ins and ruleset.layout and ruleset.suggestion.summon):
        return tuple(cards)
    return tuple([stand_ins[0] if it in partners and it not in doubts else it for it in cards])
