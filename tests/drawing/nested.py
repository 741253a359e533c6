"""Finds shapes inside groups."""

from clue_drawing import Group


def every(kind, shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from every(kind, shape.parts)
        elif isinstance(shape, kind):
            yield shape
