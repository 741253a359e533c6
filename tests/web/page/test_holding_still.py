"""Whole games on a phone, with the screen looked at after every step. `in_sight.js` has the checks.

Each edition is played at both sizes, and the languages take turns.
"""

from pathlib import Path

import pytest

from clue_core import load_ruleset
from tests.steady import PATIENCE
from tests.web.browsing import PHONE, SMALL

HERE = Path(__file__).parent
SHIPPED = HERE.parents[2] / "rulesets"
SIZES = {360: PHONE, 320: SMALL}
VIGIL = """
extends = "classic"
counters.candles.start = 50
rules.Vigil = { on = "turn", do = [{ add = { candles = -1 } }] }
"""
# The rulesets, the width, the language, how many bots, and a seed that makes for a short game.
GAMES = [
    ("classic", 360, "en", 2, 16),
    ("classic german pass-a-card", 320, "de", 2, 9),
    ("cluedo together", 360, "fr", 2, 5),
    ("cluedo teams", 320, "es", 3, 5),
    ("orchid solo", 360, "es", 0, 7),
    ("orchid culprit", 320, "en", 5, 9),
    ("carnival", 360, "de", 3, 5),
    ("carnival", 320, "fr", 5, 18),
    ("frostbound", 360, "es", 2, 6),
    ("frostbound", 320, "de", 4, 16),
    ("lighthouse", 360, "fr", 2, 17),
    ("lighthouse", 320, "en", 3, 7),
    ("opera", 360, "en", 9, 9),
    ("opera", 320, "es", 9, 9),
    ("two-cards", 320, "fr", 2, 7),
]


@pytest.fixture
def phone(serve, visit):
    """A page whose person plays by themselves, once `playOn` is called."""

    def sit(rulesets, width, language, bots, seed):
        rules = [part for name in rulesets.split() for part in ("--ruleset", name)]
        players = ("--players", "human" + ",logic" * bots, "--seed", seed)
        server = serve(*rules, "--set", f"language={language}", *players)
        page = visit("about:blank", SIZES[width])
        page.add_init_script(f"window.patience = {PATIENCE}")
        for script in ("in_sight.js", "tapping_player.js"):
            page.add_init_script(path=HERE / script)
        page.goto(next(iter(server.links.values())))
        # Painting would cost more than all the rest, and the checks need only the layout.
        page.evaluate("document.documentElement.style.opacity = 0")
        return page

    return sit


@pytest.mark.parametrize(("rulesets", "width", "language", "bots", "seed"), GAMES)
def test_all_is_in_sight_at_every_step(phone, rulesets, width, language, bots, seed):
    page = phone(rulesets, width, language, bots, seed)
    report = page.evaluate("playOn(view => view.table.ended)")
    assert report["faults"] == {}
    assert len(report["done"]) >= 3
    assert page.get_attribute("html", "lang") == language


def test_every_shipped_edition_is_played_at_both_sizes():
    files = SHIPPED.glob("*.toml")
    editions = {it.stem for it in files if "\nname = " in it.read_text(encoding="utf-8")}
    editions -= {name for name in editions if load_ruleset(name).language != "en"}
    played = {(rulesets.split()[0], width) for rulesets, width, *_ in GAMES}
    assert {(name, width) for name in editions for width in SIZES} <= played
    assert "opera" in editions


def test_each_check_can_fail(phone, write):
    write("vigil.toml", VIGIL)
    page = phone("vigil.toml", 360, "en", 2, 16)

    def faults_with(selector, **styles):
        return page.evaluate(
            """async ([selector, styles]) => {
              const { view } = await import(new URL("../../static/js/view.js", location));
              const { style } = document.querySelector(selector), before = style.cssText;
              Object.assign(style, styles);
              const faults = faultsInSight(view);
              style.cssText = before;
              return faults.join(" | ");
            }""",
            [selector, styles],
        )

    page.evaluate("playOn(view => view.question?.ask.move)")
    assert faults_with("#board") == ""
    assert "the board has moved" in faults_with("#board", marginTop="2px")
    assert "not half of the screen" in faults_with("#board", height="200px")
    hidden = faults_with("#dock", position="fixed", inset="0")
    assert "out of sight: my token" in hidden
    assert f"out of sight: {page.get_attribute('.lit', 'data-place')}" in hidden
    assert "too small to tap" in faults_with("#board > svg", scale="0.2")
    assert "too small to tap" in faults_with("#actions button", height="20px", minHeight="0")
    assert "clipped: Choose where" in faults_with("#prompt", overflow="hidden", height="8px")
    assert "overlapped: " in faults_with("#tabs button", marginRight="-90px")
    assert "broken: Choose" in faults_with("#prompt", maxWidth="30px")
    assert "overlapped: " in faults_with(
        "[data-label=name]", transform="scale(1, 40)", transformBox="fill-box"
    )
    page.evaluate("playOn(view => view.events.findLast(it => it.said).story.whole)")
    assert "Vigil, which has just happened" in faults_with("#news-items", display="none")
    page.evaluate("playOn(view => document.querySelector('.shown'))")
    assert "which was shown to me" in faults_with(".shown", display="none")
