"""Odds as a figure."""


def percent(share: float) -> str:
    """A share as a whole percentage. Only 0 and 1, which mean proved, read as 0% and 100%."""
    rounded = round(share * 100)
    if share in (0, 1) or 0 < rounded < 100:
        return f"{rounded}%"
    return "<1%" if rounded == 0 else ">99%"
