"""Games played on the page, in a real Chromium."""

import json
import re
import time

import pytest
from playwright.sync_api import expect

from tests.steady import PATIENCE
from tests.web.browsing import PHONE, READY, axe, broken_words
from tests.web.secrecy import assert_no_secrets
from tests.web.serving import Server, envelope, recorded

SCARLETT, MUSTARD = "Miss Scarlett", "Colonel Mustard"
MARKUP = "<img src=x onerror=alert(1)>&amp;[red]{0}"
TAP = """{
  const ask = fetch;
  window.fetch = async (path, options) => {
    const response = await ask(path, options);
    const copy = (text) => window.heard(text);
    if (path.startsWith("stream"))
      response.clone().body.pipeThrough(new TextDecoderStream())
        .pipeTo(new WritableStream({ write: copy })).catch(() => copy("\\0"));
    return response;
  };
}"""


def overhear(person):
    """From the next reload on, all the text of the page's streams. A NUL marks where one broke."""
    pieces = []
    person.page.expose_function("heard", lambda text: pieces.append(text))
    person.page.add_init_script(TAP)
    return pieces


def test_two_people_and_a_bot_play_a_whole_game_with_a_reload(serve, sit):
    seed = "a seed to search for"
    flags = ("--ruleset", "holder-chooses", "--set", "movement.dice=4d6", "--notes", "seen")
    server = serve("--players", "human,human,logic", "--seed", seed, *flags)
    scarlett, mustard = sit(server.links[SCARLETT]), sit(server.links[MUSTARD], PHONE)
    played, asked = [], []

    def play_until(done):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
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
    expect(mustard.page.locator("#sheet-title")).to_have_text("Miss Scarlett wins.")
    expect(mustard.page.locator(".case-file .name")).to_have_text(envelope("game.jsonl"))
    expect(mustard.page.locator(".review").first).to_contain_text("Miss Scarlett accused rightly")
    assert mustard.page.evaluate("document.documentElement.scrollWidth") == 360

    lines = [json.loads(it) for it in re.findall(r'data: (\{"[^\0\n]*)\n', "".join(heard))]
    assert "ended" in {line.get("event") for line in lines}
    assert_no_secrets(lines, MUSTARD, "game.jsonl")
    site, link = server.links[MUSTARD].partition("/s/")[0], server.links[MUSTARD]
    routes = {url.removeprefix(link).partition("?")[0] for url in asked if "/static/" not in url}
    assert routes <= {"", "stream", "board.svg", "emblems", "answer", "sentence", "review"}
    assert all(url.startswith(site) for url in asked)

    expect(mustard.page.locator(".score li")).to_have_text([f"Sc{SCARLETT}1", f"Mu{MUSTARD}0"])
    assert axe(mustard.page) == []

    scarlett.press("again")
    expect(mustard.page.locator("#sheet")).to_be_hidden()
    expect(scarlett.page.locator("#prompt")).to_have_text("Your turn.")
    expect(mark).to_have_count(0)
    mustard.page.click("#open-menu")
    mustard.page.get_by_role("button", name="How the last game ended").click()
    expect(mustard.page.locator(".case-file .name")).to_have_text(envelope("game.jsonl"))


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
    expect(page.locator("#trouble")).to_be_visible()
    serve("--resume", new=False)
    expect(page.locator("#trouble")).to_be_hidden()

    tab_to(".lit", "Shift+Tab")
    tab_to("[data-place=Lounge]", "ArrowRight")
    keys.press("Enter")
    expect(page.get_by_role("img", name="Miss Scarlett: in the Lounge")).to_be_visible()
    tab_to("[data-do=suggest]")
    keys.press("Enter")
    tab_to(".choice")
    for key in ("ArrowDown", "Enter", "Tab", "Space", "Tab", "Tab", "Tab", "Enter"):
        keys.press(key)
    page.set_viewport_size(PHONE["viewport"])
    assert broken_words(page, ".ranking button") == []
    tab_to("[data-submit]")
    keys.press("Enter")
    expect(page.locator("#prompt")).to_have_text("Finish your turn.")
    ranked = next(line for line in recorded("game.jsonl") if line["event"] == "ranked")
    assert ranked["cards"] == ["Lounge", "Colonel Mustard", "Sledgehammer"]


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
    expect(page.locator("#story")).to_contain_text("<u>a")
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
    expect(page.locator("#prompt")).to_have_text("Turn 1: Miss Scarlett.")

    lines = [
        line
        for line in recorded("game.jsonl")
        if "Mrs. White" in line.get("seen_by", ["Mrs. White"])
    ]
    suggested = next(n for n, line in enumerate(lines, 1) if line["event"] == "suggested")
    page.goto(f"{server.links['Replay']}#{suggested}")
    page.reload()
    expect(page.locator(".suggestions li")).to_have_attribute("data-outcome", "open")
    said = page.text_content("#news")
    page.click("[data-step=forward]")
    expect(page.locator("#news")).not_to_have_text(said)
    expect(page).not_to_have_url(f"{server.links['Replay']}#{suggested}")
    said = page.text_content("#news")
    page.reload()
    expect(page.locator("#news")).to_have_text(said)
    assert axe(page) == []

    page.click("[data-step=last]")
    page.click("[data-do=review]")
    expect(page.locator(".case-file .name")).to_have_text(envelope("game.jsonl"))
    page.keyboard.press("Escape")
    page.click("#actions:not([aria-disabled=true]) [data-step=first]")
    expect(page.locator("#story .turn")).to_have_count(0)


