"""The assistant by touch, in Chromium on a phone, against a real `clue deduce --browser`."""

from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

from tests.assistant.notes import CARDS, HEADING, notes
from tests.web.assistant.phone import Phone
from tests.web.browsing import PHONE, SMALL
from tests.web.serving import Server

NAMED = ["Reverend Green", "Wrench", "Lounge"]


@pytest.fixture
def phone(visit, write, stack):
    def open_notes(text=None, screen=PHONE, **more):
        if text:
            write("n.toml", text)
        server = Server("n.toml", "--browser", "--port", 0, command="deduce")
        (link,) = stack.enter_context(server).links.values()
        page = visit(link, screen, **more)
        page.wait_for_selector("#notes, #setup >> visible=true")
        return Phone(page)

    return open_notes


def test_a_game_is_set_up_and_each_suggestion_takes_at_most_five_taps(phone, clue):
    me = phone()
    me.tap("#add")
    expect(me.page.locator(".players li")).to_have_count(4)
    for number, name in enumerate(["Anna", "Andy", "<b>Cy</b>", "Di"], 1):
        me.page.get_by_label(f"Name of player {number}").fill(name)
    me.check()
    me.name("Rope", "Hall", "Professor Plum", "Knife", within="#hand")
    me.tap("#start")
    me.sees("#trouble", "Your hand has 4 cards here, but you were dealt 5.")
    me.name("Study", within="#hand")
    me.tap("#start")
    me.sees("#tip", "Your best suggestion is")
    me.check()
    for control in me.page.locator("#enter .choice").all():
        expect(control).to_be_in_viewport(ratio=1)

    me.taps = 0
    me.name(*NAMED)
    me.sees("#sheet", "You suggested Reverend Green with the Wrench in the Lounge.")
    me.check()
    me.tap('[data-holder="Di"] [data-shown="Wrench"]')
    me.sees("#enter .seats [aria-pressed=true]", "Andy")
    assert me.taps == 4

    me.taps = 0
    me.tap('[data-player="Di"]')
    me.name("Professor Plum", "Rope", "Kitchen")
    me.sees(".advice", "If it comes to you, show Professor Plum.")
    me.check()
    me.tap('[data-holder="Anna"] [data-shown="Rope"]')
    assert (me.saved()["log"], me.taps) == (
        [
            {"by": "Anna", "suggested": NAMED, "disproved_by": "Di", "shown": "Wrench"},
            {"by": "Di", "suggested": ["Professor Plum", "Rope", "Kitchen"]}
            | {"disproved_by": "Anna", "shown": "Rope"},
        ],
        5,
    )
    me.tab("grid")
    expect(me.page.locator("thead .token")).to_have_text(["An", "Ad", "<b", "Di"])
    me.check()
    me.tap('.cell[data-card="Wrench"][data-owner="Di"]')
    me.sees("#sheet", "Di holds Wrench.")
    me.check()
    assert clue("deduce", "n.toml", "--why", "wrench").stdout.startswith("Di holds Wrench.")


def test_a_conflict_points_at_its_entries_and_one_is_changed_in_place(phone):
    entries = f'by = "North", {CARDS}, disproved_by = "South"', 'player = "South", has = "Kitchen"'
    me = phone(notes(*entries, more="# mine"))
    me.tap("#other")
    me.tap("#sheet [data-owner=East]")
    me.name("Wrench", within="#sheet")
    me.check()
    me.tap("#save")
    me.sees("#standing", "Some entries conflict")
    expect(me.page.locator("#conflict [data-entry] .cite")).to_have_text(["Entry 3", "Entry 1"])
    me.tap("#conflict summary")
    me.check()

    me.tap('#conflict [data-entry="1"]')
    me.tap("#change")
    me.sees("#enter legend", "Changing entry 1")
    me.tap("#go-on")
    me.tap('[data-holder="East"] .holder')
    log = me.saved()["log"]
    assert log[0] == {"by": "North", "suggested": NAMED, "disproved_by": "East"}
    assert log[2] == {"player": "East", "showed": ["Wrench"], "to": "North"}
    me.sees("#standing", "Likeliest:")

    me.tab("log")
    me.tap('[data-entry="2"]')
    me.tap("#remove")
    assert len(me.saved()["log"]) == 2
    me.tap("#revert")
    me.sees("#log", "South holds Kitchen.")
    assert me.saved()["log"] == log and Path("n.toml").read_text().endswith("# mine\n")


def test_the_best_suggestion_is_noted_from_its_list_where_everyone_answers(phone):
    me = phone(notes(more='set = "disproval.responders=everyone"'))
    me.tap("#tip button")
    me.check()
    me.tap('[data-room="Kitchen"]')
    me.tap('[data-holder="East"] [data-shown="Kitchen"]')
    me.tap('[data-holder="South"] .holder')
    me.tap("#save")
    (entry,) = me.saved()["log"]
    assert (entry["disproved_by"], entry["shown"]) == (["East", "South"], ["Kitchen", ""])


def test_a_name_and_the_hand_are_corrected_and_a_new_game_keeps_the_old_notes(phone):
    me = phone(notes(f'by = "East", {CARDS}, disproved_by = "South"'))
    me.tap("#menu")
    me.check()
    me.tap("[data-do=table]")
    me.page.get_by_label("Name of player 2").fill("Eve")
    me.name("Rope", "Revolver", within="#hand")
    me.tap("#start")
    me.sees("#enter .seats", "Eve")
    saved = me.saved()
    assert saved["log"][0]["by"] == "Eve" and "Revolver" in saved["hand"]

    me.tap("#menu")
    me.tap("[data-do=new]")
    me.tap("text=I only watch")
    me.tap("#start")
    me.sees("#log", "There are no entries yet.")
    assert (me.saved()["players"], me.saved()["log"]) == (["North", "Eve", "South"], [])
    me.tap("#menu")
    me.page.set_input_files("#sheet input[type=file]", "n-1.toml")
    me.sees("#log", "Eve suggested")
    assert me.saved() == saved


