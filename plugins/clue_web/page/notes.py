"""A seat's grid as the page is sent it."""

from typing import Any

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