def test_a_wrong_accuser_is_warned_stays_out_and_skips_to_the_end(serve, sit):
    server = serve("--players", "human,logic,logic", "--seed", 1, "--pace", 60)
    person = sit(server.links[SCARLETT], PHONE)
    page, cards = person.page, envelope("game.jsonl")
    held = next(line for line in recorded("game.jsonl") if line["event"] == "dealt")["cards"][0]
    person.press("accuse")
    person.name(*cards, held)
    person.submit("accuse")
    expect(page.locator(".warning")).to_contain_text(held)
    assert axe(page) == []
    person.submit("confirm")
    expect(page.locator("#news")).to_contain_text("You are out")
    expect(page.locator("#news .about-me").first).to_contain_text("wrong")
    page.reload()
    expect(page.locator("#news .about-me").first).to_contain_text("wrong")
    with page.expect_response("**/dismiss"):
        page.click("#news .close")
    page.reload()
    expect(page.locator("#news")).to_contain_text("You are out")
    expect(page.locator("#news .about-me")).to_have_count(0)
    person.press("hurry")
    expect(page.locator(".case-file .name")).to_have_text(cards)
    expect(page.locator(".score .own")).to_have_text(f"Sc{SCARLETT}0")

    # The bots' row has no player, and nor has an onlooker.
    onlooker = sit(server.links["Onlookers"], PHONE).page
    expect(onlooker.locator(".score li")).to_have_text([f"Sc{SCARLETT}0", "the bots1"])
    expect(onlooker.locator(".score .own")).to_have_count(0)


def test_a_seat_goes_to_a_bot_and_is_taken_back(serve, sit):
    server = serve("--players", "human,human,logic", "--seed", 1, "--names", "Ann,Bo")
    links = list(server.links.values())
    bo = sit(links[1], PHONE)
    expect(bo.page.locator(".player b").first).to_have_text("Ann")
    expect(bo.page.locator("#news")).to_contain_text("Ann is away")
    bo.press("hand-over")
    expect(bo.page.locator("[data-do=roll]")).to_be_visible()
    ann = sit(links[0], PHONE)
    ann.press("take-back")
    expect(ann.page.locator("[data-do=take-back]")).to_have_count(0)
    ann.page.click("#open-menu")
    ann.page.locator("#sheet:not([aria-disabled=true])").get_by_text("play for me").click()
    expect(bo.page.locator(".player .icon-bot")).to_have_count(2)
    handed = [line for line in recorded("game.jsonl") if line["event"] == "handed_over"]
    assert [(line["player"], bool(line["bot"])) for line in handed] == [
        (SCARLETT, True),
        (SCARLETT, False),
        (SCARLETT, True),
    ]


def test_a_game_of_cards_alone_ends_with_its_record_to_download(serve, sit):
    person = sit(
        serve("--ruleset", "cards-only", "--players", "human,logic").links[SCARLETT], PHONE
    )
    page = person.page
    page.click("#open-menu")
    expect(page.locator("[data-do=record]")).to_have_count(0)
    person.accuse(envelope("game.jsonl"))
    with page.expect_download() as saving:
        page.click("#sheet:not([aria-disabled=true]) [data-do=record]")
    assert recorded(saving.value.path()) == recorded("game.jsonl")
