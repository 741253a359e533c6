"""The page says nothing that is not in its catalogue."""

import re
from pathlib import Path

import clue_web
from clue_core import Wording, load_ruleset

WEB = Path(clue_web.__file__).parent


def test_the_catalogue_has_just_the_sentences_that_are_said():
    files = [WEB / "static/index.html", *WEB.glob("static/js/*.js"), *WEB.glob("page/*.py")]
    texts = (file.read_text(encoding="utf-8") for file in files)
    said = {id for text in texts for id in re.findall(r'"(page\.\w+)"', text)}
    assert said == set(Wording(load_ruleset()).templates("page"))


def test_the_document_has_no_words_of_its_own():
    html = (WEB / "static/index.html").read_text(encoding="utf-8")
    assert re.findall(r">\s*(\w[^<]*)<", html) == ["This game needs JavaScript."]
    assert "aria-label=" not in html
