"""Rewrites the parts of the manual that are made from the code: `python -m tests.tools.references`."""

from tests.tools import events_reference, keys_reference, steps_reference

REFERENCES = (keys_reference, steps_reference, events_reference)

if __name__ == "__main__":
    for reference in REFERENCES:
        reference.PAGE.write_text(reference.page(), encoding="utf-8")
