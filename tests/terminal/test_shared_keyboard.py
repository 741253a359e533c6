from tests.terminal.scripted import Game

TWO = "human,human,logic,logic"
SECRETS = ("Your hand", "dealt", "showed", "looked in", "✓")


def test_a_holder_gets_the_keyboard_and_gives_it_back():
    game = Game("holder-chooses", players=TWO, size=(130, 40))
    screens = []

    def look(line):
        return lambda _: screens.append(game.text) or line

    hand = game.events("dealt")[1].cards
    card = next(card for card in hand if card in game.table.ruleset.cards.weapons)
    game.play(
        [
            look(""),
            "roll",
            "lounge",
            f"suggest plum {card}",
            look(""),
            look("1"),
            look(""),
            look(None),
        ]
    )
    first, to_holder, holder, back, suggester = screens
    for public in (first, to_holder, back):
        assert "Pass the keyboard" in public
        assert not [secret for secret in SECRETS if secret in public]
    assert "Mu You are Colonel Mustard." in holder and "Which card do you show to" in holder
    assert "Sc You are Miss Scarlett." in suggester and "× " + card in suggester
    assert game.keyboard.forgotten == 3
    assert game.text == ""  # Leaving clears the screen too.


def test_a_wrong_accuser_reads_the_envelope_before_the_screen_is_cleared():
    game = Game(players=TWO)
    screens = []
    look = lambda _: screens.append(game.text) or ""  # noqa: E731
    game.play(["", "accuse plum rope hall", "yes", look, look])
    assert "You looked in the envelope" in screens[0]
    assert "Miss Scarlett is out" in screens[1]
    assert not [secret for secret in SECRETS if secret in screens[1]]


def test_bots_turns_are_told_on_a_public_screen():
    game = Game(players="human:scarlett,human:green,logic,logic")
    screens = []
    game.play(
        ["", "roll", "lounge", "suggest plum rope", "end", lambda _: screens.append(game.text)]
    )
    assert "Turn 3: Mrs. White." in screens[0]
    assert not [secret for secret in SECRETS if secret in screens[0]]


def test_a_bot_may_end_the_game_on_the_public_screen():
    game = Game("cards-only", players=TWO, live=False)
    game.play(["bot", "yes", "bot", "yes"])
    assert game.table.ended.winner in game.text


def test_a_game_that_is_taken_up_in_mid_turn_opens_on_the_public_screen():
    game = Game(players=TWO, size=(130, 40)).play(["", "roll"])
    game.play([game.look(None)])
    assert "Pass the keyboard" in game.seen[0]
    assert not [secret for secret in SECRETS if secret in game.seen[0]]
