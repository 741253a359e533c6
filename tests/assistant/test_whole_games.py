"""Notes of a game that the engine played give the odds of that player's own notebook."""

import pytest

from clue_assistant import NotesFile
from clue_core import (
    Accused,
    Eliminated,
    GameOptions,
    Lacked,
    Lineup,
    Notebook,
    Revealed,
    Suggested,
)
from clue_odds import Odds


def entries(events, notebook):
    """What a person at the table would write down."""
    suggestions = iter(notebook.suggestions)
    for event in events:
        match event:
            case Suggested(by, cards):
                answers = next(suggestions)
                shown = [answers.shown.get(holder, ()) for holder in answers.disproved]
                yield {
                    "by": by,
                    "suggested": cards,
                    "disproved_by": answers.disproved,
                    "shown": shown,
                }
            case Revealed(player, cards, to) if cards:
                yield {"player": player or "aside", "showed": cards, "to": to}
            case Lacked(player, cards):
                yield {"player": player, "lacks": cards}
            case Accused(by, cards, False):
                yield {"by": by, "accused": cards}
            case Eliminated(player):
                yield {"out": player}


@pytest.mark.parametrize(
    "layers",
    [
        ("carnival",),
        ("frostbound",),
        ("snooping", "naming-cards", "powers"),
        ("everyone-answers", "show-all", "cards-only"),
    ],
)
def test_notes_stay_exact_under_any_rules(layers, tmp_path):
    rules = GameOptions((*layers, "holder-chooses"))
    with Lineup(rules.ruleset(), "logic,logic,logic") as lineup:
        (table := lineup.table(5)).play_bots()
    me = table.players[0]
    seen = table.seen_by(me)
    ends = [n for n, event in enumerate(seen) if event.kind in ("peeked", "ended")]
    ends[:0] = [n for n, it in enumerate(seen[: ends[0]]) if it.kind == "accused" and it.correct]
    notebook = Notebook(me, seen := seen[: ends[0]])
    sizes = [notebook.knowledge.sizes[player] for player in table.players]
    heading = {"players": table.players, "me": me, "hand": notebook.hand, "hand_sizes": sizes}
    file = NotesFile.start(
        tmp_path / "n.toml", rules, heading | {"face_up": notebook.knowledge.face_up}
    )
    for entry in entries(seen, notebook):
        file.save(file.with_entry(entry))
    notes = NotesFile(file.path).notes
    assert len(notes.log) > 3 and not notes.warnings
    for card, shares in Odds(notebook.knowledge).cards.items():
        assert notes.odds.cards[card] == pytest.approx(shares)
    assert notes.out >= set(notebook.eliminated)
