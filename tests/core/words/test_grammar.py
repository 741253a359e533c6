import pytest

from clue_core import Wording, load_ruleset


def said(language, sentence, name, *settings):
    """With `name` as a character too, unless the settings say otherwise."""
    cast = settings or ([f'rename.Plum="{name}"'] if isinstance(name, str) else [])
    own = f'sentences."told.turn"="{sentence}"'
    ruleset = load_ruleset(settings=[f"language={language}", *cast, own])
    return Wording(ruleset).say("told.turn", player=name)


@pytest.mark.parametrize(
    ("language", "sentence", "name", "text"),
    [
        ("fr", "de {player}", "Anne", "d’Anne"),
        ("fr", "De {player}", "Émile", "D’Émile"),
        ("fr", "que {player}", "Hélène", "qu’Hélène"),
        ("fr", "de {player}", "Hans", "de Hans"),
        ("fr", "de {player}", "Yves", "d’Yves"),
        ("fr", "de {player}", "Yann", "de Yann"),
        ("fr", "aide {player}", "Anne", "aide Anne"),
        ("fr", "à {player}", "Le Jardinier", "au Jardinier"),
        ("fr", "À {player}", "Les Dupont", "Aux Dupont"),
        ("fr", "de {player}", "La Baronne", "de La Baronne"),
        ("fr", "de {player}", ["Bob", "Anne"], "de Bob et d’Anne"),
        ("fr", "à {player}", ["Bob", "Anne"], "à Bob et Anne"),
        ("fr", "Si {player}", ["il reste une carte"], "S’il reste une carte"),
        ("es", "a {player}", "El Cocinero", "al Cocinero"),
        ("es", "de {player}", "Elena", "de Elena"),
        ("es", "{player}", ["Ana", "Inés"], "Ana e Inés"),
        ("es", "{player}", ["Agua", "Hielo"], "Agua y Hielo"),
        ("es", "{player.or}", ["Ana", "Óscar"], "Ana u Óscar"),
        ("es", "{player.or}", [7, 8], "7 u 8"),
        ("de", "von {player}", "Der alte Zeuge", "vom alten Zeugen"),
        ("de", "mit {player}", "Die Braut", "mit der Braut"),
        ("de", "für {player}", "Der Gärtner", "für den Gärtner"),
        ("de", "zeigt {player.dative}", "Das Blumenkind", "zeigt dem Blumenkind"),
        ("de", "du bist {player.nominative}", "Der Zeuge", "du bist der Zeuge"),
        ("de", "{player.Nominative}", "Der Zeuge", "Der Zeuge"),
        ("de", "von {player}", "Dieter Kern", "von Dieter Kern"),
        ("en", "de {player}", "Anne", "de Anne"),
    ],
)
def test_a_little_word_joins_with_a_name(language, sentence, name, text):
    assert said(language, sentence, name) == text


@pytest.mark.parametrize(
    ("language", "sentence", "name", "forms", "text"),
    [
        ("fr", "de {player}", "Le Gall", 'the = "Le Gall"', "de Le Gall"),
        ("fr", "de {player}", "Huissier", 'the = "l’Huissier"', "de l’Huissier"),
        ("de", "von {player}", "Gärtner", 'the = "der Gärtner"', "vom Gärtner"),
        ("es", "{player.to}", "Patio", 'the = "el Patio"', "al Patio"),
        ("de", "an {player}", "Der Graf", 'with = "mit dem Grafen"', "an den Grafen"),
    ],
)
def test_the_forms_say_what_spelling_cannot(language, sentence, name, forms, text):
    cast = f'rename.Plum="{name}"', f'look."{name}".forms={{ {forms} }}'
    assert said(language, sentence, name, *cast) == text


@pytest.mark.parametrize(
    ("language", "noun", "text"),
    [
        ("fr", "un endroit", "endroit, un endroit, de l’endroit"),
        ("fr", "le lieu", "lieu, un lieu, du lieu"),
        ("fr", "salle", "salle, une salle, de la salle"),
        ("es", "el lugar", "lugar, un lugar, del lugar"),
        ("de", "die Station", "Station, eine Station, de die Station"),
    ],
)
def test_an_edition_s_noun_takes_its_gender_from_its_article(language, noun, text):
    sentence = "{noun.room}, {noun.room.a}, de {noun.room.the}"
    assert said(language, sentence, "", f"words.rooms={noun}") == text


def test_a_person_s_own_surname_keeps_its_article():
    assert said("fr", "de {player}", "Le Gall", "name=Clue") == "de Le Gall"


def test_a_german_name_with_no_forms_is_quoted_where_it_would_be_declined():
    words = Wording(load_ruleset("german", settings=["rename.Seil=Eheringe"]))
    assert (
        words.sentence(["Frau Weiß", "Eheringe", "Küche"])
        == "Frau Weiß mit „Eheringe“ in der Küche"
    )
    told = words.say("told.brought", weapon="Dolch", place="Salon")
    assert told == "Jemand hat den Dolch in den Salon gebracht."


@pytest.mark.parametrize(
    ("edition", "id", "who", "text"),
    [
        ("french", "told.turn", "Colonel Moutarde", "C’est au Colonel Moutarde de jouer."),
        ("french", "told.turn", "Madame Leblanc", "C’est à Madame Leblanc de jouer."),
        ("french", "seat.why.turn", "Révérend Olive", "Le tour du Révérend Olive commence."),
        ("spanish", "told.timed_out", "Coronel Rubio", "Al Coronel Rubio se le acabó el tiempo."),
        (
            "spanish",
            "told.handed_over",
            "Señora Blanco",
            "Un bot juega ahora por la Señora Blanco.",
        ),
    ],
)
def test_a_title_takes_its_article_after_a_preposition(edition, id, who, text):
    assert Wording(load_ruleset(edition)).say(id, player=who) == text
