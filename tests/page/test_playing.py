"""The page, in a real Chromium."""

import json
import os

import pytest
from playwright.sync_api import expect

from tests.web.browsing import PHONE, READY, Person, browser_path, chromium
from tests.web.secrecy import assert_no_secrets
from tests.web.serving import Server, envelope, recorded

SCARLETT, MUSTARD = "Miss Scarlett", "Colonel Mustard"
STILL = {"reduced_motion": "reduce"}  # Animations cost more than all the rest.
MARKUP = "<img src=x onerror=alert(1)>&amp;[red]{0}"
# The names of cards that are behind the dock, or have a word that is broken or too wide.
CUT_OFF = """selector => [...document.querySelectorAll(selector)].filter(name => {
  const text = name.lastChild;
  const words = [...text.data.matchAll(/\\S+/g)].map(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    return range.getClientRects();
  });
  const { right } = name.closest("li").getBoundingClientRect();
  const dock = document.getElementById("dock").getBoundingClientRect();
  const top = name.closest("dialog") ? Infinity : dock.top;
  return words.some(([box, more]) => more || box.right > right || box.bottom > top);
}).map(name => name.textContent)"""

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    if browser_path() is None:
        advice = "No Chromium or Chrome on PATH. On Debian: sudo apt-get install chromium"
        (pytest.fail if os.environ.get("CLUE_NO_SKIPS") == "1" else pytest.skip)(advice)
    with chromium() as browser:
        yield browser


@pytest.fixture
def sit(browser, stack):
    """Opens a link. Any script error, or anything that the policy refuses, fails the test."""
    people = []

    def open_link(link, *screen, **more):
        people.append(Person(browser, link, *screen, **STILL | more))
        stack.callback(people[-1].page.context.close)
        return people[-1]

    yield open_link
    assert [fault for person in people for fault in person.faults] == []


def overhear(person):
    """From now on, every line that the page's streams bring, as the browser itself logs them."""
    lines, session = [], person.page.context.new_cdp_session(person.page)
    session.on("Network.eventSourceMessageReceived", lambda it: lines.append(it["data"]))
    session.send("Network.enable")
    return lines


def test_two_people_and_a_bot_play_a_whole_game_with_a_reload(serve, sit):
    seed = "a seed to search for"
    flags = ("--ruleset", "holder-chooses", "--set", "movement.dice=4d6", "--notes", "seen")
    server = serve("--players", "human,human,logic", "--seed", seed, *flags)
    scarlett, mustard = sit(server.links[SCARLETT]), sit(server.links[MUSTARD], PHONE)
    played, asked = [], []

    def play_until(done):
        for _ in range(600):
            if done():
                return
            actions = [action for person in (scarlett, mustard) if (action := person.play_once())]
            played.extend(actions)
            scarlett.page.wait_for_timeout(0 if actions else 100)
        pytest.fail(f"the game is stuck after {played}")

    play_until(lambda: "suggest" in played)
    mustard.page.click("#tabs [data-tab=notebook]")
    cell = mustard.page.locator('.cell[data-sign="."][data-owner=envelope]').last
    with mustard.page.expect_response("**/mark"):
        cell.tap()
    marked = cell.get_attribute("data-card")
    heard = overhear(mustard)
    mustard.page.on("request", lambda request: asked.append(request.url))
    mustard.page.reload()
    mark = mustard.page.locator(".cell[data-mark=no]")
    expect(mark).to_have_attribute("data-card", marked)

    play_until(lambda: played.count("suggest") >= 3 and "show" in played and played[-1] == "end")
    play_until(lambda: "accuse" in scarlett.offers())
    scarlett.accuse(envelope("game.jsonl"))
    expect(scarlett.page.locator("#sheet-title")).to_have_text("You win!")
    expect(mustard.page.locator("#sheet-title")).to_have_text("Miss Scarlett wins")
    expect(mustard.page.locator(".envelope .name")).to_have_text(envelope("game.jsonl"))
    expect(mustard.page.locator(".review").first).to_contain_text("Miss Scarlett accused rightly")
    assert mustard.page.evaluate("document.documentElement.scrollWidth") == 360

    lines = [json.loads(line) for line in heard if line != "{}"]
    assert_no_secrets(lines, MUSTARD, "game.jsonl")
    site, link = server.links[MUSTARD].partition("/s/")[0], server.links[MUSTARD]
    routes = {url.removeprefix(link).partition("?")[0] for url in asked if "/static/" not in url}
    assert routes <= {"", "stream", "board.svg", "answer", "sentence", "review"}
    assert all(url.startswith(site) for url in asked)

    scarlett.page.click("#sheet [data-do=again]")
    expect(mustard.page.locator("#sheet [data-do=again]")).to_have_text("Join the next game")
    expect(scarlett.page.locator("#prompt")).to_have_text("Your turn")
    expect(mark).to_have_count(0)


