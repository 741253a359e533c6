"""An edition's own rules, look and language, in a real Chromium."""

import io
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

import clue_print
from tests.web.browsing import PHONE, SMALL, axe, broken_words

SCARLETT = "Miss Scarlett"
RULES = """
extends = "classic"
movement.dice = "3"
board.marks = { star = [[3, 16]] }
dice.omen.faces = ["raven", "raven"]
counters = { nerve.start = 30, clock = { start = 8, shared = true } }
decks.kit = { deal = 1, cards.Lantern = { count = 4, keep = true, do = [{ steps = 2 }] } }
powers.Bolt = { uses = 1, cost = { nerve = 5 }, do = [{ shut = "Lounge" }] }
rules.Star = { on = { land = "star" }, do = [{ add = { nerve = 2 } }] }
rules.Raven = { on = { face = "raven" }, do = [{ add = { clock = -1 } }] }
"""
BARRING = """
from clue_core import hookimpl
@hookimpl
def clue_barred_cards():
    return ["Rope"]
"""


def test_counters_kept_cards_powers_dice_marks_and_doors_are_in_sight(serve, sit, write):
    server = serve("--ruleset", write("rules.toml", RULES), "--players", "human,human", "--seed", 1)
    person = sit(server.links[SCARLETT], PHONE)
    page = person.page
    bars = page.locator("[data-door][visibility=inherit]")
    expect(page.locator(".player .count")).to_have_text(["30", "30"])
    expect(page.locator(".player .holding")).to_have_text(["1", "1"])
    expect(page.locator("#hand .usable .name")).to_have_text(["Lantern", "Bolt"])
    expect(bars).to_have_count(0)

    page.get_by_role("button", name="Use Bolt").tap()
    expect(bars).to_have_count(1)
    expect(page.locator(".player .count")).to_have_text(["25", "30"])
    expect(page.locator("#hand .spent .name")).to_have_text("Bolt")

    person.press("roll")
    expect(page.locator(".die.face")).to_have_text("raven")
    expect(page.locator(".gauge")).to_have_text(["25 nerve", "7 clock"])
    star = page.locator('#board:not([aria-disabled=true]) [data-place="3,16"]')
    star.tap()
    expect(page.locator("#callout")).to_contain_text("nerve")
    # The light is the floor under the mark, and what lies over the mark is clear.
    expect(page.locator(".lit-floor ~ * [data-mark=star]")).to_be_visible()
    expect(star.locator("> *")).to_have_css("fill", "rgba(0, 0, 0, 0)")
    assert axe(page) == []
    person.submit("walk")
    expect(page.locator(".player .count").first).to_have_text("27")


def test_a_barred_card_a_missing_action_and_a_hint_explain_themselves(serve, sit, write):
    rules = ("--set", "movement.dice=8d1", "--set", 'accusation.where=["Hall"]')
    server = serve("--plugin", write("barring.py", BARRING), "--players", "human,human", *rules)
    person = sit(server.links[SCARLETT])
    page = person.page
    page.click("#actions:not([aria-disabled=true]) [data-missing=accuse]")
    expect(page.locator("#callout")).to_contain_text("in the Hall")

    person.press("roll")
    page.wait_for_selector(".lit")
    page.click("#open-hint")
    expect(page.locator("#callout b")).to_contain_text("Move to")
    expect(page.locator(".lit.aimed")).to_have_count(1)
    person.press("move")
    person.press("suggest")
    expect(page.locator(".choice:disabled .label")).to_have_text("Ropenot allowed now")


def test_a_theme_dresses_the_page_opens_the_game_and_crops_to_its_focus(serve, sit, write):
    portrait = Image.new("RGB", (200, 1000), "blue")
    portrait.paste("red", (0, 650, 200, 950))
    portrait.save("portrait.png")
    write("own.ttf", next(Path(clue_print.__file__).parent.rglob("*.ttf")).read_bytes())
    looks = "".join(
        f'look."{room}" = {{ picture = "portrait.png", focus = [0.5, 0.8] }}\n'
        for room in ("Kitchen", "Ballroom", "Hall", "Study", "Lounge", "Library")
    )
    theme = (
        '[theme]\nground = "mistyrose"\naccent = "hotpink"\npaper = "ivory"\nfont = "own.ttf"\n'
        'cover = "portrait.png"\nback = "portrait.png"\nstory = "For <b>you</b>.\\n\\nWith love."'
    )
    edition = write("gift.toml", f'extends = "classic"\n{looks}{theme}')
    person = sit(
        serve("--ruleset", edition, "--players", "human,human", "--seed", 1).links[SCARLETT]
    )
    page = person.page
    expect(page.locator(".opening p")).to_have_text(["For <b>you</b>.", "With love."])
    expect(page.locator(".cover img")).to_have_js_property("naturalWidth", 200)
    # It has no focus as the cover, and is far from that shape, so it is whole and in the middle.
    frame, whole = (page.locator(it).bounding_box() for it in (".cover", ".cover img"))
    assert whole["height"] == pytest.approx(frame["height"], abs=1)
    assert whole["x"] - frame["x"] == pytest.approx((frame["width"] - whole["width"]) / 2, abs=1)
    assert axe(page) == []
    with page.expect_response("**/ready") as ready:
        person.submit("begin")
    assert ready.value.status == 204
    expect(page.locator("[data-do=roll]")).to_have_css("background-color", "rgb(255, 105, 180)")
    expect(page.locator(".pad")).to_have_css("background-color", "rgb(255, 255, 240)")
    assert page.evaluate("document.fonts.load('1em clue-theme').then(it => it.length)") == 1

    photo = page.locator("#hand .photo").first
    expect(photo.locator("img")).to_have_js_property("naturalWidth", 200)
    crop = Image.open(io.BytesIO(photo.screenshot())).convert("RGB")
    for y in (3, crop.height - 4):
        assert crop.getpixel((crop.width // 2, y)) == pytest.approx((255, 0, 0), abs=8)

    page.reload()
    expect(page.locator("[data-do=roll]")).to_be_visible()
    expect(page.locator("#sheet")).to_be_hidden()


@pytest.mark.parametrize(
    ("layer", "language", "tabs"),
    [
        ("french", "fr", ["Table", "Main", "Carnet", "Récit"]),
        ("spanish", "es", ["Mesa", "Mano", "Libreta", "Relato"]),
        ("german", "de", ["Tisch", "Karten", "Notizblock", "Verlauf"]),
    ],
)
def test_a_turn_fits_the_smallest_phone_in_each_language(serve, sit, layer, language, tabs):
    server = serve("--ruleset", layer, "--set", "movement.dice=8d1", "--players", "human,human")
    person = sit(next(iter(server.links.values())), SMALL)
    page = person.page
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator("#tabs button")).to_have_text(tabs)
    for action in ("roll", "move", "suggest"):
        person.press(action)
        assert broken_words(page, "#dock, #news, #tabs button, .choice") == []
    page.click("#tabs [data-tab=hand]")
    assert broken_words(page, "#hand .card") == []
    for card in page.locator("#hand .card").all():
        assert card.bounding_box()["x"] + card.bounding_box()["width"] <= 320
    assert "page." not in page.inner_text("body")
