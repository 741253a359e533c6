"""The page under a finger, on a small screen."""

import re
import signal

import pytest
from PIL import Image
from playwright.sync_api import expect

from clue_core import load_ruleset
from tests.web.browsing import (
    BOARD,
    LONG_MS,
    PHONE,
    READY,
    SMALL,
    axe,
    broken_words,
    hold_timers,
    release_timers,
)
from tests.web.serving import answers

SCARLETT, MUSTARD = "Miss Scarlett", "Colonel Mustard"
NAME_SIZES = """texts => texts.map(text => {
  const { a, b } = text.getScreenCTM();
  return Number(text.getAttribute("font-size")) * Math.hypot(a, b);
})"""
CROWDED = """
extends = "classic"
movement = { dice = "22", exact = false }
powers."Eavesdrop at the Door" = { uses = 1, do = [{ steps = 1 }] }
powers."One More Question" = { uses = 1, do = [{ steps = 2 }] }
powers."Up the Back Stairs" = { uses = 1, do = [{ steps = 3 }] }
"""
COUNT_ALERTS = """
  window.alerts = [];
  navigator.vibrate = () => alerts.push("buzz");
  OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => alerts.push("tone");
  document.hasFocus = () => false;
"""


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("size", [(375, 667), (360, 640)])
def test_nothing_moves_between_aiming_at_a_cell_and_walking_there(serve, sit, size):
    server = serve("--players", "human,human,expert", "--seed", 3)
    person = sit(
        server.links[SCARLETT],
        PHONE | {"viewport": dict(zip(("width", "height"), size, strict=True))},
    )
    page = person.page
    frame = page.locator("#board").bounding_box()
    person.press("roll")
    cell = page.locator(f'{BOARD} [data-place="2,16"]')
    spot, buttons = middle(cell), page.locator("#actions").bounding_box()
    page.touchscreen.tap(*spot)
    expect(page.locator("#callout")).to_contain_text("A square near the")
    assert middle(cell) == pytest.approx(spot, abs=0.1)
    assert (page.locator("#board").bounding_box(), page.locator("#actions").bounding_box()) == (
        frame,
        buttons,
    )
    page.touchscreen.tap(*spot)
    expect(page.locator(".lit")).to_have_count(0)
    assert answers() == [{"do": "roll"}, {"do": "move", "to": [2, 16]}]


def test_a_double_tap_never_lands_on_what_comes_next(serve, sit):
    server = serve("--players", "human,human", "--seed", 3, "--set", "movement.dice=8d1")
    person = sit(server.links[SCARLETT], PHONE)
    page = person.page
    page.dblclick(f"{READY}[data-do=roll]")
    page.hover(f"{READY}[data-do=move]")
    page.mouse.down(click_count=2)  # A second click so late that the next question is up.
    page.mouse.up(click_count=2)
    page.wait_for_selector(f"{READY}[data-do=towards]")
    hold_timers(page, 400)  # However slow the second click, it comes while the new sheet is deaf.
    page.dblclick("[data-do=towards]")
    hold_timers(page, LONG_MS)
    page.wait_for_selector("#sheet:not([aria-disabled=true]) [data-towards]")
    assert answers() == [{"do": "roll"}]

    page.keyboard.press("Escape")
    person.press("move")
    person.press("end")
    expect(page.locator("#sheet .reason")).to_contain_text("suggestion")
    assert answers() == [{"do": "roll"}, {"do": "move", "to": "Lounge"}]
    # An answer that was taken is no longer on offer, even while the stream is silent.
    page.route("**/answer", lambda route: route.fulfill(status=204))
    person.submit("anyway")
    expect(page.locator("[data-do=end]")).to_have_count(0)


