"""The assistant by touch: a page that takes the notes of a cardboard game."""

from clue_web.assistant.routes import assistant_link

__all__ = ["assistant_link"]
