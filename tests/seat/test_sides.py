"""Teams, dummies, guilt, cards that move, questions for cards, and the score."""

import json

from clue_core import Accuse, Choose, Ended, Lineup, Suggest, Use, Wording, load_ruleset
from clue_seat import Score, SeatView, question_for
from tests.seat.seated import ANSWER, scene, seat_in, texts

SILENCE = 'decks.kit = { deal = 1, cards.Hush = { count = 3, keep = true, when = "asked", do = "decline" } }'


def test_partners_are_marked_and_win_together():
    game = scene("cards-only", "teams")
    assert [(it.team, it.role) for it in seat_in(game).players] == [
        (1, ""),
        (2, ""),
        (1, "partner"),
    ]
    assert [it.role for it in seat_in(game, None).players] == ["team 1", "team 2", "team 1"]
    assert seat_in(game).grid.partners == ("Mrs. White",)
    game.play(Accuse(ANSWER))
    assert [seat_in(game, who).status for who in ("white", "mustard")] == [
        "You win, with Miss Scarlett!",
        "Miss Scarlett and Mrs. White win together.",
    ]
    rival = seat_in(game, "mustard")
    assert rival.why_ended == "Miss Scarlett has solved the case."
    assert "Miss Scarlett and Mrs. White win together." in rival.story[-1].text


def test_somebody_who_plays_alone():
    table = Lineup(load_ruleset("solo"), "human").table(1)
    you = table.question.player
    seat = SeatView(you, table.seen_by(you))
    assert [it.role for it in seat.players if it.player != you] == ["only answers"] * 2
    assert seat.stakes == "If you are wrong, the game is lost."
    assert (seat.rounds.number, seat.rounds.left) == (1, table.ruleset.timer.rounds - 1)


def test_guilt_stays_in_sight_of_the_guilty_alone():
    hands = {"scarlett": ["knife"], "mustard": ["rope"], "white": ["hall"]}
    game = scene("culprit", hands=hands, envelope=["mustard", "wrench", "study"])
    kinds = [[it.kind for it in seat_in(game, who).conditions] for who in ("mustard", "white")]
    assert kinds == [["guilty"], []]


def test_the_hand_and_the_grid_follow_cards_that_move(write):
    game = scene("cards-only", write("own.toml", 'powers.Gift.do = [{ give = "next" }]'))
    giver, bystander = seat_in(game, notes="odds"), seat_in(game, "white", notes="odds")
    assert giver.grid.rows["Knife"].standing == "yours"
    events = game.play(Use("Gift"), Choose("Knife"))
    for seat in (giver, bystander):
        seat.read(event for event in events if event.visible_to(seat.you))
        seat.count_odds()
        assert [player.cards for player in seat.players] == [5, 7, 6]
    assert "Knife" not in giver.hand and giver.grid.rows["Knife"].seen == "Colonel Mustard"
    assert (giver.grid.exact, bystander.grid.exact) == (True, False)
    assert "The odds are not exact: cards have changed hands unseen." in bystander.grid.facts


def test_a_question_offers_cards_by_kind_and_is_listed_with_its_refusals(write):
    game = scene("two-cards", write("own.toml", SILENCE))
    cards = seat_in(game).menu.cards
    assert {kind: len(pool) for kind, pool in cards.items()} == {
        "suspects": 6,
        "weapons": 6,
        "rooms": 9,
    }
    game.play(Choose("Rope"), Choose("Revolver"), Choose("Hush"), Choose("Answer as usual"))
    [item] = seat_in(game).suggestions
    assert (item.is_question, item.text) == (True, "You asked for Revolver or Rope.")
    assert [(it.kind, it.text) for it in item.answers] == [
        ("declined", "Colonel Mustard refused to answer."),
        ("disproved", "Mrs. White showed Rope."),
    ]


def test_rivals_to_choose_from_are_not_cards(write):
    game = scene("cards-only", write("own.toml", 'powers.Ask.do = [{ ask = "chosen-rival" }]'))
    game.play(Use("Ask"))
    assert seat_in(game).menu.cards == {}


def test_an_offer_out_of_turn_is_in_no_other_seat(write):
    game = scene("cards-only", write("own.toml", SILENCE))
    game.play(Suggest(["plum", "rope", "hall"]))
    assert game.question.secret and question_for("Mrs. White", game.question) is None
    bystander = seat_in(game, "white")
    assert (bystander.waiting_for, bystander.status) == ("Miss Scarlett", "Miss Scarlett's turn.")
    game.play(Choose("Answer as usual"))
    assert "Answer as usual" not in " ".join(texts(seat_in(game, "mustard").story))


def test_the_score_is_by_person_and_counts_a_game_once():
    def won_by(*players):
        return Ended(players[0] if players else None, ANSWER, "solved", players)

    score = Score().after("1", won_by("Red"), {"Red": "Ann", "Blue": "Bo"})
    for _ in range(2):
        score = score.after("2", won_by("Red", "Blue"), {"Red": "Bo", "Blue": "Ann"})
    score = score.after("3", won_by("Green"), {"Red": "Cy"}).after("4", won_by(), {"Red": "Cy"})
    assert (
        score.text(Wording(load_ruleset())) == "Wins after 4 games: Ann 2, Bo 1, Cy 0, the bots 1."
    )
    assert Score.from_data(json.loads(json.dumps(score.to_data()))) == score
    assert Score.from_data({"games": "many"}) == Score()
