"""Small scenes, each with one thing that a good player would do."""

from clue_bots.expert import Expert
from clue_core import ENVELOPE, Accuse, End, Move, Passage, Roll, Show, Suggest
from clue_core.testing import Scene
from clue_odds import Odds
from clue_strategy import decide
from tests.strategy.scenes import HANDS

ANSWER = ("Professor Plum", "Wrench", "Dining Room")


def scene_of(*layers, **more):
    return Scene(*layers, hands=HANDS, envelope=ANSWER, **more)


def expert(scene, you="Miss Scarlett"):
    bot = Expert(you, 0)
    bot.see(scene.seen_by(you))
    return bot


def assessment(bot):
    return bot.strategist.assess()


def ask(scene, *cards):
    scene.play(Suggest(cards), End())


def odds_in_envelope(scene, card):
    deals = assessment(expert(scene)).carefully_weighted.deals
    return deals.hands[ENVELOPE][card].bit_count() / deals.size


def test_a_card_that_a_rival_names_and_nobody_shows_is_likely_the_answer():
    scene = scene_of("cards-only")
    scene.play(End())
    ask(scene, "plum", "knife", "kitchen")  # Mrs. White passes.
    assert Odds(scene.notebook("scarlett").knowledge).of("Professor Plum", ENVELOPE) < 0.45
    assert 0.65 < odds_in_envelope(scene, "Professor Plum") < 1


def test_a_proved_bluff_makes_it_trust_that_rival_less():
    def odds_after_he_names(suspect):
        scene = scene_of("cards-only")
        ask(scene, "white", "knife", "kitchen")  # Colonel Mustard shows Mrs. White.
        ask(scene, suspect, "knife", "kitchen")
        scene.play(End(), End())
        ask(scene, "mustard", "wrench", "ballroom")
        return odds_in_envelope(scene, "Wrench")

    assert odds_after_he_names("white") < odds_after_he_names("scarlett") - 0.1


def test_a_perfect_bluff_never_makes_it_certain():
    scene = scene_of("cards-only")
    for _ in range(6):
        scene.play(End())
        ask(scene, "white", "pipe", "library")  # All three are his own.
        scene.play(End())
    bot = expert(scene)
    assert bot.strategist.solution is None
    assert assessment(bot).best_guess[1] < 1
    assert isinstance(bot.act(scene.question), Suggest)


def test_a_rival_who_walks_past_a_room_does_not_need_it():
    def odds_of_the_lounge(move):
        scene = scene_of(places={"scarlett": "hall", "mustard": (7, 17)}, dice=[1, 2])
        scene.play(End(), Roll(), Move(move), End())
        return odds_in_envelope(scene, "Lounge")

    assert odds_of_the_lounge((7, 14)) < odds_of_the_lounge("lounge") / 2


def test_it_accuses_on_odds_only_when_a_rival_is_close():
    def last_word(*rooms_that_white_rules_out):
        scene = scene_of("cards-only")
        ask(scene, "plum", "wrench", "kitchen")
        for room in rooms_that_white_rules_out:
            scene.play(End())
            ask(scene, "plum", "wrench", room)
            scene.play(End())
        for room in ["conservatory", "billiard", "library", "study", "hall"]:
            scene.play(End(), End(), Suggest(["scarlett", "knife", room]))
            if room != "hall":
                scene.play(End())
        return expert(scene).act(scene.question)  # It is the Lounge or the Dining Room.

    assert last_word() == End()
    guess = last_word("kitchen", "ballroom", "conservatory", "billiard", "library")
    assert isinstance(guess, Accuse)
    assert guess.cards[:2] == ANSWER[:2]


def test_it_names_cards_that_nobody_can_show_so_that_the_answer_is_about_the_rest():
    scene = scene_of("cards-only", "holder-chooses")
    ask(scene, "plum", "wrench", "kitchen")
    scene.play(End(), End())
    bot = expert(scene)
    named = bot.act(scene.question).cards
    owners = [bot.notebook.knowledge.owner(card) for card in named]
    assert owners.count(None) == 1
    assert set(owners) <= {None, ENVELOPE, "Miss Scarlett"}


