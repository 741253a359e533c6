from .deck import mark_in_words

__all__ = ["mark_in_words"]
