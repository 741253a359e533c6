"""The seven suspects, each dressed in the colour of their card.

A portrait runs from -50 to 50 across and from 0 to 100 down. Its head is drawn apart, round the
point between the eyes, since a token shows the head alone.
"""

# ruff: noqa: E501 (an outline is one string)
# fmt: off

from typing import NamedTuple

from clue_drawing.illustrations.ink import (
    GOLD,
    INK,
    IRON,
    IVORY,
    LEAF,
    WALNUT,
    WINE,
    both,
    dark,
    dot,
    flat,
    light,
    line,
    oval,
    put,
    rect,
    solid,
)
from clue_drawing.palette import blend
from clue_drawing.shapes import Curve, Disc, Group, Shape

_SILVER, _BLACK = "#dcdde2", "#2a2430"


class Portrait(NamedTuple):
    body: list[Shape]
    head: list[Shape]
    tilt: float  # Of the head, clockwise in degrees.
    in_front: list[Shape]  # What is held, or would stick out of a token.

    def whole(self) -> list[Shape]:
        return [*self.body, put(0, 42, self.head, 1.12, self.tilt), *self.in_front]


def _shade(skin: str) -> str:
    return blend(skin, "#7a2f22", 0.22)


def _face(half: str, skin: str, ears: float = 0) -> list[Shape]:
    ear = f"M{ears - 1} -1q4-4 4.4 1q0 6-5 8"
    return [*([solid(both(ear), _shade(skin))] if ears else []), solid(both(half), skin)]


def _cheeks(skin: str, x: float, y: float, size: float) -> Curve:
    return flat(oval(x, y, size, size * 0.7) + oval(-x, y, size, size * 0.7), blend(skin, "#e2404a", 0.24))


def _eyes(iris: str, lid: str, gaze: float, droop: float, lashes: bool = False) -> list[Shape]:
    """`gaze` is how far to the right they look, and `droop` how far the lids have sunk."""
    edge = f"M2.8 0.3Q6.8 {2 * droop - 4.4:g} 11 0"
    eyes: list[Shape] = [Curve(both("M2.8 0.3Q6.8-4.4 11 0Q7 3.2 2.8 0.3"), IVORY, INK, 0.25)]
    for x in (gaze - 6.9, gaze + 6.9):
        eyes += [Disc((x, -0.2), 1.75, iris), Disc((x, -0.2), 0.95, INK), Disc((x + 0.6, -0.4), 0.38, IVORY)]
    return [*eyes, flat(both(f"{edge}Q7-6.6 2.8 0.3"), lid), line(both(edge + ("l1.5-1.1" if lashes else "")), INK, 0.95 if lashes else 0.7)]


def _lips(y: float, colour: str, smirk: float = 0, size: float = 1) -> Group:
    mouth = [
        Curve(both("M0-1.3Q1.3-2.9 2.6-1.6Q3.8-.5 5.2-.4Q3.4 3 0 3"), colour, dark(colour, 0.4), 0.25),
        line("M-5.4-.5Q-2.4.7 0 .4Q2.6.7 5.6-.7", dark(colour, 0.65), 0.5),
        line("M-1.4 1.7h1.8", light(colour, 0.5), 0.5),
    ]
    return put(0.3, y, mouth, size, smirk)


def _neck(skin: str, width: float) -> list[Shape]:
    return [solid(rect(-width, 56, 2 * width, 26), skin), flat(f"M{0.3 - width} 58v8Q0 76 {width - 0.3} 68V58z", _shade(skin))]


def _beads(drop: float, across: float, top: float, count: int, colour: str = IVORY) -> list[Shape]:
    places = (2 * n / (count - 1) - 1 for n in range(count))
    return [dot(across * t * (1.5 - t * t / 2), top + drop * (1 - t * t), 1.25, colour) for t in places]