def test_a_large_board_keeps_its_words_readable_and_is_pinched_and_dragged(serve, sit):
    server = serve("--ruleset", "opera", "--players", "human,logic,logic", "--seed", 1)
    page = sit(next(iter(server.links.values())), SMALL).page
    me = page.locator("[data-token].current")
    expect(me).to_be_in_viewport()
    assert min(page.eval_on_selector_all("[data-label=name] text", NAME_SIZES)) >= 9.4
    assert (
        min(page.eval_on_selector_all("[data-label=sign]:not(.tiny) text", NAME_SIZES), default=8)
        >= 8
    )

    passages = page.locator("[data-label=sign]", has_text=re.compile("^to ")).all()
    assert {sign.is_visible() for sign in passages} == {True}

    touches = page.context.new_cdp_session(page)

    def gesture(*steps):
        for kind, points in zip(("touchStart", "touchMove", "touchEnd"), (*steps, []), strict=True):
            fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
            touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        page.evaluate("new Promise(requestAnimationFrame)")
        return page.locator("[data-part=walls]").bounding_box()

    before = page.locator("[data-part=walls]").bounding_box()
    pinched = gesture([(140, 170), (180, 170)], [(80, 170), (240, 170)])
    assert pinched["width"] == pytest.approx(4 * before["width"], rel=0.01)
    assert page.locator(".tiny").count() == 0
    dragged = gesture([(160, 170)], [(210, 140)])
    assert (dragged["x"] - pinched["x"], dragged["y"] - pinched["y"]) == pytest.approx(
        (50, -30), abs=0.1
    )


def test_a_sheet_leaves_the_clock_and_the_notebook_and_keeps_its_picks(serve, sit):
    rules = (
        "--set",
        "movement.dice=8d1",
        "--set",
        "timer.turn=600",
        "--set",
        "timer.suggestion=300",
    )
    server = serve("--players", "human,human", "--seed", 3, *rules)
    person = sit(server.links[SCARLETT], PHONE)
    page = person.page
    picked = page.locator("#sheet [aria-pressed=true] b")
    page.click("#open-menu")
    person.press("roll")  # An open sheet hides no question.
    person.press("move")
    person.press("suggest")
    submit = page.locator("[data-submit=suggest]")
    page.wait_for_selector("#sheet:not([aria-disabled=true])")
    spot = middle(submit)
    person.name("Mrs. Peacock", "Candlestick")
    expect(page.locator(".sentence")).to_have_text(
        "“Mrs. Peacock with the Candlestick in the Lounge.”"
    )
    assert middle(submit) == spot
    page.locator("#clock").hover()  # It fails if anything covers the clock.
    assert axe(page) == []

    page.click("#tabs [data-tab=notebook]")
    page.locator('.cell[data-sign="."]').first.tap()
    page.click("#tabs [data-tab=table]")
    expect(submit).to_be_visible()
    page.reload()
    person.press("suggest")
    expect(picked).to_have_text(["Mrs. Peacock", "Candlestick"])

    page.route("**/answer", lambda route: route.abort(), times=1)
    person.submit("suggest")
    expect(page.locator("#trouble")).to_be_visible()
    server.process.send_signal(signal.SIGSTOP)
    release_timers(page)
    expect(submit).to_have_css("pointer-events", "none")
    expect(page.locator("#actions")).to_have_attribute("inert", "")
    hold_timers(page, LONG_MS)
    server.process.send_signal(signal.SIGCONT)
    expect(picked).to_have_text(["Mrs. Peacock", "Candlestick"])
    person.submit("suggest")
    expect(page.locator("#news .said")).to_contain_text(
        "You suggested Mrs. Peacock with the Candlestick in the Lounge."
    )


def test_long_names_stay_whole_and_every_column_fits_the_smallest_phone(serve, sit):
    names = {
        "Candlestick": "Weihnachtskerzen",
        "Lounge": "Wintergartensaal",
        "Rope": "Grandfathers Skipping Rope",
    }
    rules = [part for old, new in names.items() for part in ("--set", f"rename.{old}={new}")]
    server = serve("--players", "human" + ",logic" * 5, "--seed", 1, "--notes", "odds", *rules)
    person = sit(server.links[SCARLETT], SMALL)
    page = person.page
    page.click("#tabs [data-tab=hand]")
    assert broken_words(page, "#hand .card, #actions button") == []
    assert axe(page) == []
    page.click("#tabs [data-tab=notebook]")
    expect(page.locator('.cell[data-sign="."][data-owner=envelope]').first).to_contain_text("%")
    expect(page.locator(".legend")).to_contain_text("the chance that the card is there")
    expect(page.locator("thead th").last).to_be_in_viewport(ratio=0.99)
    assert broken_words(page, "#notebook [scope=row], #notebook .cell") == []
    assert axe(page) == []
    person.press("accuse")
    person.name(SCARLETT, "Weihnachtskerzen", "Wintergartensaal")
    assert broken_words(page, ".choice") == []
    person.submit("accuse")
    expect(page.locator(".confirm .card")).to_have_count(3)
    assert broken_words(page, ".confirm .card") == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_name_too_long_to_shrink_is_hyphenated_in_the_pages_own_font(serve, sit):
    long = "Donaudampfschifffahrtskapitänsmütze"
    rules = ("--ruleset", "german", "--set", f"rename.Seil={long}", "--seed", 1)
    person = sit(next(iter(serve("--players", "human,human", *rules).links.values())), SMALL)
    page = person.page
    person.press("accuse")
    page.evaluate("document.fonts.ready")
    loaded = "[...document.fonts].filter(it => it.status === 'loaded').map(it => it.family)"
    assert set(page.evaluate(loaded)) == {"clue-sans", "clue-serif"}
    assert broken_words(page, ".choice") == ["Donaudampfschiff-fahrtskapitänsmütze"]
    assert long in page.inner_text("#sheet")


