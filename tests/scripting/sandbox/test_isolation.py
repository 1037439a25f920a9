"""A script sees the listed globals and its own files, and nothing else."""

import re
from pathlib import Path

import pytest

from cluedesk.model.errors import ScenarioError
from tests.scripting.sandbox.support import fault, run

STOCK_GLOBALS = """_G _VERSION assert collectgarbage coroutine debug dofile error getmetatable io ipairs load
    loadfile math next os package pairs pcall print python rawequal rawget rawlen rawset require select
    setmetatable string table tonumber tostring type utf8 warn xpcall"""
WITHHELD = {"collectgarbage", "debug", "dofile", "io", "load", "loadfile", "os", "package", "python", "warn"}


def test_the_globals_that_are_missing_are_those_that_the_manual_lists(state):
    source = "return (pcall(function() return _G[value] end))"
    assert {name for name in STOCK_GLOBALS.split() if not run(state, source, name)} == WITHHELD
    manual = (Path(__file__).parents[3] / "docs" / "lua-differences.md").read_text(encoding="utf-8")
    assert WITHHELD - {"python"} <= set(re.findall(r"`(\w+)`", manual))


@pytest.mark.parametrize(
    "source",
    [
        "string.dump(print)",
        "('').dump(print)",
        "math.randomseed(1)",
        "require('os')",
        "require('../other/scenario')",
        "require('/etc/hostname')",
        "setmetatable(game, {})",
        "setmetatable(_G, nil)",
        "rawset(game, 'echo', print)",
        "setmetatable({}, {__gc = print})",
        "setmetatable({}, {__mode = 'k'})",
        "('%p'):format('text')",
        "coroutine.close(coroutine.running())",
    ],
)
def test_refused(state, source):
    assert fault(state, source).line == 1


def test_no_metatable_of_the_sandbox_is_visible(state):
    source = "return {getmetatable(''), getmetatable(_G), getmetatable(game), getmetatable(string)}"
    assert run(state, source) == [False] * 4


def test_bytecode_is_refused(make_state):
    with pytest.raises(ScenarioError, match="binary chunk"):
        make_state("\x1bLua").load()


def test_python_objects_cannot_be_passed(state):
    with pytest.raises(TypeError, match="cannot be passed to Lua"):
        run(state, "game:echo()", serve=lambda *_: object())
    assert run(state, "return 1") == 1


def test_spoiling_the_libraries_harms_neither_the_sandbox_nor_the_next_state(make_state):
    spoiler = make_state(
        """secret = 1
        for _, library in ipairs{string, table, math, coroutine, utf8} do
            for name in pairs(library) do library[name] = error end
        end
        type, pairs, next, pcall = nil"""
    )
    spoiler.load()
    assert run(spoiler, "game.vars.a = 1.5 return game:echo({b = 'x\"', 2})") == {1: 2, "b": 'x"'}
    assert spoiler.save_memory()["vars"] == {"a": 1.5}
    spoiler.close()
    for state in [make_state() for _ in range(4)]:
        assert run(state, "return {string.upper('a'), game.vars}") == ["A", []]
        assert "no variable 'secret'" in fault(state, "return secret").message
