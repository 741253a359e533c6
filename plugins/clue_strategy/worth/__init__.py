"""What the rules of an edition are worth to a player, in turns of their own saved.

A bot asks an `Appraiser`, which weighs lists of steps (`weighing.py`) and looks for better moves
(`detours.py`, and `errands.py` with `escaping.py` for those that take a journey).
Each step has an entry in `step_worths.py`, which asks the moment (`moment.py`, `average_moment.py`)
what a card, a move or a suggestion is worth then. What a step sets off later is in `averages.py`.
"""
