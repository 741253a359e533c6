"""When to end a game that is won on points, under `ending.most`."""

from clue_core import Notebook
from clue_strategy.sides import points_to_beat
from clue_strategy.worth.averages import Averages
from clue_strategy.worth.player_state import player_state

_ROUNDS_A_CARD = 2  # After so many for each card of the deck, it ends a game even if it loses.


def holds_back(notebook: Notebook) -> bool:
    """Whether a right accusation would hand a rival the win on points, which may yet change."""
    ruleset = notebook.ruleset
    if not ruleset.ending.most or has_dragged_on(notebook):
        return False
    may_catch_up = ruleset.derived(Averages).index.changes_in_play(ruleset.ending.most)
    return may_catch_up and not wins_by_solving(notebook)


def wins_by_solving(notebook: Notebook) -> bool:
    """Whether a right accusation would leave the owner's side with the most."""
    averages = notebook.ruleset.derived(Averages)
    return averages.wins_by_solving(player_state(notebook, notebook.you or "", 0, {}))


def wins_whoever_solves(notebook: Notebook) -> bool:
    """Whether that side is so far ahead that no rival's accusation is to be feared."""
    counter, index = notebook.ruleset.ending.most, notebook.ruleset.derived(Averages).index
    return counter is not None and lead(notebook) >= index.for_solving(counter)


def lead(notebook: Notebook) -> int:
    """Of the owner's side over the best other."""
    you, counter = notebook.you or "", notebook.ruleset.ending.most or ""
    return notebook.counters.get((you, counter), 0) - points_to_beat(notebook, you)


def has_dragged_on(notebook: Notebook) -> bool:
    """Whether the game has gone on so long that nobody should wait for anything."""
    return notebook.round > _ROUNDS_A_CARD * len(notebook.ruleset.cards.all)
