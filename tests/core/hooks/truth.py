"""Holds what each player has worked out against where the cards really are."""

from clue_core import ASIDE, ENVELOPE, Notebook


def whereabouts(events):
    """Each event, with every card's owner once it has happened. A card never has two."""
    owners = {}
    for event, following in zip(events, [*events[1:], None], strict=True):
        if event.kind in ("sealed", "set_aside", "dealt"):
            assert owners.keys().isdisjoint(event.cards)
            owner = {"sealed": ENVELOPE, "set_aside": ASIDE}.get(event.kind) or event.player
            owners |= dict.fromkeys(event.cards, owner)
        elif event.kind == "began":
            assert sorted([*owners, *event.face_up]) == sorted(events[0].ruleset.cards.all)
        elif event.kind == "gave":
            given = (following.giver, following.player, len(following.cards))
            assert given == (event.player, event.to, event.count)
            assert {owners[card] for card in following.cards} == {event.player or ASIDE}
            owners |= dict.fromkeys(following.cards, event.to)
        yield event, owners


def assert_notebook_true(notebook, owners):
    """It has ruled out no card's real owner."""
    knowledge = notebook.knowledge
    may = {owner: set(knowledge.may_hold(owner)) for owner in knowledge.owners}
    assert [card for card, owner in owners.items() if card not in may[owner]] == []
    assert all(owners.get(card, owner) == owner for card, owner in notebook.seen.items())
    assert {*notebook.hand} == {card for card, owner in owners.items() if owner == notebook.you}


def assert_notebooks_true(events):
    """So with every notebook, an onlooker's included.

    A notebook takes a conclusion back only when a card moves, so it is enough to look after each
    move and before the last event.
    """
    notebooks = [Notebook(you) for you in (None, *events[0].players)]
    for event, owners in whereabouts(events):
        for notebook in notebooks:
            if event.visible_to(notebook.you):
                notebook.read([event])
            if event.kind == "received" or event is events[-2]:
                assert_notebook_true(notebook, owners)