def test_it_takes_the_passage_toward_the_room_where_it_can_accuse():
    scene = scene_of(settings=['accusation.where=["Kitchen"]'], places={"scarlett": "study"})
    bot = expert(scene)
    bot.notebook.knowledge.has(ENVELOPE, ANSWER)
    assert bot.act(scene.question) == Passage("Kitchen")


def test_it_plays_on_if_an_estimate_finds_no_deal(monkeypatch):
    scene = scene_of("cards-only")
    bot = expert(scene)
    nowhere = dict.fromkeys(scene.ruleset.cards.all, 0)
    monkeypatch.setattr(
        Odds, "spread", lambda *_: dict.fromkeys(bot.notebook.knowledge.owners, nowhere)
    )
    assert assessment(bot).best_guess[1] == 0
    assert set(bot.act(scene.question).cards).isdisjoint(bot.notebook.hand)


def test_it_shows_a_card_that_is_already_out():
    scene = scene_of("cards-only", "holder-chooses")
    scene.play(End(), End(), Suggest(["plum", "knife", "dining"]), Show("knife"), End())
    scene.play(End(), Suggest(["mustard", "knife", "kitchen"]))
    assert expert(scene).act(scene.question) == Show("Knife")


def two_rooms_left(*layers, **more):
    """Miss Scarlett has just learned that it is the Lounge or the Dining Room. Nobody else asks."""
    scene = scene_of("cards-only", *layers, **more)
    ask(scene, "plum", "wrench", "kitchen")
    for room in ["conservatory", "billiard", "library", "study", "hall"]:
        scene.play(End(), End(), Suggest(["scarlett", "knife", room]))
        if room != "hall":
            scene.play(End())
    return scene


def test_it_guesses_where_a_wrong_accusation_is_forgiven_and_only_that_often():
    scene = two_rooms_left("second-chance")
    ground = decide(scene.notebook("scarlett"), scene.question).ground
    assert (ground.why, ground.odds) == ("forgiven", 0.5)
    scene.play(
        Accuse(["green", "rope", "hall"]), End(), End(), Suggest(["scarlett", "knife", "hall"])
    )
    assert expert(scene).act(scene.question) == End()


def test_it_guesses_where_a_strangers_plugin_says_that_it_has_a_life_to_spare(write):
    source = "import clue_core\n@clue_core.hookimpl\ndef clue_lives():\n    return 2"
    scene = two_rooms_left(plugins=[write("mercy.py", source)])
    assert decide(scene.notebook("scarlett"), scene.question).ground.why == "forgiven"


def test_it_learns_from_a_rival_that_a_plugin_forgives(write):
    source = (
        "import clue_core\n@clue_core.hookimpl\ndef clue_wrong_accusation():\n    return 'forgiven'"
    )
    scene = two_rooms_left(plugins=[write("mercy.py", source)])
    assert expert(scene).act(scene.question) == End()
    scene.play(
        End(), Accuse(["green", "rope", "hall"]), End(), Suggest(["scarlett", "knife", "hall"])
    )
    assert isinstance(expert(scene).act(scene.question), Accuse)


def test_it_does_not_fear_a_rival_who_fails_to_see_what_is_proved():
    def survival(*turns):
        scene = scene_of("cards-only")
        for suspect, weapon, room in turns:
            scene.play(End())
            ask(scene, suspect, weapon, room)
            scene.play(End())
        return assessment(expert(scene)).threat.survival

    # Nobody can disprove the answer. One who deduces would accuse, and would not ask on.
    assert survival(ANSWER, ("green", "rope", "hall"), ("peacock", "knife", "study")) > 0.9


def test_it_makes_no_suggestion_that_can_teach_nothing():
    scene = scene_of(places={"scarlett": "study"})
    scene.play(Passage("Kitchen"))
    bot = expert(scene)
    for player, hand in scene.game.hands.items():
        bot.notebook.knowledge.has(player, set(hand) - set(scene.ruleset.cards.rooms))
    assert bot.act(scene.question) == End()