def _plume(colour: str, vein: str) -> list[Shape]:
    """A feather that grows upwards from (0, 0)."""
    return [
        solid("M0 0C-6-8-7-20 1-27C6-31 13-29 14-23C10-25 8-22 7-17C6-10 4-4 0 0z", colour),
        line("M0 0C0-12 0-23 9-27M0-8l-3-4M.6-14l-3-5M.5-8l4-4M1.5-16l4-3", vein, 0.45),
    ]


def scarlett(colour: str) -> Portrait:
    """A flapper with a black bob, who has just thought of something."""
    skin = "#f8d9c0"
    body: list[Shape] = [
        solid(both("M0 56H6V69Q7 75 17 77Q29 78 31 88L33 101H0"), skin),
        flat("M-5.7 58v8Q0 74 5.7 68V58z", _shade(skin)),
        line(both("M4 79q5-1.4 10-.4"), _shade(skin)),
        solid(both("M0 98Q8 90 15 86L17 77L20.5 77.5Q20 90 25 101H0"), colour),
        line(both("M3 100Q10 93 17 89.5"), GOLD, 0.7),
        solid(both("M15 101Q21 89 30 84.6Q35 83 37 89Q39 95 39 101z"), _BLACK),
        line(both("M22 100Q26 92 33 88.6M30 100q2-5 5-7"), "#6b6480"), line(both("M17 100Q22 90 30.6 86"), GOLD),
        *_beads(7, 7, 71, 9), *_beads(21, 10, 74, 19),
    ]
    head: list[Shape] = [
        solid(both("M0-25C14-25 21-15 21-2C21 6 23 11 20 16Q16 20 8 18H0"), _BLACK),
        *_face("M0-18C10-18 15-12 15-2C15 9 11 15 6 19.4Q3 22 0 22", skin),
        _cheeks(skin, 9, 7.5, 3.4), *_eyes("#3f7d5b", "#b98a94", 1.5, 0.8, lashes=True),
        line("M-12-4.6Q-8-7-3.2-4.8M3.2-5.4Q8-8.8 12-5.4", INK, 0.65),
        line("M1.4 2Q1.8 5.6 2.6 7.4Q1.6 9.2-1 8.6", dark(_shade(skin)), 0.5),
        _lips(14, "#c8102e", -6), Disc((-7.4, 11.4), 0.55, INK),
        solid(both("M0-8.6Q8-9.6 13-7.6C15 0 15 7 9.6 10.4C17 13 20 4 19-6C18-18 11-23 0-23"), _BLACK),
        line("M-13-19Q-8-23-2-22.6M18.6 2q1 6-1 11M-18.6 2q-1 6 1 11", "#6b6480", 0.9),
        solid(both("M0-17Q12-17 19.6-12.6L20.8-7.6Q12-12.4 0-12.4"), colour),
        line(both("M0-14.7Q12-14.7 20-10.2"), GOLD, 0.5), dot(13.5, -13, 3.2, GOLD), dot(13.5, -13, 1.6, IVORY),
    ]
    return Portrait(body, head, -5, [put(15, 23, _plume(colour, dark(colour, 0.4)), 0.78, 22)])


