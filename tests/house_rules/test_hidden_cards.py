import pytest

from clue_core import ASIDE, End, Move, Passage, Placed, Revealed, Roll, Suggest, Use, load_ruleset
from clue_core.testing import Scene

SCARLETT, MUSTARD = "Miss Scarlett", "Colonel Mustard"
ONE_IN_THE_KITCHEN = ["setup.set_aside=1", "plugins.hidden-cards.rooms=['kitchen']"]


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def rope_in_the_kitchen(**places):
    return Scene(
        settings=ONE_IN_THE_KITCHEN, set_aside=["Rope"], places=places, players=2, dice=[1, 1]
    )


@pytest.mark.parametrize(
    ("edition", "corners"),
    [
        ("classic", ["Study", "Lounge", "Kitchen", "Conservatory"]),
        ("opera", ["Scene Dock", "Dressing Room", "Cloakroom", "Crush Bar"]),
    ],
)
def test_two_player_lays_a_card_in_each_corner_of_any_board(edition, corners):
    scene = Scene(edition, "two-player", players=2)
    assert only(Placed, scene.seen_by(None)) == [Placed(room, 1) for room in corners]


def test_cards_are_shared_round_the_named_rooms_which_follow_a_rename(write):
    rule = write("rule.toml", "setup.set_aside = 3\nplugins.hidden-cards.rooms = ['Hall', 'Study']")
    scene = Scene(rule, write("porch.toml", "rename.Hall = 'Porch'"))
    assert only(Placed, scene.events) == [Placed("Porch", 2), Placed("Study", 1)]


def test_nothing_is_laid_when_nothing_is_set_aside():
    assert only(Placed, Scene(settings=["plugins.hidden-cards={}"]).events) == []


@pytest.mark.parametrize(
    ("start", "way_in"), [("Study", [Passage("Kitchen")]), ((17, 19), [Roll(), Move("Kitchen")])]
)
def test_whoever_enters_sees_the_card_and_nobody_else(start, way_in):
    scene = rope_in_the_kitchen(scarlett=start)
    assert only(Revealed, scene.play(*way_in)) == [Revealed(None, ("Rope",), (SCARLETT,))]
    assert scene.notebook("scarlett").seen["Rope"] == ASIDE
    assert scene.notebook("scarlett").unvisited == {}
    assert "Rope" not in scene.notebook("mustard").seen
    assert scene.notebook("mustard").unvisited == {"Kitchen": 1}


def test_a_token_that_starts_there_or_is_summoned_looks_once_on_its_turn():
    settings = [*ONE_IN_THE_KITCHEN, "suggestion.again=always"]
    scene = Scene(settings=settings, places={"scarlett": "Kitchen"}, players=2)
    scene.play(Suggest(["mustard", "Knife", "Kitchen"]), End(), End(), End(), End())
    assert [event.seen_by for event in only(Revealed, scene.events)] == [(SCARLETT,), (MUSTARD,)]
    assert scene.notebook("mustard").unvisited == {}


def test_the_room_tells_nothing_of_the_kind_of_card_in_it():
    table = {"settings": ["setup.set_aside=2"], "players": 2, "places": {"scarlett": "Study"}}
    scenes = [Scene("two-player", set_aside=["plum", "Hall"], seed=n, **table) for n in range(6)]
    in_the_study = {only(Revealed, scene.events)[0].cards for scene in scenes}
    assert in_the_study == {("Professor Plum",), ("Hall",)}


def test_with_no_board_a_player_sees_one_more_card_on_each_turn():
    scene = Scene("two-player", "cards-only", players=2)
    counts = []
    for _ in range(5):
        counts.append(list(scene.notebook("scarlett").seen.values()).count(ASIDE))
        scene.play(End(), End())
    assert counts == [1, 2, 3, 4, 4]
    assert only(Placed, scene.events) == []


def test_a_room_that_nobody_can_walk_to_gets_a_warning(write):
    text = load_ruleset(settings=["setup.set_aside=1"]).to_toml().replace("#", "Z", 1)
    text = text.replace("[board.rooms]", "[board.rooms]\nZ = 'Vault'")
    problems = []
    load_ruleset(
        write("a.toml", text), settings=["plugins.hidden-cards.rooms=Vault"], warn=problems.append
    )
    [warning] = map(str, problems)
    assert warning.endswith('nobody can walk to "Vault" to see the cards that lie there')


def one_taken_of(count, write):
    rule = write("rule.toml", 'powers.Filch.do = { take = "aside" }')
    settings = [f"setup.set_aside={count}", "plugins.hidden-cards.rooms=['kitchen']"]
    cards = ["Rope", "Knife", "Wrench"][:count]
    scene = Scene(rule, settings=settings, set_aside=cards, places={"scarlett": "Study"}, players=2)
    scene.play(Use("Filch"))
    return scene


def test_a_room_that_has_lost_a_card_is_visited_once_the_rest_are_seen(write):
    scene = one_taken_of(3, write)
    assert len(only(Revealed, scene.play(Passage("Kitchen")))[0].cards) == 2
    assert scene.notebook("scarlett").unvisited == {}
    assert "Kitchen" in scene.notebook("mustard").unvisited


def test_no_room_is_unvisited_when_the_last_card_set_aside_is_taken(write):
    assert one_taken_of(1, write).notebook("mustard").unvisited == {}
