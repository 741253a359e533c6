import pytest
from rich.console import Console
from rich.text import Text

from clue_core import Ruleset, Wording, unaccented
from clue_terminal.ending import show_ending
from clue_terminal.printer import Printer
from clue_terminal.typed import read_cards
from clue_terminal.verbs import ANSWERS, COMMANDS, Verbs
from tests.terminal.scripted import Game

LANGUAGES = ("en", "fr", "es", "de")


def piped(language, *layers, **more):
    return Game(*layers, settings=[f"language={language}"], live=False, **more)


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("fr", ["lancer", "aller dans le lounge", "hypothese plum avec la rope", "fin"]),
        ("fr", ["roll", "lounge", "h plum rope", "end"]),
        ("es", ["TIRAR", "ir al lounge", "sugerir plum con la rope", "terminar"]),
        ("de", ["wuerfeln", "geh in die lounge", "verdacht plum mit dem rope", "ende"]),
        ("de", ["würf", "lounge", "verd plum rope", "fertig"]),
    ],
)
def test_a_turn_is_typed_in_the_games_language_or_in_english(language, lines):
    game = piped(language).play(lines)
    assert game.events("suggested")[0].cards == ("Professor Plum", "Rope", "Lounge")
    assert len(game.events("turn")) == 5


@pytest.mark.parametrize("typed", ["avec l'épée à l'Hôtel", "L’EPEE, hotel", "ep hô"])
def test_accents_and_elided_articles_do_not_matter(typed):
    french = Wording(Ruleset(language="fr"))
    assert read_cards(typed, ["Épée", "Hôtel", "Corde"], french) == ["Épée", "Hôtel"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_word_stands_for_two_commands(language):
    words = Wording(Ruleset(language=language))
    verbs = Verbs(words)
    for among in (COMMANDS, ANSWERS):
        for name in among:
            for spelling in words.say(f"terminal.verb.{name}").split(", "):
                assert verbs.meant(unaccented(spelling), among) == name
    assert [name for name in ANSWERS if verbs.meant(verbs[name])] == []


def test_marks_and_an_accusation_in_french():
    lines = ["marquer knife enveloppe peut-etre", "accuser plum knife hall", "oui"]
    game = piped("fr").play(lines)
    assert "La carte Knife est marquée « peut-être » dans la colonne « L’enveloppe »." in game.text
    assert game.events("accused")[0].player == "Miss Scarlett"


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_nothing_on_the_screen_is_left_in_english(language):
    game, verbs = piped(language, "frostbound"), Verbs(Wording(Ruleset(language=language)))
    lookups = ("help", "notes", "board", "players", "mark", "skip", "return", "roll", "hint")
    game.play([*(verbs[name] for name in lookups), "xyzzy", verbs["bot"], verbs["yes"]])
    english = Wording(Ruleset()).sentences()
    sentences = [text for id, text in english.items() if id.startswith(("terminal.", "seat."))]
    starts = [text.split("{")[0].split(" = ")[-1] for text in sentences if isinstance(text, str)]
    if game.table.ended:
        show_ending(game.screen, game.table)
    assert [start for start in starts if len(start) > 11 and start in game.text] == []
    assert "{" not in game.text


def test_names_that_begin_alike_are_cut_at_the_front():
    sight = Game("french", size=(80, 40)).play(["lancer"], "odds").in_sight
    assert "…billard" in sight and "…e de bal" in sight


def test_the_answer_to_a_follow_up_may_have_the_languages_little_words():
    """Among all the cards, "l" begins the Library and the Lounge too."""
    game = piped("fr").play(["lancer", "lounge", "hypothese plum", "avec le l", "fin"])
    assert game.events("suggested")[0].cards == ("Professor Plum", "Lead Pipe", "Lounge")


def test_no_row_ends_at_a_no_break_space():
    printer = Printer(Ruleset(language="fr"), Console(force_terminal=True))
    rows = printer.rows(Text("Vous jouez «\xa0Appel\xa0»."), width=14)
    assert [row.plain for row in rows] == ["Vous jouez", "«\xa0Appel\xa0»."]


def test_a_name_keeps_its_colour_where_its_article_is_small():
    styles = Game(settings=['rename.Rope="Der Strick"']).screen.styles
    [span] = styles.sentence("Es war der Strick, kein knife.").spans
    assert (span.start, span.end, span.style) == (7, 17, styles.style("Der Strick"))
