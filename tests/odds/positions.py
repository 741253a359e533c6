"""Positions from played games: what each player knew after each suggestion."""

from clue_core import Lineup, Notebook, Suggested, Turn


def positions(ruleset, seats, seeds):
    """Yields a `Knowledge` and the true solution, from the first turn of each game to its last."""
    with Lineup(ruleset, ",".join(seats)) as lineup:
        for seed in seeds:
            table = lineup.table(seed)
            table.play_bots()
            notebooks = [Notebook(player) for player in table.players]
            news = True
            for event in table.events:
                if isinstance(event, Turn) and news:
                    yield from ((book.knowledge.copy(), table.ended.cards) for book in notebooks)
                    news = False
                news |= isinstance(event, Suggested)
                for notebook in notebooks:
                    if event.visible_to(notebook.you):
                        notebook.read([event])


def calibration(odds_and_truths):
    """For each tenth of the scale: how many cards, their mean odds, and the share that were so."""
    bins = {}
    for odds, true in odds_and_truths:
        if 0 < odds < 1:
            bins.setdefault(round(odds * 10), []).append((odds, true))
    return {
        tenth: (len(calls), *(sum(column) / len(calls) for column in zip(*calls, strict=True)))
        for tenth, calls in sorted(bins.items())
    }
