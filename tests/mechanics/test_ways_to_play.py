"""Ten ways in which people play, each written as TOML and played through."""

from clue_core import Accuse, Choose, End, Move, Roll, Suggest, Use
from tests.mechanics.scenes import GREEN, MUSTARD, SCARLETT, WHITE, result, scene_of

RIGHT, WRONG = Accuse(["plum", "wrench", "library"]), Accuse(["plum", "rope", "library"])
ROPE = Suggest(["rope", "plum", "hall"])


def test_pairs():
    scene = scene_of("", "teams", "cards-only", players=4)
    scene.play(ROPE)
    assert ["Rope" in scene.notebook(it).seen for it in (WHITE, GREEN)] == [True, False]
    scene.play(End(), End(), RIGHT)
    assert result(scene) == (WHITE, (SCARLETT, WHITE), "solved")


def test_together_within_so_many_rounds():
    won, lost = (scene_of("setup.teams = 1\ntimer.rounds = 1") for _ in range(2))
    won.play(End(), End(), RIGHT)
    lost.play(End(), End(), End())
    assert result(won) == (WHITE, (SCARLETT, MUSTARD, WHITE), "solved")
    assert result(lost) == (None, (), "rounds")


def test_together_before_the_last_clock():
    scene = scene_of("""
        setup.teams = 1
        rules.Tick = { on = "turn", do = { draw = "hours" } }
        [decks.hours.cards.Clock]
        count = 3
        do = ["remove", { do = "all-lose", if = { last = true } }]
    """)
    scene.play(End())
    assert scene.question.player == MUSTARD
    scene.play(End())
    assert result(scene) == (None, (), "plugin")


def test_alone():
    scene = scene_of("timer.rounds = 2", "solo", "cards-only", players=1)
    assert scene.play(ROPE)[-1].cards == ("Rope",)
    scene.play(End(), End())
    assert result(scene) == (None, (), "rounds")


def test_two_players_with_dummy_hands():
    scene = scene_of("setup.dummies = 1", "cards-only", players=2)
    assert scene.play(Suggest(["plum", "wrench", "lounge"]))[-1].player == WHITE
    assert scene.play(End(), End())[-1].player == SCARLETT


def test_the_murderer_is_among_us():
    escape = '[powers.Escape]\nif = { guilty = true, in = "last-room" }\ndo = "win"'
    scene = scene_of(escape, envelope=["scarlett", "wrench", "library"], dice=[6, 6])
    assert "use" not in scene.actions
    scene.play(Roll(), Move(scene.ruleset.cards.rooms[-1]), Use("Escape"))
    assert result(scene) == (SCARLETT, (SCARLETT,), "plugin")


def test_the_murderer_is_whoever_was_dealt_the_role():
    scene = scene_of("""
        [decks.roles]
        deal = 1
        cards.Guest = { count = 2, keep = true }
        cards.Murderer = { keep = true, if = { in = ["Hall", "Kitchen"] }, do = "win" }
    """)
    [murderer] = [it.player for it in scene.events if it.kind == "kept" and it.card == "Murderer"]
    while scene.question.player != murderer:
        assert "use" not in scene.actions
        scene.play(End())
    scene.play(Use("Murderer"))
    assert result(scene) == (murderer, (murderer,), "plugin")


def test_points():
    rules = """
        ending.most = "fame"
        counters.fame = {}
        rules.Insight = { on = "disproved", do = { add = { fame = 2 } } }
        rules.Triumph = { on = "right-accusation", do = { add = { fame = 3 } } }
    """
    once, twice = scene_of(rules, "cards-only"), scene_of(rules, "cards-only")
    once.play(ROPE, End(), RIGHT)
    twice.play(ROPE, End(), End(), End(), ROPE, End(), RIGHT)
    assert result(once) == (MUSTARD, (MUSTARD,), "solved")
    assert result(twice) == (SCARLETT, (SCARLETT,), "solved")


def test_pass_a_card():
    scene = scene_of("", "pass-a-card", faces=[{"draught": "gust"}])
    scene.play(Roll(), Choose("Study"), Choose("Lounge"))
    assert [*scene.game.hands.values()] == [("Knife", "Lounge"), ("Study",), ("Rope", "Hall")]


def test_the_estate():
    scene = scene_of('rules.Estate = { on = "wrong-accusation", do = "deal-out" }')
    scene.play(WRONG)
    assert [len(hand) for hand in scene.game.hands.values()] == [0, 2, 3]


def test_for_small_children():
    rules = 'setup.set_aside = 18\nsuggestion.allowed = false\nplugins.hidden-cards.rooms = ["Hall", "Study", "Lounge"]'
    scene = scene_of(rules, hands=None, places={"scarlett": (4, 8)}, dice=[1, 1])
    assert scene.notebook("scarlett").unvisited == {"Hall": 6, "Study": 6, "Lounge": 6}
    scene.play(Roll(), Move("Hall"))
    assert [len(scene.notebook(it).seen) for it in (SCARLETT, MUSTARD)] == [6, 0]
    assert "suggest" not in scene.actions


def test_the_pocket_card_game():
    scene = scene_of("", "two-cards", places=None)
    assert scene.play(Choose("Rope"), Choose("Knife"))[-1].cards == ("Rope",)
    assert [*scene.actions] == ["accuse", "end"]


def test_a_kept_card_refuses_once():
    rules = '[decks.kit]\ndeal = 1\ncards.Hush = { count = 2, keep = true, when = "asked", do = "decline" }'
    scene = scene_of(rules, "cards-only")
    question = Suggest(["rope", "plum", "library"])
    assert scene.play(question, Choose("Hush"))[-1].kind == "undisproved"
    assert scene.play(End(), End(), End(), question)[-1].cards == ("Rope",)
