import pytest

from clue_studio.editor.name_forms import forms_on_offer
from tests.studio.authoring import Author


@pytest.mark.parametrize(
    ("language", "name", "article", "place", "forms"),
    [
        ("de", "Eheringe", "die (plural)", "in", "die Eheringe/mit den Eheringen/in den Eheringen/in die Eheringe"),
        ("de", "Ringe der Braut", "die (plural)", "bei", "die Ringe der Braut/mit den Ringen der Braut/bei den Ringen der Braut/zu den Ringen der Braut"),
        ("de", "Autos", "die (plural)", "bei", "die Autos/mit den Autos/bei den Autos/zu den Autos"),
        ("de", "Balkon", "der", "auf", "der Balkon/mit dem Balkon/auf dem Balkon/auf den Balkon"),
        ("de", "Blauer Salon", "der", "in", "der Blaue Salon/mit dem Blauen Salon/im Blauen Salon/in den Blauen Salon"),
        ("de", "See", "der", "an", "der See/mit dem See/am See/an den See"),
        ("fr", "Buffet", "le", "à", "le Buffet/avec le Buffet/au Buffet/vers le Buffet"),
        ("es", "Lago", "el", "junto a", "el Lago/con el Lago/junto al Lago/al Lago"),
        ("en", "Lawn", "the", "on", "the Lawn/with the Lawn/on the Lawn/to the Lawn"),
    ],
)  # fmt: skip
def test_the_forms_on_offer(language, name, article, place, forms):
    assert "/".join(forms_on_offer(language, name)[article][place].values()) == forms


def test_a_character_is_shown_in_sentences_that_bend_its_name():
    author = Author('extends = "german"\nrename.Bloom = "Der Trauzeuge"')
    rows = {it["name"]: it for it in author.workspace.state("words")["words"]["names"]}
    assert rows["Der Trauzeuge"]["forms"] == {"with": "mit dem Trauzeugen"}
    assert (
        "Baronin von Porz sieht sich eine Karte vom Trauzeugen an."
        in rows["Der Trauzeuge"]["samples"]
    )
    assert rows["Frau Weiß"]["forms"] == {}


def test_the_sheet_is_translated_and_text_in_another_language_is_told_of():
    author = Author('extends = ["german", "powers"]\ntheme.story = "The cake is gone."')
    assert "Lauschen" in str(author.workspace.state("rules")["rules"]["sheet"])
    assert author.messages == [
        "This game is set to German, but some of its text is in English, such as “The cake is gone”."
    ]