def test_a_turn_by_keyboard_alone_and_a_page_that_outlives_its_server(serve, sit):
    rules = ("--set", "movement.dice=9d1", "--set", "rename.Candlestick=Sledgehammer")
    server = serve("--players", "human,human", "--seed", 1, *rules)
    person = sit(server.links[SCARLETT])
    page, keys = person.page, person.page.keyboard

    def tab_to(selector, key="Tab"):
        page.wait_for_selector(READY)
        for _ in range(60):
            if page.evaluate("it => document.activeElement.matches(it)", selector):
                return
            keys.press(key)
        pytest.fail(f"{key} does not reach {selector}")

    tab_to("[data-do=roll]")
    keys.press("Enter")
    page.wait_for_selector(".lit")
    server.kill()
    expect(page.locator("#trouble")).to_contain_text("Lost touch")
    serve("--resume", new=False)
    expect(page.locator("#trouble")).to_be_hidden()

    tab_to(".lit", "Shift+Tab")
    tab_to('[aria-label="Move to Lounge"]', "ArrowRight")
    keys.press("Enter")
    expect(page.get_by_role("img", name="Miss Scarlett: Lounge")).to_be_visible()
    tab_to("[data-do=suggest]")
    keys.press("Enter")
    for key in ("Tab", "Tab", "ArrowDown", "Tab", "Space", "Tab", "Tab", "Tab", "Tab", "Enter"):
        keys.press(key)
    page.set_viewport_size(PHONE["viewport"])
    assert page.evaluate(CUT_OFF, ".ranking button") == []
    tab_to("[data-submit]")
    keys.press("Enter")
    expect(page.locator("#prompt")).to_have_text("Finish your turn")
    ranked = next(line for line in recorded("game.jsonl") if line["event"] == "ranked")
    assert ranked["cards"] == ["Lounge", "Colonel Mustard", "Sledgehammer"]


def test_a_finger_aims_at_a_cell_before_it_walks_and_a_double_tap_rolls_once(serve, sit):
    server = serve("--players", "human,human", "--seed", 3, "--set", "movement.dice=8d1")
    page = sit(server.links[SCARLETT], PHONE).page
    page.dblclick("[data-do=roll]")
    cell = page.get_by_role("button", name="Move to row 8, column 16")
    page.hover(f"{READY}[data-do=move]")
    page.mouse.down(click_count=2)  # A second click so late that the next question is up.
    page.mouse.up(click_count=2)
    assert page.evaluate(CUT_OFF, "#hand .name") == []
    cell.tap()
    page.get_by_role("button", name="Walk here").tap()
    expect(page.get_by_role("img", name="Miss Scarlett: row 8, column 16")).to_be_visible()
    answers = [line["answer"] for line in recorded("game.jsonl") if line["event"] == "acted"]
    assert answers == [{"do": "roll"}, {"do": "move", "to": [8, 16]}]

    # An answer that was taken is no longer on offer, even while the stream is silent.
    page.route("**/answer", lambda route: route.fulfill(status=204))
    page.click(f"{READY}[data-do=end]")
    expect(page.locator("[data-do=end]")).to_have_count(0)


def test_markup_in_an_editions_names_is_text(serve, sit, write):
    names = {old: f"{MARKUP} {n}" for n, old in enumerate([SCARLETT, "Rope", "Lounge"])}
    edition = write(
        "markup.toml",
        f'extends = "classic"\nname = "{MARKUP}"\nwords.case = "</script><b>it"\n'
        'cards.extra."<i>whys" = ["__proto__", "constructor"]\n[rename]\n'
        + "".join(f'"{old}" = "{new}"\n' for old, new in names.items()),
    )
    plugin = write(
        "asker.py",
        "from clue_core import Ask, Turn, hookimpl\n@hookimpl\ndef clue_react(event):\n"
        f"    return [Ask(event.player, {MARKUP!r}, ['<u>a', 'b'])] if type(event) is Turn else []",
    )
    server = serve("--ruleset", edition, "--plugin", plugin, "--players", "human,human")
    person = sit(server.links[names[SCARLETT]])
    page = person.page
    expect(page.locator("#name")).to_have_text(MARKUP)
    expect(page.locator("#prompt")).to_have_text(MARKUP)
    expect(
        page.locator("#board [data-room]").filter(has_text=names["Lounge"]).first
    ).to_be_visible()
    expect(page.locator("#notebook")).to_contain_text(names["Rope"])
    page.get_by_role("button", name="<u>a").click()
    expect(page.locator("#story")).to_contain_text("You chose <u>a.")
    person.press("accuse")
    person.name(*names.values(), "__proto__")
    expect(page.locator(".sentence")).to_contain_text(f"in the {MARKUP} 2 (<i>why: __proto__)")
    assert page.locator("img, u, body script, #story b").count() == 0


def test_a_record_is_stepped_through(clue, sit, stack):
    clue("run", "--players", "logic,logic,logic", "--seed", 1, "--record", "game.jsonl")
    flags = ("--browser", "--as", "white", "--port", 0)
    server = stack.enter_context(Server("game.jsonl", *flags, command="replay"))
    page = sit(server.links["Replay"]).page
    expect(page.locator("#hand .card")).to_have_count(6)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#prompt")).to_have_text("Miss Scarlett's turn.")
    page.click("[data-step=last]")
    page.click("[data-do=review]")
    expect(page.locator(".envelope .name")).to_have_text(envelope("game.jsonl"))
    page.keyboard.press("Escape")
    page.click("[data-step=first]")
    expect(page.locator("#story .turn")).to_have_count(0)
