"""After a rename, the old name is found in whatever the author typed."""

import attrs
import pytest

from clue_core import ClueError, load_ruleset
from clue_studio.editor.typed_text import Renaming, old_name_in_text
from tests.studio.authoring import Author

EDITION = """\
name = "Who Took Aunt Zoë's Cake?"
rename."Miss Scarlett" = "Aunt Zoë"
theme.story = "Zoë baked it.\\nThen it was gone."
look.plum.text = "He fears Aunt Zoë."
board.labels."Zoë's Wing" = [7, 8]
rules.Call = { on = "doubles", do = [{ draw = "luck" }, { say = "Zoë calls." }] }
decks.luck.cards."Zoë's Recipe" = { text = "Aunt Zoë winks.", do = "extra-turn" }
"""


def test_every_typed_text_is_offered_and_changed_in_one_step_of_undo():
    author = Author(EDITION)
    author.edit("rename", name="Aunt Zoë", to="Uncle Max")
    renamed = author.text
    offers = old_name_in_text(author.ruleset, Renaming("Aunt Zoë", "Uncle Max"))
    assert [it["text"] for it in offers] == [
        "Who Took Uncle Max's Cake?",
        "Max baked it.\nThen it was gone.",
        "He fears Uncle Max.",
        "Max's Wing",
        "Max calls.",
        "Max's Recipe",
        "Uncle Max winks.",
    ]
    author.edit("retype", texts=[{"path": it["path"], "text": it["text"]} for it in offers])
    assert ("Zoë" in author.text, author.problems) == (False, [])
    author.workspace.file.undo(author.workspace.file.version())
    assert author.text == renamed


@pytest.mark.parametrize(
    ("old", "new", "text", "offered"),
    [
        ("Anna", "Eva", "Annas Hut, ANNA! Annabel?", "Evas Hut, EVA! Annabel?"),
        ("Anna", "Anna Maria", "Anna Maria und Anna", "Anna Maria und Anna Maria"),
        ("Room", "Den", "The Dining Room, {room}", None),
        ("Mrs. Grey", "Ms. Ash", "Mrs. White saw Grey", "Mrs. White saw Ash"),
        ("The Vicar", "A Nun", "The end of the vicar", "The end of A Nun"),
        ("Mrs. Grey", "Ms. Ash", "Grey wore grey", "Ash wore grey"),
        ("Der Koch", "Die Oma", "Der Hut, der Hund", None),
        ("花子", "太郎", "花子のケーキ", "太郎のケーキ"),
        ("C++ (old)", "\\1", "in C++ (old).", "in \\1."),
    ],
)
def test_only_the_name_itself_is_changed(old, new, text, offered):
    ruleset = attrs.evolve(load_ruleset(), description=text)
    offers = old_name_in_text(ruleset, Renaming(old, new))
    assert [it["text"] for it in offers] == ([offered] if offered else [])


def test_only_a_typed_text_can_be_retyped():
    with pytest.raises(ClueError, match="no such text"):
        Author("").edit("retype", texts=[{"path": ["board", "grid"], "text": "x"}])


def test_the_labels_of_a_choice_are_offered_and_keep_their_order():
    inner = '{ choose = { "Tell Zoë" = "reroll", Wait = [] } }'
    author = Author(
        f'powers.P.do.choose = {{ "Ask Zoë" = [{inner}, {{ say = "Zoë?" }}], No = [] }}'
    )
    offers = old_name_in_text(author.ruleset, Renaming("Zoë", "Max"))
    author.edit("retype", texts=[{"path": it["path"], "text": it["text"]} for it in offers])
    [step] = author.ruleset.to_data()["powers"]["P"]["do"]
    assert list(step["choose"]) == ["Ask Max", "No"]
    asking, saying = step["choose"]["Ask Max"]
    assert (list(asking["choose"]), saying) == (["Tell Max", "Wait"], {"say": "Max?"})
    with pytest.raises(ClueError, match='already a "No"'):
        path = ["powers", "P", "do", 0, "choose", "Ask Max"]
        author.edit("retype", texts=[{"path": path, "text": "No"}])