def mustard(colour: str) -> Portrait:
    """An old soldier behind a monocle and a great moustache, who will not have it."""
    skin = "#efb694"
    body: list[Shape] = [
        solid(both("M0 66H12Q18 73 34 76Q42 78 44 88L46 101H0"), colour),
        line(both("M35 86l-1 15") + "M0 76V101", dark(colour, 0.5)),
        solid("M-27 75L-19 73L14 101H0z", WALNUT), solid("M-13 83l3-3 5 4-3 3.4z", GOLD),
        solid(both("M0 76L12.6 73L13 63H0"), dark(colour, 0.15)), solid(both("M4 75L12 73V68L4 70z"), WINE),
        solid(both("M20 72.6L39 76Q44 78 44 82L19 76.6z"), WINE), line(both("M34 80.6v4M36.4 81v4.4M38.8 81.6v4.4M41.2 82v4.4M43.4 82.6v4"), IVORY, 1.2),
        dot(2.6, 82, 1.4, IVORY),
        *(part for x, ribbon in ((14, WINE), (20, "#2b5c9c"), (26, LEAF)) for part in (solid(f"M{x - 2.3:g} 84h4.6v5l-2.3 2-2.3-2z", ribbon), line(f"M{x} 84.6v5", IVORY, 0.9), dot(x, 93.4, 2.4, _SILVER))),
    ]
    head: list[Shape] = [
        *_face("M0-18C11-18 16-12 16-2C17 6 19 13 15 18Q9 24.5 0 24.5", skin, 16),
        solid(both("M13-10H17.6Q18 0 16.6 7L13.4 5Q15-2 13-10z"), _SILVER),
        _cheeks(skin, 10.5, 7.5, 4), *_eyes("#5b86b0", _shade(skin), 0, 0.45),
        line(both("M4 3q3 1.6 6 0") + "M-4 21q4 1.6 8 0", dark(_shade(skin), 0.15), 0.45),
        solid("M-1.6-2.4Q-7-4.4-13.6-3Q-12-8-6-6.8Q-3-6-1.6-2.4zM2-5Q6-11 14-7Q8-7.4 2-5z", IVORY),
        Disc((7, 0), 5, None, INK, 1.3), Disc((7, 0), 5, None, GOLD, 0.7), line("M11.4 2.6Q15 8 15 14", GOLD, 0.5),
        line("M-3.4 17.6Q0 16 3.4 17.6", dark(skin, 0.6), 0.8),
        solid(both("M0 9.4C5 7 9 11 14 11Q18 11 19.6 6.6C22 13 17 17.4 11 16.8Q4 16.4 0 13.4"), IVORY),
        line(both("M3 11.4Q8 15 14 14.4M8 11.6q4 2 8 1"), "#b5b0a6", 0.4),
        solid("M-1.8 1Q-2 4-3.8 6.6Q-5 10-2 10Q0 11.4 2 10Q5 10 3.8 6.6Q2 4 1.8 1", blend(skin, "#e2404a", 0.25)),
        solid(both("M0-29C10-29 22-26 22.6-21Q21-18 16.6-16H0"), colour),
        solid(both("M0-19.6Q10-19.6 17-17V-11.6H0"), WINE),
        solid(both("M0-14.4Q11-14.4 17.4-11.6Q13-8.4 0-9"), "#4a2c1c"), line("M-10-12.4q5-1 9-.8", "#9a7358", 0.7),
        solid(both("M0-26.4l1.4 2.6 2.4-1.6-.8 4.4H0"), IVORY), dot(0, -17.4, 1.5, GOLD),
    ]
    return Portrait(body, head, 0, [])