def test_my_turn_chimes_and_buzzes_until_that_is_turned_off(serve, sit, watch):
    server = serve("--ruleset", "cards-only", "--players", "human,human", "--seed", 1)
    scarlett, mustard = watch(server.links[SCARLETT]), sit(server.links[MUSTARD], PHONE)
    page = mustard.page
    page.evaluate(f"() => {{ {COUNT_ALERTS} }}")
    page.click("#open-menu")
    scarlett.answer(scarlett.until("ask"), do="end")
    expect(page).to_have_title("● Your move · Clue")
    assert set(page.evaluate("alerts.splice(0)")) == {"tone", "buzz"}

    for alert in ("sound", "vibration"):
        page.uncheck(f"#sheet:not([aria-disabled=true]) [name={alert}]")
    mustard.press("end")
    mustard.submit("anyway")
    scarlett.answer(scarlett.until("ask"), do="end")
    expect(page.locator("#story h3").last).to_contain_text("Turn 4")
    expect(page.locator("#dock")).to_have_class("asked")
    assert page.evaluate("alerts") == []


def test_a_row_that_is_too_long_keeps_as_many_buttons_as_fit(serve, sit, watch):
    rules = ("--set", "movement.dice=8d1", "--set", "language=fr")
    server = serve("--players", "human,human", "--seed", 3, *rules)
    scarlett, mustard = watch(server.links[SCARLETT]), sit(server.links[MUSTARD], PHONE)
    scarlett.answer(scarlett.until("ask"), do="roll")
    scarlett.answer(scarlett.until("ask"), do="move", to="Lounge")
    scarlett.answer(scarlett.until("ask"), do="suggest", cards=[MUSTARD, "Rope", "Lounge"])
    scarlett.answer(scarlett.until("ask"), do="end")
    mustard.page.wait_for_selector(f"{READY}[data-do=more]")
    assert mustard.offers()[:2] == ["suggest", "roll"]
    mustard.press("more")
    expect(mustard.page.locator("#sheet [data-do=accuse]")).to_be_visible()


def test_many_choices_share_a_button_and_the_hand_is_a_tap_away_with_its_photos(serve, sit, write):
    Image.new("RGB", (60, 90), "red").save("face.png")
    looks = "".join(f'look."{card}".picture = "face.png"\n' for card in load_ruleset().cards.all)
    edition = write("crowded.toml", CROWDED + looks)
    server = serve("--ruleset", edition, "--players", "human" + ",human" * 5, "--seed", 1)
    person = sit(server.links[SCARLETT], PHONE)
    page = person.page
    person.press("roll")
    page.wait_for_selector(f"{READY}[data-do=towards]")
    assert person.offers() == ["towards", "uses", "accuse"]
    page.click("#tabs [data-tab=hand]")
    for size in ((360, 640), (320, 568), (640, 360)):
        page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        for part in ("#hand .photo", "#actions button", ".player .photo"):
            for node in (page.locator(part).first, page.locator(part).last):
                expect(node).to_be_visible()
                expect(node).to_be_in_viewport(ratio=0.95)
    page.set_viewport_size(PHONE["viewport"])
    person.press("uses")
    person.name("One More Question")
    expect(page.locator("#hand .spent .name")).to_have_text("One More Question")
    person.press("towards")
    person.name("Study")
    expect(page.locator("#news")).to_contain_text("You entered the Study.")
