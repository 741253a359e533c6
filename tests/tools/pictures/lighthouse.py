"""Draws the artwork of the lighthouse edition, in rulesets/art/lighthouse. Needs Chromium."""

import math
import shutil
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import sync_playwright

from clue_core import load_ruleset

OUT = Path(__file__).parents[3] / "rulesets" / "art" / "lighthouse"
NAVY, SEA, SHALLOW, PALE, WHITE = "#1d3557", "#5fb0c9", "#96d0de", "#c4e4ec", "#fffdf7"
RED, SUN, SAND, GRASS, ROCK = "#c9372c", "#f6c453", "#f1dfb0", "#a9c67e", "#56657a"
WOOD, BROWN, STEEL, ROSE = "#c99a62", "#7b4f2e", "#aab7c4", "#f4b9a4"


def path(d, fill="none", stroke="none", weight=1):
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{d}" fill="{fill}" stroke="{stroke}" stroke-width="{weight}" {ends}/>'


def line(d, stroke=NAVY, weight=1):
    return path(d, "none", stroke, weight)


def rect(x, y, width, height, fill, round=0):
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{round}" fill="{fill}"/>'


def disc(x, y, across, fill, down=None):
    return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down or across}" fill="{fill}"/>'


def moved(x, y, *parts, scale=1, turn=0):
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{"".join(parts)}</g>'


