"""Knows a date or a time that a spreadsheet has made of a start such as 3-2.

It cannot be undone: 3 February was typed as 3-2 in London, and as 2-3 in New York.
"""

import re

from clue_core import BadName, quoted

# As Excel shortens them in English, French, Spanish and German.
_MONTH = (
    "(?:janv?|ene|feb|févr|mar|mars|mär|mrz|apr|avr|abr|may|mai|jun|juin|jul|juil|aug|août|ago"
    r"|sept?|oct|okt|nov|dec|déc|dic|dez)\.?"
)
_DATE = re.compile(
    "|".join(
        [
            r"\d{4}([-/.])\d\d?\1\d\d?(?:[ T][\d:.]+)?",  # 2027-02-03
            r"\d\d?([-/.])\d\d?\2\d{4}(?: [\d:]+)?",  # 03.02.2027
            rf"\d\d?(?:-|\. ?){_MONTH}(?:[- ]\d+)?|{_MONTH}-\d\d",  # 3-Feb, Mar-00
            r"(?:\d+ days?, )?\d\d?:\d\d(?::00(?: [AP]M)?| [AP]M)",  # 03:02:00
        ]
    ),
    re.IGNORECASE,
)
_SHORT_DATE = re.compile(r"\d\d?([-/.])\d\d?\1\d\d")  # 3/2/27, or a dark colour before a start.


def refuse_dates(fields: list[str]) -> None:
    """Raise `BadName` if a field of a setup's line is a date or a time."""
    with_digits = [text for text in fields if re.match(r"[\s(\[]*\d", text)]
    for text in fields:
        if _DATE.fullmatch(text) or (_SHORT_DATE.fullmatch(text) and len(with_digits) == 1):
            raise BadName(
                f"{quoted(text)} is a date or a time, which a spreadsheet makes of text such as"
                " 3-2. Put a start's row and column in two cells, or type ' before the text."
            )
