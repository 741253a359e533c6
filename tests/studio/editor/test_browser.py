from base64 import b64encode
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from clue_core import load_ruleset
from clue_mechanics import STEPS, TRIGGERS
from tests.studio.authoring import portrait, running_studio
from tests.studio.clicking import Clicker
from tests.web.browsing import PHONE, axe, browser, visit  # noqa: F401

DROP = """(node, encoded) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(encoded), it => it.charCodeAt(0))], "Zoë.webp"));
  node.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
TWO_ROOMS = """\
cards = { suspects = ["A", "B"], weapons = ["R", "K"], rooms = ["Den", "Shed"] }
board.rooms = { D = "Den", S = "Shed" }
board.grid = '''
DDD.1..SSS####
DDD<..>SSS####
DDD..2.SSS####
..............
..............
..............
..............
'''
"""
TYPE_AND_REFRESH = """async (node) => {
  const store = await import(new URL("store.js", document.querySelector("script[type=module]").src));
  node.value = "Old, mine";
  node.dispatchEvent(new Event("input", { bubbles: true }));
  await store.refresh();
}"""


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    """One studio for most tests. Each gives its file a new text, as an editor would."""
    file = tmp_path_factory.mktemp("edition") / "game.toml"
    file.write_text("", encoding="utf-8")
    with running_studio(file) as link:
        yield file, link


@pytest.fixture
def editing(studio, visit):  # noqa: F811
    def open_at(pane, text="", **screen):
        studio[0].write_text(text, encoding="utf-8")
        author = Clicker(visit(f"{studio[1]}#{pane}", **screen))
        author.saved()
        return author, studio[0]

    return open_at


def test_a_german_plural_and_a_balcony_get_their_forms(editing):
    text = 'extends = "german"\nrename = { Seil = "Eheringe", Salon = "Balkon" }'
    author, _ = editing("words", text)
    reads = author.page.get_by_label("How it reads")
    author.press("die (plural)", author.page.get_by_role("group", name="Eheringe"))
    expect(reads).to_contain_text("mit den Eheringen")
    balcony = author.page.get_by_role("group", name="Balkon")
    author.press("der", balcony)
    author.press("auf …", balcony)
    expect(reads).to_contain_text("ist auf den Balkon gegangen")
    expect(reads).to_contain_text("nur auf dem Balkon")


def test_from_nothing_to_a_printed_french_edition(visit):  # noqa: F811
    with running_studio() as link:
        author = Clicker(page := visit(link))
        page.get_by_label("Title").fill("Le gâteau")
        page.get_by_label("Language of the game").select_option(label="Français")
        assert axe(page) == []
        author.press("Start")
        author.type("Name of Mademoiselle Rose", "Tante Zoë")
        author.type("Name of Corde", "Écharpe")
        photo = b64encode(Path(portrait("zoe.webp")).read_bytes()).decode()
        page.locator(".face").first.evaluate(DROP, photo)
        box = page.locator(".focus")
        expect(box.locator("img")).to_have_js_property("naturalWidth", 900)
        size = box.bounding_box()
        box.click(position={"x": size["width"] / 4, "y": size["height"] / 2})
        author.press("Closer")
        expect(box.locator("img")).to_have_js_property("naturalWidth", 630)
        author.press("Undo: crop a photo")
        author.press("Other editions")
        page.get_by_role("button", name="Le gâteau").click()
        author.press("Words")
        author.press("l’", page.get_by_role("group", name="Écharpe"))
        expect(page.get_by_label("How it reads")).to_contain_text("avec l’Écharpe")
        author.press("Rules")
        author.press("Give every player a power to start from")
        expect(page.get_by_label("The rule sheet")).to_contain_text("Tante Zoë")
        author.press("Print and send")
        for part in ("Board", "Notebooks", "Cards", "Tokens"):
            page.get_by_role("checkbox", name=part).uncheck()
        expect(page.locator(".pages img").first).to_be_visible()
        pdf = PdfReader(author.download("Download the PDF", "game.pdf"))
        assert len(pdf.pages) == page.locator(".pages li").count()
        assert "Indiscrétion" in "".join(it.extract_text() for it in pdf.pages)
        sent = load_ruleset(author.download("The edition as one file", "sent.zip"))
        page.close()
    assert sent == load_ruleset("sent.zip", settings=["name=Le gâteau", "language=fr"])
    assert sent.look["Tante Zoë"].focus == pytest.approx((0.25, 0.5), abs=0.02)
    assert (list(sent.pictures), len(sent.tables["powers"])) == (["Tante Zoë"], 6)


def test_the_covers_sample_follows_its_ring_and_one_drag_is_one_undo(studio, editing):
    Image.new("RGB", (1800, 1000), "teal").save(studio[0].with_name("couple.png"))
    author, file = editing("look", 'theme.cover = "couple.png"')
    page = author.page
    cover = page.get_by_role("group", name="Cover")
    sample = cover.locator("svg image")
    expect(sample).to_have_attribute("width", "7280")  # Whole: 182 mm.
    cover.locator(".focus").scroll_into_view_if_needed()
    ring = cover.locator(".focus").bounding_box()
    page.mouse.move(ring["x"] + ring["width"] / 2, ring["y"] + 9)
    page.mouse.down()
    expect(sample).to_have_attribute("width", "15480")
    author.saved()
    page.mouse.move(ring["x"] + 1, ring["y"] + 9)
    expect(sample).to_have_attribute("x", "0")  # While the button is still down.
    page.mouse.up()
    author.saved()
    assert axe(page) == []
    author.press("Undo: move a picture's focus")
    expect(sample).to_have_attribute("width", "7280")
    cover.get_by_label("Show the picture").select_option(label="Cropped round the ring")
    expect(sample).to_have_attribute("width", "15480")
    assert load_ruleset(file).theme.cover_fit == "fill"


def test_a_powers_picture_has_a_ring_and_a_sample(studio, editing):
    Image.new("RGB", (1800, 1000), "teal").save(studio[0].with_name("couple.png"))
    power = 'powers.Dance = { picture = "couple.png", uses = 1, do = ["extra-turn"] }'
    author, file = editing("rules", power)
    author.page.locator(".entry .head", has_text="Dance").click()
    expect(author.page.locator(".pair svg image")).to_be_visible()
    author.page.locator(".focus").press("ArrowLeft")
    author.saved()
    assert list(load_ruleset(file).tables["powers"]["Dance"]["focus"]) == [0.45, 0.45]


def test_a_party_is_printed_and_a_tabletop_sent_by_clicks(editing):
    author, _ = editing("share", "board = false")
    page = author.page
    page.get_by_label("Size of the cards").select_option(index=1)
    page.get_by_role("checkbox", name="Door signs and badges").check()
    page.get_by_label("Groups that play at once").fill("2")
    page.keyboard.press("Tab")
    for caption in ("Set B: The envelope", "Door sign: Hall", "For whoever runs the game"):
        expect(page.locator(".pages")).to_contain_text(caption)
    with ZipFile(author.download("Sheets for Tabletop Simulator", "sheets.zip")) as sent:
        assert "clue-tabletop/cards.png" in sent.namelist()


def test_a_room_is_painted_and_its_problem_stays_on_its_square_until_it_has_a_door(editing):
    author, file = editing("board")
    author.paint_room("<b>Cellar", (8, 9), (14, 13))
    expect(author.problems).to_contain_text("Nobody can get into <b>Cellar.")
    expect(author.page.locator("#overlay .fault")).to_have_attribute(
        "transform", "translate(9.5 8.5)"
    )
    author.press("Show me")  # It takes up the tool for doors.
    author.click((14.3, 11))
    expect(author.problems).to_contain_text("Ready to play: 22 cards")
    assert ((15, 11), "<b>Cellar") in load_ruleset(file).layout.doors
    author.press("Passage")
    author.click((10, 10), (1, 1))
    assert load_ruleset(file).layout.passages["<b>Cellar"] == ("Study",)
    author.press("Test a roll")
    author.type("Roll", "1")
    author.click((10, 10))
    expect(author.page.get_by_role("status")).to_have_text("A roll of 1 reaches 1 square.")
    for _ in range(3):
        author.page.keyboard.press("Control+z")
    author.saved()
    assert file.read_text() == ""


def test_a_rule_is_built_from_menus_that_offer_the_whole_vocabulary(editing):
    author, file = editing("rules")
    page = author.page
    author.type("Name a new counter", "nerve")
    author.type("Name a new rule", "Fright")
    assert page.get_by_label("Step 1", exact=True).locator("option").count() == len(STEPS)
    assert page.get_by_label("When it happens", exact=True).locator("option").count() == len(
        TRIGGERS
    )
    author.choose("When it happens", "A player enters a room")
    page.get_by_role("checkbox", name="Hall").check()
    author.saved()
    author.choose("Step 1", "Gain or lose points")
    author.type("nerve", "-2")
    author.choose("More", "Who does it", page.locator(".steps"))
    author.choose("Who does it", "Everyone")
    rule = load_ruleset(file).to_data()["rules"]["Fright"]
    assert rule == {"on": {"enter": ["Hall"]}, "do": [{"add": {"nerve": -2}, "who": "everyone"}]}
    expect(page.get_by_label("The rule sheet")).to_contain_text("Hall")


def test_a_deck_that_nothing_draws_from_gets_its_rule_with_one_click(editing):
    author, file = editing("rules", 'decks.luck.cards.Again.do = ["extra-turn"]\n')
    expect(author.problems).to_contain_text('Nothing draws from the deck "luck".')
    author.press("Add a rule that does")
    expect(author.problems).to_contain_text("Ready to play")
    assert load_ruleset(file).to_data()["rules"]["luck"]["do"] == [{"draw": "luck"}]


def test_every_step_and_trigger_starts_as_something_that_the_engine_can_read(editing):
    tables = 'board.marks.star = [[7, 8]]\ndice.d.faces = ["x"]\ncounters.c.start = 1\ndecks.k.cards.A.do = ["out"]\n'
    author, file = editing("rules", tables + 'rules.Mine = { on = "turn", do = ["out"] }\n')
    author.page.get_by_role("button", name="Mine").click()
    for label, count in (("Step 1", len(STEPS)), ("When it happens", len(TRIGGERS))):
        for n in range(count):
            author.page.get_by_label(label, exact=True).first.select_option(index=n)
            author.saved()
            assert "expected" not in author.problems.inner_text(), file.read_text()


def test_an_editors_change_appears_and_typing_goes_on_undisturbed(editing):
    author, file = editing("look", 'name = "A"\n')
    story = author.page.get_by_label("Story or dedication")
    story.press_sequentially("Once ")
    expect(author.page.locator(".story")).to_have_text("Once")
    file.write_text(file.read_text().replace('"A"', '"B"  # mine'))
    expect(author.page.locator("h1")).to_have_text("B")
    story.press_sequentially("more")
    expect(author.page.locator(".story")).to_have_text("Once more")
    assert file.read_text() == 'name = "B"  # mine\n\n[theme]\nstory = "Once more"\n'


@pytest.mark.parametrize("noticed_by", ["the watch", "the save"])
def test_typing_in_a_field_does_not_overwrite_an_editors_change_to_it(editing, noticed_by):
    author, file = editing("look", 'theme.story = "Old"')
    page, story = author.page, author.page.locator("[data-path*=story] textarea")
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")  # No watch.
    story.focus()
    file.write_text('theme.story = "Theirs"', encoding="utf-8")
    if noticed_by == "the watch":  # The page learns of it within the pause before a save.
        story.evaluate(TYPE_AND_REFRESH)
    else:
        story.fill("Old, mine")
    expect(page.locator("#trouble")).to_contain_text("Old, mine")
    expect(story).to_have_value("Theirs")
    story.press("End")
    story.press("!")
    story.blur()
    author.saved()
    assert file.read_text(encoding="utf-8") == 'theme.story = "Theirs!"\n'


def test_a_game_against_bots_opens_in_a_new_tab(editing):
    author, _ = editing("try", 'name = "Cake"\nrename.Plum = "Plum, Jr."')
    author.choose("You play", "Plum, Jr.")
    with author.page.context.expect_page() as opened:
        author.press("Play against bots")
    expect(opened.value.locator("h1").first).to_contain_text("Cake")
    expect(opened.value.get_by_text("You are Plum, Jr.").first).to_be_attached()


def test_the_answers_of_trials_are_drawn_and_outlast_a_reload(editing):
    author, _ = editing("try", 'name = "Tried"\nmovement.dice = "1d6"', screen=PHONE)
    page = author.page

    def with_few_games(route):
        route.continue_(post_data=route.request.post_data_json | {"games": 4})

    for button, kind in (("Check the balance", "balance"), ("Measure it", "lab")):
        page.route(f"**/trial/{kind}", with_few_games, times=1)
        author.press(button)
        expect(page.locator(f"#{kind}")).to_be_visible()
    page.reload()
    expect(page.locator("#balance figure svg")).to_be_visible()
    expect(page.locator("#lab h3")).to_have_text("The dice: 1d6")
    expect(page.locator("#lab table").first).to_contain_text("the rule off")
    expect(page.get_by_role("button", name="Rank them")).to_be_disabled()
    assert axe(page) == []


def test_each_pane_fits_a_phone_and_passes_axe(editing):
    author, _ = editing("cast", 'extends = "frostbound"', screen=PHONE)
    for pane in ("Cast", "Board", "Look", "Words", "Rules", "Try it", "File"):
        author.press(pane, author.page.get_by_role("navigation"))
        if pane == "Rules":
            author.page.locator(".head").first.click()
        assert author.page.evaluate("document.documentElement.scrollWidth") <= 360, pane
        assert axe(author.page) == [], pane


def test_teams_points_and_a_condition_on_a_one_word_step_are_set_by_clicks(editing):
    author, file = editing("rules", 'counters.fame.start = 1\npowers.Flee.do = ["win"]')
    page = author.page
    author.type("Number of teams", "2")
    page.get_by_role("checkbox", name="Each other's hands").check()
    author.choose("Winning on points", "fame")
    page.locator(".head", has_text="Flee").click()
    author.choose("More", "The player's character is…", page.locator(".steps"))
    ruleset = load_ruleset(file)
    assert (ruleset.setup.teams, ruleset.setup.partners_see) == (2, ("hands",))
    assert ruleset.ending.most == "fame"
    assert ruleset.to_data()["powers"]["Flee"]["do"] == [{"do": ["win"], "if": {"guilty": True}}]


def test_a_power_is_never_left_without_an_owner_unasked(editing):
    author, file = editing("rules", 'powers.Nap = { player = "plum", do = "extra-turn" }')
    page = author.page
    page.locator(".head", has_text="Nap").click()
    page.get_by_role("checkbox", name="Professor Plum").click()
    author.answer("Cancel")
    expect(page.get_by_role("checkbox", name="Professor Plum")).to_be_checked()
    page.get_by_role("checkbox", name="Professor Plum").click()
    author.answer("Go ahead", "Give it to Mrs. White")
    author.press("Cast")
    author.press("Edit Mrs. White")
    author.press("Remove this card")
    author.answer("Go ahead", "Use Mrs. Peacock instead")
    assert load_ruleset(file).tables["powers"]["Nap"]["player"] == ("Mrs. Peacock",)


def test_a_rename_is_offered_in_the_story_and_a_card_gets_other_names(editing):
    author, file = editing("cast", 'theme.story = "Plum did it."')
    author.type("Name of Professor Plum", "Uncle Max")
    expect(author.page.get_by_label("New text: The story")).to_have_value("Max did it.")
    assert axe(author.page) == []
    author.answer("Change them")
    author.type("Other names for it", "Maxi, the uncle")
    ruleset = load_ruleset(file)
    assert ruleset.theme.story == "Max did it."
    assert ruleset.look["Uncle Max"].aliases == ("Maxi", "the uncle")


@pytest.mark.parametrize("by", ["mouse", "touch"])
def test_a_room_is_resized_moved_and_copied(editing, by):
    author, file = editing("board", TWO_ROOMS, **({"screen": PHONE} if by == "touch" else {}))
    drag = author.swipe if by == "touch" else author.drag
    author.press("Select")
    drag((1, 8), (1, 10))
    drag((1, 11.5), (1, 13.5))
    author.press("Copy it…")
    author.type("Name of the copy", "Barn")
    drag((4, 8), (5, 9))
    assert load_ruleset(file).board.grid.split()[1::4] == ["DDD<....>SSSSS", "......>BBBBB.."]
    for _ in range(3):
        author.press("Undo: move, resize or copy a room")
    assert file.read_text(encoding="utf-8") == TWO_ROOMS


def test_a_room_is_resized_moved_and_copied_by_keys(editing):
    author, file = editing("board", TWO_ROOMS)

    def keys(*names):
        for name in names:
            author.page.keyboard.press(name)
        author.saved()

    author.press("Select")
    author.page.locator("#overlay").focus()
    keys(*["ArrowRight"] * 7, "Enter")
    keys("ArrowDown", "Escape", "ArrowRight", "Shift+ArrowRight", "Enter")
    author.press("Copy it…")
    author.type("Name of the copy", "Barn")
    keys(*["ArrowDown"] * 4, "Enter")
    assert load_ruleset(file).board.grid.split()[1::4] == ["DDD<...>SSSS##", ".......>BBBB.."]


def test_a_house_rule_takes_the_authors_board_only_if_they_agree(editing):
    author, file = editing("rules", TWO_ROOMS)
    tick = author.page.get_by_role("checkbox", name="Cards only")
    tick.click()
    author.answer("Cancel")
    expect(tick).not_to_be_checked()
    assert file.read_text(encoding="utf-8") == TWO_ROOMS
    tick.click()
    author.answer("Remove my board")
    expect(tick).to_be_checked()
    assert not load_ruleset(file).board


def test_show_me_leads_to_the_field_that_mends_and_a_new_item_opens_in_sight(editing):
    author, _ = editing("rules", 'extends = "carnival"\npowers.P.do = { see = "partners" }')
    page = author.page
    author.press("Show me")
    expect(page.get_by_label("Number of teams")).to_be_focused()
    author.type("Name a new rule", "Fright")
    expect(page.get_by_role("button", name="Remove Fright")).to_be_in_viewport()