def swell(y, fill, step=20, shift=0, width=200):
    """The sea from some height down."""
    crests = f"q{step / 2} {step / 3} {step} 0" * (width // step + 2)
    return path(f"M{-shift} {y}{crests}v300H{-shift}z", fill)


def gannet(x, y, scale=1, colour=WHITE):
    return moved(x, y, line("M-7 0q4-4 7 1q3-5 7-1", colour, 1.1), scale=scale)


def tower(x, y, scale):
    """The lighthouse, standing on a point. Its lamp is out."""

    def band(top, foot):
        upper, lower = 9 + (top + 80) / 16, 9 + (foot + 80) / 16
        return f"M{-upper} {top}H{upper}L{lower} {foot}H{-lower}z"

    parts = [path(band(-80, 0), WHITE), path(band(-66, -50) + band(-33, -17), RED)]
    parts += [rect(-7, -95, 14, 14, NAVY), line("M-2.4-94v12M2.4-94v12", STEEL, 0.7)]
    parts += [path("M-9.5-95Q0-108 9.5-95z", RED), line("M0-101v-5", RED, 1.2)]
    parts += [rect(-13, -82, 26, 3, RED, 1), line("M-12.5-82v-5h25v5", RED, 0.8)]
    parts += [rect(-1.8, top, 3.6, 6, NAVY, 1.8) for top in (-76, -45)]
    return moved(x, y, *parts, rect(-3.4, -11, 6.8, 11, NAVY, 1), scale=scale)


def schooner(x, y, scale, turn):
    rig = line("M-8 0V-40M10 0V-34M22-2l10-5", NAVY, 1.1)
    sails = path("M-10-4V-36L-21-31L-26-4zM8-4V-31L-4-27L-6-4zM12-4V-30L29-7z", WHITE)
    hull = path("M-28-2H26L18 9H-23z", NAVY) + line("M-25 1.5H21", RED, 1.2)
    return moved(x, y, rig, sails, hull, path("M-8-40l8 2-8 2z", RED), scale=scale, turn=turn)


def cover():
    sky = ("#35608f", "#5a84ac", "#8fb0c6", "#e7c9b6", ROSE)
    return [
        *(rect(0, top, 190, 208, fill) for top, fill in zip((0, 34, 64, 92, 116), sky, strict=True)),
        disc(44, 42, 17, WHITE), disc(39, 38, 3.4, "#ece6d6"), disc(50, 49, 2.2, "#ece6d6"),
        *(disc(x, y, 0.7, WHITE) for x, y in ((12, 12), (78, 16), (96, 30), (160, 10), (176, 28), (20, 27))),
        rect(44, 52, 46, 6, "#8fb0c6", 3), rect(146, 82, 50, 6, "#e7c9b6", 3), rect(-6, 106, 48, 6, ROSE, 3),
        swell(138, "#3f86a8", 14),
        schooner(42, 146, 1.05, -17),
        path("M8 166l9-15 7 7 6-5 9 13zM48 166l9-13 6 5 5-3 7 11z", ROCK),
        swell(157, "#4f9dbb", 18, 6),
        tower(128, 134, 1.12),
        rect(146, 121, 22, 14, WHITE), path("M143 122l5-9h18l5 9z", RED), rect(153, 125, 4, 4, SUN),
        path("M78 190l10-28 9-6 5-17 10-7h60l10 10 8 20v28z", ROCK),
        path("M100 143l2-4 10-7h60l8 8-17-1-12 4-22-4-16 5z", GRASS),
        path("M132 190l6-30 12-8 6 20 14-14 8 32zM92 190l12-26 8 26z", "#45526a"),
        swell(178, SEA, 22, 3), swell(194, SHALLOW, 26, 14),
        gannet(84, 78), gannet(98, 66, 0.7), gannet(166, 54, 0.9),
    ]  # fmt: skip


def back():
    """Waves all over, so that a crooked cut does not show, and a lifebelt in the middle."""
    scales = (
        moved(column * 14 + row % 2 * 7, row * 5, disc(0, 0, 7.4, PALE), disc(0, 0, 6.2, SEA), disc(0, 0, 4.4, SHALLOW), disc(0, 0, 2.4, PALE))
        for row in range(21)
        for column in range(6)
    )  # fmt: skip
    belt = '<circle r="16.5" fill="none" stroke="{}" stroke-width="6" {}/>'
    quarters = f'stroke-dasharray="{math.pi * 33 / 8}" transform="rotate(22.5)"'
    middle = [disc(0, 0, 20.3, NAVY), tower(0, 11, 0.21), path("M-11 9.5h22l-6 5h-10z", ROCK)]
    middle[1:1] = [disc(0, 0, 14, "#5a84ac")]
    return [*scales, moved(35, 47, *middle, belt.format(WHITE, ""), belt.format(RED, quarters))]


def board():
    """The rock from above, ten units to a cell."""
    layout, random = load_ruleset("lighthouse").layout, Random(1)

    def cells(some):
        return "".join(f"M{column * 10} {row * 10}h10v10h-10z" for row, column in sorted(some))

    def floor(room, fill):
        return path(cells(layout.rooms[room]), fill, fill, 0.2)

    def cask(x, y):
        return disc(x, y, 3.2, BROWN) + disc(x, y, 2.5, WOOD) + disc(x, y, 0.5, BROWN)

    land = cells(layout.corridor.union(*layout.rooms.values()))
    rough = '<filter id="rough"><feTurbulence baseFrequency="0.07" type="fractalNoise"/><feDisplacementMap in="SourceGraphic" scale="7" xChannelSelector="R" yChannelSelector="G"/></filter>'
    shores = ((SHALLOW, 21), (WHITE, 13), (SAND, 11), (GRASS, 4))
    ripples = (
        line(
            f"M{random.uniform(0, 205)} {random.uniform(2, 148)}q1.5 1.5 3 0q1.5 1.5 3 0", PALE, 0.4
        )
        for _ in range(170)
    )
    rose = (
        moved(
            0,
            0,
            path("M0-10l2 8-2 2z", RED if turn == 0 else NAVY),
            path("M0-10l-2 8 2 2z", WHITE),
            turn=turn,
        )
        for turn in (90, 180, 270, 0)
    )
    steps = (moved(0, 0, line("M9 0h8", "#c79a2e", 0.5), turn=turn) for turn in range(0, 360, 15))
    return [
        rect(0, 0, 210, 150, SEA), *ripples, rough,
        f'<g filter="url(#rough)">{"".join(path(land, fill, fill, wide) for fill, wide in shores)}</g>',
        path(cells(layout.corridor), SAND, SAND, 0.2),
        floor("Cottage", "#efcf9f"), line("M40 15h50M30 25h60M30 35h60M40 20h50M30 30h60", "#dcb67f", 0.4),
        rect(32, 22, 9, 16, WHITE, 1), rect(32, 27, 9, 11, RED, 1), disc(82, 26, 4, BROWN), disc(82, 26, 1.5, STEEL),
        floor("Chapel", "#dcd3ea"), rect(137, 11, 6, 29, RED), rect(134, 3, 12, 5, WHITE), line("M140 4v3M139 5h2", SUN, 0.7),
        *(rect(x, y, 11, 1.8, BROWN, 0.6) for x in (124, 146) for y in (14, 33, 36.5)),
        floor("Oil Store", "#e9b99a"), *(cask(x, y) for x, y in ((5, 75), (5, 84), (12, 85), (19, 85), (15, 65), (54, 65), (47, 65), (54, 85))),
        floor("Fog Station", "#d5dde4"), path("M186 83.5h8q8 0 13-4v10q-5-4-13-4h-8z", "#d8a531"), disc(184, 84.5, 3.6, ROCK), disc(155, 65, 2.6, ROCK), disc(155, 65, 1.8, WHITE),
        floor("Lamp Room", "#fbe9a9"), moved(105, 75, disc(0, 0, 17, "#f6d776"), *steps, disc(0, 0, 9, RED), disc(0, 0, 7, NAVY)),
        floor("Boathouse", "#d9b98c"), line("M120 115h60M120 120h60M120 125h60M120 130h60M120 135h60", "#c4a070", 0.4),
        path("M124 131h18q7 1 10 3.5q-3 2.5-10 3.5h-18z", WHITE, RED, 0.9), line("M131 131.5v6M139 131.5v6M172 112l6 14M175 112l3 10", BROWN, 0.9),
        floor("Sea Cave", "#8d99a8"), path("M52 150q-4-14 4-20t20-2q10 8-2 11t-6 11z", SEA, PALE, 0.8),
        *(disc(x, y, size, ROCK, size * 0.7) for x, y, size in ((34, 114, 3), (39, 113, 2), (35, 126, 2.6), (85, 125, 3), (86, 135, 2))),
        schooner(198, 24, 0.3, -20), path("M188 28l3-4 3 3 3-2 4 4zM200 30l3-4 4 4z", ROCK),
        moved(14, 136, disc(0, 0, 7, PALE), *rose), gannet(196, 132, 0.5), gannet(202, 140, 0.35), gannet(12, 22, 0.45),
    ]  # fmt: skip


def card(sky, *parts):
    return [rect(0, 0, 100, 100, sky), disc(50, 48, 37, "#ffffff66"), swell(84, SEA, 17), *parts]


def person(sky, coat, skin, behind, front):
    return card(
        sky, behind,
        path("M16 100q2-26 24-29h20q22 3 24 29z", coat), rect(44, 60, 12, 15, skin, 5),
        disc(34, 48, 3.4, skin), disc(66, 48, 3.4, skin), disc(50, 47, 16, skin, 19),
        disc(43.5, 46, 1.6, NAVY), disc(56.5, 46, 1.6, NAVY), line("M50 47l-2 6h3.5", "#00000055", 1),
        front,
    )  # fmt: skip


CARDS = {
    "flint": person(PALE, "#e9b824", "#eab896", "",
        path("M34 49q3 8 9 6.5t14 0t9-6.5q2 27-16 29t-16-29z", "#e6e9ec") + line("M46 60h8")
        + path("M33 36q0-18 17-18t17 18l10 9q-27-11-54 0z", "#e9b824") + line("M33 34q17-5 34 0", "#b98a10", 1.2)
        + line("M40 42.5l6 .5M54 43l6-.5", WHITE, 1.8) + line("M50 80v20", "#b98a10")),
    "samphire": person(ROSE, NAVY, "#c98e68", disc(50, 47, 22, "#3fa561", 26),
        path("M33 46q0-21 17-21t17 21q-11-4-17-13q-6 9-17 13z", "#2b2b33") + line("M45.5 58.5q4.5 1.6 9 0", RED, 1.6)
        + path("M30 62q20 20 40 0l11 20-31 16-31-16z", "#3fa561") + line("M24 81l26 13 26-13", WHITE, 0.8) + disc(50, 77, 3, SUN)),
    "rust": person(PALE, NAVY, "#f0b08c", "",
        path("M34 44q3 18 9 18h14q6 0 9-18q4 27-16 28t-16-28z", "#d2502e") + path("M39 58q6-7 11-3q5-4 11 3q-7 1-11-1q-4 2-11 1z", "#d2502e")
        + path("M33 33l-4-9q21-11 42 0l-4 9z", WHITE) + path("M33 31h34v5q-17 7-34 0z", NAVY) + disc(50, 27, 2.8, SUN)
        + line("M40 41.5l6 2M54 43.5l6-2", "#d2502e", 1.8) + line("M54 60l12 5", BROWN, 1.6) + rect(65, 58, 6, 8, BROWN, 2)
        + "".join(disc(x, y, 1.7, SUN) for x in (43, 57) for y in (80, 88))),
    "gull": person("#b9b0d8", "#2b2b33", "#f3cdb4", disc(50, 45, 20, "#e6e9ec", 10),
        rect(42, 69, 16, 5, WHITE, 1) + path("M45 73h4l-1 12h-5zM51 73h4l2 12h-5z", WHITE)
        + disc(50, 33, 27, "#2b2b33", 4) + path("M36 33q0-14 14-14t14 14z", "#2b2b33")
        + line("M46 60q4-2 8 0M40 42.5l6-1.5M54 41l6 1.5") + disc(40, 54, 2.8, ROSE) + disc(60, 54, 2.8, ROSE)),
    "marine": person(SUN, "#3479d0", "#9a6444", disc(50, 42, 20, "#2b2b33", 19) + disc(50, 20, 8, "#2b2b33"),
        path("M33 42q4-18 20-16t14 16q-14-2-20-9q-5 7-14 9z", "#2b2b33") + line("M46 58q5 3 9-1", WHITE, 1.3)
        + line("M38.5 46a5 5 0 1 0 10 0a5 5 0 1 0-10 0M51.5 46a5 5 0 1 0 10 0a5 5 0 1 0-10 0M48.5 46h3", WHITE, 1)
        + path("M40 70l10 8 10-8 3 5-13 7-13-7z", WHITE) + rect(41, 83, 8, 12, NAVY, 2) + rect(51, 83, 8, 12, NAVY, 2) + rect(46, 85, 8, 3, NAVY)),
    "boathook": card(PALE, moved(50, 50, line("M0 52V-18", WOOD, 4.5), line("M0 30v8M0 42v2", RED, 4.5),
        line("M0-14V-42M0-24q14-8 14 4q0 5-4 7", ROCK, 3.6), rect(-3.4, -19, 6.8, 9, ROCK, 1), turn=38)),
    "blanket": card(SUN, line("M0 20q50 8 100 0", NAVY, 0.9), path("M24 22q26 4 52 0l3 46q-8 5-14 1t-15 1t-15 0t-14-2z", "#7d93a8"),
        line("M25 56q25 5 51 0M25 61q25 5 51 0", RED, 2.2), path("M42 38l6-6 5 3 7-1-1 7 3 5-8 3-5-2-7 1 2-5z", "#2b2b33"),
        rect(29, 18, 3, 10, WOOD, 1), rect(68, 18, 3, 10, WOOD, 1),
        *(moved(x, y, path("M0 0q5 7 0 7t0-7z", "#3f86a8")) for x, y in ((32, 73), (52, 76), (70, 72)))),
    "trimmer": card(ROSE, moved(50, 48, *(moved(0, 0, path("M-2.6 4Q-4-20 0-36Q4-20 2.6 4z", fill),
        line("M0 2v16M0 18a7 7 0 1 0 .1 0", "#b98a10", 3), turn=turn) for turn, fill in ((-20, ROCK), (20, STEEL))), disc(0, 0, 2, NAVY), turn=30)),
    "mallet": card(PALE, moved(50, 50, rect(-3.6, -30, 7.2, 72, WOOD, 3), rect(-23, -26, 46, 24, BROWN, 4),
        rect(-18, -26, 3.6, 24, STEEL), rect(14.4, -26, 3.6, 24, STEEL), line("M-9-19h16M-6-13h15M-10-8h12", WOOD, 0.7), turn=35)),
    "salvage": card(ROSE, moved(50, 58, rect(-26, -30, 52, 24, "#5c3a22", 9), disc(0, -6, 22, SUN, 9), rect(-27, -6, 54, 32, BROWN, 2),
        rect(-20, -6, 4, 32, STEEL), rect(16, -6, 4, 32, STEEL), rect(-4, -6, 8, 10, SUN, 2), disc(0, -1, 1.4, NAVY),
        *(disc(x, y, 2.6, "#d8a531") for x, y in ((-12, -9), (0, -12), (11, -9))), turn=-7), swell(80, "#4f9dbb", 17, 8)),
    "love": card(PALE, line("M50 24v48M39 30h22M24 58q6 18 26 18t26-18M24 58l-3 7M24 58l7 2M76 58l3 7M76 58l-7 2M50 14a4.5 4.5 0 1 0 .1 0", NAVY, 3.4),
        path("M50 66C26 50 32 36 42 36q6 0 8 6q2-6 8-6c10 0 16 14-8 30z", "#d6456a")),
    "revenge": card("#8fb0c6", path("M52 38L38 62h11l-6 22 22-30H54l8-16z", SUN),
        *(disc(x, y, size, NAVY) for x, y, size in ((30, 35, 11), (46, 27, 15), (63, 31, 12), (73, 37, 9))), rect(30, 34, 43, 12, NAVY),
        line("M30 52l-4 10M70 52l-4 10M24 66l-2 6M74 64l-3 8", WHITE, 1.3)),
    "brandy": card(SUN, moved(50, 52, path("M-20-28h40q12 28 0 56h-40q-12-28 0-56z", "#b56a2b"), line("M-9-28q-5 28 0 56M9-28q5 28 0 56", BROWN, 0.8),
        line("M-22-18h44M-22 18h44", NAVY, 3), line("M-15-4l7 8m0-8l-7 8M-3.5-4l7 8m0-8l-7 8M8-4l7 8m0-8l-7 8", WHITE, 1.6), turn=10), swell(78, "#4f9dbb", 17, 8)),
}  # fmt: skip


def main():
    drawings = {name: (parts, 100, 100, 6) for name, parts in CARDS.items()}
    drawings |= {"cover": (cover(), 190, 215, 8), "back": (back(), 70, 94, 10)}
    drawings |= {"board": (board(), 210, 150, 10)}
    OUT.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (parts, width, height, scale) in drawings.items():
            page.set_viewport_size({"width": width * scale, "height": height * scale})
            svg = (
                f'<svg viewBox="0 0 {width} {height}" style="display:block">{"".join(parts)}</svg>'
            )
            page.set_content(f'<body style="margin:0">{svg}')
            picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
            few = picture.quantize(
                96 if name == "board" else 40,
                Image.Quantize.MAXCOVERAGE,
                kmeans=2,
                dither=Image.Dither.NONE,
            )
            few.save(OUT / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
