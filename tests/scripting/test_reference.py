import re
from pathlib import Path

import pytest
from lupa.lua55 import LuaRuntime

from cluedesk.scripting.reference import definitions, entries, generated_files, page
from cluedesk.testing import Table

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("name", generated_files())
def test_the_committed_file_is_current(name):
    current = (DOCS / name).read_text(encoding="utf-8") == generated_files()[name]
    assert current, "Run: python -m cluedesk.scripting.reference"


def test_everything_is_described_once():
    assert [entry.path for entry in entries() if not entry.help] == []
    names = [(entry.kind, entry.path) for entry in entries()]
    assert len(set(names)) == len(names)


def test_all_that_is_described_exists_in_lua():
    paths = [
        entry.path.replace(":", ".")
        for entry in entries()
        if entry.kind in ("method", "function", "value") and entry.owner != "view"
    ]
    with Table("classic") as table:
        types = table.lua("return {" + ", ".join(f"type({path})" for path in paths) + "}")
    assert {"game.announce", "game.vars", "place.key", "null"} <= set(paths)
    assert len(types) == len(paths) and set(types) == {"function", "table"}


def test_the_definitions_are_lua_and_define_every_type_that_they_use():
    text = definitions()
    LuaRuntime().compile(text)
    defined = re.findall(r"---@(?:class|alias) (\w+)", text)
    tags = re.findall(r"^---@(?:field|param|return|alias) [^#\n]*", text, re.MULTILINE)
    assert {word for tag in tags for word in re.findall(r"\b[A-Z]\w+", tag)} <= set(defined)
    assert len(set(defined)) == len(defined)


def test_every_link_of_the_page_has_one_heading():
    text = page()
    anchors = [
        re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
        for heading in re.findall(r"^#+ (.*)", text, re.MULTILINE)
    ]
    assert {anchors.count(target) for target in re.findall(r"\]\(#(.*?)\)", text)} == {1}
