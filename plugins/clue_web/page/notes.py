"""A seat's grid as the page is sent it."""

from typing import Any

from clue_odds import Odds
from clue_seat import Grid

_SIGNS = {True: "y", False: "n", None: "."}


def grid_line(grid: Grid) -> dict[str, Any]:
    """`notes` has a row for each card, with a sign for each owner; `odds` is None without any."""
    rows = grid.rows.values()
    notes = {
        "level": grid.level,
        "owners": grid.owners,
        "rows": [
            {
                "card": row.card,
                "signs": "".join(_SIGNS[cell.holds] for cell in row.cells.values()),
                "seen": row.seen,
                "undisproved": row.undisproved,
            }
            for row in rows
        ],
        "facts": grid.facts,
    }
    if grid.exact is None:
        return {"notes": notes, "odds": None}
    chances = [
        [cell.percent / 100 if cell.percent else int(bool(cell.holds)) for cell in cells]
        for cells in (row.cells.values() for row in rows)
    ]
    return {"notes": notes, "odds": {"exact": grid.exact, "rows": chances}}


def odds_line(odds: Odds, grid: Grid) -> dict[str, Any]:
    """The chance of each card and owner, for odds that were counted away from the seat."""
    rows = [[_rounded(odds.of(card, owner)) for owner in grid.owners] for card in grid.rows]
    return {"exact": odds.exact, "rows": rows}


def _rounded(chance: float) -> float:
    # 0 and 1 mean proved, so nothing else may be rounded to them.
    return chance if chance in (0, 1) else min(max(round(chance, 2), 0.01), 0.99)