def white(colour: str) -> Portrait:
    """The housekeeper, who has seen everything and approves of none of it."""
    skin, dress = "#f3cdb4", "#434857"
    frill = "q5-1 5.4-5q4-3 2-7q3-4-.4-7"
    body: list[Shape] = [
        solid(both("M0 68H9Q16 75 28 77Q41 78 41 92L42 101H0"), dress),
        solid(both(f"M24 99{frill}q0-5-6-4.4L21 76z"), colour),
        solid(both("M0 89H14L16 74.6L24 76L24 101H0"), colour), line(both("M0 93H14M19 80l-1 21"), dark(colour, 0.2), 0.5),
        solid(both("M0 76Q3 84 9 82Q15 80 13 73L9 65H0"), colour),
        solid(oval(0, 77, 3, 3.8), GOLD), flat(oval(0, 77, 1.9, 2.7), "#c9705c"), Disc((0, 76.8), 1, IVORY), dot(0, 85, 1, _SILVER),
    ]
    head: list[Shape] = [
        solid(both("M0-29q4-2.4 7 .6q5-1.4 7 3q5 0 5.4 5q4.6 2 2.6 7q3 4-1 7H0"), colour),
        line(both("M7-28l-1.6 4M14-25l-2.6 3.6M19.4-20.4l-3.4 2.4"), dark(colour, 0.3), 0.45),
        solid(both("M0-23C13-23 20-15 20-5Q21 3 16 6H0"), "#b9b9c2"),
        *_face("M0-15C6-9 12-9 15-4C17 4 17 11 13 16.4Q8 23 0 23", skin),
        line(both("M0-22V-15M3-20Q9-13 18-10M9-20Q15-17 17-13M3-16Q10-9 18-5"), "#80808c", 0.45),
        _cheeks(skin, 10, 8.6, 4), *_eyes("#6c7f8c", _shade(skin), -1.5, 0.85),
        line("M-11.4-3.8Q-7-5-3-3.4M3-5.4Q7-9.4 11.4-5.4", "#6a6a74", 1),
        line(both("M4.4 9.6Q7.4 12.6 7 17M12 1.4l1.6 1") + "M-3.4 19.6q3.4 1.4 6.8 0", dark(_shade(skin), 0.1), 0.45),
        line("M-1.4 1Q-2 5-3.2 7.4Q-2.6 9.8 0 9.6Q2.4 9.8 3 8", dark(_shade(skin)), 0.55),
        flat("M-3.4 15Q0 12.6 3.4 15Q0 17.4-3.4 15", "#c9767a"), line("M-4.8 15.8Q0 14 4.6 15.4", "#6e3436", 0.65),
        line(both("M2.4 3H11.6Q11.4 7.6 7 7.6Q2.6 7.6 2.4 3Q1.4 1.8 0 1.8M11.6 3L15.6 0"), "#8a6420", 0.55),
        dot(-16.6, 8, 1.4, IVORY), dot(16.6, 8, 1.4, IVORY),
    ]
    key: list[Shape] = [line("M0 0V17M0 16h3.6M0 13h2.8", INK, 2.2), Disc((0, -3), 3, None, INK, 2.2), line("M0 0V17M0 16h3.6M0 13h2.8", GOLD, 1.2), Disc((0, -3), 3, None, GOLD, 1.2)]
    return Portrait(body, head, 3, [put(-8, 91, key, 0.6, 20)])


def green(colour: str) -> Portrait:
    """A parson, all innocence."""
    skin, grey = "#a66c47", "#cfcdc8"
    body: list[Shape] = [
        solid(both("M0 69H9Q15 76 28 78Q37 80 39 92L40 101H0"), dark(colour, 0.62)),
        *_neck(skin, 7.5), solid(both("M0 74Q6 74 9 71L12 101H0"), _BLACK),
        solid(both("M0 73.4Q5 73.4 8.4 70.4L9 75.4Q5 78.6 0 78.6"), IVORY),
        solid(both("M9 71Q13 75 20 76.6L23 101H10.6Q11.6 84 9 71z"), colour),
        line(both("M16.4 87v9M13.4 90h6"), GOLD, 1.4),
    ]
    head: list[Shape] = [
        *_face("M0-24C10-24 15-17 15-6C15 4 14 12 10 18.6Q6 24 0 24", skin, 15),
        line("M-8-19q4-3 9-2.6", light(skin, 0.35), 1.4),
        solid(both("M12.6-16q4-.4 4 3q2.6 2 1 5q1.4 3-1.4 5L14.4 1Q13-4 13.4-8Q12-12 12.6-16z"), grey),
        *_eyes("#4a2a18", _shade(skin), 1.3, 0),
        line(both("M2.6-7.6Q7-7.4 11.6-3.8"), grey, 1.5),
        line("M-6-12q6-2 12 0M-4.6-14.6q4.6-1.4 9 0" + both("M5.4 8.6Q8.6 11 8.6 14.4M4.4 3q3 1.4 5.6-.2"), dark(skin, 0.3), 0.45),
        line(both("M0 9.8Q1.4 9.8 2.2 8.8Q5 9 3.8 6.2") + "M1.8-1Q1.8 3 3 5.4", dark(skin, 0.55), 0.55),
        line("M-6 13.4Q0 17 6.4 12.8", INK, 0.7), line("M-2.4 17.4q2.6.9 5-.2", _shade(skin), 1),
        line("M-2.4 20.4q2.4 1 4.8 0", dark(skin, 0.3), 0.45),
    ]
    book: list[Shape] = [
        solid(rect(-8, -11, 17, 24, 1), IVORY), solid(rect(-9, -10, 16.6, 24, 1), WINE), line(rect(-6.6, -7.6, 12, 20), GOLD, 0.5), line("M-.6-5v9M-3.6-2h6", GOLD, 1),
        solid("M-13 14V3q0-2 2-2h6q2 1.4 0 3h2q2 1.6 0 3.2q2 1.6 0 3.2q1 2-2 3.6z", skin), line("M-9 4h4M-9 7.2h6M-9 10.4h6", INK, 0.4),
    ]
    return Portrait(body, head, 6, [put(-29, 90, book, 1, -12)])


