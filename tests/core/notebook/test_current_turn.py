"""What the notebook makes of the turn, against the engine's own state and in small scenes."""

from collections import Counter
from random import Random

import pytest

import clue_core as clue
from clue_core import CurrentTurn, Lineup, Notebook, Plugins, load_ruleset

ADA, BRAM, CLEO = "Miss Scarlett", "Colonel Mustard", "Mrs. White"
MEDDLER = """
import clue_core as clue

@clue.hookimpl
def clue_react(game, event):
    random = game.random
    if random.random() < 0.25 and game.round < 8:
        anyone = random.choice(game.players)
        effects = [clue.ExtraMove(), clue.ExtraSuggestion(), clue.Reroll(), clue.ChangeRoll(-2)]
        effects += [clue.ExtraTurn(anyone), clue.SkipTurn(anyone)]
        effects += [clue.Ask(anyone, "Well?", ["Yes", "No"])]
        if game.ruleset.layout:
            effects += [clue.MovePiece(anyone, random.choice(game.ruleset.cards.rooms))] * 2
        yield clue.Eliminate(anyone) if random.random() < 0.01 else random.choice(effects)
"""


def assert_agrees(turn, state, reached):
    progress = state.turn
    assert (turn.player, turn.round) == (state.current, state.round)
    assert sorted(turn.skips) == sorted(state.skipped_turns)
    assert (turn.moves, turn.suggestions) == (progress.moves, progress.suggestions)
    assert turn.suggestions_left == progress.extra_suggestions + (0 if progress.suggested else 1)
    if progress.dice:
        assert (turn.rolled.dice, turn.total) == (progress.dice, state.steps)
        assert turn.steps_to_walk == state.steps
    if progress.may_move:
        assert turn.move_is_next
        assert turn.steps_to_walk == 0
        assert turn.spare_suggestions == progress.extra_suggestions
    if turn.move_is_next:
        assert progress.may_move or progress.extra_moves
    waiting = {it for it in state.players if it != turn.player and turn.summoned_to(it)}
    assert waiting == state.summoned & {*state.players} - {turn.player}
    if not progress.suggestions and not progress.over:
        assert (turn.summoned_to(turn.player) is not None) == progress.summoned
    seen = {"skips": turn.skips, "spare": turn.spare_suggestions, "moves": turn.moves > 1}
    reached.update(name for name, it in {**seen, "summoned": progress.summoned}.items() if it)


def test_the_notebook_agrees_with_the_engine_at_every_question(write):
    plugins, reached = Plugins([write("meddler.py", MEDDLER)]), Counter()
    for edition in ("classic", "cards-only", "carnival", "frostbound"):
        ruleset = load_ruleset(edition, settings=["timer.rounds=8"], plugins=plugins)
        lineup = Lineup(ruleset, "logic,random,novice,random", plugins)
        for seed in range(10):
            table, told = lineup.table(seed), 0
            notebook = Notebook(Random(seed).choice([None, *table.players]))
            while table.question:
                notebook.read(table.seen_by(notebook.you, told))
                told = len(table.events)
                if notebook.turns:
                    assert_agrees(notebook.turn, table._game.state, reached)
                table.step()
    assert set(reached) == {"skips", "spare", "moves", "summoned"}


def after(*events):
    turn = CurrentTurn()
    turn.read([clue.Opened(1, load_ruleset(), (ADA, BRAM, CLEO)), *events])
    return turn


def test_an_extra_turn_begins_no_round_and_a_missed_one_is_passed_over():
    turn = after(*map(clue.Turn, (ADA, BRAM, CLEO)), clue.TurnGained(ADA), clue.TurnLost(ADA))
    turn.read([clue.Turn(ADA)])
    assert (turn.number, turn.round, turn.skips) == (4, 1, [ADA])
    turn.read([clue.Turn(BRAM)])
    assert (turn.number, turn.round, turn.skips) == (5, 2, [])


def test_further_dice_lie_still_for_a_reroll_and_the_total_outlasts_the_walk():
    turn = after(
        clue.Turn(ADA),
        clue.Rolled(ADA, (1, 2), {"weather": "fog"}),
        clue.Rolled(ADA, (4, 4)),
        clue.RollChanged(ADA, -2, 6),
        clue.Moved(ADA, "Lounge", "dice"),
    )
    assert (turn.faces, turn.total, turn.steps_to_walk) == ({"weather": "fog"}, 6, 0)


@pytest.mark.parametrize(("moved", "spare"), [([], 0), ([clue.Moved(ADA, "Hall", "dice")], 1)])
def test_a_spare_suggestion_is_spent_only_where_the_turns_own_would_cost_the_move(moved, spare):
    suggested = clue.Suggested(ADA, (BRAM, "Rope", "Hall"))
    turn = after(clue.Turn(ADA), clue.SuggestionGained(ADA), *moved, suggested)
    assert (turn.spare_suggestions, turn.suggestions_left) == (spare, 1)


def test_a_summons_as_ones_own_turn_ends_holds_until_one_acts():
    turn = after(clue.Turn(ADA), clue.Summoned(ADA, "Hall"), *map(clue.Turn, (BRAM, CLEO, ADA)))
    assert turn.summoned_to(ADA) == "Hall"
    turn.read([clue.Rolled(ADA, (1, 2))])
    assert turn.summoned_to(ADA) is None
