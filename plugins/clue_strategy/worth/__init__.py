"""What a step of a rule is worth, in turns of one's own saved. Start at `steps.py`."""
