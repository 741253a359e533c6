"""Public names that now live in a package above this one."""

from clue_print import write_pdf

__all__ = ["write_pdf"]