def test_a_page_that_has_not_seen_a_change_from_elsewhere_overwrites_nothing(phone, clue):
    me = phone(HEADING)
    me.name(*NAMED)
    clue("deduce", "n.toml", "--edit", input="east has kitchen")
    me.tap("#nobody")
    me.sees("#sheet .refusal", "The notes were changed somewhere else.")
    me.tap("#nobody")
    assert me.saved()["log"] == [
        {"player": "East", "has": ["Kitchen"]},
        {"by": "North", "suggested": NAMED},
    ]


def test_an_entry_that_has_moved_meanwhile_is_not_mistaken_for_the_one_in_its_place(phone, write):
    kept = ['player = "East", has = "Wrench"', 'player = "South", has = "Kitchen"']
    me = phone(notes('out = "East"', *kept))
    me.tab("log")
    me.tap('[data-entry="2"]')
    me.sees("#sheet", "East holds Wrench.")
    write("n.toml", notes(*kept))
    for _ in range(2):  # The second time, the page has the new notes behind the old sheet.
        with me.page.expect_response("**/entry") as reply:
            me.tap("#remove")
        assert reply.value.status == 409
    me.tap("#sheet .close")
    assert [entry["has"] for entry in me.saved()["log"]] == ["Wrench", "Kitchen"]


def test_it_speaks_the_phones_language_and_fits_a_large_edition_on_a_small_screen(phone):
    me = phone(screen=SMALL, locale="de-DE")
    me.sees("#start", "Notizen beginnen")
    me.page.select_option("#edition", "opera")
    me.page.wait_for_selector('[data-card="Sandbag"]')
    for players in (4, 5, 6):
        me.tap("#add")
        expect(me.page.locator(".players li")).to_have_count(players)
    me.tap("#setup summary")
    me.check()
    me.tap("text=Ich schaue nur zu")
    due = int(me.page.inner_text("#face_up h2").split()[-1])
    for n in range(due):
        me.tap(f"#face_up .choice >> nth={n}")
    me.tap("#start")
    me.sees("#tabs", "Einträge")
    assert (me.saved()["ruleset"], me.saved()["set"]) == ("opera", ["language=de"])
    me.check()
    me.tab("grid")
    me.check()
    me.page.set_viewport_size({"width": 1100, "height": 700})
    me.tab("enter")
    expect(me.page.locator("#grid table")).to_be_visible()
    me.check()


def test_a_move_a_refusal_a_question_and_a_missed_entry_are_noted_by_touch(phone):
    me = phone(notes())
    me.tap("#other")
    for tap in ('[data-kind="gave"]', '[data-owner="East"]', '[data-to="South"]'):
        me.tap(f"#sheet {tap}")
    me.check()
    me.tap("#save")
    me.sees("#standing", "by an estimate")

    me.name(*NAMED)
    me.tap("#refusal")
    me.tap('[data-declined="East"]')
    expect(me.page.locator('[data-holder="East"]')).to_have_count(0)
    me.check()
    me.tap('[data-holder="South"] [data-shown="Wrench"]')
    me.saved()

    me.tap("#other")
    me.tap('#sheet [data-kind="asked"]')
    me.name("Revolver", "Candlestick")
    me.tap("#go-on")
    me.tap('[data-of="South"]')
    me.sees("#sheet", "East asked South for Revolver or Candlestick.")
    me.tap("#nobody")
    me.saved()

    me.tab("log")
    me.tap('[data-entry="1"]')
    me.tap("#insert")
    me.tap('[data-player="North"]')
    me.name(*NAMED)
    me.tap("#missed")
    assert me.saved()["log"] == [
        {"by": "North", "suggested": NAMED, "disproved_by": "?"},
        {"player": "East", "gave": 1, "to": "South"},
        {"by": "North", "suggested": NAMED, "declined": "East"}
        | {"disproved_by": "South", "shown": "Wrench"},
        {"by": "East", "asked": ["Revolver", "Candlestick"], "of": "South"},
    ]


def test_a_french_phone_starts_with_french_cards_and_any_deal_that_adds_up(phone):
    me = phone(locale="fr-FR")
    me.page.locator(".players select").first.select_option("4")
    me.name("Cuisine", "Corde", within="#face_up")
    for card in me.page.locator("#hand [data-card]").all()[:4]:
        card.tap()
    me.tap("#start")
    me.sees("#tip", "Meilleure hypothèse")
    saved = me.saved()
    assert (saved["ruleset"], saved["hand_sizes"]) == ("french", [4, 6, 6])
    assert saved["face_up"] == ["Cuisine", "Corde"]


def test_the_link_is_the_same_after_a_restart_and_a_wrong_one_speaks_of_notes():
    with Server("--deduce=n.toml", "--port", 0) as first:
        key = first.links["Notes"].split("/")[-2]
    with Server("--deduce=n.toml", "--port", 0) as second:
        assert second.links["Notes"].split("/")[-2] == key
        wrong = second.links["Notes"].replace(key, "x" * 22)
        with pytest.raises(HTTPError) as refusal:
            urlopen(Request(wrong, headers={"Accept": "text/html"}))
        with refusal.value as page:
            assert "No notes here" in page.read().decode()
