"""The mechanisms of editions in print, scene by scene."""

import clue_core as clue
from clue_core import Accuse, Choose, End, Move, Revealed, Roll, Suggest, Use
from clue_core.testing import Scene
from tests.mechanics.scenes import HANDS, MUSTARD, SCARLETT, WHITE, counts, facts, fired, scene_of

RUBY, GOLDIE = "Ruby Tumbler", "Goldie Strong"
REDFERN, AMBERLY = "Pilot Redfern", "Sergeant Amberly"


def kinds(events):
    return [event.kind for event in facts(events)]


def stroll(scene):
    """Finish a turn whose dice have been thrown, by a walk that earns nothing."""
    scene.play(Move(scene.question.destinations.cells[0]), End())


def test_everyone_answers_a_mark_is_crossed_and_rooms_and_passages_are_steps():
    layers = ("everyone-answers", "snooping", "through-rooms")
    scene = Scene(*layers, hands=HANDS, places={"scarlett": (5, 8)}, dice=[2, 3])
    scene.play(Roll())
    assert {"Study", "Kitchen"} <= set(scene.question.destinations.rooms)
    assert fired(scene.play(Move("Kitchen"))) == [("Snoop", SCARLETT)]
    assert facts(scene.play(Choose(MUSTARD))) == [Revealed(MUSTARD, ("Rope",), (SCARLETT, MUSTARD))]
    scene = Scene(*layers, "cards-only", hands=HANDS)
    assert kinds(scene.play(Suggest(["plum", "rope", "hall"]))).count("shown") == 2


def lucky_dip(*cards, **more):
    """The fair, with only these kinds of card in its deck, and a star on every throw."""
    others = set(clue.load_ruleset("carnival").tables["decks"]["lucky dip"]["cards"]) - set(cards)
    settings = [f'decks."lucky dip".cards."{card}"=false' for card in others]
    settings += ["setup.first=in-order", "dice.luck.faces='star'", "movement.dice=1"]
    return Scene("carnival", settings=settings, **more)


def test_a_face_or_a_mark_draws_a_card_that_is_kept_for_later():
    scene = lucky_dip("Stilts", places={"ruby": (6, 5)})
    assert kinds(scene.play(Roll())) == ["rolled", "triggered", "drew", "kept"]
    assert kinds(scene.play(Move((6, 6)))) == ["moved", "triggered", "drew", "kept"]
    assert scene.notebook("ruby").kept == [("lucky dip", "Stilts")] * 2
    assert "Stilts" not in scene.actions["use"]


def test_each_character_has_a_power_once_a_game():
    scene = lucky_dip("Stilts", players=6)
    assert scene.play(Use("Handspring"), End())[-1] == clue.Turn(RUBY)
    assert "use" not in scene.actions
    scene.play(End())
    assert scene.actions["use"] == ["Strong Words"]


def test_seven_clocks_are_set_aside_and_the_eighth_puts_its_drawer_out_and_goes_back():
    scene = lucky_dip("Whistle", players=4)
    for _ in range(7):
        assert kinds(scene.play(Roll())) == ["rolled", "triggered", "drew", "counted"]
        stroll(scene)
    for player in ("Jade Juggler", RUBY):
        assert facts(scene.play(Roll()))[4:6] == [
            Revealed(player, scene.game.hands[player]),
            clue.Eliminated(player),
        ]


def test_leftovers_lie_in_the_central_room_where_accusations_are_made():
    settings = [
        "setup.leftovers=face-down",
        "plugins.hidden-cards.rooms=['Big Top']",
        "setup.first=in-order",
    ]
    scene = Scene(
        "carnival",
        settings=settings,
        places={"ruby": (10, 7)},
        dice=[1, 1],
        faces=[{"luck": ""}],
        seed=1,
    )
    assert "accuse" not in scene.actions
    scene.play(Roll())
    assert scene.play(Move("Big Top"))[-1] == Revealed(None, scene.game.set_aside, (RUBY,))
    assert len(scene.game.set_aside) == 2 and "accuse" in scene.actions


def test_for_two_an_undisproved_suggestion_earns_a_look_at_one_of_five_cards_aside():
    toml = '[setup]\nset_aside = 5\nmax_players = 2\n[rules.Look]\non = "undisproved"\ndo = [{ see = "aside" }]'
    scene = scene_of(toml, "cards-only", players=2, hands={"mustard": ["Rope"]})
    assert len(scene.game.set_aside) == 5
    seen = []
    for _ in range(6):
        events = scene.play(Suggest(["plum", "wrench", "library"]), End(), End())
        seen += [card for event in events if isinstance(event, Revealed) for card in event.cards]
    assert sorted(seen) == sorted(scene.game.set_aside)
    assert fired(scene.play(Suggest(["plum", "rope", "library"]))) == []