def _peacock_feather(colour: str) -> list[Shape]:
    return [
        solid("M0 0C-2-8-7-14-6-21Q-5-28 0-30Q5-28 6-21C7-14 2-8 0 0z", "#2c9a8a"), line("M0 0V-16", IVORY, 0.4),
        flat(oval(0, -21, 4, 5.2), GOLD), flat(oval(0, -20.4, 2.8, 3.6), light(colour, 0.2)), Disc((0, -19.8), 1.7, "#1b2550"),
    ]


def peacock(colour: str) -> Portrait:
    """A grand lady in a turban, looking down her nose."""
    skin = "#f1cfb0"
    body: list[Shape] = [
        *(put(0, 92, _peacock_feather(colour), 1.35, turn) for turn in (-72, 72, -52, 52, -33, 33)),
        solid(both("M0 74H9Q17 78 27 80Q36 82 38 93L39 101H0"), colour),
        solid(both("M0 56H6.6V70Q8 76 15 78Q11 91 0 97"), skin), flat("M-6.3 58v8Q0 74 6.3 68V58z", _shade(skin)),
        solid(both("M0 97Q11 90 14 76L23 77Q21 94 6 101H0"), dark(colour, 0.4)), line(both("M20 79Q18 92 6 98.6"), GOLD),
        *_beads(2.6, 6.6, 69.6, 7), *_beads(3, 7.4, 72, 7), *_beads(7, 9.6, 75.6, 11),
        solid(both("M0 83l3.4 4L0 92"), GOLD), flat(both("M0 84.8l1.9 2.3L0 90"), colour),
    ]
    head: list[Shape] = [
        solid(both("M0-14H16q6 3 4 8q3 4-.4 7q1 5-5 5H0"), _SILVER), line(both("M16-7q3 1 2 4M16-1q2 1 1 4"), "#8d8f9c", 0.45),
        *_face("M0-18C10-18 14.6-12 14.6-2C15 7 11.6 14 7 19Q4 22.4 0 22.4", skin),
        flat(both("M6.6 7Q11 6.6 13.6 3.6Q13 10 6.6 7"), blend(skin, "#e2404a", 0.3)),
        *_eyes("#3b6ea8", light(colour, 0.45), -0.8, 1.25, lashes=True),
        line(both("M3-5.4Q7.4-10.4 12-5"), "#6a5a52", 0.65),
        line("M-1-2Q-3.4 3-3.4 6.6Q-1.6 8.4 0 7.8M1.4 7.8q1.4-.2 1.4-1.4", dark(_shade(skin)), 0.55),
        line(both("M4.4 9.4Q6.6 11.6 6.6 15"), _shade(skin), 0.45), _lips(14, "#a3274f", 4, 0.82),
        solid(both("M0-12Q9-11 16.6-4C23-12 20-28 0-28"), colour),
        line(both("M0-13Q12-14 18.6-10M0-14Q10-20 18-17.6M0-15Q5-24 12-24.6"), dark(colour, 0.4), 0.6),
        put(0, -15, _peacock_feather(colour), 0.62, 14), solid(oval(0, -14.6, 3.4, 4.2), GOLD), flat(oval(0, -14.6, 1.9, 2.6), "#2c9a8a"),
        line(both("M15.4 6v4"), GOLD), solid(both("M15.4 9.4q3.6 5.6 0 6.4q-3.6-.8 0-6.4"), colour),
    ]
    return Portrait(body, head, -3, [])


