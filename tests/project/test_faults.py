"""Every finding in the source has a code of its own."""

import re

from tests.tools.faults import ROOT, declared_faults


def test_each_code_is_declared_once_in_kebab_case():
    codes = [fault.code for fault in declared_faults()]
    assert "room-unreachable" in codes
    assert [it for it in codes if codes.count(it) > 1] == []
    assert [it for it in codes if not re.fullmatch("[a-z]+(-[a-z0-9]+)*", it)] == []


def test_our_plugins_make_no_finding_without_a_code():
    sources = {it: it.read_text(encoding="utf-8") for it in ROOT.glob("plugins/**/*.py")}
    assert sources
    bare = [file.name for file, text in sources.items() if re.search(r"\bFinding\(", text)]
    assert bare == [], "declare a Fault, and call its at()"
