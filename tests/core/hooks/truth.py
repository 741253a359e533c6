"""Holds what each player has worked out against the real deal."""

from clue_core import ASIDE, ENVELOPE, Dealt, EnvelopeSealed, Notebook, SetAside


def assert_notebooks_true(events):
    """No notebook, an onlooker's included, has ruled out a card's real owner.

    A notebook never takes a conclusion back, so looking before the last event is enough.
    """
    owners = {}
    for event in events:
        if isinstance(event, Dealt):
            owners |= dict.fromkeys(event.cards, event.player)
        elif isinstance(event, EnvelopeSealed | SetAside):
            owners |= dict.fromkeys(event.cards, ASIDE if isinstance(event, SetAside) else ENVELOPE)
    for you in (None, *events[0].players):
        notebook = Notebook(you, [event for event in events[:-1] if event.visible_to(you)])
        for card, owner in owners.items():
            assert owner in notebook.knowledge.possible_owners(card), (you, card)
            assert notebook.seen.get(card, owner) == owner