def plum(colour: str) -> Portrait:
    """A don with wild hair and a pipe, whose mind is elsewhere."""
    skin, hair = "#f5d2b2", "#b4592b"
    hairline = "M15-4Q12-10 11-15Q5-10-3-13L0-16Q-6-13-11-15Q-12-9-15-4"
    body: list[Shape] = [
        solid(both("M0 70H9Q16 76 28 78Q38 80 40 92L41 101H0"), colour), *_neck(skin, 6.6),
        solid(both("M0 75L8 70L13 78L10 101H0"), IVORY), solid(both("M0 94L11 80L13 101H0"), "#c9973f"), dot(0, 97.6, 0.9, WALNUT),
        solid(both("M9 71L19 78L17 83L21 85L9 101Q12 84 9 71z"), dark(colour, 0.3)),
        solid(both("M0 77.4L9 73.4Q11 78 9 83L0 79.4"), dark(colour, 0.15)), solid(rect(-2, 76, 4, 4.8, 1), colour),
        *(Disc(at, 0.7, IVORY) for at in ((-7, 76.6), (-6, 80), (7, 76.6), (6, 80))),
        solid("M-33 93l4-6 5 6z", IVORY), line("M-34 93h11"),
    ]
    head: list[Shape] = [
        solid("M-14 7Q-21 7-22 2L-19 1Q-26-2-25-8L-21-7Q-26-14-21-20L-19-17Q-18-26-9-27L-10-24Q-3-31 6-28L3-26Q13-29 18-22L15-22Q24-20 24-12L21-14Q27-7 24-1L21-4Q23 5 14 7z", hair),
        *_face("M0-19C10-19 14.6-13 14.6-3C14.6 7 12 13 7 19Q4 22 0 22", skin, 14.6),
        flat(f"{hairline}Q-19-20-6-22Q18-26 15-4z", hair), line(hairline),
        line("M-7-19q7-3 13-1M-20-11q0-4 3-6M18-17q3 4 2 8", light(hair, 0.3), 0.6),
        *_eyes("#6d7f3a", _shade(skin), -1.3, 0.1),
        line("M-11.6-7Q-8-10.6-3-8.4M3-6.4Q8-7.6 12-6", dark(hair, 0.2), 1.3),
        Disc((-7, 0), 5.3, None, INK, 1), Disc((7, 0), 5.3, None, INK, 1), line(both("M0-1.4q1 0 1.8.6M12.3-.6l2.7-.8"), INK, 0.9),
        line("M1 1Q2 5 3.4 8Q2 10.2-1.6 9.2", dark(_shade(skin)), 0.55),
        solid(both("M0 17.6Q3 17.6 5.4 16.6Q6 23 0 27"), hair), line("M-3.6 14.6Q1 16 5 13.8", "#6e3436", 0.7),
        solid(both("M0 11Q4 9.6 8.4 14Q3 14.2 0 12.6"), hair),
    ]
    pipe: list[Shape] = [
        line("M4 58.6Q10 59 12 64T20 68", INK, 1.7), solid("M17 60h8.6q1 10-4.4 10.4Q16.4 70 17 60z", WALNUT), solid(oval(21.3, 60, 4.3, 1.2), "#e8793a"),
        line("M23 56q5-2 5-6t5-6q5-3 2-8", IVORY, 1.1),
    ]
    return Portrait(body, head, -4, pipe)


