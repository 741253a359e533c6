"""What rules do, and who plays with whom, as a phone draws them."""

from playwright.sync_api import expect

from tests.web.browsing import BOARD, PHONE, READY, axe
from tests.web.serving import Server, answers, envelope

SCARLETT, MUSTARD, WHITE = "Miss Scarlett", "Colonel Mustard", "Mrs. White"
COLD = """
extends = "classic"
movement.dice = "3"
timer.rounds = 9
counters.warmth.start = 6
dice.sky.faces = ["storm", "storm"]
decks.weather.cards."Long Night" = { text = "Forty below.", do = [{ add = { warmth = -2 } }] }
powers.Vigil = { cost = { warmth = 4 }, do = [{ steps = 1 }], when = "after-roll" }
rules.Storm = { on = { face = "storm" }, do = [{ draw = "weather" }] }
rules.Frozen = { on = { zero = "warmth" }, do = ["out"] }
rules.Drifts = { on = "setup", do = [{ shut = "Lounge" }] }
"""
REFUSING = """
extends = ["classic", "cards-only"]
powers."No Comment" = { uses = 1, when = "asked", do = ["decline"] }
"""


def test_a_card_is_drawn_a_fatal_cost_asks_first_and_the_ending_says_why(serve, sit, write, stack):
    server = serve("--ruleset", write("cold.toml", COLD), "--players", "human,human", "--seed", 1)
    person = sit(server.links[SCARLETT], PHONE)
    page = person.page
    person.press("roll")
    card = page.locator("#news .happening.drawn")
    expect(card.locator("b")).to_have_text("Long Night")
    expect(card).to_contain_text("You lose 2 warmth")
    expect(page.locator(".gauge")).to_have_text(["4 warmth", "Round 1 of 9"])
    expect(page.locator("#story .happening i")).to_have_text("Forty below.")
    assert axe(page) == []

    expect(page.locator("[data-do=use]")).to_contain_text("4 warmth")
    person.press("use")
    expect(page.locator("#sheet .warning")).to_contain_text("out")
    assert answers() == [{"do": "roll"}]
    person.submit("anyway")
    expect(page.locator("#sheet-title")).to_have_text("Colonel Mustard wins.")
    expect(page.locator(".ending .reason")).to_contain_text("“Vigil” took the last of your warmth")

    flags = ("--browser", "--as", "scarlett", "--port", 0)
    replay = stack.enter_context(Server("game.jsonl", *flags, command="replay"))
    page.goto(f"{replay.links['Replay']}#999")
    expect(page.locator("#story .happening b")).to_contain_text(["Long Night", "Vigil", "Frozen"])
    expect(page.locator("#news [data-name=Vigil]")).to_be_visible()


def test_a_shut_door_and_a_far_room_answer_a_tap(serve, sit, write):
    server = serve("--ruleset", write("cold.toml", COLD), "--players", "human,human", "--seed", 1)
    person = sit(server.links[SCARLETT], PHONE)
    page = person.page

    def tap(selector):
        page.wait_for_selector(f"{BOARD} {selector}", state="attached")
        box = page.locator(selector).bounding_box()
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    person.press("roll")
    page.wait_for_selector(".lit")
    tap("[data-door][visibility=inherit]")
    expect(page.locator("#callout")).to_contain_text("Lounge")
    expect(page.locator("#callout")).to_contain_text("shut")
    tap("[data-room=Hall]")
    expect(page.locator("#callout b")).to_have_text("Hall")
    person.submit("head")
    expect(page.locator(".lit")).to_have_count(0)
    assert answers()[-1]["do"] == "move"


def test_partners_and_dummies_are_marked_and_all_winners_are_named(serve, sit):
    rules = ("--ruleset", "teams", "--set", "setup.dummies=1", "--seed", 1)
    person = sit(serve(*rules, "--players", "human,logic,logic,logic").links[SCARLETT], PHONE)
    page = person.page
    expect(page.locator(".player:has(.partner)")).to_have_attribute("data-player", WHITE)
    expect(page.locator(".pad th:has(.partner)")).to_have_attribute("title", WHITE)
    expect(page.locator("[data-token].partner")).to_have_attribute("data-token", WHITE)
    expect(page.locator(".player:has(.dummy)")).to_contain_text("It only answers.")
    expect(page.locator(".pad .dummy")).to_have_count(1)
    person.accuse(envelope("game.jsonl"))
    expect(page.locator("#sheet-title")).to_have_text("You win, with Mrs. White!")


def test_the_list_of_cards_stays_open_for_the_second_of_two(serve, sit):
    server = serve("--ruleset", "two-cards", "--players", "human,human", "--seed", 1)
    person = sit(server.links[SCARLETT], PHONE)
    page = person.page
    person.press("options")
    expect(page.locator("#sheet legend")).to_have_text(["Suspect", "Weapon", "Room"])
    person.name("Rope")
    expect(page.locator("[data-option=Rope]")).to_have_count(0)
    person.name("Hall")
    expect(page.locator("#news .said")).to_have_text("You asked for Rope or Hall.")


def test_an_offer_out_of_turn_is_made_on_one_screen_alone(serve, sit, write):
    server = serve("--ruleset", write("no.toml", REFUSING), "--players", "human,human", "--seed", 1)
    scarlett, mustard = (sit(server.links[who], PHONE) for who in (SCARLETT, MUSTARD))
    scarlett.press("suggest")
    scarlett.name_unknown_cards()
    scarlett.submit("suggest")
    expect(mustard.page.locator("#news .said")).to_contain_text("Miss Scarlett suggested")
    expect(mustard.page.locator("#dock")).to_have_class("asked")
    assert "No Comment" not in scarlett.page.inner_text("#moment")
    assert MUSTARD not in scarlett.page.inner_text("#dock")
    mustard.page.click(f'{READY}[data-option="No Comment"]')
    expect(scarlett.page.locator("#news .declined")).to_contain_text(MUSTARD)