def station(*faces, settings=(), **more):
    settings = ["setup.first=in-order", *settings]
    return Scene(
        "frostbound", settings=settings, players=2, faces=[{"sky": face} for face in faces], **more
    )


def only(deck, card):
    others = set(clue.load_ruleset("frostbound").tables["decks"][deck]["cards"]) - {card}
    return [f'decks.{deck}.cards."{other}".count=0' for other in others]


def test_the_players_are_not_the_suspects_and_only_the_weapon_is_summoned():
    scene = station("", places={"redfern": (2, 13)}, dice=[1, 1])
    assert scene.game.players == (REDFERN, AMBERLY) and "Cook Brannock" not in scene.game.tokens
    scene.play(Roll(), Move("Sick Bay"))
    weapon = next(weapon for weapon, room in scene.game.weapons.items() if room != "Sick Bay")
    events = scene.play(Suggest(["cook", weapon, "sick bay"]))
    assert [event.piece for event in events if event.kind == "summoned"] == [weapon]


def test_a_third_die_opens_and_shuts_doors_or_draws_from_one_of_two_decks():
    scene = station(
        "north wind",
        "crate",
        "storm",
        settings=only("weather", "Long Night"),
        places={"redfern": (2, 13)},
        dice=[1, 1] * 3,
    )
    assert ((2, 12), "Galley") in scene.game.shut
    scene.play(Roll())
    assert ((2, 12), "Galley") not in scene.game.shut and scene.question.destinations.rooms == [
        "Galley"
    ]
    stroll(scene)
    assert clue.Drew(AMBERLY, "stores", None) in scene.play(Roll())
    stroll(scene)
    assert clue.Drew(REDFERN, "weather", "Long Night") in scene.play(Roll())


def test_a_dark_card_costs_points_unless_a_kept_card_protects():
    settings = [
        *only("weather", "Blizzard"),
        *only("stores", "Parka"),
        "decks.stores.cards.Parka.count=1",
        "counters.warmth.start=10",
    ]
    events = station("storm", settings=settings).play(Roll())
    assert clue.Held(REDFERN, "Parka", False) in events and counts(events) == [(AMBERLY, 7)]


def test_at_no_points_a_player_is_out_and_all_may_lose():
    events = station(
        "storm", settings=[*only("weather", "Long Night"), "counters.warmth.start=2"]
    ).play(Roll())
    assert [event.player for event in events if event.kind == "eliminated"] == [REDFERN, AMBERLY]
    assert (events[-1].winner, events[-1].reason) == (None, "all-eliminated")


def test_a_symbol_on_a_die_draws_a_card_that_has_a_card_named_and_shown():
    others = ["Roll Call", "House Search", "Open Question", "Interruption"]
    settings = [f'decks.inquiry.cards."{card}"=false' for card in others]
    scene = Scene("naming-cards", settings=settings, hands=HANDS, faces=[{"inquiry": "lens"}])
    assert clue.Drew(SCARLETT, "inquiry", "Inventory") in scene.play(Roll())
    assert facts(scene.play(Choose("Rope"))) == [Revealed(MUSTARD, ("Rope",))]
    assert scene.notebook(WHITE).seen["Rope"] == MUSTARD


def test_a_roll_counts_rooms_round_a_ring_and_a_player_may_stay_and_suggest():
    classic = clue.load_ruleset()
    rooms = classic.cards.rooms
    toml = '[movement]\ndice = "1d6"\nthrough_rooms = true\n[suggestion]\nagain = "always"\n'
    toml += '[board]\ngrid = "ABC\\nI#D\\nH#E\\nG#F"\n'
    toml += f"doors = {[[rooms[n - 1], rooms[n]] for n in range(9)]}\n[board.rooms]\n"
    toml += "".join(
        f"{letter} = '{room}'\n" for letter, room in zip("ABCDEFGHI", rooms, strict=True)
    )
    toml += "[board.starts]\n" + "".join(f"'{who}' = 'Kitchen'\n" for who in classic.characters)
    scene = scene_of(toml, places={}, dice=[2])
    scene.play(Roll())
    assert set(scene.question.destinations) == {"Ballroom", "Conservatory", "Dining Room", "Lounge"}
    scene.play(Move("Lounge"), End(), End(), End())
    assert scene.actions["suggest"] == ["Lounge"]


def test_the_house_rule_of_powers_gives_everyone_three():
    scene = Scene("powers", hands=HANDS, envelope=["plum", "wrench", "library"])
    scene.play(Use("Back Stairs"), Choose("Library"), Suggest(["plum", "rope", "library"]))
    assert scene.actions["use"] == ["Eavesdrop", "One More Question"]
    scene.play(Use("One More Question"), Suggest(["plum", "wrench", "library"]))
    assert scene.play(Accuse(["plum", "wrench", "library"]))[-1].winner == SCARLETT