def orchid(colour: str) -> Portrait:
    """A botanist with a test tube, who knows what is in it."""
    skin, hair = "#cf9668", "#33201c"
    body: list[Shape] = [
        solid(both("M0 72H8Q16 77 26 79Q35 81 37 92L38 101H0"), IVORY), *_neck(skin, 6),
        solid(both("M0 81L7 71L12 76L11 101H0"), colour), solid(both("M0 81L6.6 70L10.6 75L6 84z"), light(colour, 0.45)),
        dot(0, 87, 0.9, IVORY), dot(0, 93, 0.9, IVORY),
        solid(both("M10 73L19 79L16.6 84L20 86.6L7 101Q12 86 10 73z"), "#e9e6e0"),
        *(solid(oval(x, y, 4.4, 4), hair) for x, y in ((-20, 88), (-20.6, 82), (-20, 76), (-19, 70), (-17, 63), (-16, 57))),
        line("M-22 68q2 3 5 3M-23 74q2 3 5 3M-23.6 80q2 3 5 3M-23 86q2 3 5 3", "#7a564a", 0.6),
        solid("M-22 93Q-25 98-22 101H-16Q-16 97-18 93z", hair), solid(rect(-23, 91, 6, 2.6, 1), colour),
    ]
    petals = [put(0, 0, [solid("M0 0C-5-3-3.4-7.6 0-9C3.4-7.6 5-3 0 0z", colour), line("M0-2v-4", light(colour, 0.6), 0.6)], 1, turn) for turn in (0, 144, 216, 72, 288)]
    head: list[Shape] = [
        solid(both("M0-25C13-25 20-16 19.6-3Q19.6 10 12 15H0"), hair),
        *_face("M0-18C10-18 14.6-12 14.6-2C14.6 8 12 14 6.6 19Q3.4 21.6 0 21.6", skin),
        _cheeks(skin, 9.4, 7.6, 3.2), *_eyes("#5a3016", _shade(skin), 1.4, 0.5, lashes=True),
        line("M-11.8-4.4Q-8-6.4-3-4.4M3-5.4Q8-8.8 11.8-5.4", hair, 1.05),
        line("M1.4 1.6Q1.8 5 3 7.2Q2 9.2 0 9Q-2 9.2-2.6 7.8", dark(skin, 0.45), 0.5),
        _lips(13.8, "#a83d62", -5, 1.02), line("M6.6 11.6q1 .8.8 2", dark(skin, 0.35), 0.4),
        solid("M5-16C0-9-9-9-14-4L-15 6C-22-4-19-22-2-24C14-25 21-12 15 4C14-5 11-11 5-16z", hair),
        line("M2-19Q-6-13-14-11M0-22Q-9-20-13-15", "#7a564a", 0.7),
        put(14, -13, [*petals, dot(0, 0.4, 2.2, WINE), Disc((0, 0), 0.9, GOLD)], 1, 15), Disc((14.8, 9), 2.2, None, GOLD, 0.8),
    ]
    tube: list[Shape] = [
        solid("M-2.6-20V4q2.6 4 5.2 0V-20z", "#e4f3f4"), flat("M-2.2-11V4q2.2 3 4.4 0V-11z", "#79c143"), solid(rect(-3.6, -21, 7.2, 1.8, 0.8), IVORY),
        dot(1, -25, 1.4, "#b9e58f"), dot(-1.4, -29, 1, "#b9e58f"), dot(1.6, -33, 1.7, "#b9e58f"),
        solid("M3 16V9Q-2 8-3 5.4q-2-1.6-.4-3.2q-2-1.6-.2-3.2q-1.4-2.4 1.4-3H5Q10-2 10 6V16z", skin), line("M-3.4-1H3M-3.4 2.2H3M-3 5.4H3", INK, 0.4),
        solid(rect(1, 11, 11, 10), IVORY), dot(9, 14, 0.7, IRON),
    ]
    return Portrait(body, head, 4, [put(28, 85, tube, 1, 8)])
