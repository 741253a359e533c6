"""Runs the manual's examples, each page from top to bottom in one empty folder.

A block with `title="NAME"` is written to that file. In a `console` block each `$` line runs, must
succeed unless it ends in `# fails`, and must print what follows it, where `...` is any text; with
nothing after it, any output will do. A `pycon` block is a doctest.
"""

import doctest
import os
import re
import subprocess

import pytest

from tests.tools.manual import BLOCK, PAGES

FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def runnable(page):
    blocks = BLOCK.findall(page.read_text(encoding="utf-8"))
    return [block for block in blocks if block[1] or block[0] in ("console", "pycon")]


def run_console(text):
    for command, expected in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", text, re.M):
        # What pip itself has outgrown is no news of our libraries.
        lenient = {"PYTHONWARNINGS": ""} if command.startswith("pip ") else {}
        done = subprocess.run(
            command,
            shell=True,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=os.environ | {"COLUMNS": "100"} | lenient,
        )
        assert (done.returncode != 0) == command.endswith("# fails"), f"{command}\n{done.stdout}"
        if expected.strip():
            agrees = doctest.OutputChecker().check_output(expected, done.stdout, FLAGS)
            assert agrees, f"{command}\n{done.stdout}"


@pytest.mark.parametrize("page", [page for page in PAGES if runnable(page)], ids=lambda p: p.name)
def test_the_examples_run(page, write):
    names = {}
    for language, title, text in runnable(page):
        if title:
            write(title, text)
        elif language == "console":
            run_console(text)
        else:
            example = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), 0)
            assert (
                not doctest.DocTestRunner(optionflags=FLAGS).run(example, clear_globs=False).failed
            )
            names = example.globs


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text(encoding="utf-8")), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    for page in PAGES:
        prose = BLOCK.sub("", page.read_text(encoding="utf-8"))
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name} links to {file}"
            assert not anchor or anchor in anchors(target), f"{page.name}: {file}#{anchor}"
